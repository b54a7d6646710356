"""The cases that a report judges, and the checks on what may come with them."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._util.wording import counted, listed, natural_order
from ...metrics.inputs.arrays import Counts, Flags, Floats, columns, distinct_labels, floats
from ...metrics.inputs.options import NUMBER
from ...metrics.inputs.scores import FLOAT32_SLACK, stray_scores

_MOST_NAMES_SORTED = 1000  # more are groups, whose order nobody sees


@dataclass(frozen=True)
class Cases:
    """Each array has one entry for each case."""

    actual: NDArray[Any]
    predicted: NDArray[Any] | None = None
    scores: NDArray[Any] | None = None
    class_scores: Floats | None = None  # a column for each class
    groups: Counts | None = None  # each case's group, as a number from 0
    rows: Counts | None = None  # in the file
    off_list: Flags | None = None  # which answers are none of the classes, if any is

    def take(self, positions: NDArray[Any]) -> Cases:
        arrays = (getattr(self, field.name) for field in fields(self))
        taken: list[Any] = [None if array is None else array[positions] for array in arrays]
        return Cases(*taken)

    def answered(self) -> tuple[NDArray[Any], Floats]:
        """The predictions and the scores of the cases whose answer was on the list."""
        cases = self if self.off_list is None else self.take(~self.off_list)
        assert cases.predicted is not None and cases.scores is not None
        return cases.predicted, cases.scores

    def place(self, position: int) -> str:
        """Where the user will find this case."""
        if self.rows is None:
            return f"position {position}, counting from 0"
        return f"row {self.rows[position]}"


def are_probabilities(scores: Floats) -> bool:
    return bool(scores.min() >= 0 and scores.max() <= 1)


def checked_scores(cases: Cases, threshold: float | None) -> Floats:
    """One score for each case. Without a threshold, odd ones leave their scale in doubt."""
    assert cases.scores is not None
    scores = _as_scores(cases.scores)
    if threshold is None and len(strays := np.flatnonzero(stray_scores(scores))):
        raise ValueError(
            f"The scores look like probabilities, but for {len(strays):,} outside 0 to 1, such as "
            f"{scores[strays[0]]:.15g} ({cases.place(strays[0])}). If that stands for no score, "
            "leave such cases out. If it is a real score, clip the scores to 0 and 1, or give a "
            "report a `threshold=`."
        )
    return scores


def _as_scores(values: Any) -> Floats:
    """Numbers, in which a probability that only rounding took past 0 or 1 is put back."""
    scores = floats(columns(y_score=values)[0], "y_score")
    is_near = scores.min() >= -FLOAT32_SLACK and scores.max() <= 1 + FLOAT32_SLACK
    return scores.clip(0, 1) if is_near and scores.max() > FLOAT32_SLACK else scores


def numbered(values: Any, name: str, y_true: Any) -> tuple[Counts, list[Any]]:
    """Each case's place among the distinct values, and those values in order.

    Anything can name a group: a number, text, a date, or a band from `pd.cut`.
    """
    import pandas as pd

    if isinstance(values, str):
        raise ValueError(
            f"{name} needs a value for each case, as in {name}=table[{values!r}], not a column's "
            "name. For a file, give the name to read_predictions."
        )
    if np.ndim(values) == 0 or np.shape(values)[1:] not in ((), (1,)):
        raise ValueError(
            f"{name} must be one column, with a value for each case. To cross two columns, join "
            f'them as text, as in {name}=table["sex"] + ", " + table["region"].'
        )
    if np.ndim(values) == 2:
        values = pd.DataFrame(values).iloc[:, 0]
    column = pd.Series(values)
    codes, distinct = pd.factorize(column, sort=True)
    marked = np.where(codes < 0, np.nan, 0.0)  # for the usual checks of length, gaps and index
    indexed = pd.Series(marked, column.index) if isinstance(values, pd.Series) else marked
    columns(**{"y_true": y_true, name: indexed})
    if distinct.dtype.kind in "iuf":  # there may be very many
        return codes, distinct.tolist()
    names = [each if isinstance(each, (str, *NUMBER)) else str(each) for each in distinct.tolist()]
    if column.dtype == "category" or len(names) > _MOST_NAMES_SORTED:
        return codes, names
    order = sorted(range(len(names)), key=lambda code: natural_order(str(names[code])))
    return np.argsort(order)[codes], [names[code] for code in order]


def classes_of_columns(y_score: Any, labels: list[Any]) -> list[Any] | None:
    """The class that each column of a DataFrame is named for, as in "tea" or "prob_tea"."""
    names = getattr(y_score, "columns", None)
    if names is None or hasattr(names, "step"):  # a RangeIndex only numbers the columns
        return None
    by_text = {str(label): label for label in labels}

    def class_of(name: str) -> Any:
        word_starts = [0, *(gap.end() for gap in re.finditer(r"[\W_]", name))]
        endings = [text[start:] for start in word_starts for text in (name, name.rstrip(")]"))]
        return next((by_text[ending] for ending in endings if ending in by_text), None)

    found = [class_of(str(name)) for name in names]
    return found if len(found) == len(labels) and set(found) == set(labels) else None


def scores_by_class(y_score: Any, classes: Any, y_true: Any) -> tuple[Floats, list[Any]]:
    """The matrix from `predict_proba`, and the class of each of its columns."""
    if y_score is None or np.ndim(y_score) != 2:
        raise ValueError(
            "`classes=` names the columns of a matrix of scores. Pass the whole of "
            "model.predict_proba(X) as y_score, or leave it out."
        )
    labels = columns(classes=classes)[0].tolist()
    n_columns = np.shape(y_score)[1]
    if not len(set(labels)) == len(labels) == n_columns > 1:
        raise ValueError(
            f"y_score has {counted(n_columns, 'column')}, and the classes are {listed(labels)}. "
            "It needs two or more, and a different class for each, as in model.classes_."
        )
    labels = classes_of_columns(y_score, labels) or labels
    actual = columns(y_true=y_true)[0]
    if unscored := [label for label in distinct_labels(actual, "y_true") if label not in labels]:
        raise ValueError(
            f"y_true holds {listed(unscored)}, but the scores are for the classes "
            f"{listed(labels)}. Each class needs a column, and must be spelt the same way."
        )
    table = y_score.iloc if hasattr(y_score, "iloc") else np.asarray(y_score)
    columns(y_true=y_true, y_score=table[:, 0])
    return np.array([_as_scores(table[:, k]) for k in range(n_columns)]).T, labels
