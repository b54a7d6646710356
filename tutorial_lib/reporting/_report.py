"""`tl.report`: choose the task, gather the findings, and offer them in every form."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from numpy.typing import ArrayLike

from .._util.wording import usual_name
from ..metrics import Confusion, ConfusionMatrix, Interval
from ..metrics.estimates.estimate import LEVEL
from ..reading.predictions import Predictions
from ._output import Output
from .judging.findings import Findings
from .judging.judge import judge, judge_file
from .judging.privacy import without_private_text, without_small_subgroups
from .judging.request import Request
from .layout import report as _layout
from .layout.document import Document

if TYPE_CHECKING:
    from ..explore.player import Explorer

Value = TypeVar("Value")

# A file to try: the test half of tl.datasets.thyroid(), with the logistic model's output. It also
# has each patient's sex, and one of the model's inputs: the blood test FTI, if done.
EXAMPLE_FILE = Path(__file__).with_name("thyroid_example.csv")


class ByMetric(dict[str, Value]):
    """A dictionary that also answers to a metric's other names, such as "sensitivity"."""

    def __missing__(self, metric: str) -> Value:
        if usual_name(metric) not in self:
            raise KeyError(f"There is no {metric!r} here. The metrics are {', '.join(self)}.")
        return self[usual_name(metric)]

    def get(self, metric: str, default: Any = None) -> Any:
        return super().get(usual_name(metric), default)


class Report(Output):
    """What `tl.report` found. It shows itself at the end of a cell, and prints as plain text."""

    _findings: Findings
    _layout = _layout

    @property
    def task(self) -> str:
        """The task that was used: "binary", "multiclass" or "regression"."""
        return self._findings.task

    @property
    def n(self) -> int:
        """The number of cases."""
        return self._findings.n

    @property
    def pos_label(self) -> Any:
        """The positive class, or None unless the task is binary."""
        return self._findings.pos_label

    @property
    def confusion(self) -> Confusion | ConfusionMatrix | None:
        """The counts behind the metrics, or None for regression and for a ranking alone."""
        return self._findings.matrix

    @property
    def metrics(self) -> dict[str, float]:
        """Each value, under its name in the library. NaN where undefined."""
        return ByMetric({name: m.value for name, m in self._findings.measures.items()})

    @property
    def intervals(self) -> dict[str, Interval]:
        """Each metric's 95% interval. The ends are NaN where there is none."""
        return ByMetric(
            (name, Interval(estimate=m.value, low=m.bounds.low, high=m.bounds.high, level=LEVEL))
            for name, m in self._findings.measures.items()
        )

    @property
    def baselines(self) -> dict[str, float]:
        """What each metric would be with no model."""
        return ByMetric({name: m.baseline for name, m in self._findings.measures.items()})

    @property
    def subgroups(self) -> dict[Any, Report]:
        """For each value of `by`, a report on its cases alone, at the same threshold."""
        return {name: Report(part) for name, part in self._findings.subgroups.items()}

    @property
    def notes(self) -> tuple[str, ...]:
        """How the input was understood, and whatever was merged or dropped."""
        return tuple(self._findings.notes)

    def _public_document(self) -> Document:
        findings = without_small_subgroups(without_private_text(self._findings))
        return _layout.document(findings, shows_cases=False)

    def _explorer(self) -> Explorer | None:
        return _layout.explorer(self._findings)


def report(
    y_true: ArrayLike | Predictions,
    y_pred: ArrayLike | None = None,
    *,
    y_score: ArrayLike | None = None,
    pos_label: Any = None,
    task: str | None = None,
    groups: ArrayLike | None = None,
    by: ArrayLike | None = None,
    classes: ArrayLike | None = None,
    threshold: float | None = None,
    fp_cost: float | None = None,
    fn_cost: float | None = None,
    prevalence: float | None = None,
) -> Report:
    """Judge a model: the metrics that fit, each with an interval and a baseline, and cautions.

    Give the actual values with predicted classes or quantities (`y_pred`), with scores for the
    positive class (`y_score`), or with both. The result of `tl.read_predictions` stands for all
    three. `task` is "binary", "multiclass" or "regression"; without it, the values decide.

    `groups` says whose each row is, when a patient or customer has several, so that the intervals
    allow for it. `by` splits the cases into subgroups, and each is judged as well. `classes` names
    the columns when `y_score` is the whole of `predict_proba`. A score of at least `threshold` is
    flagged. `fp_cost` and `fn_cost` add the cost per case, and choose a threshold if none is given.
    `prevalence` is the share of positives in use, if these cases were sampled to have another.

    >>> found = report([3, -0.5, 2, 7], [2.5, 0.0, 2, 8])
    >>> found.task, found.metrics["mae"], found.baselines["mae"]
    ('regression', 0.5, 2.125)
    >>> found = report([1, 1, 0, 1, 1, 0], [1, 1, 0, 1, 0, 0], by=["a", "a", "a", "b", "b", "b"])
    >>> found.subgroups["b"].metrics["sensitivity"]
    0.5
    """
    if isinstance(y_true, str | os.PathLike):
        raise ValueError(
            "To report on a file, read it first: tl.report(tl.read_predictions(path))."
        )
    request = Request(
        pos_label=pos_label,
        task=task,
        groups=groups,
        by=by,
        classes=classes,
        threshold=threshold,
        fp_cost=fp_cost,
        fn_cost=fn_cost,
        prevalence=prevalence,
    )
    if not isinstance(y_true, Predictions):
        return Report(judge(y_true, y_pred, y_score, request))
    if y_pred is not None or y_score is not None or classes is not None:
        raise ValueError(
            "The result of read_predictions already holds y_pred and y_score, and their classes."
        )
    return Report(judge_file(y_true, request))
