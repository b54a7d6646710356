"""Intervals for any metric, from scoring many test sets redrawn out of the one we have."""

import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._util.progress_bar import progress_bar
from ._intervals import NO_WIDTH
from .estimates.estimate import Interval
from .inputs.arrays import Floats, columns
from .inputs.options import count, metric_function, proportion
from .inputs.warning import undefined, warn

Metric = Callable[[NDArray, NDArray], float]

# Past these, a percentile interval holds less than about 90% of the time: see docs/metrics.md.
_ENOUGH_OF_A_CLASS = 15
_ENOUGH_CASES = 30
_MOST_SKEW = 0.4


@dataclass(frozen=True, kw_only=True, repr=False)
class BootstrapInterval(Interval):
    """An interval, the resampled scores behind it, and how many resamples had no score."""

    scores: Floats = field(compare=False, repr=False)
    n_undefined: int


def bootstrap_interval(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    metric: Metric,
    level: float = 0.95,
    n_resamples: int = 2000,
    seed: int = 0,
) -> BootstrapInterval:
    """The percentile bootstrap interval of `metric(y_true, y_pred)`.

    Resamples on which the metric is undefined are left out, counted and warned of once. It also
    warns where the method is known to be too narrow: with few cases, a rare class or few errors.

    >>> from tutorial_lib import accuracy
    >>> bootstrap_interval([1] * 100, [1] * 90 + [0] * 10, metric=accuracy)
    BootstrapInterval(estimate=0.9, low=0.84, high=0.96, level=0.95, n_undefined=0)
    """
    score = metric_function(metric)
    actual, predicted = columns(y_true=y_true, y_pred=y_pred)
    return _bootstrap(
        lambda rows: score(actual[rows], predicted[rows]), actual, level, n_resamples, seed
    )


def bootstrap_difference(
    y_true: ArrayLike,
    pred_a: ArrayLike,
    pred_b: ArrayLike,
    *,
    metric: Metric,
    level: float = 0.95,
    n_resamples: int = 2000,
    seed: int = 0,
) -> BootstrapInterval:
    """The paired bootstrap: A's score minus B's, with both judged on the same resamples.

    >>> from tutorial_lib import accuracy
    >>> a, b = [1] * 91 + [0] * 9, [0] * 10 + [1] * 90
    >>> difference = bootstrap_difference([1] * 100, a, b, metric=accuracy)
    >>> round(difference.estimate, 2), difference.low < 0 < difference.high
    (0.01, True)
    """
    score = metric_function(metric)
    actual, a, b = columns(y_true=y_true, pred_a=pred_a, pred_b=pred_b)

    def lead(rows: NDArray) -> float:
        of_a = score(actual[rows], a[rows])
        return of_a if math.isnan(of_a) else of_a - score(actual[rows], b[rows])

    return _bootstrap(lead, actual, level, n_resamples, seed)


def _bootstrap(
    statistic: Callable[[NDArray], float],
    actual: NDArray,
    level: float,
    n_resamples: int,
    seed: int,
) -> BootstrapInterval:
    cases, level, seed = len(actual), proportion(level, "level"), count(seed, "seed")
    n_resamples = count(n_resamples, "n_resamples", least=2)
    estimate = statistic(np.arange(cases))  # the metric's own errors and warnings come from here
    low, high, scores = math.nan, math.nan, np.empty(0)
    if math.isfinite(estimate) and cases < 2:
        undefined("The interval", "one case cannot show how much a score varies")
    elif math.isfinite(estimate):
        scores = _resampled(statistic, cases, n_resamples, seed)
        if len(scores):
            low, high = np.quantile(scores, [(1 - level) / 2, (1 + level) / 2]).tolist()
        if len(scores) < n_resamples:
            warn(
                f"The metric was undefined on {n_resamples - len(scores):,} of {n_resamples:,} "
                "resamples, which were left out. This usually means that a class has very few "
                "cases, so the interval may well be too narrow."
            )
        elif low == high:
            warn(NO_WIDTH)
        elif weakness := _weakness(actual, scores):
            warn(
                f"The bootstrap's interval may well be too narrow, because {weakness}. The "
                "intervals of tl.report and tl.compare allow for that."
            )
    return BootstrapInterval(
        estimate=estimate,
        low=low,
        high=high,
        level=level,
        scores=scores,
        n_undefined=n_resamples - len(scores),
    )


def _weakness(actual: NDArray, scores: Floats) -> str:
    """Any sign that redrawing these cases shows less variation than new cases would."""
    if len(actual) < _ENOUGH_CASES:
        return f"there are fewer than {_ENOUGH_CASES} cases"
    others = actual[actual != actual[0]]
    is_two_classes = len(others) > 0 and bool(np.all(others == others[0]))
    if is_two_classes and min(len(others), len(actual) - len(others)) < _ENOUGH_OF_A_CLASS:
        return f"a class has fewer than {_ENOUGH_OF_A_CLASS} cases"
    scaled = (scores - scores.mean()) / np.ptp(scores)
    skew, by_chance = np.mean(scaled**3) / scaled.std() ** 3, 2 * math.sqrt(6 / len(scores))
    return "the score rests on a few errors" if abs(skew) > _MOST_SKEW + by_chance else ""


def _resampled(
    statistic: Callable[[NDArray], float], cases: int, n_resamples: int, seed: int
) -> Floats:
    """The statistic on each resample where it has a finite value."""
    random, scores = np.random.default_rng(seed), np.full(n_resamples, math.nan)
    with warnings.catch_warnings(action="ignore"), progress_bar("Resampling", cases) as advance:
        for done in range(n_resamples):
            with suppress(ValueError, ZeroDivisionError):  # how others' metrics say "undefined"
                scores[done] = statistic(random.integers(cases, size=cases))
            advance(done / n_resamples)
    return scores[np.isfinite(scores)]
