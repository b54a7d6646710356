"""Measures as table cells, footnotes and JSON, for reports and comparisons alike."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from ..._util.wording import as_four_figures, listed, quoted
from ...metrics.estimates.estimate import Bounds
from ..judging.findings import Measure, Reading
from .document import Item, Table

_METRICS_TO_A_TABLE = 4  # as many as fit a terminal, or a phone


def starred_span(bounds: Bounds, measure: Measure) -> str:
    """The star points to one of the `doubt_lines`."""
    return measure.span(bounds) + ("*" if bounds.note else "")


def stacked(reading: Reading | str, measure: Measure) -> str:
    """A table's cell, with the interval under the value. Words stand as they are."""
    if isinstance(reading, str):
        return reading
    return f"{measure.written(reading[0])}\n{starred_span(reading[1], measure)}"


def directed_title(measure: Measure, gap: str = " ") -> str:
    return measure.title + (f"{gap}(lower is better)" if measure.lower_is_better else "")


def readings(measures: Mapping[str, Measure]) -> dict[str, Reading]:
    return {name: (measure.value, measure.bounds) for name, measure in measures.items()}


def side_by_side(
    corner: str,
    rows: Sequence[tuple[str, Mapping[str, Reading | str]]],
    measures: Sequence[Measure],
) -> list[Table]:
    """A column for each measure, in as many tables as that takes."""

    def table(shown: Sequence[Measure]) -> Table:
        headings = [corner, *(directed_title(measure, "\n") for measure in shown)]
        body = [[label, *(stacked(row[m.name], m) for m in shown)] for label, row in rows]
        return Table(f"{corner}: {listed([m.title for m in shown], str)}", [headings, *body])

    count = math.ceil(len(measures) / _METRICS_TO_A_TABLE)
    size = math.ceil(len(measures) / count) if count else 1
    return [table(measures[start : start + size]) for start in range(0, len(measures), size)]


def doubt_lines(titled: Iterable[tuple[str, Bounds]]) -> list[str]:
    """Each note on an interval once, after the titles of those that have it."""
    notes = ((title, bounds.note) for title, bounds in titled)
    return [f"* {titles}. {note}" for note, titles in _titles_by_text(notes).items()]


def footnotes(owned: Sequence[tuple[Any, Measure]]) -> list[str]:
    """For a table of subgroups or models: a line for each cause, naming its metrics and rows."""
    titles = _titles_by_text((m.title, m.bounds.note) for _, m in owned)
    owners = _titles_by_text((quoted(name), m.bounds.note) for name, m in owned)
    undefined = _titles_by_text(
        (quoted(name), line) for name, m in owned for line in undefined_lines([m])
    )
    return [
        *(f"* {titles[note]}, for {owners[note]}. {note}" for note in titles),
        *(f"For {names}: {line}" for line, names in undefined.items()),
    ]


def method_items(measures: Iterable[Measure]) -> list[Item]:
    methods = ((measure.title, measure.bounds.method) for measure in measures)
    return [Item(f"{titles}: {method}.") for method, titles in _titles_by_text(methods).items()]


def _titles_by_text(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    titles: dict[str, dict[str, None]] = defaultdict(dict)
    for title, text in pairs:
        titles[text][title] = None
    return {text: listed(list(each), str) for text, each in titles.items() if text}


def undefined_lines(measures: Iterable[Measure], whose: str = "") -> list[str]:
    return [
        f"{m.title} is {as_four_figures(m.value)}{whose} because {m.why_undefined}."
        for m in measures
        if not math.isfinite(m.value) and m.why_undefined
    ]


def measure_data(measures: Mapping[str, Measure]) -> dict[str, Any]:
    return {
        "metrics": {name: finite(m.value) for name, m in measures.items()},
        "intervals": {name: bounds_data(m.bounds) for name, m in measures.items()},
        "baselines": {
            name: {"value": finite(m.baseline), "rule": m.baseline_rule}
            for name, m in measures.items()
        },
    }


def bounds_data(bounds: Bounds) -> dict[str, Any] | None:
    return asdict(bounds) if math.isfinite(bounds.high - bounds.low) else None


def finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
