"""From several models' predictions to the findings of a comparison."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._util.wording import counted, listed, quoted, usual_name
from ...metrics.inputs.arrays import columns
from ...reading.predictions import Predictions
from ...reading.task import infer_task
from ..judging.cases import numbered
from ..judging.findings import Caution, Findings, Measure
from ..judging.judge import Request, judge
from .findings import ComparisonFindings, pooled_cautions, pooled_notes
from .verdict import decide

MAX_MODELS = 50
# Fixed before the cases are seen. The first that every model has is used.
_USUAL_METRICS = {
    "binary": ("roc_auc", "balanced_accuracy"),
    "multiclass": ("accuracy",),
    "regression": ("mae",),
}
_MISTAKES_IGNORED = {
    **dict.fromkeys(["recall", "npv"], "false alarms"),
    **dict.fromkeys(["precision", "specificity"], "misses"),
}
_Output = dict[str, NDArray[Any]]  # one model's "y_pred", "y_score" or both


def judge_files(
    files: Mapping[str, Predictions], request: Request, metric: Any
) -> ComparisonFindings:
    """`files` holds each model's columns of one file."""
    settled = {name: file._settled(request.pos_label, request.task) for name, file in files.items()}
    first, pos_label = next(iter(settled.values()))
    models = {name: file for name, (file, _) in settled.items()}
    found = judge_models(
        None if first._right_or_wrong else first.y_true,
        {name: file.y_pred for name, file in models.items() if file.y_pred is not None},
        {name: file.y_score for name, file in models.items() if file.y_score is not None},
        replace(request, pos_label=pos_label, task=first._task, groups=first._groups),
        metric,
        first.rows,
    )
    found.notes[:0] = pooled_notes({name: file.notes for name, file in models.items()})
    found.private += pooled_notes({name: file._private_notes for name, file in models.items()})
    found.summary[:0] = [first._summary] if first._summary else []
    found.source = first._source
    return found


def judge_models(
    y_true: Any, y_pred: Any, y_score: Any, request: Request, metric: Any, rows: Any = None
) -> ComparisonFindings:
    """With no `y_true`, each model's `y_pred` says which cases it got right."""
    if y_true is None:
        return _findings(_right_or_wrong(y_pred, y_score, request), metric or "accuracy")
    actual, outputs = _checked(y_true, {"y_pred": y_pred, "y_score": y_score})
    groups = None if request.groups is None else numbered(request.groups, "groups", y_true)[0]

    def judged_as(task: str) -> ComparisonFindings:
        of_each = replace(request, task=task, groups=None)
        return _findings(_each_judged(actual, outputs, of_each, rows=rows, groups=groups), metric)

    task, doubt = (request.task, None) if request.task else _task(actual, outputs.values())
    found = judged_as(task)
    found.summary += [doubt] if doubt else []
    if doubt and metric is None:
        other = found
        with suppress(ValueError):  # such as too many classes, which rules that reading out
            other = judged_as("multiclass" if task == "regression" else "regression")
        _check_same_verdict(found, other)
    return found


def _findings(models: dict[Any, Findings], metric: Any = None) -> ComparisonFindings:
    first = next(iter(models.values()))
    shared = [name for name in first.measures if all(name in m.measures for m in models.values())]
    chosen = _verdict_metric(metric, first.task, shared)
    measures = {name: found.measures[chosen] for name, found in models.items()}
    verdict = decide(measures, first.n, first.n_groups)
    # What every model's first lines say stands first. The rest of them are notes.
    summary = [line for line in first.summary if all(line in m.summary for m in models.values())]
    notes = pooled_notes({
        name: [line for line in found.summary if line not in summary] + found.notes
        for name, found in models.items()
    })  # fmt: skip
    if metric is None:
        summary.append("For a verdict on another metric, name it with `metric=`.")
    titles = {m.name: m.title for found in models.values() for m in found.measures.values()}
    if partial := [title for name, title in titles.items() if name not in shared]:
        notes.append(f"Left out {listed(partial, str)}, which not every model's output allows.")
    cautions = _one_sided(first.task, first.measures[chosen]) + pooled_cautions(models)
    private = {name: found.private for name, found in models.items()}
    # A private note stands pooled, and a private sentence of a caution as it is.
    hidden = pooled_notes(private) + [text for own in private.values() for text in own]
    return ComparisonFindings(models, shared, chosen, verdict, summary, cautions, notes, hidden)


def _check_same_verdict(*readings: ComparisonFindings) -> None:
    if len({found.verdict.winner for found in readings}) == 1:
        return
    winners = {
        found.leader.task: "none" if found.verdict.winner is None else quoted(found.verdict.winner)
        for found in readings
    }
    raise ValueError(
        "These values could be classes or quantities, and the verdict depends on which. If every "
        f'wrong answer is as bad as any other, use `task="multiclass"` (the winner is '
        f"{winners['multiclass']}). If a near miss is better than a far one, as with ratings, use "
        f'`task="regression"` (the winner is {winners["regression"]}).'
    )


