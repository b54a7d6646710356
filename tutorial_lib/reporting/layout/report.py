"""A report's findings, laid out as a document and as data for JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ..._util.wording import as_plain_rate, counted, listed, printable
from ...metrics import Confusion, ConfusionMatrix
from ..judging.findings import FEWEST_PEOPLE, Caution, Findings, Measure
from . import measures as _measures
from .document import Block, Document, Drawing, Item, Matrix, Section, Table

if TYPE_CHECKING:
    from ...explore.player import Explorer

_MOST_BANDS = 30


def document(findings: Findings, shows_cases: bool = True) -> Document:
    """Unless it `shows_cases`, no dot in a picture stands for one case's values."""
    measures = findings.measures.values()
    source = f" from {findings.source}" if findings.source else ""
    opening: list[Block] = [
        " ".join(findings.summary),
        _metric_table(measures),
        *_measures.doubt_lines((m.title, m.bounds) for m in measures),
        *_measures.undefined_lines(measures),
    ]
    return [
        Section(f"Report on {counted(findings.n, 'case')}{source}", opening, is_title=True),
        caution_section(findings.cautions, findings.n_groups),
        Section("Counts", _counts(findings), _picture(findings, shows_cases)),
        *(_subgroup_sections(findings) if findings.subgroups else []),
        Section("Notes on the input", [*map(Item, findings.notes)]),
        Section("How the intervals were made", _measures.method_items(measures), folded=True),
    ]


def data(findings: Findings) -> dict[str, Any]:
    matrix = findings.matrix
    found: dict[str, Any] = {
        "task": findings.task,
        "n": findings.n,
        "summary": " ".join(findings.summary),
    }
    if findings.task == "binary":
        found |= {"positive": findings.pos_label, "threshold": findings.threshold}
        found["confusion"] = asdict(matrix) if matrix else None
        found["prevalence"] = findings.prevalence
    elif isinstance(matrix, ConfusionMatrix):
        found |= {"average": "macro", "classes": list(matrix.labels)}
        found["confusion_matrix"] = matrix.counts.tolist()
    return found | {
        "n_groups": findings.n_groups,
        **_measures.measure_data(findings.measures),
        "cautions": caution_data(findings.cautions),
        "notes": findings.notes + _measures.undefined_lines(findings.measures.values()),
        "subgroups": [
            {"subgroup": str(name), **data(part)} for name, part in findings.subgroups.items()
        ],
    }


def explorer(findings: Findings) -> "Explorer | None":
    cases = findings.cases
    if cases.scores is None:
        return None
    from ...explore import threshold

    # The slider counts these cases, so at another prevalence only the rates that stay are true.
    only: dict[str, Any] = {"metrics": ("recall", "fpr")} if findings.prevalence else {}
    names = findings.class_names if isinstance(findings.pos_label, str) else None
    return threshold(cases.actual, cases.scores, start=findings.slider_start, names=names, **only)


def caution_data(cautions: list[Caution]) -> list[dict[str, Any]]:
    return [asdict(caution) | {"chapter": caution.chapter} for caution in cautions]


def caution_section(cautions: list[Caution], n_groups: int | None) -> Section:
    limits = (
        "These numbers hold for new cases only if these ones were used neither for training nor "
        "for tuning, and if the new cases are like them. The intervals take the "
        f"{'cases' if n_groups is None else 'groups'} as independent."
    )
    none = [] if cautions else ["None of the checks raised one."]
    return Section("Cautions", [*cautions, *none, limits])


def _metric_table(measures: Iterable[Measure]) -> Table:
    headings = ["Metric", "Model", "95% interval", "Baseline", "Baseline's rule"]
    rows = [
        [
            _measures.directed_title(m),
            m.written(m.value),
            _measures.starred_span(m.bounds, m),
            m.written(m.baseline),
            m.baseline_rule,
        ]
        for m in measures
    ]
    return Table("Metrics", [headings, *rows], words=(0, 4))


