"""The ends of published intervals, each as a function of z, the number of standard errors."""

import math
from collections.abc import Callable
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Ends = tuple[float, float]


def dot(a: NDArray, b: NDArray) -> float:
    """In place of `a @ b`, whose threads make it many times slower on a busy machine."""
    return float(np.einsum("i,i", a, b))


def converted(
    ends: Callable[[float], Ends], rising: Callable[[float], float]
) -> Callable[[float], Ends]:
    """The ends of a rising function of the estimate."""

    def new_ends(z: float) -> Ends:
        low, high = ends(z)
        return rising(low), rising(high)

    return new_ends


def critical_value(level: float, degrees: float = math.inf) -> float:
    """How many standard errors either side of the mean hold this share of a normal or t curve."""
    z = -NormalDist().inv_cdf((1 - level) / 2)
    if degrees == math.inf:
        return z
    if degrees < 2:  # where the approximation is poor, take the exact value for 1 degree
        return math.tan(math.pi * level / 2)
    return math.sqrt(degrees * math.expm1(z**2 / _peizer_pratt(degrees)))


def tail_probability(errors: float, degrees: float = math.inf) -> float:
    """The share of a normal or t curve beyond so many standard errors, on both sides."""
    if degrees < 2:
        return 1 - 2 * math.atan(errors) / math.pi
    if degrees < math.inf:
        errors = math.sqrt(_peizer_pratt(degrees) * math.log1p(errors**2 / degrees))
    return math.erfc(errors / math.sqrt(2))


def _peizer_pratt(degrees: float) -> float:
    """z² is very nearly this times log(1 + t² / degrees). The site has no SciPy to ask."""
    return (degrees - 2 / 3 + 0.1 / degrees) ** 2 / (degrees - 5 / 6)


def bisect(is_too_low: Callable[[float], bool], low: float, high: float) -> float:
    """The point between `low` and `high` at which `is_too_low` stops being true."""
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if is_too_low(middle) else (low, middle)
    return low


def wilson_ends(hits: int, total: int, z: float) -> Ends:
    """Wilson's score interval, with an exact end where only a few cases go one way.

    There the plain formula holds as little as 84% of the time. Brown, Cai and DasGupta (2001) put
    Poisson's one-sided bound in its place; this is the binomial one, which suits any total.
    """
    return _wilson_low(hits, total, z), 1 - _wilson_low(total - hits, total, z)


def _wilson_low(hits: int, total: int, z: float) -> float:
    if not hits:
        return 0.0
    margin = z * math.sqrt(hits * (total - hits) / total + z**2 / 4)
    low = (hits + z**2 / 2 - margin) / (total + z**2)
    z = min(z, 7)  # beyond this, the tail is too small for a float
    return _exact_low(hits, total, z, low) if hits <= z**2 else low


@lru_cache(maxsize=4096)
def _exact_low(hits: int, total: int, z: float, most: float) -> float:
    """The share at which so many hits are as rare as z standard errors, or `most` if less."""

    def makes_hits_too_rare(share: float) -> bool:
        term, fewer = math.exp(total * math.log1p(-share)), 0.0
        for k in range(hits):
            fewer += term
            term *= (total - k) / (k + 1) * share / (1 - share)
        return fewer > math.erf(z / math.sqrt(2))

    return most if makes_hits_too_rare(most) else bisect(makes_hits_too_rare, 0, most)


def cautious_auc_ends(
    auc: float, variance: float, positives: int, negatives: int, z: float, widening: float = 1
) -> Ends:
    """DeLong's interval on the logit scale, stretched to Newcombe's where few cases are misplaced.

    DeLong's variance is only as good as the number of misplaced cases behind it, and Newcombe's
    assumes a smooth ROC curve. The two adjustments are rules of thumb: see docs/intervals.md.
    `widening` is for groups. Newcombe's takes only its root, being an allowance already.
    """
    rarer = min(positives, negatives)
    outer = newcombe_ends(auc, positives, negatives, z * math.sqrt(widening) * (1 + 2 / rarer))
    if not (variance > 0 and 0 < auc < 1):
        return outer
    shrink = math.exp(-z * widening * math.sqrt(variance) / (auc * (1 - auc)))  # of the odds
    low, high = auc * shrink / (auc * shrink + 1 - auc), auc / (auc + (1 - auc) * shrink)
    # At a higher level, it takes more misplaced cases to be sure.
    reach = min(max(z / 2, 1) ** 2 / (rarer * min(auc, 1 - auc)), 1)
    return low - reach * max(low - outer[0], 0), high + reach * max(outer[1] - high, 0)


def newcombe_ends(auc: float, positives: int, negatives: int, z: float) -> Ends:
    """Every true AUC from which this one is within z standard errors (Newcombe, 2006)."""
    others = (positives + negatives) / 2 - 1

    def least(seen: float) -> float:
        def is_too_low(t: float) -> bool:
            spread = t * (1 - t) * (1 + others * ((1 - t) / (2 - t) + t / (1 + t)))
            return (seen - t) ** 2 * positives * negatives > z**2 * spread

        return bisect(is_too_low, 0, seen)

    return least(auc), 1 - least(1 - auc)
