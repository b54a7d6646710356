"""Estimates of the metrics that depend only on the order of the scores."""

import math
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ..._util.progress_bar import progress_bar
from ..inputs.arrays import Counts, Flags, Floats
from .counts import class_weights
from .estimate import Estimate
from .formulas import Ends, cautious_auc_ends, dot, newcombe_ends, wilson_ends

ENOUGH_OF_A_CLASS = 5
_FEW = f"It may be too narrow: a class has fewer than {ENOUGH_OF_A_CLASS} cases."
_NEAR_PERFECT = "It may be too narrow: hardly any case is misranked, and a bad one may yet come."
_SLIGHTLY_MISRANKED = 0.05  # of the other classes' cases that outscore it


class Ranking:
    """The positives and negatives at each distinct score, from the lowest up."""

    def __init__(self, is_positive: Flags, scores: Floats) -> None:
        self._is_positive, self._scores = is_positive, scores
        self.distinct, cases = np.unique(scores, return_counts=True)
        places = np.searchsorted(self.distinct, np.sort(scores[is_positive]))
        self._positives = np.bincount(places, minlength=len(cases))
        self._negatives = cases - self._positives
        self.sizes = len(places), len(scores) - len(places)

    def auc(self) -> Estimate:
        return self.auc_and_variance[0]

    def auc_against_chance(self) -> Estimate:
        """Newcombe's interval alone leaves out 0.5 just when the Mann-Whitney test does."""
        auc = self.auc()
        ends = auc.ends and partial(newcombe_ends, auc.value, *self.sizes)
        return replace(auc, ends=ends, ends_in_groups=None)

    @cached_property
    def auc_and_variance(self) -> tuple[Estimate, float]:
        positives, negatives = self.sizes
        if not (positives and negatives):
            return Estimate(math.nan), math.nan
        beaten = self._negatives.cumsum() - self._negatives / 2
        beaten_by = positives - self._positives.cumsum() + self._positives / 2
        value = dot(self._positives, beaten) / (positives * negatives)
        of_positive = (beaten / negatives - value) / positives
        of_negative = (beaten_by / positives - value) / negatives
        variance = dot(self._positives, of_positive**2) * positives / max(positives - 1, 1)
        variance += dot(self._negatives, of_negative**2) * negatives / max(negatives - 1, 1)
        ends = partial(cautious_auc_ends, value, variance, positives, negatives)
        estimate = Estimate(
            value,
            ends,
            partial(self._by_case, of_positive, of_negative),
            "DeLong's interval on the logit scale, stretched towards Newcombe's",
            _FEW if min(self.sizes) < ENOUGH_OF_A_CLASS else "",
            self._weights,
            ends_in_groups=ends,
        )
        return estimate, variance

    def variance(self, influence: Floats) -> float:
        """DeLong's, for any values by case, such as the difference of two models' influence."""
        classes = influence[self._is_positive], influence[~self._is_positive]
        return float(sum(dot(each, each) * len(each) / max(len(each) - 1, 1) for each in classes))

    def flagged(self) -> tuple[Counts, Counts]:
        """TP and FP, with the threshold at each distinct score."""
        return self._positives[::-1].cumsum()[::-1], self._negatives[::-1].cumsum()[::-1]

    def average_precision(self, positive_weight: float = 1) -> Estimate:
        """Boyd, Eng and Page (2013) treat the area as a share of the positives."""
        if not (positives := self.sizes[0]):
            return Estimate(math.nan)
        tp, fp = self.flagged()
        flagged = positive_weight * tp + fp
        precision = positive_weight * tp / flagged
        value = float(np.sum((self._positives * precision)[::-1]) / positives)

        def ends(z: float) -> Ends:
            low, _ = wilson_ends(math.floor(value * positives), positives, z)
            hits = min(math.ceil(value * positives), positives)
            return low, wilson_ends(hits, positives, z)[1]

        def influence() -> Floats:
            # A case also moves the precision at every positive that scores no higher than it.
            reach = self._positives / flagged
            of_positive = precision - value + np.cumsum(reach * positive_weight * (1 - precision))
            return self._by_case(of_positive, -np.cumsum(reach * precision)) / positives

        method = (
            "Wilson's interval, taking it as a share of the actual positives "
            "(errs on the wide side)"
        )
        note = _FEW if positives < ENOUGH_OF_A_CLASS else ""
        return Estimate(value, ends, influence, method, note, self._weights)

    @cached_property
    def _places(self) -> Counts:
        return np.unique(self._scores, return_inverse=True)[1]

    def _by_case(self, of_positive: Floats, of_negative: Floats) -> Floats:
        return np.where(self._is_positive, of_positive[self._places], of_negative[self._places])

    def _weights(self) -> Floats:
        return class_weights(self._is_positive * 1)


def macro_auc(actual: Counts, scores: Floats) -> Estimate:
    """The mean over the columns of `scores` of that class's AUC against the rest."""
    values, influence, note = [], np.zeros(len(actual)), ""
    with progress_bar("Scoring", len(actual)) as advance:
        for number, column in enumerate(scores.T):
            auc = Ranking(actual == number, column).auc()
            if auc.ends is None:
                return auc
            values.append(auc.value)
            influence, note = influence + auc.influence() / scores.shape[1], note or auc.note
            advance(len(values) / scores.shape[1])
    value, weights = float(np.mean(values)), class_weights(actual) / scores.shape[1]
    error, one_case = math.sqrt(dot(influence, influence)), dot(weights, weights)
    # The share of pairs that are misranked is a mean loss, so allow for one more large one.
    misranked, extra = 1 - value, _SLIGHTLY_MISRANKED * one_case - float(influence.min())

    def ends(z: float) -> Ends:
        centre, margin = misranked + extra, z * math.hypot(error, extra)
        most = centre + margin + margin**2 / (2 * centre)  # a log scale, to second order
        least = misranked * math.exp(-z * error / misranked) if misranked else 0
        return max(1 - most, 0), 1 - least

    return Estimate(
        value,
        ends,
        lambda: influence,
        "DeLong's interval on a log scale, allowing for one more misranked case",
        note or (_NEAR_PERFECT if misranked < one_case / 2 else ""),
        lambda: weights,
    )
