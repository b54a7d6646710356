"""Chapter 3: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import (
    as_by_hand,
    f1_working,
    precision_working,
    recall_working,
    result,
)
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def precision_and_recall(dice: Dice) -> Problem:
    fp, fn = dice.shuffled([dice.roll(4, 14), dice.roll(24, 39)])
    counts = tl.Confusion(tp=dice.roll(40, 90), fp=fp, fn=fn, tn=dice.roll(200, 600))
    precision, recall = as_by_hand(counts.precision), as_by_hand(counts.recall)
    side, strength = ("above", "stronger") if fn < fp else ("below", "weaker")
    return Problem(
        "Precision, recall and their means",
        f"A bank's model flags {counts.tp} fraudulent payments and {fp} honest ones. It lets "
        f"through {fn} fraudulent payments and {counts.tn} honest ones. Fraud is positive.",
        [
            Part(
                "Work out the precision and the recall.",
                precision_working(counts),
                recall_working(counts),
            ),
            Part("Work out F1.", f1_working(counts)),
            Part(
                "Work out F-beta with beta = 2, which is 5PR / (4P + R) for precision P and "
                "recall R.",
                result(
                    "F2",
                    f"5 × {precision} × {recall} / (4 × {precision} + {recall})",
                    counts.fbeta(2),
                ),
            ),
            Part(
                "Is that above or below F1, and why? When would the bank prefer it to F1?",
                f"It is **{side}** F1, because it leans towards recall, which is this model's "
                f"{strength} side. It suits a bank for which a miss is worse than a false alarm.",
            ),
        ],
        Ask(
            "What is the model's F1?",
            counts.f1,
            [
                Mistake(
                    counts.precision,
                    "That is the precision. F1 joins it with the recall.",
                    id="precision-for-f1",
                ),
                Mistake(
                    counts.recall,
                    "That is the recall. F1 joins it with the precision.",
                    id="recall-for-f1",
                ),
                Mistake(
                    counts.f1 / 2,
                    "That is half of F1. The formula starts with a 2: F1 = 2PR / (P + R).",
                    id="left-out-the-factor-two",
                ),
                Mistake(
                    (counts.precision + counts.recall) / 2,
                    "That is the ordinary average of precision and recall. F1 is their "
                    "harmonic mean, which leans towards the lower one.",
                    id="arithmetic-for-harmonic-mean",
                ),
            ],
            section="One number from two",
            parts="ab",
            share=True,
            decimals=3,
        ),
    )


def screening(dice: Dice) -> Problem:
    sick, caught, alarmed = dice.roll(100, 300, 100), dice.roll(80, 98), dice.roll(4, 12)
    healthy = 10_000 - sick
    tp, fp = sick * caught // 100, healthy * alarmed // 100
    counts = tl.Confusion(tp=tp, fn=sick - tp, fp=fp, tn=healthy - fp)
    return Problem(
        "A positive test",
        f"Of 10,000 people, {sick} have a disease. A test flags {caught}% of the sick, and "
        f"wrongly flags {alarmed}% of the healthy.",
        [
            Part(
                "How many true alarms and how many false alarms does it raise?",
                result("TP", f"{as_by_hand(caught / 100)} × {sick}", tp),
                result("FP", f"{as_by_hand(alarmed / 100)} × {healthy:,}", fp),
            ),
            Part("What share of the people whom it flags are sick?", precision_working(counts)),
            Part(
                f'Someone who is flagged says, "So it is {caught}% certain that I have it." What '
                "do you tell them?",
                f"The {caught}% is recall: the share of the sick who are flagged. They need "
                f"precision: only about **{as_by_hand(100 * counts.precision, places=0)}** in "
                "100 of the flagged are sick, because the healthy are so many.",
            ),
        ],
        Ask(
            "What share of the people whom it flags are sick?",
            counts.precision,
            [
                Mistake(
                    counts.recall,
                    "That is recall, the share of the sick who are flagged. Count the true "
                    "and the false alarms, and take a share of the flagged.",
                    id="swapped-precision-and-recall",
                ),
                Mistake(
                    caught / (caught + alarmed),
                    "That would be right if half of the people were sick. Turn each rate into "
                    "a count of people first.",
                    id="ignored-prevalence",
                ),
                Mistake(
                    tp / fp,
                    "You divided by the false alarms alone. The flagged are the true alarms "
                    "and the false ones together.",
                    id="odds-for-a-share",
                ),
            ],
            section="Your test came back positive",
            parts="ab",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [precision_and_recall, screening]
