"""Choosing a threshold: by cost, by a precision or recall to keep, or by a budget of alerts."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .._util.tables import ShortRepr
from .._util.wording import as_level, counted
from ._confusion import Confusion
from ._ranking import curve_counts, precisions
from .inputs.arrays import Counts, Floats, Label
from .inputs.options import case_weights, proportion, single_number, weight
from .inputs.warning import warn

_ROUNDING = 4 * np.finfo(np.float64).eps


@dataclass(frozen=True, kw_only=True, repr=False)
class OperatingPoint(ShortRepr):
    """A threshold and the four counts that it gave. A threshold of infinity flags nothing."""

    threshold: float
    confusion: Confusion


def cost_curve(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    fp_cost: float,
    fn_cost: float,
    pos_label: Label = None,
) -> tuple[Floats, Floats]:
    """The mean cost for each case, and the thresholds: infinity, then each distinct score.

    >>> costs, thresholds = cost_curve([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.1], fp_cost=1, fn_cost=4)
    >>> costs.tolist(), thresholds.tolist()
    ([2.0, 1.0, 1.25, 0.25, 0.5], [inf, 0.9, 0.7, 0.4, 0.1])
    """
    tp, fp, thresholds = curve_counts(y_true, y_score, pos_label)
    return _costs(tp, fp, fp_cost, fn_cost, None), thresholds


def cheapest_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    fp_cost: float,
    fn_cost: float,
    prevalence: float | None = None,
    pos_label: Label = None,
) -> OperatingPoint:
    """The threshold that costs least, which may be to flag nothing. Of equals, the highest.

    `prevalence` is the share of positives in use, if these cases were sampled to have another.
    The counts returned are still those of these cases.

    >>> cheapest_threshold([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.1], fp_cost=1, fn_cost=4)
    OperatingPoint(threshold=0.4, confusion=Confusion(tp=2, fp=1, fn=0, tn=1))
    """
    tp, fp, thresholds = curve_counts(y_true, y_score, pos_label)
    costs = _costs(tp, fp, fp_cost, fn_cost, prevalence)
    cheapest = costs <= costs.min() * (1 + _ROUNDING)  # 3 × 0.1 must tie with 0.3
    return _operating_point(tp, fp, thresholds, int(cheapest.argmax()))


def best_recall_at_precision(
    y_true: ArrayLike, y_score: ArrayLike, *, min_precision: float, pos_label: Label = None
) -> OperatingPoint:
    """Of the thresholds that are precise enough, the highest with the best recall.

    If none finds a positive at that precision, this warns and flags nothing.

    >>> best_recall_at_precision([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.1], min_precision=0.9)
    OperatingPoint(threshold=0.9, confusion=Confusion(tp=1, fp=0, fn=1, tn=2))
    """
    required = single_number(min_precision, "min_precision", low=0, high=1)
    tp, fp, thresholds = curve_counts(y_true, y_score, pos_label)
    precision = precisions(tp, fp)
    found = np.where(precision >= required, tp[1:], 0)
    if not found.any():
        warn(
            f"No threshold finds a positive with a precision of {required:g} or more (the best "
            f"is {precision.max():.4g}), so the threshold returned flags nothing."
        )
        return _operating_point(tp, fp, thresholds, 0)
    return _operating_point(tp, fp, thresholds, int(found.argmax()) + 1)


def threshold_for_recall(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    min_recall: float,
    level: float = 0.95,
    pos_label: Label = None,
) -> OperatingPoint:
    """The highest threshold whose recall in use is at least `min_recall`, with chance `level`.

    It is a one-sided tolerance limit (Wilks, 1941), so it holds for scores of any shape. The
    positives must be a random sample of those to come, and new to the model.

    >>> threshold_for_recall([1] * 100, range(1, 101), min_recall=0.9)
    OperatingPoint(threshold=5.0, confusion=Confusion(tp=96, fp=0, fn=4, tn=0))
    """
    recall, level = proportion(min_recall, "min_recall"), proportion(level, "level")
    tp, fp, thresholds = curve_counts(y_true, y_score, pos_label)
    positives = int(tp[-1])
    # A threshold whose true recall is only just short must be unlikely to miss so few here.
    is_convincing = _binomial_cdf(positives, 1 - recall) <= 1 - level
    keeps_promise = is_convincing[positives - tp]
    if not keeps_promise.any():
        needed = math.ceil(math.log(1 - level) / math.log(recall))
        raise ValueError(
            f"To promise a recall of {recall:g} with {as_level(level)} confidence takes at least "
            f"{counted(needed, 'positive')}, and y_true has {positives:,}. Label more, or ask "
            "for a lower min_recall or level."
        )
    return _operating_point(tp, fp, thresholds, int(keeps_promise.argmax()))


def threshold_for_alerts(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    share: float,
    prevalence: float | None = None,
    pos_label: Label = None,
) -> OperatingPoint:
    """The lowest threshold that flags at most this share of the cases.

    Tied cases are flagged together or not at all, so some of the budget may go unused.
    `prevalence` is as for `cheapest_threshold`.

    >>> threshold_for_alerts([1, 0, 1, 0], [0.9, 0.6, 0.6, 0.1], share=0.5)
    OperatingPoint(threshold=0.9, confusion=Confusion(tp=1, fp=0, fn=1, tn=2))
    """
    budget = single_number(share, "share", low=0, high=1)
    tp, fp, thresholds = curve_counts(y_true, y_score, pos_label)
    hits, false_alarms = _shares_of_all(tp, fp, (tp[-1], fp[-1]), prevalence)
    flagged = hits + false_alarms
    lowest = np.count_nonzero(flagged <= budget * (1 + _ROUNDING)) - 1
    if lowest == 0:
        warn(
            f"The highest score alone flags a share of {flagged[1]:.4g}, which is more than "
            f"{budget:g}, so the threshold returned flags nothing."
        )
    return _operating_point(tp, fp, thresholds, int(lowest))


def _binomial_cdf(trials: int, chance: float) -> Floats:
    """The probability of at most 0, 1, ... `trials` events. In logs, since the terms underflow."""
    events = np.arange(1, trials + 1)
    log_steps = np.log((trials - events + 1) / events * chance / (1 - chance))
    log_of_none = trials * math.log1p(-chance)
    return np.exp(log_of_none + np.append(0, log_steps.cumsum())).cumsum()


def _shares_of_all(
    positives: Counts, negatives: Counts, sizes: tuple[int, int], prevalence: float | None
) -> tuple[Floats, Floats]:
    """These counts of each class, whose `sizes` are given, as shares of all cases in use."""
    if prevalence is None:
        return positives / sum(sizes), negatives / sum(sizes)
    of_positive, of_negative = case_weights(*sizes, prevalence)
    return positives * np.float64(of_positive), negatives * np.float64(of_negative)


def _costs(
    tp: Counts, fp: Counts, fp_cost: float, fn_cost: float, prevalence: float | None
) -> Floats:
    misses, false_alarms = _shares_of_all(tp[-1] - tp, fp, (tp[-1], fp[-1]), prevalence)
    return weight(fp_cost, "fp_cost") * false_alarms + weight(fn_cost, "fn_cost") * misses


def _operating_point(tp: Counts, fp: Counts, thresholds: Floats, at: int) -> OperatingPoint:
    counts = Confusion(tp=tp[at], fp=fp[at], fn=tp[-1] - tp[at], tn=fp[-1] - fp[at])
    return OperatingPoint(threshold=float(thresholds[at]), confusion=counts)
