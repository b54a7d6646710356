"""From what a caller passes in to the findings: check it, choose the task, and judge."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..._util.progress_bar import progress_bar
from ..._util.wording import counted, listed
from ...metrics.estimates.estimate import ENOUGH_GROUPS
from ...metrics.inputs.arrays import columns, distinct_labels
from ...reading.limits import MAX_ROWS
from ...reading.predictions import Predictions
from ...reading.task import check_class_count, infer_task
from . import answers, binary, multiclass, regression, subgroups
from .cases import Cases, classes_of_columns, numbered, scores_by_class
from .checks import too_good_cautions
from .findings import Caution, Findings, quietly
from .request import Request

_TaskJudge = Callable[[Cases], Findings]


def judge_file(file: Predictions, request: Request) -> Findings:
    file, pos_label = file._settled(request.pos_label, request.task)
    by_name = file._by_name if request.by is None else ""
    request = replace(
        request,
        pos_label=pos_label,
        task=file._task,
        groups=file._groups if request.groups is None else request.groups,
        by=file._by if request.by is None else request.by,
    )
    y_score = file.y_score
    if file._matrix is not None:
        y_score, request = file._matrix, replace(request, classes=file._matrix_classes)
    findings = judge(file.y_true, file.y_pred, y_score, request, rows=file.rows)
    findings.notes[:0], findings.source = file.notes, file._source
    findings.private += file._private_notes
    if file._summary and request.groups is file._groups:
        findings.summary.append(file._summary)
    findings.by_name = by_name or findings.by_name
    return findings


def judge(y_true: Any, y_pred: Any, y_score: Any, request: Request, **known: Any) -> Findings:
    """`known` holds fields of `Cases` that need no check, such as their rows in a file."""
    cases, classes = _checked(y_true, y_pred, y_score, request)
    if request.groups is not None:
        known["groups"] = numbered(request.groups, "groups", y_true)[0]
    cases = replace(cases, **known)
    members = None if request.by is None else subgroups.members(request.by, y_true)
    task, note = _task(cases, request)
    given = cases.predicted
    judge_task: _TaskJudge = regression.judge
    with quietly():
        if task == "binary":
            cases, setting = binary.settle(cases, request)
            judge_task = partial(binary.judge, setting)
        elif task == "multiclass":
            cases = multiclass.settle(cases, classes, request)
            judge_task = partial(multiclass.judge, classes)
        findings = _findings(judge_task, cases)
        if members is not None:
            _add_subgroups(findings, members, judge_task)
            findings.by_name = str(getattr(request.by, "name", None) or "")
    if given is not None and findings.applied_threshold is not None:
        findings.notes.insert(0, "The predicted classes were not used: the threshold decides.")
    elif given is not None and cases.off_list is not None:
        answers.add_off_list_caution(findings, given[cases.off_list])
    findings.summary += [note] if note else []
    return findings


def _checked(y_true: Any, y_pred: Any, y_score: Any, request: Request) -> tuple[Cases, list[Any]]:
    if y_true is None or (y_pred is None and y_score is None):
        raise ValueError("Give the actual values, and the model's y_pred, y_score or both.")
    class_scores = None
    classes: list[Any] = []
    declared = request.classes
    if declared is None and hasattr(y_score, "columns") and y_score.shape[1] > 1:
        declared = classes_of_columns(y_score, distinct_labels(columns(y_true=y_true)[0], "y_true"))
    if declared is not None:
        class_scores, classes = scores_by_class(y_score, declared, y_true)
        check_class_count(classes, "`classes=`")
        y_score = None
        if len(classes) == 2 and request.task != "multiclass":
            positive = binary.positive_class(sorted(classes), request.pos_label)
            y_score, class_scores = class_scores[:, classes.index(positive)], None
    elif getattr(y_score, "ndim", 1) == 2 and y_score.shape[1] > 2:
        raise ValueError(
            f"y_score has {y_score.shape[1]:,} columns. Say which class each one is for, as in "
            "classes=model.classes_."
        )
    given = {"y_true": y_true, "y_pred": y_pred, "y_score": y_score}
    given = {name: values for name, values in given.items() if values is not None}
    # Copies, since the pictures are drawn later and the caller's arrays may have changed by then.
    arrays = {name: array.copy() for name, array in zip(given, columns(**given), strict=True)}
    if (n := len(arrays["y_true"])) > MAX_ROWS:
        raise ValueError(
            f"There are {n:,} cases and the limit is {MAX_ROWS:,}. A random sample of "
            "that many will give nearly the same report."
        )
    predicted = arrays.get("y_pred")
    if predicted is None and class_scores is not None:
        predicted = columns(classes=classes)[0][class_scores.argmax(axis=1)]
    return Cases(arrays["y_true"], predicted, arrays.get("y_score"), class_scores), classes


def _task(cases: Cases, request: Request) -> tuple[str, str | None]:
    """The task, and a note where it was inferred and another reading is plausible."""
    task, note = request.task, None
    if cases.class_scores is not None:
        if task not in (None, "multiclass"):
            raise ValueError(f"A score for each class is for the multiclass task, not {task}.")
        task = "multiclass"
    if cases.predicted is None or cases.scores is not None:
        if task not in (None, "binary"):
            raise ValueError(f"Scores are for the binary task. For {task}, give predictions alone.")
        return "binary", None
    if task is None:
        task, note = infer_task(cases.actual, cases.predicted)
    if task != "binary" and request.pos_label is not None:
        values = sorted({*cases.actual.tolist(), *cases.predicted.tolist()}, key=str)
        raise ValueError(
            f"A positive class is for two classes, but the task is {task}, and the values are "
            f"{listed(values, limit=6)}. "
            "Leave out `pos_label=`, or mend the values that should not be there."
        )
    for option in ("threshold", "fp_cost", "prevalence"):
        if task != "binary" and getattr(request, option) is not None:
            raise ValueError(f"`{option}=` is for two classes, but the task is {task}.")
    return task, note


def _findings(judge_task: _TaskJudge, cases: Cases) -> Findings:
    findings = judge_task(cases)
    findings.cautions += too_good_cautions(findings)
    if cases.groups is not None:
        findings.n_groups = int(np.count_nonzero(np.bincount(cases.groups)))
        groups = counted(findings.n_groups, "group")
        findings.summary.append(f"The cases come from {groups}, and the intervals allow for that.")
        if findings.n_groups < ENOUGH_GROUPS:
            text = (
                f"With only {groups}, the intervals are rough, however many rows there are. They "
                f"need about {ENOUGH_GROUPS} groups to be trusted."
            )
            findings.cautions.append(Caution("few-groups", text, "uncertainty"))
    return findings


def _add_subgroups(findings: Findings, members: dict[Any, Any], judge_task: _TaskJudge) -> None:
    with progress_bar("Scoring subgroups", findings.n) as advance:
        for done, (name, positions) in enumerate(members.items(), 1):
            part = _findings(judge_task, findings.cases.take(positions))
            part.measures = {key: part.measures[key] for key in findings.measures}
            findings.subgroups[name] = part
            advance(done / len(members))
    compared = subgroups.COMPARED[findings.task]
    findings.subgroup_metrics = [name for name in compared if name in findings.measures]
    findings.cautions += subgroups.gap_cautions(findings)
