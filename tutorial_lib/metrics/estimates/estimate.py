"""An estimate, its interval at any level, and the same for cases that come in groups.

A metric supplies two things. `ends(z)` is its interval at z standard errors, for independent
cases. `influence()` is how far each case moves it. The rest follows from those: a level sets z,
groups multiply z by the root of the design effect, and two models' influence values give the
interval of their difference.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..._util.tables import ShortRepr
from ..inputs.arrays import Counts, Floats
from .formulas import Ends, converted, critical_value, dot

LEVEL = 0.95
ENOUGH_GROUPS = 30
_ENOUGH_EQUAL_GROUPS = 10
_FEW_GROUPS = (
    f"It may be too narrow: the cases that count come from fewer than {ENOUGH_GROUPS} groups."
)
_LARGE_GROUPS = "It may be too narrow: a few large groups hold most of the cases that count."


@dataclass(frozen=True, kw_only=True, repr=False)
class Interval(ShortRepr):
    """An estimate, and the range of true values that fit the data at a confidence level."""

    estimate: float
    low: float
    high: float
    level: float


@dataclass(frozen=True)
class Bounds:
    """An interval, how it was made, and any reason to doubt that it holds as often as it says."""

    low: float = math.nan
    high: float = math.nan
    method: str = ""
    note: str = ""


@dataclass(frozen=True)
class Estimate:
    """A value alone, as in `Estimate(nan)`, has no interval."""

    value: float
    ends: Callable[[float], Ends] | None = None
    influence: Callable[[], Floats] = lambda: np.empty(0)  # in the metric's unit; adds up to 0
    method: str = ""
    note: str = ""
    weights: Callable[[], Floats] | None = None  # how much each case counts, if not all alike
    degrees: float = math.inf  # of freedom, for Student's t
    groups: Counts | None = None
    ends_in_groups: Callable[[float, float], Ends] | None = None  # if not ends(z * widening)
    # These three matter only to a difference between models.
    step: float = 0.0  # for a metric that counts, how far one changed answer moves it
    source: tuple[Callable[[float], float], Estimate] | None = None  # set by `through`
    denominator: Callable[[], Floats] | None = None  # influence on the log of one that all share

    def bounds(self, level: float = LEVEL) -> Bounds:
        if self.ends is None:
            return Bounds()
        low, high = self.ends(critical_value(level, self.degrees))
        if not math.isfinite(high - low):
            return Bounds()
        low, high = float(min(low, self.value)), float(max(high, self.value))
        return Bounds(low, high, self.method, self.note)

    def interval(self, level: float = LEVEL) -> Interval:
        bounds = self.bounds(level)
        return Interval(estimate=self.value, low=bounds.low, high=bounds.high, level=level)

    def through(self, rising: Callable[[float], float], value: float) -> Estimate:
        """The estimate of a rising function of this one, whose value is given.

        Its influence values stay in the unit of this one.
        """
        ends = self.ends and converted(self.ends, rising)
        return replace(self, value=value, ends=ends, ends_in_groups=None, source=(rising, self))

    def by_group(self, groups: Counts | None) -> Estimate:
        """The estimate when cases with the same number in `groups` are not independent."""
        if groups is None or (ends := self.ends) is None:
            return self
        weights = np.ones(len(groups)) if self.weights is None else self.weights()
        weights = weights / weights.sum()
        shares = np.bincount(groups, weights)
        if (count := int(np.count_nonzero(shares))) < 2:
            return Estimate(self.value)
        concentration = dot(shares, shares)
        # The design effect if each group's cases were copies of one another.
        worst = concentration / dot(weights, weights)
        effect = worst
        if error := root_sum_of_squares(influence := self.influence()):
            jackknife = np.bincount(groups, influence / error) / (1 - shares)
            seen = dot(jackknife, jackknife) * (count - 1) / count
            # A few errors cannot show that errors do not cluster, so lean towards the worst.
            effect = seen + max(worst - seen, 0) / (1 + effective_count(influence / error))
        widening = math.sqrt(max(effect, 1))
        widened = self.ends_in_groups or (lambda z, factor: ends(z * factor))
        return replace(
            self,
            ends=lambda z: widened(z, widening),
            method=f"{self.method}, widened for the groups",
            note=_doubt_about_groups(count, 1 / concentration) or self.note,
            degrees=min(self.degrees, max(1 / concentration - 1, 1)),
            groups=groups,
            source=self.source and (self.source[0], self.source[1].by_group(groups)),
        )

    @cached_property
    def unit_weights(self) -> Floats:
        """Each independent unit's share of the weight. A unit is a group, or else a case."""
        weights = np.ones(len(self.influence())) if self.weights is None else self.weights()
        return self._totals(weights / weights.sum())

    @cached_property
    def unit_influence(self) -> Floats:
        return self.by_unit(self.influence())

    @cached_property
    def standard_error(self) -> float:
        return root_sum_of_squares(self.unit_influence)

    def by_unit(self, influence: Floats) -> Floats:
        """Each unit's total, enlarged because a unit pulls the estimate towards itself."""
        weights = self.unit_weights
        return self._totals(influence) / np.sqrt(np.where(weights < 1, 1 - weights, 1))

    def _totals(self, by_case: Floats) -> Floats:
        return by_case if self.groups is None else np.bincount(self.groups, by_case).astype(float)


def root_sum_of_squares(parts: Floats) -> float:
    """Safe from overflow, since the parts may be squares already."""
    if not (largest := float(max(parts.max(), -parts.min()))):
        return 0.0
    scaled = parts / largest
    return largest * math.sqrt(dot(scaled, scaled))


def effective_count(scaled_parts: Floats) -> float:
    """About how many parts make up the variance: for an accurate model, its number of errors.

    Their squares must add up to 1.
    """
    shares = scaled_parts**2
    return 1 / dot(shares, shares)


def _doubt_about_groups(count: int, as_if_equal: float) -> str:
    if count < ENOUGH_GROUPS:
        return _FEW_GROUPS
    return _LARGE_GROUPS if as_if_equal < _ENOUGH_EQUAL_GROUPS else ""
