"""The findings for two classes."""

import math
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

import numpy as np

from ..._util.wording import (
    WHY_UNDEFINED,
    as_four_figures,
    as_plain_rate,
    counted,
    listed,
    printable,
    quoted,
)
from ...metrics import Confusion, Rates, confusion
from ...metrics.estimates import counts as estimates
from ...metrics.estimates.estimate import Estimate
from ...metrics.estimates.losses import mean_loss
from ...metrics.estimates.prevalence import Reweighting
from ...metrics.inputs.arrays import Flags, class_labels, distinct_labels, positive_label
from ...metrics.inputs.options import case_weights
from ...reading.task import usual_positive
from . import answers
from .cases import Cases, checked_scores
from .checks import FEW_CASES, against_baseline, is_above, wins_more_cases
from .decisions import choose_threshold
from .findings import Caution, Findings, Measure
from .request import Request
from .scores import add_scores

_FLATTERS = "It flatters: the threshold was chosen on these same cases."
_TUNED = Caution(
    "tuned-threshold",
    "The threshold was chosen on these same cases, so the cost and the counts flatter the model. "
    "Choose it on validation cases, and pass it as `threshold=` to judge it on others.",
    "thresholds",
)


@dataclass(frozen=True)
class Setting:
    """What is settled on all the cases, and then holds for each subgroup too."""

    request: Request
    n: int
    classes: list[Any]
    positive: Any
    positive_weight: float | None  # how many times a positive counts, at another prevalence
    threshold: float | None = None
    on_the_threshold: str = ""

    @property
    def negative(self) -> Any:
        return next((label for label in self.classes if label != self.positive), "other")


def settle(cases: Cases, request: Request) -> tuple[Cases, Setting]:
    """The cases with True for the positive class, in `actual` and in any `predicted`."""
    classes = distinct_labels(cases.actual, "y_true")
    if cases.predicted is not None:
        on_either_side = class_labels(cases.actual, cases.predicted)[2]
        classes = on_either_side if len(classes) == 1 else classes
        cases = answers.with_off_list_marked(cases, classes, on_either_side)
    positive = positive_class(classes, request.pos_label)
    is_positive, flagged = cases.actual == positive, None
    if cases.predicted is not None:
        flagged = cases.predicted == positive
        if cases.off_list is not None:
            answers.check_same_labels(cases, classes, distinct_labels(cases.predicted, "y_pred"))
            flagged = np.where(cases.off_list, ~is_positive, flagged)
    scores = None if cases.scores is None else checked_scores(cases, request.threshold)
    cases = replace(cases, actual=is_positive, predicted=flagged, scores=scores)
    weight = _positive_weight(is_positive, request.prevalence)
    setting = Setting(request, len(is_positive), classes, positive, weight)
    if scores is None:
        if request.threshold is not None:
            raise ValueError("`threshold=` needs scores, and there are only predicted classes.")
        return cases, setting
    if flagged is not None:
        answers.check_scores_fit(cases, positive)
        if request.threshold is None and not request.costs:
            return cases, setting
    threshold, sentence = choose_threshold(is_positive, scores, request)
    cases = replace(cases, predicted=None if threshold is None else scores >= threshold)
    return cases, replace(setting, threshold=threshold, on_the_threshold=sentence)


def _positive_weight(is_positive: Flags, prevalence: float | None) -> float | None:
    if prevalence is None:
        return None
    positives = int(is_positive.sum())
    of_positive, of_negative = case_weights(positives, len(is_positive) - positives, prevalence)
    return of_positive / of_negative


def positive_class(classes: list[Any], pos_label: Any) -> Any:
    if len(classes) > 2:
        raise ValueError(
            f"Scores and the binary task need two classes, but there are {len(classes):,}: "
            f'{listed(classes)}. For more, give predicted classes and use `task="multiclass"`, '
            "or a column of scores for each class."
        )
    if pos_label is None and usual_positive(classes) is None:
        raise ValueError(
            f"The classes are {listed(classes)}. Say which is positive (the one that you are "
            "looking for) with `pos_label=`."
        )
    if len(classes) == 2 and pos_label is not None and pos_label not in classes:
        raise ValueError(
            f"The positive class cannot be {quoted(pos_label)}: the classes are {listed(classes)}."
        )
    return positive_label(classes, pos_label, "")