def _picture(findings: Findings, shows_cases: bool) -> Drawing | None:
    cases, matrix, prevalence = findings.cases, findings.matrix, findings.prevalence
    if isinstance(matrix, ConfusionMatrix):
        return lambda plots: plots.many_classes(matrix)
    if cases.scores is not None and cases.actual.any() and not cases.actual.all():
        calibration = "brier" in findings.measures
        return lambda plots: plots.curves(cases, matrix, prevalence, calibration)
    if findings.task == "binary":
        return (lambda plots: plots.two_classes(matrix, prevalence)) if matrix else None
    if shows_cases:
        return lambda plots: plots.residuals(cases.actual, cases.predicted)
    if bands := min(findings.n // FEWEST_PEOPLE, _MOST_BANDS):
        return lambda plots: plots.mean_residuals(cases.actual, cases.predicted, bands)
    return None


def _counts(findings: Findings) -> list[Block]:
    if isinstance(findings.matrix, Confusion):
        return [Matrix(findings.class_names, findings.matrix._cells())]
    return [] if findings.matrix is None else [_class_table(findings.matrix)]


def _class_table(matrix: ConfusionMatrix) -> Table:
    rates = [matrix.per_class(metric) for metric in ("precision", "recall", "f1")]
    sizes = zip(matrix.labels, matrix.counts.sum(axis=1), matrix.counts.sum(axis=0), strict=True)
    rows = [
        [
            printable(label),
            f"{actual:,}",
            f"{predicted:,}",
            *(as_plain_rate(rate[label]) if actual else "" for rate in rates),
        ]
        for label, actual, predicted in sorted(sizes, key=lambda size: not size[1])
    ]
    return Table("Classes", [["Class", "Actual", "Predicted", "Precision", "Recall", "F1"], *rows])


def _subgroup_sections(findings: Findings) -> list[Section]:
    """The metrics in which gaps were looked for, and then the rest."""
    parts, whole = findings.subgroups, findings.measures
    main = [whole[name] for name in findings.subgroup_metrics]
    rest = [m for name, m in whole.items() if name not in findings.subgroup_metrics]
    rows = [(printable(name), _measures.readings(part.measures)) for name, part in parts.items()]

    def tables(shown: list[Measure]) -> list[Block]:
        each = [(name, part.measures[m.name]) for m in shown for name, part in parts.items()]
        return [*_measures.side_by_side("Subgroup", rows, shown), *_measures.footnotes(each)]

    lead = "Under each value is its 95% interval. The smaller the subgroup, the wider that is."
    heading = f"Subgroups by {printable(findings.by_name)}" if findings.by_name else "Subgroups"
    measures = {name: part.measures for name, part in parts.items()}
    return [
        Section(
            heading,
            [*_on_the_gaps(findings, main), _size_table(parts), lead, *tables(main)],
            lambda plots: plots.subgroups(measures, main),
        ),
        Section("The other metrics for each subgroup", tables(rest), folded=True),
    ]


def _on_the_gaps(findings: Findings, compared: list[Measure]) -> list[str]:
    if len(findings.subgroups) < 2:
        return []
    if any(caution.id == "subgroup-gap" for caution in findings.cautions):
        return ["At least one gap here is more than luck explains: see the cautions."]
    titles = listed([measure.title for measure in compared], str)
    return [
        f"Among {len(findings.subgroups)} subgroups, luck could explain the gaps in {titles}. That "
        "does not show that there are none: a wide interval can hide a large one."
    ]


def _size_table(parts: Mapping[Any, Findings]) -> Table:
    def sizes(part: Findings) -> dict[str, str]:
        cells = {"Cases": f"{part.n:,}"}
        if isinstance(counts := part.matrix, Confusion):
            cells["Positive"] = f"{counts.tp + counts.fn:,} ({counts.prevalence:.1%})"
        if part.n_groups is not None:
            cells["Groups"] = f"{part.n_groups:,}"
        return cells

    headings = ["Subgroup", *sizes(next(iter(parts.values())))]
    rows = [[printable(name), *sizes(part).values()] for name, part in parts.items()]
    return Table("Sizes of the subgroups", [headings, *rows])
