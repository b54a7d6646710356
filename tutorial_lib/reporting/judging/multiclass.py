"""The findings for many classes."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._util.wording import WHY_UNDEFINED, as_plain_rate, counted, listed, quoted
from ...metrics import ConfusionMatrix
from ...metrics.estimates import counts as estimates
from ...metrics.estimates.estimate import Estimate
from ...metrics.estimates.ranks import macro_auc
from ...metrics.inputs.arrays import Counts, Floats, class_codes, distinct_labels
from ...reading.task import check_class_count
from . import answers
from .cases import Cases, are_probabilities
from .checks import against_baseline, few_cases, wins_more_cases
from .findings import Caution, Findings, Measure
from .request import Request
from .scores import ONE_SCORE, probability_measures

OTHER_ANSWERS = "(other answers)"
_SMALL_CLASS = 20
_ROUNDING = 0.005  # of a probability that was saved to two places


def settle(cases: Cases, scored: list[Any], request: Request) -> Cases:
    """The cases, with all the answers in words that are off the list as one.

    `scored` names the columns of any `cases.class_scores`.
    """
    assert cases.predicted is not None
    predicted, classes = cases.predicted, scored or distinct_labels(cases.actual, "y_true")
    given = distinct_labels(predicted, "y_pred")
    are_words = isinstance(classes[0], str) and isinstance(given[0], str)
    labels = classes if are_words else list(dict.fromkeys([*classes, *given]))
    check_class_count(labels, "the actual values and predictions")
    cases = answers.with_off_list_marked(cases, classes, given)
    if request.task is None:
        answers.check_same_labels(cases, classes, given)
    if scored:
        answers.check_class_scores_fit(cases, scored)
    if are_words and cases.off_list is not None:
        pooled = np.where(cases.off_list, OTHER_ANSWERS, predicted.astype(object))
        cases = replace(cases, actual=cases.actual.astype(object), predicted=pooled)
    return cases


def judge(classes: list[Any], cases: Cases) -> Findings:
    """`classes` names the columns of any `cases.class_scores`."""
    assert cases.predicted is not None
    actual, predicted, labels = class_codes(cases.actual, cases.predicted)
    k = len(labels)
    table = np.bincount(actual * k + predicted, minlength=k * k).reshape(k, k)
    matrix = ConfusionMatrix(table, labels=labels)
    rows, notes = _measures(actual, predicted, matrix), []
    if cases.class_scores is not None:
        # A label that is only ever predicted has no column, and no case that would look it up.
        columns = np.array([classes.index(each) if each in classes else -1 for each in labels])
        rows.append(_auc(columns[actual], cases.class_scores, classes))
        if _are_probabilities(cases.class_scores):
            rows += _probability_measures(columns[actual], cases.class_scores)
        else:
            notes.append(
                "A case's scores do not always lie between 0 and 1 and add up to 1, so they were "
                "not judged as probabilities."
            )
    n_classes = int(table.any(axis=1).sum())
    summary = [
        f"Task: multiclass, with {counted(n_classes, 'class')}.",
        "A macro average counts each class equally, however rare.",
    ]
    commonest = table.sum(axis=1).argmax()
    beyond_luck = wins_more_cases(actual == predicted, actual == commonest, cases.groups)
    findings = Findings("multiclass", cases, summary, notes=notes, matrix=matrix)
    findings.add(rows)
    findings.cautions += _cautions(matrix, findings.measures, beyond_luck)
    return findings


def _measures(actual: Counts, predicted: Counts, matrix: ConfusionMatrix) -> list[Measure]:
    sizes, flagged = matrix.counts.sum(axis=1), matrix.counts.sum(axis=0)
    right, n, largest = actual == predicted, len(actual), int(sizes.max())
    always = f"always say {quoted(matrix.labels[sizes.argmax()])}"
    is_real, undefined = sizes > 0, Estimate(math.nan)  # the other labels are only wrong answers
    present, never_predicted = int(is_real.sum()), is_real & (flagged == 0)
    recalls = estimates.mean_of_shares(right, actual)
    return [
        Measure("accuracy", "Accuracy", estimates.share(right), largest / n, always),
        Measure(
            "balanced_accuracy",
            "Balanced accuracy",
            recalls if present > 1 else undefined,
            1 / present,
            always,
            WHY_UNDEFINED["balanced_accuracy"],
        ),
        Measure(
            "precision",
            "Macro precision",
            undefined
            if never_predicted.any()
            else estimates.mean_of_shares(right, predicted, is_real),
            1 / present,
            "guess at random",
            f"the model never predicts {_named(matrix.labels, never_predicted)}",
        ),
        Measure("recall", "Macro recall", recalls, 1 / present, "guess at random"),
        Measure(
            "f1",
            "Macro F1",
            estimates.macro_f1(actual, predicted, matrix.counts),
            2 * largest / (largest + n) / present,  # every other class's F1 is 0
            always,
        ),
    ]


def _auc(column_of_case: Counts, scores: Floats, classes: list[Any]) -> Measure:
    absent = np.bincount(column_of_case, minlength=len(classes)) == 0
    return Measure(
        "roc_auc",
        "Macro ROC AUC",
        macro_auc(column_of_case, scores),
        0.5,
        ONE_SCORE,
        f"no case is actually {_named(classes, absent)}",
    )


def _are_probabilities(scores: Floats) -> bool:
    slack = min(_ROUNDING * scores.shape[1], 0.1) + 1e-9
    return are_probabilities(scores) and bool(abs(scores.sum(axis=1) - 1).max() <= slack)


def _probability_measures(column_of_case: Counts, scores: Floats) -> list[Measure]:
    given_to_truth = scores[np.arange(len(scores)), column_of_case]
    given_to_others = np.einsum("ij,ij->i", scores, scores) - given_to_truth**2
    return probability_measures(
        (1 - given_to_truth) ** 2 + np.maximum(given_to_others, 0),
        -np.log(given_to_truth),
        np.bincount(column_of_case) / len(scores),
        "give each class its share",
        worst_square=2,
    )


def _cautions(
    matrix: ConfusionMatrix, measures: dict[str, Measure], beyond_luck: bool
) -> list[Caution]:
    sizes, hits = matrix.counts.sum(axis=1), matrix.counts.diagonal()
    accuracy, balanced = measures["accuracy"], measures["balanced_accuracy"]
    found = against_baseline(accuracy, beyond_luck, "baselines")
    if (missed := (sizes > 0) & (hits == 0)).any():
        text = f"The model gets no case of {_named(matrix.labels, missed)} right."
        found.append(Caution("class-never-found", text, "many classes"))
    if accuracy.value - balanced.value >= 0.1:
        text = (
            f"The large classes carry the accuracy, {as_plain_rate(accuracy.value)}. With each "
            f"class counted equally it is {as_plain_rate(balanced.value)}."
        )
        found.append(Caution("uneven-classes", text, "many classes"))
    too_few, small = few_cases(sizes.sum()), (sizes > 0) & (sizes < _SMALL_CLASS)
    if small.any() and not too_few:
        text = (
            f"There are fewer than {_SMALL_CLASS} cases of {_named(matrix.labels, small)}, so a "
            "few cases can sway the macro averages."
        )
        found.append(Caution("small-classes", text, "uncertainty"))
    return found + too_few


def _named(classes: Sequence[Any], chosen: NDArray[np.bool_]) -> str:
    labels = list(compress(classes, chosen))
    return ("class " if len(labels) == 1 else "classes ") + listed(labels, limit=6)
