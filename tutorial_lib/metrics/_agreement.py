"""How well two sets of labels agree, and a share estimated with a judge's help."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._many_classes import confusion_matrix
from .estimates.estimate import Interval
from .estimates.formulas import critical_value
from .inputs.arrays import Flags, Label, columns, distinct_labels, positive_label
from .inputs.options import choice, listed_labels, proportion
from .inputs.warning import undefined

_POWERS = {"linear": 1, "quadratic": 2}


def kappa(labels_a: ArrayLike, labels_b: ArrayLike, *, weights: str | None = None) -> float:
    """Cohen's kappa: 1 if two raters always agree, and 0 if they agree as often as chance would.

    For ratings on a scale, `weights` of "linear" or "quadratic" count each disagreement by the
    distance between its two ratings, or by the square of that. scikit-learn measures the distance
    in ranks, so it differs where a step of the scale goes unused, unless it is given `labels`.

    >>> round(kappa([1, 1, 1, 0, 0], [1, 1, 0, 0, 0]), 3)
    0.615
    """
    first, second = columns(labels_a=labels_a, labels_b=labels_b)
    _labels_of_one_kind(labels_a=first, labels_b=second)
    matrix = confusion_matrix(first, second)
    if weights is None:
        penalties = 1 - np.eye(len(matrix.labels))
    else:
        power = _POWERS[choice(weights, "weights", tuple(_POWERS))]
        if isinstance(matrix.labels[0], str | bytes):
            raise ValueError(
                "weights needs ratings that are numbers, to tell how far apart they are, but the "
                f"labels are {listed_labels(matrix.labels)}. Number the steps of the scale."
            )
        ratings = np.array(matrix.labels, dtype=float)
        penalties = np.abs(ratings[:, None] - ratings) ** power
    if len(matrix.labels) == 1:
        return undefined("kappa", "both raters give every case the same label")
    observed = matrix.counts / matrix.counts.sum()
    by_chance = np.outer(observed.sum(axis=1), observed.sum(axis=0))
    return float(1 - np.sum(penalties * observed) / np.sum(penalties * by_chance))


def judged_share(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    unchecked: ArrayLike,
    *,
    pos_label: Label = None,
    level: float = 0.95,
) -> Interval:
    """The share of cases that people would call positive, when a judge has labelled most of them.

    `y_true` and `y_pred` are people's and the judge's labels on a random sample of the cases, and
    `unchecked` is the judge's on all the others. The judge may be biased, or useless.

    The estimate is that of prediction-powered inference with power tuning (Angelopoulos, Duchi and
    Zrnic, 2023). The interval is padded so that it also holds for a rare class: see docs/judges.md.

    >>> people, judge = [1] * 20 + [0] * 80, [1] * 30 + [0] * 70
    >>> judged_share(people, judge, [1] * 400 + [0] * 600)
    Interval(estimate=0.2534, low=0.1968, high=0.3198, level=0.95)
    """
    level = proportion(level, "level")
    people, judge = columns(y_true=y_true, y_pred=y_pred)
    (rest,) = columns(unchecked=unchecked)
    positive = positive_label(
        _labels_of_one_kind(y_true=people, y_pred=judge, unchecked=rest),
        pos_label,
        "Compare all three with the class that you are counting, as in y_true == that_class.",
    )
    people, judge, rest = people == positive, judge == positive, rest == positive
    weight = _weight_of_the_judge(people, judge, rest)
    share = float(np.clip(people.mean() + weight * (rest.mean() - judge.mean()), 0, 1))

    # Agresti and Coull's interval, for as many people's labels as would be this precise alone.
    z = critical_value(level)
    cases = _effective_sample_size(people, judge, weight, len(rest))
    centre = (share * cases + z**2 / 2) / (cases + z**2)
    margin = z * math.sqrt(centre * (1 - centre) / (cases + z**2))
    low, high = max(centre - margin, 0.0), min(centre + margin, 1.0)
    return Interval(estimate=share, low=low, high=high, level=level)


def _labels_of_one_kind(**named: NDArray) -> list[Label]:
    """The labels that occur in any of the columns, which must be all numbers or all text."""
    found = {name: distinct_labels(column, name) for name, column in named.items()}
    if len({isinstance(labels[0], str) for labels in found.values()}) > 1:
        each = " and ".join(f"{name} has {listed_labels(labels)}" for name, labels in found.items())
        raise ValueError(f"The labels can never match: {each}. Make all numbers, or all text.")
    return sorted(set().union(*found.values()))


def _weight_of_the_judge(people: Flags, judge: Flags, rest: Flags) -> float:
    """The weight that makes the estimate vary least: 0 ignores the judge."""
    variance = np.concatenate([judge, rest]).var(ddof=1)
    if variance == 0:
        return 0.0
    covariance = np.mean(people & judge) - people.mean() * judge.mean()
    return float(np.clip(covariance / variance / (1 + len(judge) / len(rest)), 0, 1))


def _effective_sample_size(people: Flags, judge: Flags, weight: float, n_unchecked: int) -> float:
    # One more case of each kind, since a small sample may hold none of the judge's mistakes.
    padded_people, padded_judge = np.append(people, [1, 1, 0, 0]), np.append(judge, [1, 0, 1, 0])
    from_checked = np.var(padded_people - weight * padded_judge) / len(people)
    from_unchecked = np.var(weight * padded_judge) / n_unchecked
    return float(padded_people.var() / (from_checked + from_unchecked))
