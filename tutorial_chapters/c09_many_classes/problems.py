"""Chapter 9: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import (
    apart,
    as_by_hand,
    f1_working,
    matrix_table,
    precision_working,
    recall_working,
    result,
    total,
)
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def three_classes(dice: Dice) -> Problem:
    while True:
        counts = [
            [dice.roll(50, 80), dice.roll(2, 8), dice.roll(1, 4)],
            [dice.roll(2, 8), dice.roll(18, 32), dice.roll(1, 4)],
            [dice.roll(2, 5), dice.roll(2, 6), dice.roll(2, 5)],
        ]
        matrix = tl.ConfusionMatrix(counts, labels=["paper", "glass", "metal"])
        metal, f1s = matrix.one_vs_rest("metal"), list(matrix.per_class("f1").values())
        macro, weighted, micro = (matrix.average("f1", by) for by in ("macro", "weighted", "micro"))
        macro_is_lowest = macro < min(weighted, micro) and apart(macro, min(weighted, micro))
        if metal.fp != metal.fn and metal.f1 < 0.55 and macro_is_lowest:
            break
    sizes, right = [sum(row) for row in counts], [counts[k][k] for k in range(3)]
    votes = " + ".join(f"{size} × {as_by_hand(f1)}" for size, f1 in zip(sizes, f1s, strict=True))
    return Problem(
        "Three classes",
        f"A machine sorts {sum(sizes)} pieces of rubbish." + matrix_table(matrix),
        [
            Part(
                "Work out the precision and the recall for metal.",
                precision_working(metal),
                recall_working(metal),
                lines=3,
            ),
            Part(
                "Work out F1 for each class against the rest. Use 2TP / (2TP + FP + FN).",
                *(
                    f1_working(matrix.one_vs_rest(label), f"F1 for {label}")
                    for label in matrix.labels
                ),
                lines=4,
            ),
            Part(
                "Work out macro-F1 and weighted F1.",
                result("Macro-F1", f"({total(f1s)}) / 3", macro),
                result("Weighted F1", f"({votes}) / {sum(sizes)}", weighted),
                lines=4,
            ),
            Part(
                "Work out micro-F1. By what other name do you know it?",
                "Each mistake is one FP and one FN, so micro-F1 is accuracy.",
                result("Micro-F1", f"({total(right)}) / {sum(sizes)}", micro),
                lines=3,
            ),
            Part(
                "Which of the three averages is the lowest, and why? When would you report it?",
                "**Macro-F1**, because it gives a full third of the say to metal, which is rare "
                "and badly sorted. Report it when every class matters equally.",
                lines=3,
            ),
        ],
        Ask(
            "What is the macro-F1?",
            macro,
            [
                Mistake(
                    weighted,
                    "That is weighted F1, in which each class counts by its size. In macro-F1 "
                    "they count equally.",
                    id="swapped-macro-and-weighted",
                ),
                Mistake(
                    micro,
                    "That is micro-F1, which is accuracy. Work out each class's F1, then take "
                    "their plain average.",
                    id="swapped-macro-and-micro",
                ),
                Mistake(
                    sum(f1s),
                    "That is the sum of the three F1s. Now divide by three.",
                    id="total-for-a-mean",
                ),
            ],
            section="One number for all the classes",
            parts="bc",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [three_classes]
