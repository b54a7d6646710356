"""What scores add to the findings: ranking, and for probabilities their losses and calibration."""

import math
from functools import partial

import numpy as np

from ..._util.wording import WHY_UNDEFINED, as_plain_rate, counted
from ...metrics.estimates.counts import share
from ...metrics.estimates.estimate import LEVEL, Estimate
from ...metrics.estimates.losses import mean_loss
from ...metrics.estimates.prevalence import Reweighting, reweighted
from ...metrics.estimates.ranks import Ranking
from ...metrics.inputs.arrays import Floats
from .cases import Cases, are_probabilities
from .checks import against_baseline, is_above
from .decisions import implied_threshold
from .findings import Caution, Findings, Measure

ONE_SCORE = "give all one score"
# Finer towards the ends, where a risk can be several times too high and still be near 0.
_BIN_EDGES = [0.001, 0.01, 0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97, 0.99, 0.999]
_SMALLEST_BIN = 20
_GAP_THAT_MATTERS = 0.05
_FACTOR_THAT_MATTERS = 2
_CASES_THAT_MATTER = 3
_SURPRISE = 4.0  # the log loss of giving what happened a probability of about 0.02


def add_scores(findings: Findings, scores: Floats) -> None:
    """For two classes."""
    cases, reweighting = findings.cases, findings.reweighting
    is_positive, ranking = cases.actual, Ranking(cases.actual, scores)
    prevalence = findings.prevalence or float(is_positive.mean())
    area = reweighting.average_precision(ranking) if reweighting else ranking.average_precision()
    one_class, no_positives = WHY_UNDEFINED["balanced_accuracy"], WHY_UNDEFINED["recall"]
    rows = [
        Measure("roc_auc", "ROC AUC", ranking.auc(), 0.5, ONE_SCORE, one_class),
        Measure(
            "average_precision", "Average precision", area, prevalence, ONE_SCORE, no_positives
        ),
    ]
    if are_probabilities(scores):
        rows += probability_measures(
            (is_positive - scores) ** 2,
            -np.where(is_positive, np.log(scores), np.log1p(-scores)),
            np.array([prevalence, 1 - prevalence]),
            f"give all {as_plain_rate(prevalence)}",
            worst_square=1,
            reweighting=reweighting,
        )
    else:
        findings.notes.append(
            "The scores do not all lie between 0 and 1, so they were not judged as probabilities."
        )
    findings.add(rows)
    findings.slider_start, fit_the_classes = findings.threshold, True
    if findings.applied_threshold is None and cases.predicted is not None:
        findings.slider_start = implied_threshold(*cases.answered())
        fit_the_classes = findings.slider_start is not None
    findings.cautions[:0] = _cautions(findings, scores, ranking, fit_the_classes)


def probability_measures(
    squares: Floats,
    surprises: Floats,
    class_shares: Floats,
    rule: str,
    worst_square: int,
    reweighting: Reweighting | None = None,
) -> list[Measure]:
    """The Brier score and log loss, from each case's part in them.

    The Brier score of two classes counts one class's gap, and that of many counts every class's.
    """

    def brier(own: Floats) -> Estimate:
        return mean_loss(float(own.mean()), own, worst_square / 2, most=worst_square)

    def log_loss(own: Floats) -> Estimate:
        return mean_loss(abs(float(own.mean())), own, max(_SURPRISE, own.max()))

    shares = class_shares[class_shares > 0]
    certain = counted(int(np.isinf(surprises).sum()), "case")
    loss = partial(Measure, baseline_rule=rule, lower_is_better=True)
    return [
        loss(
            "brier",
            "Brier score",
            reweighting.mean(brier, squares) if reweighting else brier(squares),
            float(shares @ (1 - shares)) * worst_square / 2,
        ),
        loss(
            "log_loss",
            "Log loss",
            reweighting.mean(log_loss, surprises) if reweighting else log_loss(surprises),
            abs(float(shares @ np.log(shares))),
            why_undefined=f"the model was certain (exactly 0 or 1) and wrong in {certain}",
        ),
    ]


