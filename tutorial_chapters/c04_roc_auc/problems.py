"""Chapter 4: problems that draw their numbers from the dice."""

from collections.abc import Sequence

import tutorial_lib as tl
from tutorial_chapters.working import as_by_hand, numbers, result, table, total
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem

from .roc_grid import roc_grid


def roc_by_hand(dice: Dice) -> Problem:
    scores = sorted((score / 100 for score in dice.distinct(9, 5, 95, 5)), reverse=True)
    while True:
        is_cracked = dice.shuffled([1] * 4 + [0] * 5)
        auc = tl.roc_auc(is_cracked, scores)
        if 0.62 < auc < 0.92:
            break
    fpr, tpr, _ = tl.roc_curve(is_cracked, scores)
    steps = ", ".join("up" if cracked else "right" for cracked in is_cracked)
    letters = ["C" if cracked else "S" for cracked in is_cracked]
    return Problem(
        "Draw the curve",
        "A model scores nine welds. Cracked (C) is positive, and sound (S) is negative."
        + table(["Actual", *letters], ["Score", *scores]),
        [
            Part(
                "Draw the ROC curve on the grid.",
                f"From the highest score down, the steps are **{steps}**.",
                lines=0,
                pictures=(roc_grid(), roc_grid(fpr.tolist(), tpr.tolist())),
            ),
            Part(
                "Count the rectangles under the curve to find the AUC.",
                result("AUC", f"{as_by_hand(20 * auc)} / 20", auc),
                lines=1,
            ),
            Part(
                "Say what that number is the chance of.",
                "That a cracked weld picked at random scores higher than a sound one picked at "
                "random. It is not the share of the welds that the model gets right.",
            ),
        ],
        Ask(
            "What is the AUC?",
            auc,
            [
                Mistake(
                    1 - auc,
                    "That is the area above the curve. From the highest score down, step up "
                    "for a cracked weld and right for a sound one.",
                    id="ranked-the-wrong-way-round",
                ),
                Mistake(
                    20 * auc,
                    "That is the number of pairs that are ranked rightly. Now divide by the "
                    "number of pairs.",
                    id="count-for-a-share",
                ),
                Mistake(
                    20 * auc / 36,
                    "You divided by every pair of welds. Count only the pairs of one cracked "
                    "weld and one sound one.",
                    id="counted-every-pair",
                ),
            ],
            section="The area under the curve",
            parts="ab",
            share=True,
        ),
    )


def _auc(positives: Sequence[float], negatives: Sequence[float]) -> float:
    return tl.roc_auc([1] * len(positives) + [0] * len(negatives), [*positives, *negatives])


def _wins(positives: Sequence[float], negatives: Sequence[float]) -> list[float]:
    """For each positive, how many negatives it outscores, with a tie as half."""
    return [len(negatives) * _auc([score], negatives) for score in positives]


def auc_with_a_tie(dice: Dice) -> Problem:
    while True:
        tied, *others = (score / 10 for score in dice.distinct(6, 1, 9))
        sick, healthy = sorted([tied, *others[:2]]), sorted([tied, *others[2:]])
        auc = _auc(sick, healthy)
        if auc > 0.6:
            break
    wins = _wins(sick, healthy)
    return Problem(
        "Count the pairs",
        f"A test gives sick patients (positive) the scores {numbers(sick)}. It gives healthy "
        f"patients {numbers(healthy)}.",
        [
            Part(
                "Work out the AUC by counting pairs.",
                f"Counting a tie as half, the sick patients win {numbers(wins)} of their pairs.",
                result("AUC", f"({total(wins)}) / (3 × 4)", auc),
            ),
            Part(
                "Every score is halved. What is the AUC now, and what does that tell you about it?",
                f"Still **{as_by_hand(_auc([s / 2 for s in sick], [s / 2 for s in healthy]))}**. "
                "AUC sees only the order of the scores, so it cannot tell you where to put a "
                "threshold, or whether the scores are good probabilities.",
            ),
        ],
        Ask(
            "What is the AUC?",
            auc,
            [
                Mistake(
                    auc + 0.5 / 12,
                    "You counted the tied pair as a win. It counts as half.",
                    id="tie-counted-as-a-win",
                ),
                Mistake(
                    auc - 0.5 / 12,
                    "You counted the tied pair as a loss. It counts as half.",
                    id="tie-counted-as-a-loss",
                ),
                Mistake(
                    1 - auc,
                    "You counted the pairs in which the healthy patient scores higher. AUC "
                    "counts those that the sick one wins.",
                    id="ranked-the-wrong-way-round",
                ),
            ],
            section="The area under the curve",
            parts="a",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [roc_by_hand, auc_with_a_tie]
