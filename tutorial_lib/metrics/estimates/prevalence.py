"""Estimates at another prevalence, for cases that were sampled by their class.

Sampling leaves each class's own distribution alone. So a metric is a function of one estimate
from the positives, one from the negatives, and the prevalence.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeVar

import numpy as np

from .._confusion import Rates
from ..inputs.arrays import Counts, Flags, Floats
from .counts import class_weights, share
from .estimate import Estimate
from .formulas import Ends, dot, wilson_ends
from .ranks import Ranking

Share = TypeVar("Share", float, Floats)

_METHOD = "an interval from each class, reweighted and combined by squaring and adding"
_FEW = "It may be too narrow: a class has few cases, or a few large errors dominate."


def reweighted(positives: Share, positive_weight: float) -> Share:
    """A share of positives, once each of them counts this many times."""
    return positive_weight * positives / (positive_weight * positives + 1 - positives)


@dataclass(frozen=True)
class Reweighting:
    """Cases of both classes, in which a positive counts `positive_weight` times.

    The prevalence of all the cases was given, but that of a subgroup is one more estimate.
    """

    is_positive: Flags
    positive_weight: float
    is_subgroup: bool

    @property
    def prevalence(self) -> float:
        return reweighted(float(self.is_positive.mean()), self.positive_weight)

    def rate(self, metric: Callable[[Rates], float], flagged: Flags) -> Estimate:
        """Any metric of the four cells."""

        def of_parts(recall: float, fpr: float, prevalence: float) -> float:
            tp, fp = prevalence * recall, (1 - prevalence) * fpr
            return metric(Rates(tp=tp, fp=fp, fn=prevalence - tp, tn=1 - prevalence - fp))

        of_classes = (share(flagged[among]) for among in (self.is_positive, ~self.is_positive))
        return self._combined(of_parts, *of_classes)

    def mean(self, estimate: Callable[[Floats], Estimate], losses: Floats) -> Estimate:
        """A mean loss, given how to estimate it for cases that count equally."""

        def of_parts(on_positives: float, on_negatives: float, prevalence: float) -> float:
            return prevalence * on_positives + (1 - prevalence) * on_negatives

        of_classes = (estimate(losses[among]) for among in (self.is_positive, ~self.is_positive))
        return self._combined(of_parts, *of_classes)

    def average_precision(self, ranking: Ranking) -> Estimate:
        """The positives' part is as without weights. The negatives' moves every FPR to its end."""
        whole, (tp, fp) = ranking.average_precision(self.positive_weight), ranking.flagged()
        value, (positives, negatives) = whole.value, ranking.sizes
        gain = -np.diff(tp, append=0) / positives
        rises = np.flatnonzero(gain)

        def area(fpr: Floats, prevalence: float = self.prevalence) -> float:
            hits = prevalence * tp[rises] / positives
            return dot(gain[rises], hits / (hits + (1 - prevalence) * fpr))

        def at_the_ends_of_fpr(z: float) -> Ends:
            lowest, highest = _wilson_curves(fp[rises], negatives, z)
            return area(highest), area(lowest)

        def influence(among: Flags) -> Floats:
            by_case = whole.influence()[among]
            return by_case - by_case.mean()

        def of_parts(from_positives: float, from_negatives: float, prevalence: float) -> float:
            moved = area(fp[rises] / negatives, prevalence) + (from_positives - value)
            return min(max(moved + (from_negatives - value), 0), 1)

        found = self._combined(
            of_parts,
            Estimate(value, whole.ends, lambda: influence(self.is_positive)),
            Estimate(value, at_the_ends_of_fpr, lambda: influence(~self.is_positive)),
        )
        return replace(found, method=f"{_METHOD} (errs on the wide side)")

    def _combined(
        self, metric: Callable[[float, float, float], float], *of_classes: Estimate
    ) -> Estimate:
        """Each part goes to its own end in turn, and the moves are squared and added (MOVER)."""
        sampled = share(self.is_positive)
        if not self.is_subgroup:
            sampled = replace(sampled, ends=lambda z: (float(self.is_positive.mean()),) * 2)
        parts = [*of_classes, sampled]
        centre = [part.value for part in parts]

        def at(values: list[float] | tuple[float, ...]) -> float:
            return metric(values[0], values[1], reweighted(values[2], self.positive_weight))

        value, part_ends = at(centre), [part.ends for part in parts if part.ends]
        if not math.isfinite(value) or len(part_ends) < len(parts):
            return Estimate(value)

        def moves(k: int, ends: Ends) -> list[float]:
            return [at([*centre[:k], end, *centre[k + 1 :]]) - value for end in ends]

        def ends(z: float) -> Ends:
            ranges = [each(z) for each in part_ends]
            each_part = [moves(k, own) for k, own in enumerate(ranges)]
            below = math.hypot(*(min(*own, 0) for own in each_part))
            above = math.hypot(*(max(*own, 0) for own in each_part))
            corners = [at(corner) for corner in product(*ranges)]
            return max(value - below, min(corners)), min(value + above, max(corners))

        def slope(k: int) -> float:
            """Across one standard error either way, since it may be steep at the estimate."""
            low, high = part_ends[k](1)
            to_low, to_high = moves(k, (low, high))
            return (to_high - to_low) / (high - low) if high > low else 0.0

        def influence() -> Floats:
            by_case = slope(2) * sampled.influence()
            for k, among in enumerate((self.is_positive, ~self.is_positive)):
                by_case[among] += slope(k) * parts[k].influence()
            return by_case

        return Estimate(
            value,
            ends,
            influence,
            _METHOD,
            _FEW if any(part.note for part in parts) else "",
            lambda: class_weights(self.is_positive * 1),
            min(part.degrees for part in parts),
            step=max(part.step and abs(slope(k)) * part.step for k, part in enumerate(of_classes)),
        )


def _wilson_curves(hits: Counts, total: int, z: float) -> list[Floats]:
    """The low and the high ends for many counts, interpolated between a few dozen."""
    knots = np.unique(np.geomspace(1, total + 1, 40).round()).astype(int) - 1
    ends = np.array([wilson_ends(int(knot), total, z) for knot in knots])
    return [np.interp(hits, knots, side) for side in ends.T]
