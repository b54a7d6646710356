"""Estimates of the metrics that average an error or a loss.

A test set has usually missed the largest errors that the model can make, and then both the mean
and its standard error come out too small. So an end is worked out as if one more bad case had
been seen. This is a rule of thumb; docs/intervals.md shows how well it does.
"""

import math
from collections.abc import Callable

import numpy as np

from ..inputs.arrays import Floats
from .estimate import Estimate
from .formulas import Ends, dot

ENOUGH_CASES = 100
_TAIL = 10  # how many of the largest squares show how fast they grow
_ENOUGH_LARGE_LOSSES = 15
_ONE_MORE = "allowing for one more large error"
_NO_MORE = f"{_ONE_MORE}, but not for rare ones far larger than any here"
_MEAN = f"Student's t interval for a mean, {_NO_MORE}"

_Case = tuple[float, float]  # what it adds above and below the line of a ratio


def mean_loss(value: float, losses: Floats, extra: float, most: float = math.inf) -> Estimate:
    """`extra` is the loss of the one more case, and `most` the most that a loss can be."""
    n, total = len(losses), float(losses.sum()) + extra
    if n < 2 or not 0 < total < math.inf:
        return Estimate(value)
    parts = losses / total
    end = _ratio_end(parts, np.full(n, 1 / n))

    def ends(z: float) -> Ends:
        high = end(z, (extra / total, 1 / n)) * total / n
        return end(-z, (0, 0)) * total / n, min(high, most)

    return Estimate(
        value,
        ends,
        lambda: (losses - losses.mean()) / n if np.ptp(losses) else np.zeros(n),
        f"Student's t interval on a log scale, {_ONE_MORE if most < math.inf else _NO_MORE}",
        _doubt(n, parts if most == math.inf else None),
        degrees=n - 1,
    )


def r2(value: float, squared_errors: Floats, squared_deviations: Floats) -> Estimate:
    """1 - R² is a ratio of two sums, and either may have missed a large term."""
    if not (math.isfinite(value) and squared_errors.any() and squared_deviations.any()):
        return Estimate(value)
    above = squared_errors / squared_errors.sum()
    below = squared_deviations / squared_deviations.sum()
    influence, end = below - above, _ratio_end(above, below)
    worst, best = (
        (growth * above[case], growth * below[case])
        for case, growth in (
            (influence.argmin(), next_growth(above)),
            (influence.argmax(), next_growth(below)),
        )
    )
    return Estimate(
        value,
        lambda z: (1 - (1 - value) * end(z, worst), 1 - (1 - value) * end(-z, best)),
        lambda: (1 - value) * influence,
        f"Student's t interval for log(1 - R²), {_NO_MORE}",
        _doubt(len(above), above),
        degrees=len(above) - 1,
        denominator=lambda: below - 1 / len(below),
    )


def next_growth(squares: Floats) -> float:
    """The extra square, as a multiple of the largest: from 1.5² to 2² as the tail grows heavier.

    The tail's weight is Hill's estimate: the mean log ratio of the largest squares to the next.
    """
    if np.count_nonzero(squares) <= _TAIL:
        return 4.0
    top = np.log(np.partition(squares, -_TAIL - 1)[-_TAIL - 1 :])
    return max(math.exp(min(1.5 * float(np.mean(top[1:] - top[0])), math.log(4))), 1.5**2)


def mean(value: float, terms: Floats) -> Estimate:
    """For terms of either sign: each end counts the furthest term on its side twice."""
    if (n := len(terms)) < 2:
        return Estimate(value)
    if not (unit := float(np.ptp(terms))):
        return Estimate(value, lambda z: (value, value), lambda: np.zeros(n), _MEAN)
    deviations = (terms - value) / unit
    squares = dot(deviations, deviations)
    lowest, highest = float(deviations.min()), float(deviations.max())

    def end(z: float, furthest: float) -> float:
        added = _cases_added(z)
        error = math.sqrt((squares + added * furthest**2) * n / (n - 1))
        return value + unit * (added * furthest + z * error) / (n + added)

    return Estimate(
        value,
        lambda z: (end(-z, lowest), end(z, highest)),
        lambda: deviations * unit / n,
        _MEAN,
        _doubt(n, abs(deviations)),
        degrees=n - 1,
    )


def _ratio_end(above: Floats, below: Floats) -> Callable[[float, _Case], float]:
    """sum(above) / sum(below), moved z standard errors on a log scale after adding a case."""
    n, sums = len(above), (float(above.sum()), float(below.sum()))
    products = dot(above, above), dot(above, below), dot(below, below)

    def end(z: float, case: _Case) -> float:
        added = _cases_added(z)
        top, bottom = sums[0] + added * case[0], sums[1] + added * case[1]
        if not top:
            return 0.0
        variance = products[0] / top**2 - 2 * products[1] / top / bottom + products[2] / bottom**2
        variance = max(variance, 0) + added * (case[0] / top - case[1] / bottom) ** 2
        power = z * math.sqrt(variance * n / (n - 1))
        return top / bottom * math.exp(power) if power < 700 else math.inf

    return end


def _cases_added(z: float) -> float:
    """One at 95%, more at a higher level, and as many times more as groups multiply variance."""
    return (z / 2) ** 2


def _doubt(n: int, unbounded_losses: Floats | None) -> str:
    if n < ENOUGH_CASES:
        return f"It may be too narrow: there are fewer than {ENOUGH_CASES} cases."
    if unbounded_losses is None:
        return ""
    if unbounded_losses.sum() ** 2 < _ENOUGH_LARGE_LOSSES * dot(unbounded_losses, unbounded_losses):
        return "It may be too narrow: a few large errors dominate, and larger ones may yet come."
    return ""
