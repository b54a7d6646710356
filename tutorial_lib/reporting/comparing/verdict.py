"""Which of several models is best on one metric, if these cases can tell."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Any

from ..._util.wording import counted, listed, quoted
from ...metrics.estimates.differences import difference
from ...metrics.estimates.estimate import LEVEL, Bounds
from ...metrics.estimates.formulas import bisect, critical_value
from ..judging.findings import Measure, Reading, quietly

POWER = 0.8  # how often the suggested number of cases should show a winner
_MOST_GROWTH = 10  # times the cases that there are: beyond this, they cannot support a number
_FITTED = "This is about these fitted models: trained again, they might rank differently."


@dataclass(frozen=True)
class Verdict:
    text: str
    ranked: list[Any]  # the models, from the best score to the worst
    level: float  # of each interval in `leads`, so that all the pairs' hold together
    leads: dict[Any, Reading]  # how far the first model is ahead of each other
    winner: Any = None
    cases_needed: int | None = None  # in all, to tell the first from its closest rival


@quietly()
def decide(measures: Mapping[Any, Measure], n: int, n_groups: int | None) -> Verdict:
    """`measures` holds each model's measure of the same metric."""
    metric = next(iter(measures.values()))
    sign = -1 if metric.lower_is_better else 1
    level = 1 - (1 - LEVEL) / math.comb(len(measures), 2)  # Bonferroni's rule
    ranked = sorted(
        measures, key=lambda name: (math.isnan(measures[name].value), -sign * measures[name].value)
    )
    first, *others = ranked
    leads = {name: _lead(measures[first], measures[name], level) for name in others}
    verdict = Verdict("", ranked, level, leads)
    if unknown := [name for name in others if math.isnan(leads[name][1].low)]:
        lacking = [name for name, m in measures.items() if not m.bounds.method] or unknown
        text = f"There is no verdict, as {metric.title} has no interval for {listed(lacking)}."
        return replace(verdict, text=text)
    close = [name for name in others if leads[name][1].low <= 0]
    if not close:
        sentences = [
            f"{quoted(first)} is {'better' if len(others) == 1 else 'the best'} on {metric.title}, "
            "by more than luck explains.",
            _scores(measures, first, others[0], leads),
        ]
        if sign * (measures[first].value - measures[first].baseline) <= 0:
            sentences.append("Even so, it does no better than the baseline.")
        return replace(verdict, text=" ".join([*sentences, _FITTED]), winner=first)
    sentences = [
        f"These cases cannot tell {listed([first, *close])} apart on {metric.title}.",
        _scores(measures, first, close[0], leads),
    ]
    if beaten := [name for name in others if name not in close]:
        sentences.append(f"{quoted(first)} does beat {listed(beaten)}.")
    growth = max(_growth_needed(*leads[name], level) for name in close)
    needed = None
    if growth == math.inf:
        sentences.append("They show too little of a lead to say how many more would settle it.")
    else:
        units, unit = (n, "case") if n_groups is None else (n_groups, "group")
        more = _rounded_up(units * (growth - 1))
        needed = n + math.ceil(more * n / units)
        sentences.append(f"About {counted(more, f'more {unit}')} would probably show a winner.")
    return replace(verdict, text=" ".join([*sentences, _FITTED]), cases_needed=needed)


def _lead(first: Measure, rival: Measure, level: float) -> Reading:
    higher, lower = (rival, first) if first.lower_is_better else (first, rival)
    lead = difference(higher.estimate, lower.estimate)
    return lead.value, lead.bounds(level)


def _scores(
    measures: Mapping[Any, Measure], first: Any, rival: Any, leads: Mapping[Any, Reading]
) -> str:
    metric, (lead, bounds) = measures[first], leads[rival]
    return (
        f"It is {metric.written(metric.value)} for {quoted(first)} and "
        f"{metric.written(measures[rival].value)} for {quoted(rival)}, a lead of "
        f"{metric.written(lead)}. The true lead could be anywhere from {metric.span(bounds)}."
    )


def _growth_needed(lead: float, bounds: Bounds, level: float) -> float:
    """How many times the cases would show a winner, or infinity if these cannot say.

    The true lead may well be smaller than the one seen. So the power is averaged over every lead
    that fits these cases, which is known as assurance.
    """
    if not lead or bounds.note:
        return math.inf
    z = critical_value(level)
    standard_errors_ahead = z * lead / (lead - bounds.low)

    def is_too_few(growth: float) -> bool:
        expected, spread = standard_errors_ahead * math.sqrt(growth), math.sqrt(1 + growth)
        return NormalDist(expected, spread).cdf(z) > 1 - POWER

    return math.inf if is_too_few(_MOST_GROWTH) else bisect(is_too_few, 1, _MOST_GROWTH)


def _rounded_up(count: float) -> int:
    """To two figures."""
    step = 10 ** max(math.floor(math.log10(count)) - 1, 0)
    return int(math.ceil(count / step) * step)
