"""Chapter 7: problems that draw their numbers from the dice."""

import tutorial_lib as tl
from tutorial_chapters.working import apart, as_by_hand, result, table
from tutorial_lib.practice.kinds import Mistake
from tutorial_lib.practice.problems import Ask, Dice, Part, Problem

from .sections import AP, BUDGET, COSTS, PREVALENCE, RECALL


def cheapest_of_three(dice: Dice) -> Problem:
    cases, positives, thresholds = 1000, 50, (0.05, 0.2, 0.5)
    while True:
        fp_cost, fn_cost = dice.roll(10, 30, 5), dice.roll(80, 400, 20)
        false_alarms = [dice.roll(90, 180), dice.roll(30, 60), dice.roll(3, 9)]
        misses = [dice.roll(1, 3), dice.roll(6, 12), dice.roll(18, 28)]
        plans = [
            tl.Confusion(tp=positives - fn, fn=fn, fp=fp, tn=cases - positives - fp)
            for fp, fn in zip(false_alarms, misses, strict=True)
        ]
        costs = [round(cases * p.expected_cost(fp_cost=fp_cost, fn_cost=fn_cost)) for p in plans]
        if len(set(costs)) == len(costs):
            break
    return Problem(
        "The cheapest threshold",
        f"A false alarm costs £{fp_cost} and a miss costs £{fn_cost}. A model is tried at three "
        f"thresholds on {cases:,} validation cases."
        + table(["Threshold", *thresholds], ["False alarms", *false_alarms], ["Misses", *misses]),
        [
            Part(
                "Work out the total cost at each threshold, in pounds. Which is the cheapest?",
                *(
                    result(f"Cost at {at}", f"{fp_cost} × {plan.fp} + {fn_cost} × {plan.fn}", cost)
                    for at, plan, cost in zip(thresholds, plans, costs, strict=True)
                ),
                f"The cheapest threshold is **{thresholds[costs.index(min(costs))]}**.",
                lines=4,
            ),
            Part(
                "Work out the break-even threshold for calibrated scores.",
                result(f"{fp_cost} / ({fp_cost} + {fn_cost})", fp_cost / (fp_cost + fn_cost)),
                lines=1,
            ),
            Part(
                "Why should you not put the lowest of the three costs in your report?",
                "These cases chose the threshold, so on average its cost on them is too low. "
                "Measure it once more, on test cases that played no part in the choice.",
            ),
        ],
        Ask(
            "What is the total cost at the cheapest of the three thresholds, in pounds?",
            min(costs),
            [
                Mistake(
                    min(fn_cost * plan.fp + fp_cost * plan.fn for plan in plans),
                    "The two prices are swapped. A miss is the dearer mistake here.",
                    id="swapped-the-two-costs",
                ),
                Mistake(
                    min(plan.fp + plan.fn for plan in plans),
                    "That is the smallest number of mistakes. Put its price on each kind first.",
                    id="ignored-the-costs",
                ),
            ],
            section=COSTS,
            parts="a",
        ),
    )


def down_the_ranking(dice: Dice) -> Problem:
    ranks = range(1, 13)
    scores = [-rank for rank in ranks]
    while True:
        places = sorted(dice.distinct(dice.roll(3, 4), 1, 10))
        is_sick = [int(rank in places) for rank in ranks]
        if 0.5 < (ap := tl.average_precision(is_sick, scores)) < 0.98:
            break
    precisions = " + ".join(f"{found} / {place}" for found, place in enumerate(places, 1))
    baseline = tl.average_precision(is_sick, [0.5] * len(ranks))
    return Problem(
        "Down the ranking",
        "Twelve patients are ranked from the highest score down, with no ties. Sick (S) is "
        "positive, and healthy (H) is negative."
        + table(["Rank", *ranks], ["Actual", *("HS"[sick] for sick in is_sick)]),
        [
            Part(
                "Work out the average precision.",
                result("AP", f"({precisions}) / {len(places)}", ap),
            ),
            Part(
                "What baseline should it be compared with, and does it beat that?",
                f"One score for everyone gets **{as_by_hand(baseline)}**, the share who are sick, "
                "and the model beats that. One half is the baseline for ROC AUC, but not for AP.",
            ),
        ],
        Ask(
            "What is the average precision?",
            ap,
            [
                Mistake(
                    tl.roc_auc(is_sick, scores),
                    "That is the ROC AUC. For AP, average the precision at each sick "
                    "patient's rank.",
                    id="auc-for-average-precision",
                ),
                Mistake(
                    sum(sum(is_sick[:rank]) / rank for rank in ranks) / len(ranks),
                    "You averaged the precision at every rank. Take it only at the ranks of "
                    "the sick.",
                    id="averaged-precision-at-every-case",
                ),
                Mistake(
                    ap * len(places),
                    "That is the sum of the precisions. Now divide by the number of sick patients.",
                    id="total-for-a-mean",
                ),
            ],
            section=AP,
            parts="a",
            share=True,
        ),
    )


