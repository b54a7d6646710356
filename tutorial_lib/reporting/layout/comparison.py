"""A comparison's findings, laid out as a document and as data for JSON."""

import math
from itertools import combinations
from typing import Any

from ..._util.wording import as_level, counted, printable, quoted
from ...metrics.estimates.differences import METHOD
from ..comparing.findings import ComparisonFindings
from ..judging.findings import Reading
from . import measures as _measures
from . import report as _layout
from .document import Block, Document, Item, Section, Table


def brief(findings: ComparisonFindings) -> Document:
    """The sections that are not folded away."""
    leader, verdict = findings.leader, findings.verdict
    source = f" from {findings.source}" if findings.source else ""
    measures = findings.measures(findings.metric)
    return [
        Section(
            f"Comparison of {len(findings.models)} models on {counted(leader.n, 'case')}{source}",
            [verdict.text, " ".join(findings.summary), *_verdict_table(findings)],
            lambda plots: plots.standings(measures, verdict, _baseline(findings, findings.metric)),
            is_title=True,
        ),
        _layout.caution_section(findings.cautions, leader.n_groups),
        Section("Notes on the input", [*map(Item, findings.notes)]),
    ]


def document(findings: ComparisonFindings) -> Document:
    *sections, notes = brief(findings)
    if len(findings.metrics) > 1:
        sections += [
            Section("Every metric for each model", _every_metric(findings), folded=True),
            Section("The differences in every metric", _every_difference(findings), folded=True),
        ]
    methods = _measures.method_items(findings.leader.measures[name] for name in findings.metrics)
    methods.append(Item(f"Differences: {METHOD}."))
    return [*sections, notes, Section("How the intervals were made", methods, folded=True)]


def data(findings: ComparisonFindings) -> dict[str, Any]:
    leader, verdict = findings.leader, findings.verdict

    def reading(value: float, bounds: Any) -> dict[str, Any]:
        return {"estimate": _measures.finite(value), "interval": _measures.bounds_data(bounds)}

    return {
        "task": leader.task,
        "n": leader.n,
        "n_groups": leader.n_groups,
        "summary": " ".join(findings.summary),
        "verdict": {
            "metric": findings.metric,
            "winner": None if verdict.winner is None else str(verdict.winner),
            "text": verdict.text,
            "ranking": [str(name) for name in verdict.ranked],
            "level": verdict.level,
            "leads": {str(name): reading(*lead) for name, lead in verdict.leads.items()},
            "cases_needed": verdict.cases_needed,
        },
        "models": {str(name): _layout.data(found) for name, found in findings.models.items()},
        "differences": [
            {
                "metric": metric,
                "a": str(a),
                "b": str(b),
                **reading(*findings.difference(metric, a, b)),
            }
            for metric in findings.metrics
            for a, b in combinations(findings.models, 2)
        ],
        "cautions": _layout.caution_data(findings.cautions),
        "notes": findings.notes,
    }


def _baseline(findings: ComparisonFindings, metric: str) -> float:
    """NaN where it depends on the model, as flagging as many cases at random does."""
    first, *others = (measure.baseline for measure in findings.measures(metric).values())
    return first if all(math.isclose(first, other) for other in others) else math.nan


def _baseline_cell(findings: ComparisonFindings, metric: str) -> str:
    value = _baseline(findings, metric)
    return "varies" if math.isnan(value) else findings.leader.measures[metric].written(value)


def _verdict_table(findings: ComparisonFindings) -> list[Block]:
    verdict, measures = findings.verdict, findings.measures(findings.metric)
    metric, level = measures[verdict.ranked[0]], as_level(verdict.level)
    title = _measures.directed_title(metric)
    rows = [["Model", f"{title}\n95% interval", f"Behind the first by\n{level} interval"]]
    for name, m in measures.items():
        behind = _measures.stacked(verdict.leads[name], m) if name in verdict.leads else ""
        rows.append([printable(name), _measures.stacked((m.value, m.bounds), m), behind])
    if metric.baseline_rule:
        baseline = _baseline_cell(findings, findings.metric)
        rows.append([f"Baseline\n{metric.baseline_rule}", baseline, ""])
    blocks: list[Block] = [Table("Models", rows)]
    blocks += _measures.doubt_lines((quoted(name), m.bounds) for name, m in measures.items())
    for name, m in measures.items():
        blocks += _measures.undefined_lines([m], f" for {quoted(name)}")
    if len(measures) > 2:
        blocks.append(
            f"Among {len(measures)} models, luck has {math.comb(len(measures), 2)} pairs to work "
            f"on. So each gap gets a {level} interval, and then all of them hold together 95% of "
            "the time."
        )
    return blocks


def _every_metric(findings: ComparisonFindings) -> list[Block]:
    models = {name: findings.models[name].measures for name in findings.verdict.ranked}
    rows: list[tuple[str, Any]] = [(printable(n), _measures.readings(m)) for n, m in models.items()]
    rows.append(("Baseline", {name: _baseline_cell(findings, name) for name in findings.metrics}))
    each = [(name, own[metric]) for metric in findings.metrics for name, own in models.items()]
    shown = [findings.leader.measures[metric] for metric in findings.metrics]
    return [
        "Under each value is its 95% interval.",
        *_measures.side_by_side("Model", rows, shown),
        *_measures.doubt_lines((m.title, m.bounds) for _, m in each),
        *(
            line
            for name, m in each
            for line in _measures.undefined_lines([m], f" for {quoted(name)}")
        ),
    ]


def _every_difference(findings: ComparisonFindings) -> list[Block]:
    first, *others = findings.verdict.ranked
    rows: list[tuple[str, dict[str, Reading]]] = [
        (
            f"minus {printable(name)}",
            {metric: findings.difference(metric, first, name) for metric in findings.metrics},
        )
        for name in others
    ]
    shown = [findings.leader.measures[metric] for metric in findings.metrics]
    return [
        f"Each value is that of {quoted(first)} minus another model's, above its 95% interval. "
        "These are not verdicts: among so many, one may leave out 0 by luck.",
        *_measures.side_by_side(printable(first), rows, shown),
        *_measures.doubt_lines((m.title, row[m.name][1]) for m in shown for _, row in rows),
    ]
