"""Chapter 14: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import apart, differences, result, table, total
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def _shares(actual: list[int], predicted: list[int]) -> str:
    return " + ".join(f"{abs(a - p)} / {a}" for a, p in zip(actual, predicted, strict=True))


def percentage_errors(dice: Dice) -> Problem:
    while True:
        sold = [dice.roll(100, 200, 50), dice.roll(40, 80, 10), dice.roll(4, 10)]
        first = [sold[0] - dice.roll(5, 15), sold[1] + dice.roll(2, 8), sold[2] + dice.roll(2, 7)]
        second = [
            sold[0] - dice.roll(20, 50),
            sold[1] - dice.roll(8, 20),
            sold[2] - dice.roll(1, 3),
        ]
        mape, rival = tl.mape(sold, first), tl.mape(sold, second)
        misses = [abs(error) for error in differences(sold, first)]
        swapped, pooled = tl.mape(first, sold), sum(misses) / sum(sold)
        if apart(mape, rival) and apart(mape, swapped) and apart(swapped, pooled):
            break
    rival_misses = differences(sold, second)
    return Problem(
        "Loaves and percentages",
        "Two models forecast how many loaves three shops will sell."
        + table(
            ["Shop", "Large", "Middling", "Small"],
            ["Actual", *sold],
            ["Model A", *first],
            ["Model B", *second],
        ),
        [
            Part(
                "Work out the MAE and the MAPE of model A.",
                result("MAE", f"({total(misses)}) / 3", tl.mae(sold, first)),
                result("MAPE", f"({_shares(sold, first)}) / 3", mape),
            ),
            Part(
                "Do the same for model B.",
                result("MAE", f"({total(rival_misses)}) / 3", tl.mae(sold, second)),
                result("MAPE", f"({_shares(sold, second)}) / 3", rival),
            ),
            Part(
                "Every loaf of error costs the same. Would choosing by MAPE pick the cheaper "
                "model? Say why.",
                "**Yes**, this time: A has the lower MAE and the lower MAPE. But it is MAE that "
                "measures this cost."
                if mape < rival
                else "**No**: A has the lower MAE, so it is cheaper. MAPE prefers B, because a "
                "loaf of error counts for far more at the small shop.",
            ),
        ],
        Ask(
            "What is the MAPE of model A?",
            mape,
            [
                Mistake(
                    swapped,
                    "You divided by the forecasts. Divide each miss by the actual value.",
                    id="swapped-actual-and-predicted",
                ),
                Mistake(
                    pooled,
                    "That is the total miss over the total sales. Divide shop by shop, and then "
                    "take the mean.",
                    id="divided-the-totals",
                ),
                Mistake(
                    3 * mape,
                    "That is the sum of the three shares. Now divide by the number of shops.",
                    id="total-for-a-mean",
                ),
            ],
            section="Errors as percentages",
            parts="a",
            share=True,
        ),
    )


def leaning_costs(dice: Dice) -> Problem:
    while True:
        orders, made = dice.distinct(5, 10, 40), dice.roll(18, 32)
        too_few, too_many = [(3, 1), (6, 2), (9, 1), (7, 3), (1, 3), (3, 7)][dice.roll(0, 5)]
        short = sum(max(each - made, 0) for each in orders)
        spare = sum(max(made - each, 0) for each in orders)
        if made not in orders and 0 < short != spare > 0:
            break
    quantile = too_few / (too_few + too_many)
    loss = tl.pinball_loss(orders, [made] * 5, quantile=quantile)
    enough = sum(each < made for each in orders)
    return Problem(
        "Too few or too many",
        f"A café makes {made} lunches every day. Each lunch too few costs it £{too_few}, and each "
        f"lunch too many costs it £{too_many}." + table(["Day", *range(1, 6)], ["Orders", *orders]),
        [
            Part(
                "Which quantile, q, suits these costs?",
                result("q", f"{too_few} / ({too_few} + {too_many})", quantile),
                lines=1,
            ),
            Part(
                "Work out the pinball loss at that q.",
                f"In all, the café made {short} too few and {spare} too many.",
                result(
                    "Pinball loss",
                    f"({quantile:g} × {short} + {1 - quantile:g} × {spare}) / 5",
                    loss,
                ),
                lines=3,
            ),
            Part(
                "Over these days, would one more lunch a day have cost more or less? Say why.",
                f"**{'Less' if enough / 5 < quantile else 'More'}**: it had enough on {enough} of "
                f"the 5 days. One more lunch would waste £{enough * too_many} on those, and save "
                f"£{(5 - enough) * too_few} on the rest.",
            ),
        ],
        Ask(
            "What is the pinball loss, at the quantile that suits these costs?",
            loss,
            [
                Mistake(
                    tl.pinball_loss(orders, [made] * 5, quantile=1 - quantile),
                    "You tilted it the wrong way. q is the price of making too few.",
                    id="swapped-the-two-costs",
                ),
                Mistake(
                    5 * loss,
                    "That is the total loss. Now divide by the number of days.",
                    id="total-for-a-mean",
                ),
                Mistake(
                    (too_few + too_many) * loss,
                    "That is the mean cost in pounds. Pinball loss uses the prices q and 1 − q, "
                    "which add up to 1.",
                    id="gave-the-cost",
                ),
            ],
            section="Costs that lean",
            parts="ab",
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [percentage_errors, leaning_costs]
