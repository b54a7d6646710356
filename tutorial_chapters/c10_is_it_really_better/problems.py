"""Chapter 10: problems that draw their numbers from the dice."""

import math

import tutorial_lib as tl
from tutorial_chapters.working import apart, as_by_hand, result, table
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem

from .sections import INTERVAL, PAIRED, PLANNING


def _standard_error(share: float, cases: int) -> float:
    return math.sqrt(share * (1 - share) / cases)


def _rough_ends(share: float, cases: int) -> tuple[float, float]:
    """Two standard errors either side: the interval that can be done with a calculator."""
    margin = 2 * _standard_error(share, cases)
    return share - margin, share + margin


def _interval_working(name: str, count: int, cases: int) -> list[str]:
    wilson = tl.wilson_interval(count, cases)
    share, error = wilson.estimate, _standard_error(wilson.estimate, cases)
    low, high = _rough_ends(share, cases)
    return [
        result(name, f"{count} / {cases}", share),
        result(
            "Standard error", f"√({as_by_hand(share)} × {as_by_hand(1 - share)} / {cases})", error
        ),
        f"Two standard errors either side run from **{as_by_hand(low)}** to "
        f"**{as_by_hand(high)}**. "
        f"(Wilson's interval is {as_by_hand(wilson.low)} to {as_by_hand(wilson.high)}.)",
    ]


