"""What programs add to a table: wrapping around values, and rows that are not cases."""

import re
from dataclasses import replace

import numpy as np

from .._util.wording import quoted
from .cells import unwrapped
from .column import Column
from .table import Table

_SUMMARY = re.compile(r"\s*((grand |sub)?totals?|sum|summe|gesamt|mean|average):?\s*", re.I)
_ORANGE_TYPES = {"class", "meta", "discrete", "continuous", "string"}
_WEKA_LABEL = re.compile(r"\d+:(?P<quote>'?)(?P<label>.*)(?P=quote)")  # 2:'not spam'
_LAST_ROWS = 6  # as many summaries as may close a table


def tidy(table: Table) -> None:
    if [column.name for column in table.columns[:4]] == ["inst#", "actual", "predicted", "error"]:
        _strip_weka_marks(table)
    table.columns = [_unwrap(table, column) for column in table.columns]
    places, first = np.arange(len(table.rows)), table.columns[0]
    for column in table.columns:  # Orange writes two more rows of header
        kind = column.cells[1] if len(places) > 3 else ""
        if kind in _ORANGE_TYPES and kind not in column.cells[2:]:
            table.reject(places < 2, "more about the columns, not a case")
    ids = {cell for cell in first.cells[:99] if re.search(r"\d", cell)}
    if len(ids) > len(places[:99]) / 2 and max(first.cells) >= "A":  # a word would stand out
        is_summary = [cell[:1].isalpha() and bool(_SUMMARY.fullmatch(cell)) for cell in first.cells]
        table.reject(np.array(is_summary), "a summary, not a case")
    for column in table.columns:
        for place in places[1:][-_LAST_ROWS:]:
            cell, below = column.cells[place], column.cells[place:]
            if _SUMMARY.fullmatch(cell) and all(column.counts[c] == 1 for c in below):
                table.reject(places >= place, "a summary, not a case")


@np.errstate(all="ignore")
def reject_totals(table: Table, columns: list[Column]) -> None:
    """A row that dwarfs the rest, and in every column is the sum of those above or below it."""
    values = np.nan_to_num([column.numbers for column in columns])
    places, sizes = np.arange(len(table.rows)), abs(values[0])
    largest = sizes.argmax()
    for others in (places < largest, places > largest):
        is_sum = np.allclose(values @ others, values[:, largest], rtol=1e-3, atol=0)
        if others.sum() >= 4 and is_sum and sizes[largest] > 2 * sizes[others].max():
            is_total = ~others if (~others).sum() <= _LAST_ROWS else places == largest
            table.reject(is_total, "is a total or lies beside one, so is not a case", columns[0])


def _unwrap(table: Table, column: Column) -> Column:
    glance = column.cells[:: max(1, len(column.cells) // 200)]
    if not (wrapped := next((cell for cell in glance if len(unwrapped(cell)) == 1), None)):
        return column
    example = f"{quoted(wrapped)} as {quoted(unwrapped(wrapped)[0])}"
    table.private_notes.append(f"In column {column}, read {example}, and so on.")
    bare = column.map(lambda cell: inside[0] if len(inside := unwrapped(cell)) == 1 else cell)
    return replace(column, cells=bare.tolist())


def _strip_weka_marks(table: Table) -> None:
    """Take numbers off labels and stars off probabilities, and name those for what they are."""

    def bare(cell: str) -> str:
        if not (match := _WEKA_LABEL.fullmatch(cell.strip())):
            return cell.lstrip("*")
        return re.sub(r"\\(.)", r"\1", match["label"]) if match["quote"] else match["label"]

    labels = [*table.columns[1].counts, *table.columns[2].counts]
    first_class = next((bare(c) for c in labels if c.startswith("1:") and c != "1:?"), "")
    names = {"prediction": "confidence", "distribution": f"prob_{first_class}"}
    table.columns = [
        replace(column, name=names.get(column.name, column.name), cells=column.map(bare).tolist())
        for column in table.columns
    ]