def judge(setting: Setting, cases: Cases) -> Findings:
    is_positive, n = cases.actual, len(cases.actual)
    positives, reweighting = int(is_positive.sum()), None
    if setting.positive_weight is not None and 0 < positives < n:
        reweighting = Reweighting(is_positive, setting.positive_weight, is_subgroup=n < setting.n)
    findings = Findings(
        "binary",
        cases,
        _first_lines(setting, positives, n, reweighting),
        pos_label=setting.positive,
        class_names=(printable(setting.positive), printable(setting.negative)),
        applied_threshold=setting.threshold,
        reweighting=reweighting,
    )
    if cases.predicted is not None:
        _add_decisions(findings, cases.predicted, setting)
    findings.cautions += _class_size_cautions(positives, n - positives)
    if cases.scores is not None:
        add_scores(findings, cases.scores)
    return findings


def _first_lines(
    setting: Setting, positives: int, n: int, reweighting: Reweighting | None
) -> list[str]:
    lines = [
        f"Task: binary. The positive class is {quoted(setting.positive)}, with {positives:,} of "
        f"the cases ({positives / n:.1%})."
    ]
    if reweighting:
        percent = f"{100 * reweighting.prevalence:.4g}%"
        lines.append(f"Every figure but the counts is as it would be at a prevalence of {percent}.")
    elif 0 < positives < n:
        lines.append(
            "The figures assume this prevalence: if it differs in use, give it as `prevalence=`."
        )
    if costs := setting.request.costs:
        false_alarm, miss = map(as_four_figures, costs.values())
        lines.append(f"A false alarm costs {false_alarm}, and a miss {miss}.")
    return [*lines, setting.on_the_threshold] if setting.on_the_threshold else lines


def _add_decisions(findings: Findings, flagged: Flags, setting: Setting) -> None:
    cases, request, reweighting = findings.cases, setting.request, findings.reweighting
    is_positive = cases.actual
    findings.matrix = counts = confusion(is_positive, flagged)
    rates = counts.at_prevalence(reweighting.prevalence) if reweighting else counts
    rows = _measures(is_positive, flagged, counts, rates, setting)
    if reweighting:
        rows = [_at_prevalence(measure, flagged, reweighting) for measure in rows]
    if request.costs:
        cost = _cost(findings, flagged, rates, request.costs)
        if setting.threshold is not None and request.threshold is None:
            cost = replace(cost, ungrouped=replace(cost.ungrouped, note=_FLATTERS))
            findings.cautions.append(_TUNED)
        rows.insert(0, cost)
    findings.add(rows)
    if not 0 < counts.prevalence < 1:
        return
    if not request.costs:  # where the errors cost differently, losing on accuracy may be the aim
        if reweighting:
            lead = reweighting.rate(lambda each: each.accuracy - _majority(each), flagged)
            beyond_luck = is_above(lead, 0, cases.groups)
        else:
            baseline_right = is_positive == (counts.prevalence > 0.5)
            beyond_luck = wins_more_cases(flagged == is_positive, baseline_right, cases.groups)
        findings.cautions += _accuracy_cautions(findings.measures, rates.prevalence, beyond_luck)
    if counts.tp + counts.fp in (0, counts.total):
        text = f"The model flags {'every' if counts.tp else 'no'} case."
        topic = "precision and recall"
        if cases.scores is not None:
            text, topic = f"{text} Try another threshold.", "thresholds"
        findings.cautions.append(Caution("one-answer", text, topic))


