"""Estimates of the metrics that count right and wrong answers."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ..inputs.arrays import Counts, Flags, Floats
from .estimate import Estimate
from .formulas import Ends, converted, wilson_ends

_RARE_CLASSES = "It may be too narrow: some classes have one case, so others may have none."


def share(hit: Flags, among: Flags | None = None) -> Estimate:
    """Of the cases in `among`, or of all, the share that are hits."""
    counts = np.ones(len(hit), dtype=bool) if among is None else among
    hits, total = int(np.count_nonzero(hit & counts)), int(np.count_nonzero(counts))
    if not total:
        return Estimate(math.nan)
    return Estimate(
        hits / total,
        partial(wilson_ends, hits, total),
        lambda: (hit - hits / total) * counts / total,
        "Wilson's interval for a share",
        weights=lambda: counts.astype(np.float64),
        step=1 / total,
    )


def f1(is_positive: Flags, flagged: Flags, value: float) -> Estimate:
    """F1 is 2J / (1 + J), where J = TP / (TP + FP + FN) is an ordinary share."""
    overlap = share(is_positive & flagged, is_positive | flagged)
    method = "Wilson's interval for TP / (TP + FP + FN), converted to F1"
    return replace(overlap, method=method).through(_overlap_as_f1, value)


def mcc(is_positive: Flags, flagged: Flags, cells: Floats, value: float) -> Estimate:
    """`cells` holds TN, FP, FN and TP."""
    if math.isnan(value):
        return Estimate(value)

    tn, fp, fn, tp = _mcc_and_slopes(cells + 0.5)[1]

    def ends(z: float) -> Ends:
        # Half a case in each cell at 95%, or a model that made no error would seem never to.
        found = [*_fisher_ends(cells + z**2 / 8, z)]
        # Half a case less against the trend, or one error would rule out that errors are rare.
        against = np.array([0, 1, 1, 0] if value > 0 else [1, 0, 0, 1]) * cells
        if against.any():
            found += _fisher_ends(cells - against / against.sum() / 2, z)
        return min(found), max(found)

    return Estimate(
        value,
        ends,
        lambda: _mcc_and_slopes(cells)[1][2 * is_positive + flagged] * (abs(value) < 1),
        "the delta method on Fisher's z scale, allowing half a case either way",
        weights=lambda: class_weights(is_positive * 1),
        step=max(tp - fn, tn - fp),
    )


def _fisher_ends(cells: Floats, z: float) -> Ends:
    centre, slopes = _mcc_and_slopes(cells)
    margin = z * math.sqrt(cells @ slopes**2) / (1 - centre**2)
    return math.tanh(math.atanh(centre) - margin), math.tanh(math.atanh(centre) + margin)


def _mcc_and_slopes(cells: Floats) -> tuple[float, Floats]:
    """MCC, and how much one more case in each cell would move it."""
    table = cells.reshape(2, 2)
    rows, columns = table.sum(axis=1), table.sum(axis=0)
    scale = math.sqrt(rows.prod() * columns.prod())
    tn, fp, fn, tp = cells
    value = (tp * tn - fp * fn) / scale
    of_margins = np.add.outer(1 / rows, 1 / columns).ravel()
    return value, np.array([tp, -fn, -fp, tn]) / scale - value / 2 * of_margins


def mean_of_shares(hit: Flags, classes: Counts, counted: Flags | None = None) -> Estimate:
    """The share of hits in each class that occurs, averaged over those that are `counted`."""
    sizes = np.bincount(classes)
    present = sizes > 0 if counted is None else (sizes > 0) & counted[: len(sizes)]
    hits, k = np.bincount(classes, hit), np.count_nonzero(present)
    shares = hits / np.maximum(sizes, 1)
    each = [
        partial(wilson_ends, int(part), int(whole))
        for part, whole in zip(hits[present], sizes[present], strict=True)
    ]
    variance = float(np.sum(present * shares * (1 - shares) / np.maximum(sizes - 1, 1)))
    value = float(shares[present].mean())

    def influence() -> Floats:
        # A class of one case shows no spread of its own, so it is set against the average.
        centres = np.where(sizes > 1, shares, value)
        scales = present / np.sqrt(np.maximum(sizes * (sizes - 1), 1)) / k
        return (hit - centres[classes]) * scales[classes]

    estimate = Estimate(
        value,
        ends_of_mean(shares[present], each, variance, variance),
        influence,
        "each class's Wilson interval, combined by squaring and adding",
        weights=lambda: class_weights(classes) * present[classes],
        step=1 / k / _middle(sizes[present]),
    )
    return _with_unseen_classes(estimate, sizes[present])


def macro_f1(actual: Counts, predicted: Counts, table: Counts) -> Estimate:
    """Over the classes that some case actually is. `table` is the square confusion matrix."""
    cases = table.sum(axis=1)
    real, k = cases > 0, np.count_nonzero(cases)
    hits, sizes = table.diagonal(), np.maximum(table.sum(axis=0) + cases, 1)
    scores, errors = 2 * hits / sizes, sizes - 2 * hits
    # How much one more case in each cell would move the sum of the classes' scores.
    slopes = np.diag(2 / sizes) - np.add.outer(scores / sizes, scores / sizes)
    apart = float(hits @ slopes.diagonal() ** 2 + errors @ (scores / sizes) ** 2)
    overlaps = zip(hits[real].tolist(), (hits + errors)[real].tolist(), strict=True)
    each = [converted(partial(wilson_ends, *overlap), _overlap_as_f1) for overlap in overlaps]
    plain = ends_of_mean(scores[real], each, float(np.sum(table * slopes**2)), apart)
    # A small class's F1 runs low, and averaging many of them shrinks the noise but not the bias.
    bias = float(np.sum(2 * hits * errors / sizes**3)) / k

    def ends(z: float) -> Ends:
        low, high = plain(z)
        return low, min(high + bias, 1)

    value = float(scores[real].mean())

    def influence() -> Floats:
        # As in `mean_of_shares`, a small class shows less than its spread, and one case none.
        scales = np.sqrt(cases / np.maximum(cases - 1, 1))
        alone = np.where(cases == 1, scores - value, 0)
        return (slopes[actual, predicted] * scales[actual] + alone[actual]) / k

    estimate = Estimate(
        value,
        ends,
        influence,
        "each class's interval for F1, combined, with room for the bias of small classes",
        weights=lambda: class_weights(actual),
        step=2 / k / (_middle(sizes[real]) + 1),
    )
    return _with_unseen_classes(estimate, cases[real])


def _middle(sizes: Counts) -> int:
    """The size of the middle class, which of two is the smaller."""
    return int(np.quantile(sizes, 0.5, method="lower"))


def _with_unseen_classes(mean: Estimate, sizes: Counts) -> Estimate:
    """Classes of one case show that about as many were missed, and those may all score 0.

    That is the first-order jackknife estimate of their number.
    """
    unseen = np.count_nonzero(sizes == 1)
    if unseen < 2 or (seen_ends := mean.ends) is None:
        return mean

    def ends(z: float) -> Ends:
        low, high = seen_ends(z)
        return low * len(sizes) / (len(sizes) + unseen), high

    return replace(mean, ends=ends, note=_RARE_CLASSES)


def _overlap_as_f1(overlap: float) -> float:
    return 2 * overlap / (1 + overlap)


def ends_of_mean(
    values: Floats, each: Sequence[Callable[[float], Ends]], together: float, apart: float
) -> Callable[[float], Ends]:
    """For the mean of rates, given the variance of their sum and the sum of their variances.

    Each end lies the root of the summed squares of the rates' own distances away. Over many
    classes those lopsided distances fall short on one side, so z standard errors is the least.
    """
    correlated = math.sqrt(max(together / apart, 1)) if apart else 1.0

    def ends(z: float) -> Ends:
        below, above = (
            max(correlated * math.dist(values, side), z * math.sqrt(together)) / len(values)
            for side in zip(*(rate(z) for rate in each), strict=True)
        )
        return max(values.mean() - below, 0), min(values.mean() + above, 1)

    return ends


def class_weights(classes: Counts) -> Floats:
    """Each case's weight when every class counts equally."""
    return 1 / np.bincount(classes)[classes]
