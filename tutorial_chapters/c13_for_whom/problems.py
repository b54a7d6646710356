"""Chapter 13: problems that draw their numbers from the dice."""

from itertools import combinations

from tutorial_chapters.working import apart, result, table
from tutorial_lib.metrics import Confusion
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def two_clinics(dice: Dice) -> Problem:
    while True:
        sick, few = dice.roll(40, 60, 5), dice.roll(10, 20, 2)
        tp, fp = dice.roll(sick * 7 // 10, sick - 3), dice.roll(8, 16)
        city = Confusion(tp=tp, fn=sick - tp, fp=fp, tn=100 - sick - fp)
        tp, fp = dice.roll(3, few * 6 // 10), dice.roll(1, 4)
        village = Confusion(tp=tp, fn=few - tp, fp=fp, tn=100 - few - fp)
        pooled = (city.tp + village.tp) / (sick + few)
        values = [pooled, (city.recall + village.recall) / 2, village.recall]
        if village.accuracy >= city.accuracy + 0.03 and all(
            apart(*pair) for pair in combinations(values, 2)
        ):
            break
    clinics = {"City": city, "Village": village}
    return Problem(
        "Who is better served?",
        "One test is used at two clinics, on 100 patients at each."
        + table(
            ["Clinic", "TP", "FN", "FP", "TN"],
            *((name, c.tp, c.fn, c.fp, c.tn) for name, c in clinics.items()),
        ),
        [
            Part(
                "What is the accuracy at each clinic?",
                *(
                    result(name, f"({c.tp} + {c.tn}) / 100", c.accuracy)
                    for name, c in clinics.items()
                ),
            ),
            Part(
                "What is the recall at each, and at both together?",
                *(result(name, f"{c.tp} / {c.tp + c.fn}", c.recall) for name, c in clinics.items()),
                result("Together", f"({city.tp} + {village.tp}) / ({sick} + {few})", pooled),
            ),
            Part(
                "At which clinic was a sick patient more likely to be found? Why does accuracy "
                "point the other way?",
                "The **city**. Few of the village's patients are sick, so its accuracy is mostly "
                "about the healthy.",
            ),
        ],
        Ask(
            "What is the recall at both clinics together?",
            pooled,
            [
                Mistake(
                    values[1],
                    "You took the mean of the two recalls. The city has more sick patients, so add "
                    "the counts first.",
                    id="unweighted-mean-of-groups",
                ),
                Mistake(
                    (city.tp + village.tp) / 200,
                    "You divided by all the patients. Divide by the sick ones.",
                    id="divided-by-all-cases",
                ),
            ],
            section="One score, two groups",
            parts="b",
            share=True,
        ),
    )


def level_rates_unequal_precision(dice: Dice) -> Problem:
    while True:
        recall, fpr = dice.roll(60, 90, 10) / 100, dice.roll(10, 30, 10) / 100
        positives = {"North": dice.roll(300, 600, 50), "South": dice.roll(50, 200, 10)}
        flags = {
            name: (round(n * recall), round((1000 - n) * fpr)) for name, n in positives.items()
        }
        _, south = (tp / (tp + fp) for tp, fp in flags.values())
        values = [south, recall / (recall + fpr), 1 - south]
        if all(apart(*pair) for pair in combinations(values, 2)):
            break
    return Problem(
        "Level rates, unequal precision",
        f"A model has a recall of {recall:g} and a false positive rate of {fpr:g} in both the "
        f"north and the south. Of 1,000 people in each, {positives['North']} are positive in the "
        f"north, and {positives['South']} in the south.",
        [
            Part(
                "What is the precision in each region?",
                *(
                    result(name, f"{tp} / ({tp} + {fp})", tp / (tp + fp))
                    for name, (tp, fp) in flags.items()
                ),
                lines=4,
            ),
            Part(
                "Could a better model level the precision too, with equal recalls and equal false "
                "positive rates that are all above zero? Say why.",
                "**No**: those two rates and the prevalence fix the precision, and the prevalence "
                "differs.",
            ),
        ],
        Ask(
            "What is the precision in the south?",
            south,
            [
                Mistake(
                    values[1],
                    "That would hold if half the people were positive. Work out TP and FP first.",
                    id="ignored-prevalence",
                ),
                Mistake(
                    values[2],
                    "That is the share of the flags that are false. Precision is the rest.",
                    id="complement-of-precision",
                ),
            ],
            section="Three aims that conflict",
            parts="a",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [two_clinics, level_rates_unequal_precision]