def _measures(
    is_positive: Flags, flagged: Flags, counts: Confusion, rates: Rates, setting: Setting
) -> list[Measure]:
    """Each is named for a property of `Rates`. The baselines are for the `rates` in use."""
    prevalence, said_yes = rates.prevalence, (rates.tp + rates.fp) / rates.total
    has_negative = len(setting.classes) == 2 or setting.positive not in setting.classes
    commonest = setting.negative if prevalence <= 0.5 and has_negative else setting.positive
    always, always_positive = (f"always say {quoted(c)}" for c in (commonest, setting.positive))
    flag_all = Rates(tp=rates.tp + rates.fn, fp=rates.fp + rates.tn, fn=0, tn=0)
    at_random = "flag as many at random"

    def measure(name: str, title: str, estimate: Estimate, baseline: float, rule: str) -> Measure:
        value = getattr(counts, name)
        estimate = Estimate(value) if math.isnan(value) else replace(estimate, value=value)
        return Measure(name, title, estimate, baseline, rule, WHY_UNDEFINED.get(name, ""))

    def right_among(cases: Flags | None = None) -> Estimate:
        return estimates.share(right, cases)

    right = is_positive == flagged
    both_recalls = estimates.mean_of_shares(right, is_positive * 1)
    f1 = estimates.f1(is_positive, flagged, counts.f1)
    cells = np.array([counts.tn, counts.fp, counts.fn, counts.tp], dtype=float)
    mcc = estimates.mcc(is_positive, flagged, cells, counts.mcc)
    return [
        measure("accuracy", "Accuracy", right_among(), _majority(rates), always),
        measure("balanced_accuracy", "Balanced accuracy", both_recalls, 0.5, always),
        measure("precision", "Precision", right_among(flagged), prevalence, at_random),
        measure("recall", "Recall", right_among(is_positive), said_yes, at_random),
        measure("specificity", "Specificity", right_among(~is_positive), 1 - said_yes, at_random),
        measure("npv", "NPV", right_among(~flagged), 1 - prevalence, at_random),
        measure("f1", "F1", f1, flag_all.f1, always_positive),
        measure("mcc", "MCC", mcc, 0.0, at_random),
    ]


def _at_prevalence(measure: Measure, flagged: Flags, reweighting: Reweighting) -> Measure:
    if measure.name in ("recall", "specificity", "balanced_accuracy"):  # these do not move
        return measure
    return replace(measure, ungrouped=reweighting.rate(attrgetter(measure.name), flagged))


def _majority(rates: Rates) -> float:
    return max(rates.tp + rates.fn, rates.fp + rates.tn) / rates.total


def _cost(findings: Findings, flagged: Flags, rates: Rates, costs: dict[str, float]) -> Measure:
    is_positive = findings.cases.actual
    if reweighting := findings.reweighting:
        estimate = reweighting.rate(lambda each: each.expected_cost(**costs), flagged)
    else:
        price = np.where(is_positive, costs["fn_cost"], costs["fp_cost"])
        paid, dearer = price * (is_positive != flagged), max(costs.values())
        estimate = mean_loss(rates.expected_cost(**costs), paid, dearer, most=dearer)
    of_all, of_none = costs["fp_cost"] * (1 - rates.prevalence), costs["fn_cost"] * rates.prevalence
    return Measure(
        "expected_cost",
        "Cost per case",
        estimate,
        min(of_all, of_none),
        "flag every case" if of_all < of_none else "flag no case",
        has_units=True,
        lower_is_better=True,
    )


def _accuracy_cautions(
    measures: dict[str, Measure], prevalence: float, beyond_luck: bool
) -> list[Caution]:
    accuracy, advice = measures["accuracy"], ""
    # Precision and recall look at the positives, so they flatter a model when those are common.
    fairer = "precision and recall" if prevalence <= 0.5 else "recall and specificity"
    if measures["balanced_accuracy"].bounds.low > 0.5:
        advice = f"The model does tell the classes apart, so judge it by {fairer}."
    cautions = against_baseline(accuracy, beyond_luck, "baselines", advice)
    if cautions or accuracy.baseline < 0.9:
        return cautions
    text = (
        "One class is rare, so doing nothing already has an accuracy of "
        f"{as_plain_rate(accuracy.baseline)}. Quote {fairer} instead."
    )
    return [Caution("rare-class", text, "baselines")]


def _class_size_cautions(positives: int, negatives: int) -> list[Caution]:
    rarer = min(positives, negatives)
    if not rarer:
        text = "Every case is of one class, so nothing here shows how the model treats the other."
        return [Caution("one-class", text, "confusion matrix")]
    if rarer >= FEW_CASES:
        return []
    side, metric = ("positive", "recall") if rarer == positives else ("negative", "specificity")
    text = (
        f"With only {counted(rarer, f'actual {side}')}, each one moves {metric} by "
        f"{1 / rarer:.3f}. Quote the intervals, and take even those as rough."
    )
    return [Caution(f"few-{side}s", text, "uncertainty")]
