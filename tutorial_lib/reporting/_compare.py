"""`tl.compare`: several models on the same cases."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from .._util.wording import listed, quoted
from ..metrics import Interval
from ..metrics.estimates.estimate import LEVEL
from ..reading.predictions import Predictions
from ..reading.task import check_task
from ._output import Output
from ._report import Report
from .comparing.findings import ComparisonFindings
from .comparing.models import judge_models, shared_metric
from .judging.judge import Request
from .layout import comparison as _layout
from .layout.text import as_text

if TYPE_CHECKING:
    from pandas import DataFrame


class ModelComparison(Output):
    """What `tl.compare` found. It shows itself at the end of a cell, and prints as plain text."""

    _findings: ComparisonFindings
    _layout = _layout

    @property
    def verdict(self) -> str:
        """In plain words."""
        return self._findings.verdict.text

    @property
    def winner(self) -> Any:
        """The model that beats every other by more than luck explains, or None."""
        return self._findings.verdict.winner

    @property
    def reports(self) -> dict[Any, Report]:
        """Each model's own report, by its name."""
        return {name: Report(found) for name, found in self._findings.models.items()}

    def difference(self, metric: str, a: Any, b: Any) -> Interval:
        """Model a's value minus model b's, with a 95% interval that pairs them case by case."""
        models = self._findings.models
        metric = shared_metric(metric, self._findings.metrics)
        for name in (a, b):
            if name not in models:
                raise ValueError(f"There is no model {quoted(name)}: they are {listed([*models])}.")
        if a == b:
            raise ValueError(f"A difference needs two models, and both are {quoted(a)}.")
        value, bounds = self._findings.difference(metric, a, b)
        return Interval(estimate=value, low=bounds.low, high=bounds.high, level=LEVEL)

    def __repr__(self) -> str:
        """One screen: what a page folds away is left out."""
        text = as_text(_layout.brief(self._findings))
        return f"{text}\n\nThe web page and the JSON add the other metrics, and the methods."


def compare(
    y_true: ArrayLike | None,
    y_pred: Mapping[Any, ArrayLike] | DataFrame | None = None,
    *,
    y_score: Mapping[Any, ArrayLike] | DataFrame | None = None,
    pos_label: Any = None,
    task: str | None = None,
    groups: ArrayLike | None = None,
    metric: str | None = None,
    prevalence: float | None = None,
) -> ModelComparison:
    """Is one of these models better than the others, by more than luck explains?

    `y_pred` and `y_score` are dictionaries or DataFrames, from each model's name to its values for
    the same cases. If `y_true` is None, `y_pred` says whether each model got each case right.
    `pos_label`, `task`, `groups` and `prevalence` are as for `tl.report`.

    The verdict is on one `metric`, which you should choose before you look. Without it, that is
    ROC AUC for scores, balanced accuracy for two classes, accuracy for more, and MAE for
    quantities. It is about these fitted models, and leaves out the luck of training them.

    >>> actual = [1, 0] * 50
    >>> found = compare(actual, {"old": [1, 0] * 35 + [0, 1] * 15, "new": [1, 0] * 45 + [0, 1] * 5})
    >>> found.winner, round(found.difference("accuracy", "new", "old").estimate, 2)
    ('new', 0.2)
    """
    check_task(task)
    if isinstance(y_true, str | os.PathLike | Predictions):
        raise ValueError(
            "Give the actual values first, and then a column for each model, as in "
            'tl.compare(table["actual"], table[["old", "new"]]). For a file, read the table with '
            "pandas, or run metrics-course compare in a terminal."
        )
    request = Request(pos_label=pos_label, task=task, groups=groups, prevalence=prevalence)
    return ModelComparison(judge_models(y_true, y_pred, y_score, request, metric))