def _cautions(
    findings: Findings, scores: Floats, ranking: Ranking, fit_the_classes: bool
) -> list[Caution]:
    cases, auc = findings.cases, findings.measures["roc_auc"]
    if math.isnan(auc.value):
        return []
    is_surely_below_chance = auc.value < 0.5 and not auc.bounds.high >= 0.5
    if is_surely_below_chance or auc.value <= 0.25:
        text = (
            f"The scores look reversed: AUC is {as_plain_rate(auc.value)}, so negatives tend to "
            "outscore positives. Check that these are the scores of the positive class."
        )
        return [Caution("reversed-scores", text, "ranking")]
    beyond_luck = is_above(ranking.auc_against_chance(), 0.5, cases.groups)
    found = against_baseline(auc, beyond_luck, "ranking")
    if not fit_the_classes:
        text = (
            "No one threshold on these scores gives exactly these predicted classes, so the slider "
            "will not match the table. Check that they come from one model."
        )
        found.append(Caution("scores-disagree", text, "confusion matrix"))
    if set(ranking.distinct[:3]) in ({0, 1}, {-1, 1}):
        text = (
            "The scores are only yes or no, so the curves have a single corner. Probabilities, "
            "such as those from predict_proba, would show much more."
        )
        found.append(Caution("hard-labels", text, "ranking"))
    elif are_probabilities(scores):
        found += _miscalibration(cases, scores, findings.reweighting)
    return found


def _miscalibration(cases: Cases, scores: Floats, reweighting: Reweighting | None) -> list[Caution]:
    """Describe the band of scores that is most wrong, among those that are wrong beyond chance.

    All the cases together make one more band, in which a slight lean of every score adds up.
    """
    is_positive, weight, chances_here, weighted_scores = cases.actual, 1.0, scores, scores
    if reweighting:
        weight = reweighting.positive_weight
        chances_here = reweighted(scores, 1 / weight)  # what each score implies after sampling
        weighted_scores = scores * np.where(is_positive, weight, 1)
    bin_of_case = np.searchsorted(_BIN_EDGES, scores, side="right")
    terms = (None, is_positive, chances_here, weighted_scores)
    sums = np.array([np.bincount(bin_of_case, each) for each in terms]).T
    bands: dict[int | None, Floats] = {k: s for k, s in enumerate(sums) if s[0] >= _SMALLEST_BIN}
    bands[None] = sums.sum(axis=0)
    level = 1 - (1 - LEVEL) / len(bands)  # the bands share the chance of a false alarm
    wrong = []
    for number, (size, positives, expected, total_score) in bands.items():
        total_weight = size - positives + weight * positives
        said, happened = total_score / total_weight, weight * positives / total_weight
        if abs(expected - positives) < _CASES_THAT_MATTER or not _matters(said, happened):
            continue
        inside = slice(None) if number is None else bin_of_case == number
        groups = None if cases.groups is None else cases.groups[inside]
        bounds = share(is_positive[inside]).by_group(groups).bounds(level)
        if expected / size < bounds.low or expected / size > bounds.high:
            wrong.append((number is not None, abs(expected - positives), size, said, happened))
    if not wrong:
        return []
    is_bin, _, size, said, happened = max(wrong)
    scored = f"about {as_plain_rate(said)}" if is_bin else f"{as_plain_rate(said)} on average"
    outcome = "would be positive at this prevalence" if reweighting else "were positive"
    text = (
        f"The scores are miscalibrated: of {size:,.0f} cases scored {scored}, the share that "
        f"{outcome} is {as_plain_rate(happened)}. Do not read them as probabilities."
    )
    if not reweighting:
        text += " Sampling the cases by class also causes this: if you did, give `prevalence=`."
    return [Caution("miscalibrated", text, "calibration")]


def _matters(said: float, happened: float) -> bool:
    """Whether the gap is large in itself, or large beside the rarer outcome."""
    gap, rarer = abs(said - happened), min(said, happened, 1 - said, 1 - happened)
    return gap >= _GAP_THAT_MATTERS or rarer + gap >= _FACTOR_THAT_MATTERS * rarer
