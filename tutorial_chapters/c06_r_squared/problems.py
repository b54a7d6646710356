"""Chapter 6: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import apart, differences, numbers, result, squares, table, total
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def against_the_mean(dice: Dice) -> Problem:
    while True:
        spread, errors = dice.distinct(5, -6, 6), dice.rolls(5, -2, 2)
        shift = dice.roll(2, 6)
        shifted_errors = [error - shift for error in errors]
        ss_tot, ss_res, ss_shifted = (sum(squares(v)) for v in (spread, errors, shifted_errors))
        if sum(spread) == 0 and 3 <= ss_res < min(ss_tot / 2, ss_shifted) and ss_shifted != ss_tot:
            break
    mean = dice.roll(10, 20)
    actual = [mean + each for each in spread]
    forecast = differences(actual, errors)
    shifted = tl.r2(actual, [each + shift for each in forecast])
    return Problem(
        "A contest with the mean",
        "Here are five temperatures and their forecasts, in °C."
        + table(["Day", *range(1, 6)], ["Actual", *actual], ["Forecast", *forecast]),
        [
            Part(
                "Work out SS_res, SS_tot and R².",
                f"The errors are {numbers(errors)}, and the mean of the actual values is {mean}.",
                result("SS_res", total(squares(errors)), ss_res),
                result("SS_tot", total(squares(spread)), ss_tot),
                result("R²", f"1 − {ss_res} / {ss_tot}", tl.r2(actual, forecast)),
                lines=4,
            ),
            Part(
                f"A fault adds {shift} °C to every forecast. Work out R² again.",
                f"The errors are now {numbers(shifted_errors)}, and SS_tot is as before.",
                result("R²", f"1 − ({total(squares(shifted_errors))}) / {ss_tot}", shifted),
            ),
            Part(
                "Are the faulty forecasts better or worse than always guessing the mean? Would "
                "their correlation with the actual values reveal the fault?",
                (
                    "Still **better**, as R² is above 0. "
                    if shifted > 0
                    else "They are **worse**, as R² is below 0. "
                )
                + "The correlation would not reveal it: a shift leaves it just as it was.",
            ),
        ],
        Ask(
            "What is the R² of these forecasts?",
            tl.r2(actual, forecast),
            [
                Mistake(
                    ss_res / ss_tot,
                    "That is the share of the variance that is left unexplained. R² is 1 "
                    "minus that.",
                    id="unexplained-share-for-r-squared",
                ),
                Mistake(
                    tl.r2(forecast, actual),
                    "You took SS_tot from the forecasts. It measures the spread of the actual "
                    "values.",
                    id="swapped-actual-and-predicted",
                ),
                Mistake(
                    1 - ss_tot / ss_res,
                    "The ratio is upside down. SS_res goes on top.",
                    id="fraction-upside-down",
                ),
            ],
            section="A contest with the mean",
            parts="a",
        ),
    )


def _adjusted(r2: float, cases: int, features: int) -> float:
    """The library scores predictions, so make some that have this R²."""
    actual = [1, -1] + [0] * (cases - 2)
    predicted = [value * (1 - (1 - r2) ** 0.5) for value in actual]
    return tl.adjusted_r2(actual, predicted, n_features=features)


def more_features(dice: Dice) -> Problem:
    while True:
        cases, percent = dice.roll(25, 45), dice.roll(55, 75)
        models = {
            "small": (dice.roll(2, 4), percent / 100),
            "large": (dice.roll(9, 15), (percent + dice.roll(2, 18)) / 100),
        }
        adjusted = {name: _adjusted(r2, cases, p) for name, (p, r2) in models.items()}
        if apart(adjusted["small"], adjusted["large"]):
            break
    large_p, large_r2 = models["large"]
    return Problem(
        "More features",
        f"Two linear models are fitted to the same {cases} homes, and scored on those homes. The "
        "small model has {} features and an R² of {}. ".format(*models["small"])
        + "The large one has those and more, {} in all, and an R² of {}.".format(*models["large"]),
        [
            Part(
                "Work out each model's adjusted R², which is 1 − (1 − R²)(n − 1) / (n − p − 1) for "
                "n cases and p features.",
                *(
                    result(
                        f"The {name} model's",
                        f"1 − (1 − {r2}) × {cases - 1} / {cases - p - 1}",
                        adjusted[name],
                    )
                    for name, (p, r2) in models.items()
                ),
            ),
            Part(
                "Which model does adjusted R² prefer? What would be a better way to choose?",
                f"The **{max(adjusted, key=adjusted.__getitem__)}** one. Plain R² is no guide "
                "here, as extra features never lower it on the training homes. It is better "
                "still to score both models on held-out homes.",
            ),
        ],
        Ask(
            "Adjusted R² is 1 − (1 − R²)(n − 1) / (n − p − 1), for n cases and p "
            "features. What is it for the large model?",
            adjusted["large"],
            [
                Mistake(
                    1 - adjusted["large"],
                    "That is the part after the first minus sign. Now take it from 1.",
                    id="unexplained-share-for-r-squared",
                ),
                Mistake(
                    _adjusted(large_r2, cases, models["small"][0]),
                    "You used the small model's number of features.",
                    id="swapped-the-two-models",
                ),
                Mistake(
                    1 - (1 - large_r2) * (cases - large_p - 1) / (cases - 1),
                    "The fraction is upside down. Adjusted R² is lower than R², never higher.",
                    id="fraction-upside-down",
                ),
            ],
            section="Adding features",
            parts="a",
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [against_the_mean, more_features]
