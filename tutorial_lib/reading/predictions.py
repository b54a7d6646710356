"""What `read_predictions` returns."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._util.wording import counted
from .cells import label_key
from .task import TRUE_OR_FALSE, usual_positive

Scores = NDArray[np.float64]


@dataclass(frozen=True, eq=False, repr=False)
class Predictions:
    """A model's output beside the truth, read from a file. Pass it to `tl.report`.

    `y_true`, `y_pred` and `y_score` are arrays, or None where the file has no such column.
    `notes` says which columns were read, and everything that was merged, skipped or dropped.
    `rows` holds each case's row number in the file.

    Some files score each class (prob_spam, prob_ham). Unless the classes are 0 and 1, `y_score`
    is then None, and `tl.report` takes the scores of the class that you name as positive.
    """

    y_true: NDArray[Any]
    y_pred: NDArray[Any] | None
    y_score: Scores | None
    notes: tuple[str, ...]
    rows: NDArray[np.int64]
    _source: str = ""
    _task: str | None = None
    _summary: str = ""  # what a row was taken to be, for a report's first lines
    _private_notes: tuple[str, ...] = ()  # those of `notes` that a saved page leaves out
    _right_or_wrong: bool = False  # no truth: `y_pred` says which cases the model got right
    _groups: NDArray[Any] | None = None
    _by: NDArray[Any] | None = None
    _by_name: str = ""
    # Where the file shows whose each score is: a column for each of `_matrix_classes`.
    _matrix: Scores | None = None
    _matrix_classes: tuple[Any, ...] = ()

    def _classes(self) -> list[Any]:
        """Those of the truth, and of the predictions too if the truth has only one."""
        classes = set(self.y_true.tolist())
        answers = self.y_pred.tolist() if len(classes) == 1 and self.y_pred is not None else []
        return sorted({*classes, *answers})

    def _settled(self, pos_label: Any, task: str | None) -> tuple["Predictions", Any]:
        """These with the scores that the task and the positive class need, and that class."""
        settled = replace(self, _task=task or self._task)
        if settled._task not in (None, "binary") and self.y_pred is not None:
            matrix = self._matrix if len(self._matrix_classes) > 2 else None
            return replace(settled, y_score=None, _matrix=matrix), pos_label
        if pos_label is None and self._matrix is None and self.y_true.dtype != object:
            return settled, None  # these may be quantities, too many to list as classes
        classes = self._classes()
        if pos_label is None and self.y_true.dtype == object:  # as where some answers are text
            keys = sorted(map(label_key, classes))
            pos_label = keys[1] if keys in (["0", "1"], ["false", "true"]) else None
        pos_label = class_called(pos_label, classes)
        if self._matrix is not None and len(self._matrix_classes) == 2:
            positive = usual_positive(classes) if pos_label is None else pos_label
            scores = self._matrix[:, int(positive == self._matrix_classes[1])]
            settled = replace(settled, y_score=scores, _matrix=None)
        return settled, pos_label

    def __repr__(self) -> str:
        title = f"Predictions for {counted(len(self.y_true), 'case')} from {self._source}"
        return "\n".join([title, *(f"- {note}" for note in self.notes)])


def class_called(name: object, classes: list[Any]) -> Any:
    """The class that a typed name refers to ("Spam", "1.0", "TRUE"), or else the name itself."""
    if name is None or name in classes:
        return name
    key = label_key(str(name))
    spellings = (c for c in classes if label_key(str(c)) == key or c == TRUE_OR_FALSE.get(key))
    return next(spellings, name)
