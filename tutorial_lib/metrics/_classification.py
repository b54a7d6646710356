"""Scores for predicted class labels."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .._util.wording import WHY_UNDEFINED
from ._confusion import Confusion
from ._many_classes import averaged, confusion_matrix
from .inputs.arrays import Flags, Label, binary_scores, class_labels, positive_label
from .inputs.options import single_number
from .inputs.warning import undefined


def confusion(y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None) -> Confusion:
    """Sort the cases into the four cells.

    >>> confusion(["spam", "spam", "ham"], ["spam", "ham", "ham"], pos_label="spam")
    Confusion(tp=1, fp=0, fn=1, tn=1)
    """
    actual, predicted, labels = class_labels(y_true, y_pred)
    positive = positive_label(
        labels,
        pos_label,
        "If they are all real classes, use confusion_matrix, or give precision, recall or f1 "
        'average="macro", "micro" or "weighted". If not, spell each class one way.',
    )
    return _tally(actual == positive, predicted == positive)


def confusion_at(
    y_true: ArrayLike, y_score: ArrayLike, *, threshold: float, pos_label: Label = None
) -> Confusion:
    """The four cells when every case with score >= threshold is flagged.

    >>> confusion_at([1, 0, 1, 0], [0.9, 0.5, 0.3, 0.1], threshold=0.5)
    Confusion(tp=1, fp=1, fn=1, tn=1)
    """
    is_positive, scores, _ = binary_scores(y_true, y_score, pos_label)
    return _tally(is_positive, scores >= single_number(threshold, "threshold"))


def accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The share of cases that the model gets right, for any number of classes.

    >>> accuracy([1, 0, 1, 1], [1, 0, 0, 1])
    0.75
    """
    actual, predicted, _ = class_labels(y_true, y_pred)
    return float(np.mean(actual == predicted))


def balanced_accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean recall of the classes in `y_true`, so that a rare class counts in full.

    >>> balanced_accuracy([1, 0, 0, 0], [0, 0, 0, 0])
    0.5
    """
    recalls = confusion_matrix(y_true, y_pred).normalised("row").diagonal()
    recalls = recalls[~np.isnan(recalls)]
    if len(recalls) < 2:
        return undefined("balanced_accuracy", WHY_UNDEFINED["balanced_accuracy"])
    return float(recalls.mean())


def precision(
    y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None, average: str | None = None
) -> float:
    """Of the cases flagged positive, the share that really are: TP / (TP + FP).

    For many classes, give `average`: "macro", "micro" or "weighted".

    >>> precision([1, 1, 1, 1, 0], [1, 0, 0, 0, 1])
    0.5
    """
    return _rate("precision", y_true, y_pred, pos_label, average)


def recall(
    y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None, average: str | None = None
) -> float:
    """Of the actual positives, the share that are flagged: TP / (TP + FN).

    For many classes, give `average`: "macro", "micro" or "weighted".

    >>> recall([1, 1, 1, 1, 0], [1, 0, 0, 0, 1])
    0.25
    """
    return _rate("recall", y_true, y_pred, pos_label, average)


def f1(
    y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None, average: str | None = None
) -> float:
    """The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN).

    For many classes, give `average`: "macro", "micro" or "weighted".

    >>> f1([1, 1, 1, 0], [1, 0, 0, 0])
    0.5
    """
    return _rate("f1", y_true, y_pred, pos_label, average)


def specificity(y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None) -> float:
    """Of the actual negatives, the share that are left alone: TN / (TN + FP).

    >>> specificity([1, 0, 0, 0, 0], [1, 1, 0, 0, 0])
    0.75
    """
    return _rate("specificity", y_true, y_pred, pos_label)


def mcc(y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: Label = None) -> float:
    """Matthews correlation between truth and prediction, for two classes: from -1 to 1.

    >>> mcc([1, 1, 0, 0], [0, 0, 1, 1])
    -1.0
    """
    return _rate("mcc", y_true, y_pred, pos_label)


def fbeta(y_true: ArrayLike, y_pred: ArrayLike, *, beta: float, pos_label: Label = None) -> float:
    """Like F1, with recall counting `beta` times as much as precision.

    >>> round(fbeta([1, 1, 1, 0], [1, 0, 0, 0], beta=2), 3)
    0.385
    """
    score = confusion(y_true, y_pred, pos_label=pos_label).fbeta(beta)
    reason = WHY_UNDEFINED["fbeta" if beta else "precision"]  # F0 is precision
    return undefined("fbeta", reason) if math.isnan(score) else score


def _tally(is_positive: Flags, flagged: Flags) -> Confusion:
    return Confusion(
        tp=int(np.count_nonzero(is_positive & flagged)),
        fp=int(np.count_nonzero(~is_positive & flagged)),
        fn=int(np.count_nonzero(is_positive & ~flagged)),
        tn=int(np.count_nonzero(~is_positive & ~flagged)),
    )


def _rate(
    name: str, y_true: ArrayLike, y_pred: ArrayLike, pos_label: Label, average: str | None = None
) -> float:
    if average is None:
        score = getattr(confusion(y_true, y_pred, pos_label=pos_label), name)
        return undefined(name, WHY_UNDEFINED[name]) if math.isnan(score) else score
    if pos_label is not None:
        raise ValueError("Give pos_label to score one class or average to score all, not both.")
    return averaged(name, y_true, y_pred, average)
