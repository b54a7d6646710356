"""Which kind of prediction is being judged."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._util.wording import listed, quoted
from ..metrics.inputs.arrays import positive_label, unique
from .limits import MAX_CLASSES

TASKS = ("binary", "multiclass", "regression")
FEW_CLASSES = 20  # more whole numbers than this may be quantities
TRUE_OR_FALSE = {"1": True, "true": True, "0": False, "false": False}


def check_task(task: str | None) -> None:
    if task is not None and task not in TASKS:
        raise ValueError(f"There is no task {quoted(task)}. The tasks are {listed(TASKS)}.")


def check_class_count(labels: list[Any], where: str, limit: int = MAX_CLASSES) -> None:
    if len(labels) > limit:
        raise ValueError(
            f"There are {len(labels):,} different labels in {where} ({listed(labels, limit=3)}), "
            f"and a report takes at most {MAX_CLASSES} classes. Is this a column of IDs? If the "
            'values are quantities, use `task="regression"`.'
        )


def is_whole(values: NDArray[Any]) -> bool:
    return values.dtype.kind != "f" or bool(np.all(values == np.round(values)))


def whole_as_integers(array: NDArray[Any]) -> NDArray[Any]:
    """Whole numbers as integers, so that class 1 is not shown as 1.0."""
    if array.dtype.kind == "f" and is_whole(array) and np.abs(array).max(initial=0) < 2**53:
        return array.astype(np.int64)
    return array


def usual_positive(classes: list[Any]) -> Any:
    """The class that is positive without being named, if there is one."""
    try:
        return positive_label(classes, None, "")
    except ValueError:
        return None


def infer_task(actual: NDArray[Any], predicted: NDArray[Any]) -> tuple[str, str | None]:
    """The task that the values suggest, with a note where another reading is plausible."""
    if actual.dtype.kind in "USO" or predicted.dtype.kind in "USO":
        is_binary = len({*actual.tolist()}) == 2 or len({*actual, *predicted}) <= 2
        return "binary" if is_binary else "multiclass", None
    if not is_whole(actual):
        labels = unique(actual[:1000])
        are_few = len(labels) <= min(FEW_CLASSES, len(actual) / 3)
        note = 'The few values were taken as quantities. For classes, use `task="multiclass"`.'
        return "regression", note if are_few and np.isin(predicted, labels).all() else None
    if not is_whole(predicted):
        if usual_positive(unique(actual).tolist()) is None:
            return "regression", None
        raise ValueError(
            "y_true holds yes-or-no labels, but y_pred holds fractions. If they are probabilities "
            "or other scores, pass them as y_score=..., or apply a threshold first. If they are "
            'quantities, use `task="regression"`.'
        )
    distinct = len(unique(np.append(actual, predicted)))
    if distinct <= 2 or (distinct == 3 and set(unique(actual).tolist()) == {0, 1}):
        return "binary", None
    found = f"The values are whole numbers, {distinct:,} different ones, and were taken as"
    if distinct <= min(FEW_CLASSES, len(actual)):
        return "multiclass", f'{found} classes. If they are quantities, use `task="regression"`.'
    # A class is often hit exactly, and otherwise missed by any amount. A quantity's miss is near.
    errors = np.abs(np.resize(actual, len(predicted)).astype(float) - predicted)
    are_far = not errors.any() or errors[errors > 0].mean() > 0.5 * actual.std()
    if FEW_CLASSES < distinct <= MAX_CLASSES and np.mean(errors == 0) >= 0.1 and are_far:
        raise ValueError(
            f"The values are {distinct} different whole numbers, which have two readings. If they "
            'number classes, use `task="multiclass"`; if they are quantities, `task="regression"`.'
        )
    return "regression", f'{found} quantities. If they are classes, use `task="multiclass"`.'