def _right_or_wrong(marks: Any, y_score: Any, request: Request) -> dict[Any, Findings]:
    """Accuracy is all that such marks can show."""
    named = _named_columns(marks, "y_pred")
    if (
        _named_columns(y_score, "y_score")
        or not named
        or replace(request, groups=None, task=None) != Request()
    ):
        raise ValueError(
            "Without the actual values, a comparison takes only whether each model got each case "
            "right. Scores, a positive class and a prevalence need the actual values."
        )
    first_marks = named[0][1]
    outputs = _checked(first_marks, {"y_pred": marks})[1]
    groups = None if request.groups is None else numbered(request.groups, "groups", first_marks)[0]
    models = {}
    for name, output in outputs.items():
        if not set(output["y_pred"].tolist()) <= {0, 1}:
            raise ValueError(
                f"Without the actual values, y_pred[{quoted(name)}] must say whether each case "
                "was right, as 1 and 0 or True and False."
            )
        right = output["y_pred"].astype(bool)
        found = judge(np.ones_like(right), right, None, Request(task="binary"), groups=groups)
        accuracy = replace(found.measures["accuracy"], baseline=np.nan, baseline_rule="")
        summary = ["Each case is marked right or wrong, so accuracy is the only metric."]
        if found.n_groups:
            summary.append(f"The intervals allow for the {counted(found.n_groups, 'group')}.")
        models[name] = replace(
            found,
            summary=summary,
            measures={"accuracy": accuracy},
            cautions=[caution for caution in found.cautions if caution.id == "few-groups"],
            matrix=None,
        )
    return models


def shared_metric(metric: Any, shared: list[str]) -> str:
    if usual_name(metric) not in shared:
        raise ValueError(
            f"These models cannot be compared on {quoted(metric)}. The metrics that they all have "
            f"are {listed(shared, limit=len(shared))}."
        )
    return usual_name(metric)


def _checked(y_true: Any, given: dict[str, Any]) -> tuple[NDArray[Any], dict[Any, _Output]]:
    actual = columns(y_true=y_true)[0]
    outputs: dict[Any, _Output] = defaultdict(dict)
    for role, by_model in given.items():
        for name, values in _named_columns(by_model, role):
            if getattr(values, "ndim", 1) == 2 and values.shape[1] > 2:
                raise ValueError(
                    f"{role}[{quoted(name)}] has {counted(values.shape[1], 'column')}. For more "
                    "than two classes, compare the predicted classes, from model.predict(X)."
                )
            named = {"y_true": y_true, f"{role}[{quoted(name)}]": values}
            outputs[name][role] = columns(**named)[1]
    if len({str(name) for name in outputs}) < len(outputs):
        raise ValueError(f"Two models' names read the same: {listed(list(outputs))}.")
    if len(outputs) < 2:
        raise ValueError(
            f"A comparison needs two or more models, and this one has {len(outputs)}. Give each a "
            'name, as in {"old": old_predictions, "new": new_predictions}. For one, make a report.'
        )
    if len(outputs) > MAX_MODELS:
        raise ValueError(
            f"There are {len(outputs):,} models, and a comparison takes at most "
            f"{MAX_MODELS}. Narrow them down on validation cases first."
        )
    return actual, dict(outputs)


def _named_columns(by_model: Any, role: str) -> list[tuple[Any, Any]]:
    if by_model is None:
        return []
    if not (isinstance(by_model, Mapping) or hasattr(by_model, "columns")):
        raise ValueError(
            f"{role} must give each model a name, as in "
            f'{role}={{"old": old_values, "new": new_values}}, or be a DataFrame with a column '
            "for each model."
        )
    names = list(getattr(by_model, "columns", by_model))
    if len(set(names)) < len(names):
        raise ValueError(f"Two columns of {role} have the same name: {listed(names)}.")
    return [(name, by_model[name]) for name in names]


def _task(actual: NDArray[Any], outputs: Iterable[_Output]) -> tuple[str, str | None]:
    """From all the predictions together, or one model's whole numbers might pass for classes."""
    outputs = list(outputs)
    if any("y_score" in output for output in outputs):
        return "binary", None
    each = [output["y_pred"] for output in outputs]
    is_text = any(values.dtype.kind in "USO" for values in each)
    return infer_task(actual, np.concatenate(each, dtype=object if is_text else None))


def _each_judged(
    actual: NDArray[Any], outputs: dict[Any, _Output], request: Request, **known: Any
) -> dict[Any, Findings]:
    """An error names its model, unless every model meets the same one."""
    models, errors = {}, {}
    for name, output in outputs.items():
        try:
            y_pred, y_score = output.get("y_pred"), output.get("y_score")
            models[name] = judge(actual, y_pred, y_score, request, **known)
        except ValueError as error:
            errors[name] = str(error)
    for name, message in errors.items():
        is_shared = not models and len(set(errors.values())) == 1
        raise ValueError(message if is_shared else f"For the model {quoted(name)}: {message}")
    return models


def _verdict_metric(metric: Any, task: str, shared: list[str]) -> str:
    if not shared:
        raise ValueError(
            "These models have no metric in common: some give only classes, and others only "
            "scores that have no usual threshold. Turn those scores into classes first."
        )
    if metric is None:
        return next(name for name in _USUAL_METRICS[task] if name in shared)
    if usual_name(metric) == "mean_error":
        raise ValueError(
            "The mean error cannot name a winner, since errors on both sides cancel. Use "
            '`metric="mae"` or `metric="rmse"`.'
        )
    return shared_metric(metric, shared)


def _one_sided(task: str, metric: Measure) -> list[Caution]:
    if task != "binary" or metric.name not in _MISTAKES_IGNORED:
        return []
    text = (
        f"{metric.title} leaves out {_MISTAKES_IGNORED[metric.name]}, so a model can lead on it "
        "by its threshold alone. Look at the other metrics before you choose."
    )
    return [Caution("one-sided-metric", text, "precision and recall")]
