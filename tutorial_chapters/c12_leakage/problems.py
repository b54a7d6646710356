"""Chapter 12: problems that draw their numbers from the dice."""

from itertools import accumulate, combinations

import tutorial_lib as tl
from tutorial_chapters.working import apart, result, table
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def known_and_new_patients(dice: Dice) -> Problem:
    while True:
        known, new = dice.roll(120, 300, 20), dice.roll(40, 100, 10)
        known_right, new_right = known - dice.roll(1, 8), dice.roll(new // 2, new * 17 // 20)
        scans, right, baseline = known + new, known_right + new_right, dice.roll(55, 80, 5) / 100
        honest, claimed = new_right / new, right / scans
        if apart(honest, baseline) and apart(claimed, known_right / known):
            break
    return Problem(
        "Patients on both sides",
        f"A model is meant for new patients, but its scans were split at random. It gets {right} "
        f"of {scans} test scans right. Of these scans, {known} are of patients who are also in the "
        f"training data, and it gets {known_right} of those right.",
        [
            Part(
                "What accuracy does this test report?",
                result("Accuracy", f"{right} / {scans}", claimed),
                lines=1,
            ),
            Part(
                "What is the accuracy on the scans of new patients?",
                result("Accuracy", f"({right} − {known_right}) / ({scans} − {known})", honest),
            ),
            Part(
                f"On those scans, always saying “healthy” has an accuracy of {baseline:g}. Does "
                "the model score higher where it matters? How should the scans have been split?",
                f"**{'Yes' if honest > baseline else 'No'}**: only the new patients are like real "
                f"use, though {new} scans give a rough estimate. All of a patient's scans belong "
                "on one side of the split.",
            ),
        ],
        Ask(
            "What is its accuracy on the scans of new patients?",
            honest,
            [
                Mistake(
                    claimed,
                    "That is the score on all the scans, most of which are of known patients.",
                    id="kept-the-leaked-rows",
                ),
                Mistake(
                    known_right / known,
                    "That is the score on the known patients. You want the others.",
                    id="scored-the-leaked-rows",
                ),
                Mistake(
                    new_right / scans,
                    "You divided by all the scans. Divide by the scans of new patients.",
                    id="divided-by-all-cases",
                ),
            ],
            section="Split by group",
            parts="b",
            share=True,
        ),
    )


def _copying(sales: list[int], sources: dict[int, int]) -> tuple[str, float]:
    """The working and the MAE, when each of two test days copies its source. Days count from 1."""
    actual, copied = ([sales[day - 1] for day in days] for days in (sources, sources.values()))
    gaps = " + ".join(f"({a} − {c})" for a, c in zip(actual, copied, strict=True))
    return f"({gaps}) / 2", tl.mae(actual, copied)


def copying_the_last_day(dice: Dice) -> Problem:
    while True:
        sales = list(accumulate([dice.roll(20, 60), *dice.rolls(7, 2, 9)]))
        scattered, in_order = _copying(sales, {3: 2, 6: 5}), _copying(sales, {7: 6, 8: 6})
        peeked = _copying(sales, {7: 6, 8: 7})[1]
        values = [scattered[1], in_order[1], peeked]
        if scattered[1] < in_order[1] and all(apart(*pair) for pair in combinations(values, 2)):
            break
    return Problem(
        "Filling in or forecasting",
        "A new shop's sales are growing. A model predicts a day's sales by copying the latest "
        "earlier day in its training data. It trains on every day that is not tested."
        + table(["Day", *range(1, 9)], ["Sales", *sales]),
        [
            Part(
                "A shuffle picks days 3 and 6 to test. What is the MAE?", result("MAE", *scattered)
            ),
            Part(
                "Now test on days 7 and 8 instead. What is the MAE?",
                "Day 7 is not in the training data, so both days copy day 6.",
                result("MAE", *in_order),
            ),
            Part(
                "The shop orders its stock for two days at a time. Which test is like that use? "
                "Say why.",
                "The **second**: when it orders, it knows neither day's sales. The shuffle put a "
                "training day just before each test day.",
            ),
        ],
        Ask(
            "What is the MAE when days 7 and 8 are the test set?",
            in_order[1],
            [
                Mistake(
                    peeked,
                    "You let day 8 copy day 7, which is a test day. Both must copy day 6.",
                    id="learnt-from-the-test-rows",
                ),
                Mistake(
                    2 * in_order[1],
                    "That is the total error. Now divide by the number of test days.",
                    id="total-for-a-mean",
                ),
            ],
            section="Split by time",
            parts="b",
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [known_and_new_patients, copying_the_last_day]
