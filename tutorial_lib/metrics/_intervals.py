"""Confidence intervals that have a formula: Wilson's for a share, and two for AUC."""

import math
from dataclasses import dataclass
from functools import partial

from numpy.typing import ArrayLike

from ._ranking import ONE_CLASS
from .estimates.differences import difference
from .estimates.estimate import Estimate, Interval
from .estimates.formulas import tail_probability, wilson_ends
from .estimates.ranks import Ranking
from .inputs.arrays import Label, binary_scores, columns, floats, warn_if_hard_labels
from .inputs.options import choice, count, proportion
from .inputs.warning import undefined, warn

NO_WIDTH = (
    "The interval has no width because these cases show no variation in the score. "
    "That does not make the score certain: more cases are needed to see how much it varies."
)
_AUC_METHODS = ("cautious", "delong")
_ROUNDS = 8  # a margin is nearly in proportion to z, so the search for a p-value settles at once


@dataclass(frozen=True, kw_only=True, repr=False)
class Comparison(Interval):
    """An interval for model A minus model B, with the two-sided p-value for "no difference"."""

    p_value: float


def wilson_interval(successes: int, total: int, *, level: float = 0.95) -> Interval:
    """An interval for a share: right answers out of all cases, or TP out of TP + FN for recall.

    It is Wilson's. With only a few cases on one side (1 to 3, at 95%), his formula is too sure,
    so that end is the exact binomial one.

    >>> wilson_interval(90, 100)
    Interval(estimate=0.9, low=0.8256, high=0.9448, level=0.95)
    """
    k, n, level = count(successes, "successes"), count(total, "total"), proportion(level, "level")
    if k > n:
        raise ValueError(f"successes ({k:,}) cannot be more than total ({n:,}).")
    if n == 0:
        return Estimate(undefined("wilson_interval", "there are no cases")).interval(level)
    return Estimate(k / n, partial(wilson_ends, k, n)).interval(level)


def auc_interval(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: Label = None,
    level: float = 0.95,
    method: str = "cautious",
) -> Interval:
    """AUC with an interval.

    "delong" is the textbook method, and is too narrow when a class has few cases or AUC is near 1.
    "cautious" holds there too: it is DeLong's on the logit scale, stretched towards Newcombe's
    score interval when few cases are misplaced.

    >>> y_true, y_score = [1, 1, 0, 1, 0, 0], [0.9, 0.8, 0.7, 0.6, 0.5, 0.4]
    >>> auc_interval(y_true, y_score)
    Interval(estimate=0.8889, low=0.2174, high=0.9952, level=0.95)
    >>> auc_interval(y_true, y_score, method="delong")
    Interval(estimate=0.8889, low=0.5809, high=1.0, level=0.95)
    """
    level, method = proportion(level, "level"), choice(method, "method", _AUC_METHODS)
    is_positive, scores, _ = binary_scores(y_true, y_score, pos_label)
    if is_positive.all() or not is_positive.any():
        return Estimate(undefined("auc_interval", ONE_CLASS)).interval(level)
    warn_if_hard_labels(scores, "y_score")
    ranking = Ranking(is_positive, scores)
    auc, variance = ranking.auc_and_variance
    if method == "delong":
        auc = _delong(auc.value, variance, ranking, lowest=0)
    return auc.interval(level)


def compare_auc(
    y_true: ArrayLike,
    score_a: ArrayLike,
    score_b: ArrayLike,
    *,
    pos_label: Label = None,
    level: float = 0.95,
    method: str = "cautious",
) -> Comparison:
    """The AUC of A minus the AUC of B on the same cases.

    "delong" is the textbook paired test. "cautious" is the same with Student's t and room for one
    more extreme case, so that it holds with few positives too. `tl.compare` uses it.

    >>> y_true, a, b = [1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1], [6, 2, 5, 4, 3, 1]
    >>> compare_auc(y_true, a, b, method="delong")
    Comparison(estimate=0.2222, low=-0.2647, high=0.7092, level=0.95, p_value=0.3711)
    """
    level, method = proportion(level, "level"), choice(method, "method", _AUC_METHODS)
    actual, a, b = columns(y_true=y_true, score_a=score_a, score_b=score_b)
    is_positive, a, _ = binary_scores(actual, a, pos_label, "score_a")
    b = floats(b, "score_b")
    if is_positive.all() or not is_positive.any():
        lead = Estimate(undefined("compare_auc", ONE_CLASS))
    else:
        warn_if_hard_labels(a, "score_a")
        warn_if_hard_labels(b, "score_b")
        ranking = Ranking(is_positive, a)
        auc_a, auc_b = ranking.auc(), Ranking(is_positive, b).auc()
        if method == "delong":
            variance = ranking.variance(auc_a.influence() - auc_b.influence())
            lead = _delong(auc_a.value - auc_b.value, variance, ranking, lowest=-1)
        else:
            lead = difference(auc_a, auc_b)
    return Comparison(**vars(lead.interval(level)), p_value=_p_value(lead))


def _delong(value: float, variance: float, ranking: Ranking, lowest: float) -> Estimate:
    """The value, give or take z standard errors, cut off at `lowest` and 1."""
    if min(ranking.sizes) < 2:
        undefined("The interval", "it needs at least two positives and two negatives")
        return Estimate(value)
    if not variance and (value or lowest == 0):  # two equal rankings need no warning
        warn(NO_WIDTH)
    error = math.sqrt(variance)
    return Estimate(value, lambda z: (max(value - z * error, lowest), min(value + z * error, 1)))


def _p_value(lead: Estimate) -> float:
    """1 minus the level at which the interval reaches 0. NaN for a lead with no variation."""
    if lead.ends is None:
        return math.nan
    if not lead.value:
        return 1.0
    z = 1.0
    for _ in range(_ROUNDS):
        low, high = lead.ends(z)
        if not (margin := lead.value - low if lead.value > 0 else high - lead.value):
            return math.nan
        z *= abs(lead.value) / margin
    return tail_probability(z, lead.degrees)
