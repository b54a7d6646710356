"""Chapter 1: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import apart, as_by_hand, result, table
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def _fpr(counts: tl.Confusion) -> str:
    return result("FPR", f"{counts.fp} / ({counts.fp} + {counts.tn})", counts.fpr)


def _tpr(counts: tl.Confusion, name: str = "TPR") -> str:
    return result(name, f"{counts.tp} / ({counts.tp} + {counts.fn})", counts.recall)


def scores_to_cells(dice: Dice) -> Problem:
    while True:
        scores = [score / 100 for score in dice.distinct(12, 5, 95, 5)]
        is_spam = [int(dice.roll(0, 100) < 15 + 70 * score) for score in scores]
        ranked = sorted(scores, reverse=True)
        high, low = ranked[dice.roll(3, 5)], ranked[dice.roll(7, 9)]
        first, then = (tl.confusion_at(is_spam, scores, threshold=at) for at in (high, low))
        both_rates_rise = first.tp < then.tp and 0 < first.fp < then.fp
        filter_has_skill = first.tp > first.fp and first.recall > then.fpr
        if both_rates_rise and filter_has_skill:
            break
    cells = {"TP": first.tp, "FN": first.fn, "FP": first.fp, "TN": first.tn}
    return Problem(
        "From scores to cells",
        "A filter scores twelve emails. Spam (S) is positive, and genuine email (G) is negative. "
        "An email is flagged when its score is at least the threshold."
        + table(["Actual", *("S" if spam else "G" for spam in is_spam)], ["Score", *scores]),
        [
            Part(
                f"Count TP, FN, FP and TN at a threshold of {as_by_hand(high)}.",
                f"The top {first.tp + first.fp} are flagged, including the one on the threshold.",
                ", ".join(result(name, count) for name, count in cells.items()),
            ),
            Part("Work out the TPR and the FPR.", _tpr(first), _fpr(first)),
            Part(
                f"Work them out again at a threshold of {as_by_hand(low)}.", _tpr(then), _fpr(then)
            ),
            Part(
                "The second TPR is higher. Does that make it a better filter? Say why.",
                f"Not by itself. It catches **{then.tp - first.tp}** more of the spam, but junks "
                f"**{then.fp - first.fp}** more of the genuine emails. The scores are the same: "
                "the threshold has only traded misses for false alarms.",
            ),
        ],
        Ask(
            f"What is the FPR at a threshold of {low}?",
            then.fpr,
            [
                Mistake(
                    then.fp / then.total,
                    "You divided by all twelve emails. The FPR is a share of the genuine ones "
                    "alone.",
                    id="divided-by-all-cases",
                ),
                Mistake(
                    1 - then.precision,
                    "You divided by the flagged emails. The FPR is a share of the genuine ones.",
                    id="divided-by-the-predicted-class",
                ),
                Mistake(
                    then.specificity,
                    "That is the TNR, the share of the genuine emails that are let through. "
                    "The FPR is the share that are flagged.",
                    id="swapped-fpr-and-specificity",
                ),
            ],
            section="From counts to rates",
            parts="c",
            share=True,
        ),
    )


def _tnr(counts: tl.Confusion, name: str = "TNR") -> str:
    return result(name, f"{counts.tn} / ({counts.tn} + {counts.fp})", counts.specificity)


def unlabelled_matrix(dice: Dice) -> Problem:
    while True:
        tp, fn, fp, tn = dice.roll(25, 70), dice.roll(5, 20), dice.roll(21, 60), dice.roll(150, 400)
        counts = tl.Confusion(tp=tp, fn=fn, fp=fp, tn=tn)
        if tp != fp and apart(counts.recall, counts.specificity):
            break
    return Problem(
        "A matrix with no labels",
        "Fraud is labelled 1 and honest payments 0. For a bank's model, scikit-learn's "
        f"`confusion_matrix(y_true, y_pred)` gives `[[{tn}, {fp}], [{fn}, {tp}]]`.",
        [
            Part(
                "With fraud as positive, work out the sensitivity and the specificity.",
                "scikit-learn puts label 0 first, so the cells are TN, FP, FN, TP.",
                _tpr(counts, "Sensitivity"),
                _tnr(counts, "Specificity"),
            ),
            Part(
                "Tell an honest customer what the specificity means for them.",
                f"Of every 100 honest payments, about **{as_by_hand(100 * counts.fpr, places=0)}** "
                "are flagged by mistake, and the rest go through. It says nothing about fraud.",
            ),
        ],
        Ask(
            "With fraud as positive, what is the sensitivity?",
            counts.recall,
            [
                Mistake(
                    counts.specificity,
                    "You took the top left cell for TP. scikit-learn puts label 0 first, so "
                    "that cell is TN.",
                    id="read-tn-as-tp",
                ),
                Mistake(
                    counts.precision,
                    "You read down a column. Each row is an actual class, so the frauds are "
                    "all in the second row.",
                    id="swapped-fp-and-fn",
                ),
                Mistake(
                    counts.accuracy,
                    "That is the accuracy, over all the payments. Sensitivity is a share of "
                    "the frauds alone.",
                    id="accuracy-for-a-rate",
                ),
            ],
            section="In scikit-learn",
            parts="a",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [scores_to_cells, unlabelled_matrix]
