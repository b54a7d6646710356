"""Chapter 16: problems that draw their numbers from the dice."""

from itertools import combinations

from tutorial_chapters.working import apart, result, table
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem

from .sections import CHANCE, MENDING


def two_moderators(dice: Dice) -> Problem:
    while True:
        yes_a, yes_b, both = dice.roll(10, 30, 5), dice.roll(10, 40, 10), dice.roll(4, 20)
        only_a, only_b = yes_a - both, yes_b - both
        neither = 100 - both - only_a - only_b
        a, b, agreement = yes_a / 100, yes_b / 100, (both + neither) / 100
        chance = a * b + (1 - a) * (1 - b)
        kappa = (agreement - chance) / (1 - chance)
        values = [kappa, agreement, 2 * agreement - 1, agreement - chance]
        is_varied = min(only_a, only_b) > 0 and kappa >= 0.15
        if is_varied and all(apart(*pair) for pair in combinations(values, 2)):
            break
    return Problem(
        "Two moderators",
        "Two moderators each mark the same 100 comments as rude or polite."
        + table(
            ["Comments", "B says rude", "B says polite"],
            ["A says rude", both, only_a],
            ["A says polite", only_b, neither],
        ),
        [
            Part(
                "On what share do they agree, and on what share would they agree by chance?",
                result("Agreement", f"({both} + {neither}) / 100", agreement),
                result("By chance", f"{a:g} × {b:g} + {1 - a:g} × {1 - b:g}", chance),
                lines=3,
            ),
            Part(
                "What is their kappa?",
                result("Kappa", f"({agreement:g} − {chance:g}) / (1 − {chance:g})", kappa),
            ),
            Part(
                "Which gives the better impression, agreement or kappa? Say why.",
                "**Agreement**. Both call most comments polite, so they would often agree even if "
                "they read none.",
            ),
        ],
        Ask(
            "What is their kappa?",
            kappa,
            [
                Mistake(
                    values[1],
                    "That is their agreement. Allow for chance.",
                    id="agreement-for-kappa",
                ),
                Mistake(
                    values[2],
                    "You took chance to be a half. Work it out from how often each says rude.",
                    id="chance-as-a-half",
                ),
                Mistake(
                    values[3],
                    "That is the gain over chance. Divide it by the most that they could gain.",
                    id="gain-not-divided",
                ),
            ],
            section=CHANCE,
            parts="ab",
        ),
    )


def lenient_judge(dice: Dice) -> Problem:
    while True:
        judged, passed = dice.roll(60, 90, 5) / 100, dice.roll(60, 80, 20)
        failed = 100 - passed
        upheld, overturned = dice.roll(passed // 2, passed * 4 // 5, 3), dice.roll(2, 8)
        in_passed, in_failed = upheld / passed, overturned / failed
        share = judged * in_passed + (1 - judged) * in_failed
        values = [share, judged, (upheld + overturned) / 100, judged * in_passed]
        if share < judged and all(apart(*pair, by=0.02) for pair in combinations(values, 2)):
            break
    return Problem(
        "A lenient judge",
        f"A judge passes {judged:.0%} of a chatbot's many answers. People check 100 of them, "
        "drawn at random."
        + table(
            ["Answers", "Judge passes", "Judge fails"],
            ["People pass", upheld, overturned],
            ["People fail", passed - upheld, failed - overturned],
        ),
        [
            Part(
                "What share do people pass among the judge's passes, and among its fails?",
                result("Among its passes", f"{upheld} / {passed}", in_passed),
                result("Among its fails", f"{overturned} / {failed}", in_failed),
            ),
            Part(
                "Estimate the share of all the answers that people would pass.",
                result(
                    "Share",
                    f"{judged:g} × {upheld} / {passed} + {1 - judged:g} × {overturned} / {failed}",
                    share,
                ),
            ),
            Part(
                "Would the judge's own share come right if it marked ten times as many? Say why.",
                "**No**: it is as lenient on each new answer as on the old ones.",
            ),
        ],
        Ask(
            "From the judge's labels and people's together, what share of all the answers would "
            "people pass?",
            share,
            [
                Mistake(
                    values[1],
                    "That is the judge's own share. People overturn many of its passes.",
                    id="trusted-the-judge",
                ),
                Mistake(
                    values[2],
                    "That is the checked sample alone. Weigh each of the judge's piles by its "
                    "share of all the answers.",
                    id="left-the-judge-out",
                ),
                Mistake(
                    values[3],
                    "Add the answers that the judge failed but people would pass.",
                    id="forgot-the-other-pile",
                ),
            ],
            section=MENDING,
            parts="ab",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [two_moderators, lenient_judge]
