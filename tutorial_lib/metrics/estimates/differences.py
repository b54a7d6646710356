"""The difference between two models on the same cases, built from its case-by-case parts.

It is Student's paired t on the difference of the models' influence values, or on each group's
total. The allowances for what a test set has missed are rules of thumb: see docs/intervals.md.
"""

import math
from collections.abc import Callable

from .estimate import Estimate, effective_count, root_sum_of_squares
from .formulas import Ends, converted, dot

METHOD = "Student's paired t on the case-by-case differences, allowing for one more extreme case"
# The end that faces 0 decides the verdict, and needs less allowance: a lead that rests on a few
# large cases has a large standard error already. The far end fails when such cases were missed.
CASES_ADDED_TOWARDS_ZERO = 1 / 3
_FEW_DIFFERENCES = 5


def gap(a: float, b: float) -> float:
    """a minus b, where a difference in the last bits is none."""
    return 0.0 if math.isfinite(a) and math.isclose(a, b, rel_tol=1e-12) else a - b


def difference(a: Estimate, b: Estimate) -> Estimate:
    """a minus b, for one metric on the same cases and groups."""
    value, own_a, own_b = gap(a.value, b.value), a.ends, b.ends
    if own_a is None or own_b is None or not math.isfinite(value):
        return Estimate(value)
    if a.source and b.source:
        ends, degrees = _converted(a.source[0], a.source[1], b.source[1])
    else:
        ends, degrees = _paired_t(a, b)

    def within_reach(z: float) -> Ends:
        """The end away from 0 goes no further than the two models' own intervals allow."""
        (low, high), (low_a, high_a), (low_b, high_b) = ends(z), own_a(z), own_b(z)
        if low_a < high_b:
            low = max(low, low_a - high_b)
        if high_a > low_b:
            high = min(high, high_a - low_b)
        return low, high

    return Estimate(value, within_reach, method=METHOD, note=a.note or b.note, degrees=degrees)


def _converted(
    rising: Callable[[float], float], a: Estimate, b: Estimate
) -> tuple[Callable[[float], Ends], float]:
    """For rising(a) minus rising(b), so that RMSE, say, has a winner exactly when MSE has."""
    (ends, degrees), smaller = _paired_t(a, b), min(a.value, b.value)

    def convert(end: float) -> float:
        return math.copysign(rising(smaller + abs(end)) - rising(smaller), end)

    return converted(ends, convert), degrees


def _paired_t(a: Estimate, b: Estimate) -> tuple[Callable[[float], Ends], float]:
    """The ends at each z, and the degrees of freedom."""
    value, step = gap(a.value, b.value), max(a.step, b.step)
    parts = a.unit_influence - b.unit_influence
    # A denominator that both models share cannot change the sign, so it is dealt with apart.
    shared = None if a.denominator is None else a.by_unit(a.denominator())
    if shared is not None:
        parts = parts + value * shared
    error, weights = root_sum_of_squares(parts), (a.unit_weights + b.unit_weights) / 2
    is_rounding = error <= 1e-9 * a.standard_error
    differing = 0.0 if is_rounding else effective_count(parts / error)
    if step and differing and a.groups is not None:
        # A group's answers change together: by the design effect, which for copies is its size.
        step *= max(error / root_sum_of_squares(a.influence() - b.influence()), 1) ** 2
    # As in Welch's test, the degrees of freedom are those of wherever the variance comes from.
    variance_shares = weights if is_rounding else (parts / error) ** 2
    degrees = max(1 / dot(variance_shares, weights) - 1, 1)
    extremes = {-1: max(-float(parts.min()), 0), 1: max(float(parts.max()), 0)}

    def end(side: int, z: float) -> float:
        faces_zero = side * value < 0
        added = CASES_ADDED_TOWARDS_ZERO if faces_zero else 1
        extreme = extremes[side] if faces_zero else max(extremes[side], step)
        new_error = math.hypot(error, max(math.sqrt(added) * extreme, step))
        margin = added * extreme * min(z / 2, 1) + z * new_error
        if not faces_zero or not differing:
            unseen = max(_allowance(a, z), _allowance(b, z))
            margin = math.hypot(margin, unseen / (1 + (differing / _FEW_DIFFERENCES) ** 2))
        found = value + side * margin
        if shared is None or found * value <= 0:
            return found
        doubt = z * root_sum_of_squares(shared) + faces_zero * z * float(shared.max())
        stretch = min(math.hypot(math.log(found / value), doubt), 700)
        return value * math.exp(-stretch if faces_zero else stretch)

    return lambda z: (end(-1, z), end(1, z)), degrees


def _allowance(own: Estimate, z: float) -> float:
    """How far a model's own interval goes beyond z standard errors, for what may be missing.

    Where few cases tell two models apart, their difference may be missing as much.
    """
    low, high = own.ends(z) if own.ends else (own.value, own.value)
    return max(own.value - low, high - own.value, z * own.standard_error) - z * own.standard_error