def one_estimate(dice: Dice) -> Problem:
    while True:
        cases, times, claim = dice.roll(100, 400, 50), dice.roll(2, 5), dice.roll(80, 92) / 100
        right = dice.roll(cases * 72 // 100, cases * 88 // 100)
        wilson = tl.wilson_interval(right, cases)
        ends = (_rough_ends(wilson.estimate, cases)[1], wilson.high)
        fits = claim < min(ends)
        clear = all(apart(claim, end, by=0.005) for end in ends) and (fits or claim > max(ends))
        if clear and claim > wilson.estimate + 0.0101:
            break
    return Problem(
        "A score is an estimate",
        f"A model gets {right} of {cases} test cases right.\n\n"
        "The standard error of a share p of n cases is √(p(1 − p) / n).",
        [
            Part(
                "Work out the accuracy, its standard error, and a rough 95% interval of two "
                "standard errors either side.",
                *_interval_working("Accuracy", right, cases),
                lines=3,
            ),
            Part(
                f"How many cases in all would make the interval 1/{times} as wide?",
                result("Cases", f"{times} × {times} × {cases}", times**2 * cases),
                lines=1,
            ),
            Part(
                f"The seller claims a true accuracy of {claim}. Does the test count against that?",
                "**No**: the claim is inside the interval, so the shortfall could be bad luck. "
                "That does not show that the claim is true."
                if fits
                else "**Yes**: the claim is above the interval, so bad luck is a poor explanation.",
            ),
        ],
        Ask(
            f"How many cases in all would make the interval for its accuracy 1/{times} as wide?",
            times**2 * cases,
            [
                Mistake(
                    times * cases,
                    "The width shrinks with the square root of the number of cases, so "
                    f"{times} times the cases is not enough.",
                    id="width-taken-to-shrink-with-n",
                ),
                Mistake(
                    (times**2 - 1) * cases,
                    "That is how many more it takes. Add the cases that you have already.",
                    id="extra-cases-for-the-total",
                ),
            ],
            section=INTERVAL,
            parts="b",
        ),
    )


def paired_comparison(dice: Dice) -> Problem:
    cases = 1000
    while True:
        only_b, both_wrong = dice.roll(15, 35), dice.roll(40, 90)
        only_a = only_b + dice.roll(4, 36)
        wilson = tl.wilson_interval(only_a, only_a + only_b)
        lows = (_rough_ends(wilson.estimate, only_a + only_b)[0], wilson.low)
        if min(lows) > 0.51 or max(lows) < 0.49:  # both intervals give the same clear verdict
            break
    both_right = cases - only_a - only_b - both_wrong
    return Problem(
        "Case by case",
        f"Models A and B are scored on the same {cases:,} cases."
        + table(
            ["Count", "B right", "B wrong"],
            ["A right", both_right, only_a],
            ["A wrong", only_b, both_wrong],
        ),
        [
            Part(
                "Of the cases that just one model gets right, what share does A win? Put a rough "
                "95% interval round that share.",
                *_interval_working("A's share", only_a, only_a + only_b),
                lines=3,
            ),
            Part(
                "Is there good evidence that A is the more accurate? Say why.",
                "**Yes**: equally good models would each win about half, and the whole interval "
                "is above one half."
                if wilson.low > 0.5
                else "**No**: the interval includes one half. These cases cannot tell the models "
                "apart, which is not the same as showing that they are equal.",
            ),
        ],
        Ask(
            "Of the cases that just one model gets right, what share does A win?",
            wilson.estimate,
            [
                Mistake(
                    only_a / cases,
                    "You divided by all the cases. Those on which the models agree say "
                    "nothing about which is better.",
                    id="divided-by-all-cases",
                ),
                Mistake(
                    1 - wilson.estimate,
                    "That is B's share. A wins where A is right and B is wrong.",
                    id="swapped-the-two-models",
                ),
                Mistake(
                    (both_right + only_a) / cases,
                    "That is A's accuracy. Look only at the two cells where the models disagree.",
                    id="counted-the-agreements",
                ),
            ],
            section=PAIRED,
            parts="a",
            share=True,
        ),
    )


def labels_for_a_recall(dice: Dice) -> Problem:
    recall, one_in = dice.roll(60, 90, 10) / 100, dice.roll(5, 50, 5)
    margin = [0.02, 0.04, 0.05][dice.roll(0, 2)]
    positives = round(4 * recall * (1 - recall) / margin**2)
    return Problem(
        "Labels for a recall",
        f"You expect a recall of about {recall:g}, and want to know it to within {margin:g}. One "
        f"case in {one_in} is positive.\n\nA share p within a margin m takes about 4p(1 − p) / m² "
        "cases of the kind that it is a share of.",
        [
            Part(
                "How many positives do you need, and how many cases must you label to find them?",
                result(
                    "Positives",
                    f"4 × {recall:g} × {1 - recall:.1f} / ({margin:g} × {margin:g})",
                    positives,
                ),
                result("Cases", f"{one_in} × {positives:,}", one_in * positives),
            ),
            Part(
                "Would adding cases that are known to be negative narrow the margin? Say why.",
                "**No**: recall is a share of the positives alone.",
            ),
        ],
        Ask(
            "How many cases must you label in all?",
            one_in * positives,
            [
                Mistake(
                    positives,
                    f"That is the number of positives. You must label {one_in} cases to find each.",
                    id="positives-for-cases",
                ),
                Mistake(
                    one_in * positives * margin,
                    "You divided by the margin. Divide by its square.",
                    id="width-taken-to-shrink-with-n",
                ),
            ],
            section=PLANNING,
            parts="a",
        ),
    )


def labels_for_a_gap(dice: Dice) -> Problem:
    gap, disagreement = [0.01, 0.02, 0.04][dice.roll(0, 2)], dice.roll(6, 30) / 100
    cases = round(8 * disagreement / gap**2)
    return Problem(
        "Labels for a gap",
        f"The smallest gap in accuracy that matters to you is {gap:g}. Two models disagree on a "
        f"share of {disagreement:g} of the cases.\n\nWith a disagreement d, showing a gap g four "
        "times in five takes about 8d / g² cases.",
        [
            Part(
                "How many cases should you label?",
                result("Cases", f"8 × {disagreement:g} / ({gap:g} × {gap:g})", cases),
                lines=1,
            ),
            Part(
                "You label a tenth as many, and find no winner. Are the models equally good?",
                "**Unknown**: so small a test would usually miss a gap that matters.",
            ),
        ],
        Ask(
            "How many cases should you label?",
            cases,
            [
                Mistake(
                    cases * gap,
                    "You divided by the gap. Divide by its square.",
                    id="width-taken-to-shrink-with-n",
                ),
                Mistake(
                    cases / disagreement,
                    "You left out the disagreement. Models that mostly agree take fewer cases.",
                    id="left-out-the-disagreement",
                ),
            ],
            section=PLANNING,
            parts="a",
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [one_estimate, paired_comparison, labels_for_a_recall, labels_for_a_gap]