def thinned_test_set(dice: Dice) -> Problem:
    each_class, cases = 200, 10_000
    while True:
        tp, fp = dice.roll(120, 190, 10), dice.roll(4, 24, 2)
        positives = dice.roll(200, 800, 200)
        thinned = tl.Confusion(tp=tp, fn=each_class - tp, fp=fp, tn=each_class - fp)
        in_use = thinned.at_prevalence(positives / cases)
        if apart(in_use.precision, thinned.recall) and apart(thinned.precision, thinned.recall):
            break
    caught, false_alarms = round(cases * in_use.tp), round(cases * in_use.fp)
    return Problem(
        "A thinned test set",
        f"A test set was thinned to {each_class} frauds and {each_class} honest payments. A model "
        f"flags {tp} of the frauds and {fp} of the honest ones. In use, {positives} payments in "
        f"{cases:,} are fraud.",
        [
            Part(
                "What is the precision on the test set?",
                result("Precision", f"{tp} / ({tp} + {fp})", thinned.precision),
                lines=1,
            ),
            Part(
                "Work out the true and the false alarms in use, and so the precision there.",
                result("TP", f"{positives} × {tp} / {each_class}", caught),
                result("FP", f"{cases - positives:,} × {fp} / {each_class}", false_alarms),
                result("Precision", f"{caught} / ({caught} + {false_alarms})", in_use.precision),
                lines=3,
            ),
            Part(
                "Does the recall change too? Say why.",
                "**No**: it looks only at the frauds, and thinning the others leaves them alone.",
            ),
        ],
        Ask(
            "What is the precision in use?",
            in_use.precision,
            [
                Mistake(
                    thinned.precision,
                    "That is the precision on the thinned set, which lacks most of the negatives.",
                    id="ignored-prevalence",
                ),
                Mistake(
                    thinned.recall,
                    "That is the recall. Precision also counts the false alarms.",
                    id="swapped-precision-and-recall",
                ),
            ],
            section=PREVALENCE,
            parts="b",
            share=True,
        ),
    )


def none_missed(dice: Dice) -> Problem:
    while True:
        positives, recall = dice.roll(6, 70), dice.roll(80, 96, 2) / 100
        chance = recall**positives
        if 0.012 < chance < 0.4 and apart(chance, 0.05, by=0.01):
            break
    return Problem(
        "Enough to promise?",
        f"A threshold catches all {positives} positives in a test set. You would like to promise "
        f"a recall above {recall:g}.",
        [
            Part(
                f"If its true recall were only {recall:g}, what would be the chance of catching "
                "them all?",
                f"{recall:g} to the power {positives} is **{as_by_hand(chance)}**.",
                lines=1,
            ),
            Part(
                "Can you make the promise with 95% confidence? Say why.",
                "**Yes**: a recall that low would do so well less than one time in twenty."
                if chance < 0.05
                else "**No**: a recall that low would do so well more than one time in twenty. "
                "It takes more positives.",
            ),
        ],
        Ask(
            f"If its true recall were only {recall:g}, what would be the chance of catching them "
            "all?",
            chance,
            [
                Mistake(
                    1 - chance,
                    "That is the chance that it misses at least one.",
                    id="complement-of-the-chance",
                ),
                Mistake(
                    recall * positives,
                    "That is how many it catches on average. Raise the recall to a power.",
                    id="multiplied-for-a-power",
                ),
            ],
            section=RECALL,
            parts="a",
            share=True,
        ),
    )


def within_a_budget(dice: Dice) -> Problem:
    while True:
        band, frauds = dice.roll(20, 50, 10), dice.roll(90, 160, 10)
        first = dice.roll(band * 7 // 10, band - 1)
        second, third = dice.roll(band // 5, band // 2), dice.roll(1, band // 6)
        found, budget = first + second, 2 * band
        if apart(found / budget, found / frauds) and apart(second / band, found / frauds):
            break
    return Problem(
        "Within a budget",
        f"Analysts can check {budget} payments a day, from the highest score down. There are "
        f"{frauds} frauds in a day."
        + table(
            ["Ranks", *(f"{start + 1} to {start + band}" for start in (0, band, budget))],
            ["Frauds", first, second, third],
        ),
        [
            Part(
                "What are the precision and the recall among the payments that they check?",
                result("Precision", f"({first} + {second}) / {budget}", found / budget),
                result("Recall", f"({first} + {second}) / {frauds}", found / frauds),
            ),
            Part(
                "Would half as many checks again find half as many frauds again? Say why.",
                f"**No**: they would add only {third}. The likeliest payments came first.",
            ),
        ],
        Ask(
            "What is the precision among the payments that they check?",
            found / budget,
            [
                Mistake(
                    found / frauds,
                    "That is the recall. Divide by the number that are checked.",
                    id="swapped-precision-and-recall",
                ),
                Mistake(
                    second / band,
                    "That is the second band alone. They check the first band too.",
                    id="left-out-the-earlier-finds",
                ),
            ],
            section=BUDGET,
            parts="a",
            share=True,
        ),
    )


# A problem's place seeds its numbers, so a new one goes last.
PROBLEMS = [cheapest_of_three, down_the_ranking, thinned_test_set, none_missed, within_a_budget]
