"""Chapter 5: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import as_by_hand, differences, result, squares, table, total
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def four_scores(dice: Dice) -> Problem:
    while True:
        errors = dice.distinct(5, -7, 7)
        if min(errors) < 0 < max(errors) and abs(sum(errors)) >= 3:
            break
    sold = dice.distinct(5, 20, 60)
    predicted = differences(sold, errors)
    bias, mse = tl.mean_error(sold, predicted), tl.mse(sold, predicted)
    return Problem(
        "Four scores for five days",
        "A bakery predicts how many loaves it will sell. An error is actual minus predicted."
        + table(["Day", *range(1, 6)], ["Actual", *sold], ["Predicted", *predicted]),
        [
            Part(
                "Work out the mean error and the MAE.",
                result("Mean error", f"({total(errors)}) / 5", bias),
                result("MAE", f"({total(map(abs, errors))}) / 5", tl.mae(sold, predicted)),
                lines=3,
            ),
            Part(
                "Work out the MSE and the RMSE, and give the units of each.",
                result("MSE", f"({total(squares(errors))}) / 5", mse) + " squared loaves",
                result("RMSE", f"√{as_by_hand(mse)}", tl.rmse(sold, predicted)) + " loaves",
            ),
            Part(
                "What does the mean error tell the baker, and what does it hide?",
                f"On average the predictions are too **{'low' if bias > 0 else 'high'}**. It hides "
                "the size of the misses, because those in opposite directions cancel.",
            ),
        ],
        Ask(
            "What is the MAE, in loaves?",
            tl.mae(sold, predicted),
            [
                Mistake(
                    bias,
                    "That is the mean error, in which misses in opposite directions cancel. "
                    "Drop each error's sign first.",
                    id="let-errors-cancel",
                ),
                Mistake(
                    sum(map(abs, errors)),
                    "That is the sum of the absolute errors. Now divide by the number of days.",
                    id="total-for-a-mean",
                ),
                Mistake(
                    mse,
                    "That is the MSE. For MAE, drop the signs and do not square.",
                    id="squared-for-absolute-error",
                ),
            ],
            section="Errors as lengths: MAE",
            parts="a",
        ),
    )


def split_verdict(dice: Dice) -> Problem:
    on_time = [0] * 5
    while True:
        steady, sharp = dice.rolls(5, 3, 7), dice.shuffled([*dice.rolls(4, 0, 2), dice.roll(9, 20)])
        if sum(sharp) < sum(steady) and sum(squares(sharp)) > sum(squares(steady)) + 10:
            break
    steady_name, sharp_name = ("AB"[place] for place in dice.shuffled([0, 1]))
    apps = dict(sorted({steady_name: steady, sharp_name: sharp}.items()))
    return Problem(
        "Which app wins?",
        "Two apps predict how long five journeys will take. These are their errors, in minutes."
        + table(["Journey", *range(1, 6)], ["App A", *apps["A"]], ["App B", *apps["B"]]),
        [
            Part(
                "Work out each app's MAE.",
                *(
                    result(f"MAE of {app}", f"({total(errors)}) / 5", tl.mae(errors, on_time))
                    for app, errors in apps.items()
                ),
            ),
            Part(
                "Work out each app's RMSE.",
                *(
                    result(
                        f"RMSE of {app}",
                        f"√(({total(squares(errors))}) / 5)",
                        tl.rmse(errors, on_time),
                    )
                    for app, errors in apps.items()
                ),
            ),
            Part(
                "A few minutes either way do not matter to you, but a big miss, early or late, "
                "spoils your day. Which metric and which app do you choose?",
                f"RMSE, which gives big misses more weight, and so app **{steady_name}**. MAE "
                f"prefers app {sharp_name}, in spite of its miss of {max(sharp)} minutes.",
            ),
        ],
        Ask(
            f"What is the RMSE of app {sharp_name}, in minutes?",
            tl.rmse(sharp, on_time),
            [
                Mistake(
                    tl.mse(sharp, on_time),
                    "That is the MSE, in squared minutes. Now take its square root.",
                    id="left-out-the-square-root",
                ),
                Mistake(
                    tl.mae(sharp, on_time),
                    "That is the MAE. Square the errors first, then average, and take the "
                    "root last.",
                    id="absolute-for-squared-error",
                ),
                Mistake(
                    sum(squares(sharp)) ** 0.5 / 5,
                    "You took the root before dividing by five. The root comes last.",
                    id="divided-after-the-root",
                ),
                Mistake(
                    sum(squares(sharp)) ** 0.5,
                    "You took the root of the sum. Divide by the number of journeys first.",
                    id="total-for-a-mean",
                ),
            ],
            section="Errors as squares: MSE and RMSE",
            parts="b",
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [four_scores, split_verdict]
