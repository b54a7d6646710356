"""Chapter 8: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import as_by_hand, result, table, total
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem


def rain_forecasts(dice: Dice) -> Problem:
    # What the forecaster gave to the weather that came: one bad miss, and four fair calls.
    tenths = dice.shuffled([dice.roll(1, 3), *dice.rolls(4, 6, 9)])
    rained = dice.shuffled([1, 1, 0, 0, dice.roll(0, 1)])
    said = [(q if wet else 10 - q) / 10 for q, wet in zip(tenths, rained, strict=True)]
    squares = [tl.brier([wet], [p]) for wet, p in zip(rained, said, strict=True)]
    logs = " + ".join(f"ln {q / 10}" for q in tenths)
    return Problem(
        "Score the forecaster",
        "A forecaster gives a probability of rain on five days."
        + table(
            ["Day", *range(1, 6)],
            ["Probability of rain", *said],
            ["Did it rain?", *("yes" if wet else "no" for wet in rained)],
        ),
        [
            Part(
                "Work out the Brier score.",
                result("Mean squared gap", f"({total(squares)}) / 5", tl.brier(rained, said)),
            ),
            Part(
                "Work out the log loss, with natural logarithms.",
                "Take the probability given to what happened, which is 1 − p on a dry day.",
                result("Log loss", f"−({logs}) / 5", tl.log_loss(rained, said)),
            ),
            Part(
                "Which day costs most? What if the forecaster had been certain that day, and "
                "still wrong?",
                f"Day **{tenths.index(min(tenths)) + 1}**. Its squared gap would rise only to 1, "
                "but the log loss would be infinite, however good the other days were.",
            ),
        ],
        Ask(
            "What is the Brier score?",
            tl.brier(rained, said),
            [
                Mistake(
                    tl.mae(rained, said),
                    "That is the mean gap. Square each gap before you average.",
                    id="left-out-the-squares",
                ),
                Mistake(
                    sum(squares),
                    "That is the sum of the squared gaps. Now divide by the number of days.",
                    id="total-for-a-mean",
                ),
                Mistake(
                    tl.log_loss(rained, said),
                    "That is the log loss. The Brier score is the mean of the squared gaps.",
                    id="log-loss-for-brier",
                ),
            ],
            section="Two ways to score a probability",
            parts="a",
            decimals=3,
        ),
    )


def promises(dice: Dice) -> Problem:
    said = [dice.roll(15, 30, 5), dice.roll(70, 85, 5)]
    sizes = dice.distinct(2, 100, 400, 100)
    inwards = dice.roll(-1, 1, 2)
    low_gap, high_gap = dice.distinct(2, 6, 13)
    shares = [said[0] + inwards * low_gap, said[1] - inwards * high_gap]
    spam = [size * share // 100 for size, share in zip(sizes, shares, strict=True)]
    groups = list(zip(said, sizes, spam, strict=True))
    bins = tl.reliability_bins(
        [int(place < found) for _, size, found in groups for place in range(size)],
        [p / 100 for p, size, _ in groups for _ in range(size)],
    )
    gaps = abs(bins.share_positive - bins.mean_score)
    weighted = " + ".join(
        f"{size} × {as_by_hand(gap)}" for size, gap in zip(sizes, gaps, strict=True)
    )
    verdict, where = (
        ("Overconfident", "nearer to") if inwards > 0 else ("Too timid", "further from")
    )
    return Problem(
        "Does it keep its promises?",
        "A filter gives every email one of two probabilities of being spam."
        + table(
            ["Probability given", *bins.mean_score], ["Emails", *sizes], ["Really spam", *spam]
        ),
        [
            Part(
                "Work out the share of spam in each group, and the expected calibration error.",
                *(
                    result(f"Share at {as_by_hand(p / 100)}", f"{found} / {size}", share)
                    for (p, size, found), share in zip(groups, bins.share_positive, strict=True)
                ),
                result("ECE", f"({weighted}) / {sum(sizes)}", bins.calibration_error),
                lines=4,
            ),
            Part(
                "Is the filter overconfident or too timid? Say how you can tell.",
                f"**{verdict}**: both of its probabilities are {where} certainty than the shares "
                "of spam that it met.",
            ),
        ],
        Ask(
            "What is the expected calibration error?",
            bins.calibration_error,
            [
                Mistake(
                    gaps.mean(),
                    "You counted the two groups equally. Each gap counts by the number of "
                    "emails in its group.",
                    id="left-out-the-weights",
                ),
                Mistake(
                    gaps.sum(),
                    "That is the sum of the two gaps. Average them, each by the number of "
                    "emails in its group.",
                    id="total-for-a-mean",
                ),
            ],
            section="What a probability promises",
            parts="a",
            share=True,
            decimals=3,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [rain_forecasts, promises]
