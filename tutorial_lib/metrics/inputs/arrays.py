"""Every check on the data that a caller passes in, so that metrics can be just definitions."""

import math
from decimal import Decimal
from itertools import combinations
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .options import NUMBER, listed_labels
from .warning import warn

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Counts = NDArray[np.int64]
Label = Any

MAX_CLASSES = 1000


def quantities(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[Floats, Floats]:
    """Actual and predicted quantities, as float64."""
    actual, predicted = columns(y_true=y_true, y_pred=y_pred)
    return floats(actual, "y_true"), floats(predicted, "y_pred")


def binary_scores(
    y_true: ArrayLike, y_score: ArrayLike, pos_label: Label, name: str = "y_score"
) -> tuple[Flags, Floats, Label]:
    """Which cases are positive, their scores as float64, and the positive label."""
    actual, scores = columns(y_true=y_true, **{name: y_score})
    positive = positive_label(
        distinct_labels(actual, "y_true"),
        pos_label,
        "To judge one class against the rest, pass y_true == that_class as the truth.",
    )
    return actual == positive, floats(scores, name), positive


def probabilities(y_true: ArrayLike, y_score: ArrayLike, pos_label: Label) -> tuple[Flags, Floats]:
    """Which cases are positive, and the probability that the model gave to that."""
    is_positive, scores, _ = binary_scores(y_true, y_score, pos_label)
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError(
            f"y_score must hold probabilities, from 0 to 1, but runs from {scores.min()} to "
            f"{scores.max()}. Use predict_proba(X)[:, 1], or divide percentages by 100."
        )
    return is_positive, scores


def class_labels(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[NDArray, NDArray, list[Label]]:
    """Actual and predicted labels, and the sorted labels that occur in either."""
    actual, predicted = columns(y_true=y_true, y_pred=y_pred)
    in_truth, in_predictions = (
        distinct_labels(actual, "y_true"),
        distinct_labels(predicted, "y_pred"),
    )
    both = f"y_true has {listed_labels(in_truth)} and y_pred has {listed_labels(in_predictions)}"
    if _kind(in_truth[0]) != _kind(in_predictions[0]):
        raise ValueError(
            f"The labels can never match: {both}. Convert one side so that both are numbers or "
            "both are text."
        )
    labels = sorted({*in_truth, *in_predictions})
    if fault := label_mismatch(in_truth, in_predictions):
        warn(f"{fault}: {both}. Are the classes spelt the same way?")
    return actual, predicted, labels


def label_mismatch(actual: list[Label], predicted: list[Label]) -> str | None:
    """What suggests that two sorted lists of labels are one set of classes, written two ways."""
    n_shared = len(set(actual) & set(predicted))
    if n_shared == 0 and len(actual) + len(predicted) > 2:
        return "No label occurs on both sides"
    if len(actual) != len(predicted) or n_shared in (0, len(actual)):
        return None
    if len(actual) == 2:
        return "Each side has two labels, but not the same two"
    is_numeric = _kind(actual[0]) is Real
    if is_numeric and {a - p for a, p in zip(actual, predicted, strict=True)} in ({1}, {-1}):
        return "One side's labels are the other's plus one"
    return None


def class_codes(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[NDArray, NDArray, list[Label]]:
    """As `class_labels`, with each label replaced by its position among the labels."""
    actual, predicted, labels = class_labels(y_true, y_pred)
    if len(labels) > MAX_CLASSES:
        raise ValueError(
            f"There are {len(labels):,} different labels, and the limit is {MAX_CLASSES:,} "
            "classes. If these are quantities, use mae, rmse or r2."
        )
    if labels == list(range(len(labels))):  # the usual case needs no search
        return actual.astype(np.int64), predicted.astype(np.int64), labels
    # As numpy strings, labels would lose any trailing NUL and no longer match.
    order = np.array(labels, dtype=object if actual.dtype == object else None)
    return np.searchsorted(order, actual), np.searchsorted(order, predicted), labels


def columns(**named: ArrayLike) -> list[NDArray]:
    """The arguments as flat arrays of one length, with nothing missing."""
    arrays = [_column(values, name) for name, values in named.items()]
    if len({len(array) for array in arrays}) > 1:
        sizes = " and ".join(f"{n} has {len(a):,}" for n, a in zip(named, arrays, strict=True))
        raise ValueError(f"The lengths differ: {sizes}. Each needs one value for every case.")
    _check_indexes({name: getattr(values, "index", None) for name, values in named.items()})
    return arrays


def _check_indexes(indexes: dict[str, Any]) -> None:
    """Cases pair by position, which is in doubt where pandas would pair them otherwise."""
    labelled = [(name, index) for name, index in indexes.items() if hasattr(index, "equals")]
    for (first, ours), (second, theirs) in combinations(labelled, 2):
        if not ours.equals(theirs) and set(ours) == set(theirs):
            raise ValueError(
                f"The indexes of {first} and {second} hold the same labels in another order, so "
                f"the cases can be paired in two ways. To pair them by label, pass {second}"
                f".loc[{first}.index]. To pair them by position, pass {second}.to_numpy()."
            )
    if not all(index.equals(labelled[0][1]) for _, index in labelled):
        warn(
            f"The indexes of {' and '.join(dict(labelled))} differ. Rows were paired by position, "
            "not by index: check that they are in the same order."
        )


def warn_if_hard_labels(scores: Floats, name: str) -> None:
    """Warn when scores are really yes-or-no decisions."""
    low, high = scores.min(), scores.max()
    if low in (0, -1) and high == 1 and ((scores == low) | (scores == high)).all():
        warn(
            f"{name} holds hard labels, not scores, so the curve has a single corner. "
            "Pass scores, such as predict_proba(X)[:, 1]."
        )


def count_table(counts: ArrayLike, labels: ArrayLike) -> tuple[Counts, tuple[Label, ...]]:
    """A read-only square table of whole numbers, and a label for each of its rows."""
    names = tuple(_column(labels, "labels").tolist())
    table = np.asarray(counts, dtype=object)
    if len(set(names)) < len(names) or table.shape != (len(names), len(names)):
        raise ValueError(
            "counts needs one row and one column for each label, and no label may repeat. "
            f"Its shape is {table.shape} and the labels are {listed_labels(names)}."
        )
    cells = floats(_column(table.reshape(-1), "counts"), "counts")
    if cells.min() < 0 or (cells != np.floor(cells)).any() or cells.sum() >= 2**62:
        raise ValueError("counts must be whole numbers, 0 or more, with a total below 2**62.")
    table = table.astype(np.int64)
    table.flags.writeable = False
    return table, names


def _column(values: Any, name: str) -> NDArray:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths. Give one value a case.") from None
    except (RuntimeError, TypeError) as error:
        raise ValueError(
            f"{name} cannot be turned into an array ({error}). {_conversion_advice(values)}"
        ) from None
    if array.dtype.kind in "US" and not isinstance(values, np.ndarray):
        array = np.asarray(values, dtype=object)  # or numpy would turn NaN into the text "nan"
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix. Convert it with .toarray() first.")
    if array.ndim == 0:
        raise ValueError(
            f"{name} must be a list, array or Series with one value for each case, "
            f"not a single {type(values).__name__}."
        )
    if array.size == 0:
        raise ValueError(f"{name} is empty (shape {array.shape}), so there is nothing to judge.")
    if array.shape[1:] not in ((), (1,)):
        advice = _advice_for_columns(array, name)
        raise ValueError(f"{name} has shape {array.shape}, but must be one column. {advice}")
    array = array.reshape(-1)
    if hasattr(values, "fill_value") and np.ma.is_masked(values):
        _refuse_missing(values.mask.reshape(-1), name)
    if array.dtype.kind in "OT":
        array = _from_objects(array.astype(object, copy=False), name)
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        _refuse_missing(~np.isfinite(array), name)
    if array.dtype.kind not in "biufUSO":
        raise ValueError(f"{name} holds {array.dtype} values. Use ordinary numbers or text.")
    return array


def _conversion_advice(values: Any) -> str:
    if hasattr(values, "detach"):
        return "For a tensor, pass tensor.detach().cpu().float().numpy()."
    if isinstance(values, list | tuple) and any(hasattr(value, "detach") for value in values):
        return "For a list of tensors, pass [value.item() for value in the_list]."
    return "Convert it to a list or a numpy array first."


@np.errstate(all="ignore")
def _advice_for_columns(array: NDArray, name: str) -> str:
    if array.ndim != 2 or len(array) == 1 or array.dtype.kind not in "biuf":
        return "Give one value for each case."
    likeliest = f"{name}.argmax(axis=1)"
    is_share = ((array >= 0) & (array <= 1)).all()
    adds_up = is_share and np.allclose(array.sum(axis=1), 1, atol=0.02)
    one_of_two = ", and [:, 1] is the column of the second" if array.shape[1] == 2 else ""
    if np.isin(array, (0, 1)).all() and name in ("y_true", "y_pred"):
        if adds_up:
            return f"It looks one-hot: {likeliest} gives each case's class{one_of_two}."
        return "It seems to give a case several labels. Judge one column at a time."
    if name == "y_true":
        return "Judge one column at a time. The truth comes first: are the arguments swapped?"
    if name == "y_pred":
        return (
            f"If it scores each class, as predict_proba does, {likeliest} gives the position of "
            f"the predicted class{one_of_two}. If it predicts several things, judge one at a time."
        )
    if array.shape[1] > 2:
        return "For the probabilities of many classes, use tl.report with classes=."
    if adds_up:
        return (
            "If it comes from predict_proba, take the column of the positive class, "
            "usually predict_proba(X)[:, 1]."
        )
    return (
        "Its rows are not probabilities that add up to 1. If they are logits, one column alone "
        "ranks the cases wrongly: use scipy.special.softmax(logits, axis=1)[:, 1]."
    )


def _from_objects(array: NDArray, name: str) -> NDArray:
    """Python objects as a numeric array, or left as they are when they are all text."""
    types = set(map(type, array))
    if all(issubclass(each, str) for each in types) or types == {bytes}:
        return array
    _refuse_missing(np.array([_is_missing(value) for value in array]), name)
    if not all(issubclass(each, NUMBER) for each in types):
        examples = {type(value): value for value in array[::-1]}.values()
        raise ValueError(
            f"{name} must hold only numbers or only text, but has "
            f"values like {listed_labels(examples)}."
        )
    numbers = np.array(array.tolist())
    return numbers.astype(np.float64) if numbers.dtype == object else numbers


def _is_missing(value: Any) -> bool:
    if isinstance(value, float | np.floating | Decimal):
        return not math.isfinite(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")  # without loading pandas


def _refuse_missing(missing: Flags, name: str) -> None:
    if how_many := np.count_nonzero(missing):
        raise ValueError(
            f"{name} has {how_many:,} missing or infinite value{'s' if how_many > 1 else ''}, the "
            f"first at position {missing.argmax()} (counting from 0). Fill them in, or drop "
            "those cases from every argument."
        )


def floats(array: NDArray, name: str) -> Floats:
    if array.dtype.kind in "USO":
        raise ValueError(
            f"{name} must hold numbers, but holds text such as {array[:1].tolist()[0]!r}. "
            "Check that it is the right column, and convert it to numbers."
        )
    return array.astype(np.float64, copy=False)


def distinct_labels(array: NDArray, name: str) -> list[Label]:
    """The distinct labels in a column, sorted, as plain Python values."""
    if array.dtype.kind in "USO":
        found = set(array.tolist())
        return sorted(text.item() if isinstance(text, np.generic) else text for text in found)
    low, high = array.min(), array.max()
    two_at_most = ((array == low) | (array == high)).all()  # the usual case needs no sorting
    distinct = np.array([low, high]) if two_at_most else unique(array)
    if array.dtype.kind == "f" and (fractions := distinct[distinct % 1 != 0]).size:
        advice = "If they are probabilities, apply a threshold first, as in scores >= 0.5."
        if name == "y_true":
            advice = "The truth comes first: are the arguments swapped? Scores need a threshold."
        raise ValueError(
            f"{name} must hold class labels, but has fractions such as {fractions[0]}. "
            f"{advice} If they are quantities, use mae, rmse or r2. "
            "If they are the names of classes, pass them as text."
        )
    if array.dtype.kind != "i" and max(-float(low), float(high)) >= 2**53:
        raise ValueError(
            f"{name} has labels too large to tell apart as numbers. Pass them as text."
        )
    labels = distinct[: 1 if low == high else None].tolist()
    return [int(label) for label in labels] if array.dtype.kind == "f" else labels


def unique(array: NDArray) -> NDArray:
    """Asking for the counts makes numpy sort, which is several times quicker than its hashing."""
    return np.unique(array, return_counts=True)[0]


def _kind(label: Label) -> type:
    return next((kind for kind in (str, bytes) if isinstance(label, kind)), Real)


def positive_label(labels: list[Label], pos_label: Label, advice_for_many: str) -> Label:
    if len(labels) > 2:
        raise ValueError(
            f"This needs two classes, but there are {len(labels):,} "
            f"labels: {listed_labels(labels)}. " + advice_for_many
        )
    if pos_label is None:
        if set(labels) <= {0, 1} or set(labels) <= {-1, 1}:
            return True if isinstance(labels[0], bool) else 1
        raise ValueError(
            f"The labels are {listed_labels(labels)}. Say which class is positive (the one you are "
            f"looking for) with pos_label, as in pos_label={labels[-1]!r}."
        )
    if isinstance(pos_label, (str, bytes, *NUMBER)) and not _is_missing(pos_label):
        if pos_label in labels:
            return labels[labels.index(pos_label)]
        if len(labels) == 1 and _kind(pos_label) == _kind(labels[0]):
            return pos_label  # a sample may hold negatives only
    raise ValueError(f"pos_label is {pos_label!r}, but the labels are {listed_labels(labels)}.")
