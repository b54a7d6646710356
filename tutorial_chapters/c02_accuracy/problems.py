"""Chapter 2: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import as_by_hand, matrix_table, result
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def accuracy_beside_baseline(dice: Dice) -> Problem:
    cases = dice.roll(500, 1000, 500)  # so that accuracy and error rate need no rounding
    while True:
        tp, fn, fp = dice.roll(18, 40), dice.roll(3, 12), dice.roll(8, 50)
        if abs(tp - fp) >= 4:  # the model ties with the baseline when TP equals FP
            break
    tn = cases - tp - fn - fp
    model = tl.Confusion(tp=tp, fn=fn, fp=fp, tn=tn)
    baseline = tl.Confusion(tp=0, fn=tp + fn, fp=0, tn=fp + tn)
    side = "above" if model.accuracy > baseline.accuracy else "below"
    return Problem(
        "Accuracy beside its baseline",
        f"A model is tested on {cases:,} patients. Sick is positive."
        + matrix_table(tl.ConfusionMatrix([[tp, fn], [fp, tn]], labels=["sick", "healthy"])),
        [
            Part(
                "Work out the accuracy and the error rate.",
                result("Accuracy", f"({tp} + {tn}) / {cases:,}", model.accuracy),
                result("Error rate", f"({fn} + {fp}) / {cases:,}", model.error_rate),
            ),
            Part(
                "Work out the accuracy of the majority baseline.",
                result('Always "healthy"', f"({fp} + {tn}) / {cases:,}", baseline.accuracy),
                lines=1,
            ),
            Part(
                "Work out the model's balanced accuracy.",
                result(
                    "(TPR + TNR) / 2",
                    f"({tp} / {tp + fn} + {tn} / {tn + fp}) / 2",
                    model.balanced_accuracy,
                ),
            ),
            Part(
                "Does the model beat the baseline on accuracy? Does that settle which to use?",
                f"Its accuracy is **{side}** the baseline's, but that does not settle it. The "
                f"model finds {tp} sick patients where the baseline finds none, at the price of "
                f"{fp} false alarms. Accuracy counts a miss and a false alarm as equally bad.",
            ),
        ],
        Ask(
            "What is the model's balanced accuracy?",
            model.balanced_accuracy,
            [
                Mistake(
                    model.accuracy,
                    "That is plain accuracy, in which the healthy majority has most of the "
                    "say. Average the TPR and the TNR.",
                    id="swapped-plain-and-balanced-accuracy",
                ),
                Mistake(
                    (model.precision + model.npv) / 2,
                    "You averaged the shares that are right in each column. The two rates "
                    "belong to the rows, the actual classes.",
                    id="swapped-fp-and-fn",
                ),
                Mistake(
                    model.recall + model.specificity,
                    "That is the sum of the two rates. Now halve it.",
                    id="total-for-a-mean",
                ),
            ],
            section="Balanced accuracy",
            parts="c",
            share=True,
        ),
    )


def accuracy_elsewhere(dice: Dice) -> Problem:
    caught, cleared = dice.shuffled([dice.roll(60, 75), dice.roll(85, 98)])
    percentages = {"old": dice.roll(30, 45, 5), "new": dice.roll(2, 10)}
    working = []
    for line, faulty in percentages.items():
        sound = 100 - faulty
        counts = tl.Confusion(
            tp=faulty * caught,
            fn=faulty * (100 - caught),
            fp=sound * (100 - cleared),
            tn=sound * cleared,
        )
        terms = [(faulty, caught), (sound, cleared)]
        written = " + ".join(
            f"{as_by_hand(size / 100)} × {as_by_hand(rate / 100)}" for size, rate in terms
        )
        working.append(result(f"Accuracy on the {line} line", written, counts.accuracy))
    change, skill = ("higher", "better") if cleared > caught else ("lower", "worse")
    new = percentages["new"]
    return Problem(
        "The same model somewhere else",
        f"A camera catches {caught}% of faulty parts and clears {cleared}% of sound ones. On a "
        f"factory's old line {percentages['old']}% of the parts are faulty, and on its new line "
        f"{percentages['new']}% are.",
        [
            Part("Work out the camera's accuracy on each line.", *working),
            Part(
                "The camera has not changed. Why has its accuracy?",
                "Accuracy averages the two rates, each counting by the size of its class. The new "
                f"line has a larger share of sound parts, on which the camera does {skill}, so "
                f"accuracy there is **{change}**.",
            ),
        ],
        Ask(
            "What is the camera's accuracy on the new line?",
            (new * caught + (100 - new) * cleared) / 10_000,
            [
                Mistake(
                    (caught + cleared) / 200,
                    "That counts the two rates equally, which is balanced accuracy. In "
                    "accuracy each rate counts by the size of its class.",
                    id="swapped-plain-and-balanced-accuracy",
                ),
                Mistake(
                    (new * cleared + (100 - new) * caught) / 10_000,
                    "The weights are the wrong way round. The share that it catches applies "
                    "to the faulty parts.",
                    id="swapped-the-weights",
                ),
                Mistake(
                    (100 - new) / 100,
                    "That is the majority baseline: the accuracy of passing every part.",
                    id="baseline-for-the-score",
                ),
            ],
            section="Each class counts by its size",
            parts="a",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [accuracy_beside_baseline, accuracy_elsewhere]
