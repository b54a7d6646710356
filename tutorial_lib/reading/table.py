"""Columns of text, with a record of how they were read and of every row that cannot be used."""

import re

import numpy as np
from numpy.typing import NDArray

from .._util.wording import counted, listed, quoted, row_list
from .cells import CURRENCIES, is_missing, label_key
from .column import Column


class Table:
    def __init__(self, columns: list[Column], header_row: int, separator: str) -> None:
        self.columns, self.header_row, self.separator = columns, header_row, separator
        self.rows = columns[0].rows
        self.bad = np.zeros(len(self.rows), dtype=bool)
        self.notes: list[str] = []
        self.private_notes: list[str] = []  # those that quote a row's cells
        self.summary: list[str] = []  # on what a row is
        self.advice: list[str] = []  # on options that would mend bad rows
        self._faults: list[tuple[list[int], str, str]] = []  # the rows, the fault, their cells
        self._n_rows = len(self.rows)

    def column(self, name: str) -> Column:
        """Letter case matters only where it tells two columns apart."""
        found = [each for each in self.columns if each.name == name]
        found = found or [each for each in self.columns if label_key(each.name) == label_key(name)]
        if not found:
            raise ValueError(f"There is no column {quoted(name)}. {self.describe()}")
        if len(found) > 1:
            raise ValueError(f"{len(found)} columns are called {quoted(name)}. Rename all but one.")
        return found[0]

    def describe(self) -> str:
        names = [column.name for column in self.columns if column.name]
        text = f"The columns are {listed(names, limit=40)}."
        if len(names) == 1:
            text = f"There is only one column, {listed(names)}."
        if empty := [column for column in self.columns if column.name and not any(column.cells)]:
            text += f" There is nothing in {listed(empty, str)}."
        if self.header_row > 0 and any(re.fullmatch(r"[-+]?[\d.,]+", name) for name in names):
            text += f" If row {self.header_row} is data, add a row of column names above it."
        elif self.separator and (len(names) == 1 or re.search(r"[\t;,|]", "".join(names))):
            text += " If the rows were split wrongly, set `separator=`."
        return text

    def keep(self, places: NDArray[np.int64]) -> None:
        self.columns = [column.take(places) for column in self.columns]
        self.rows, self.bad = self.rows[places], self.bad[places]

    def reject(self, where: NDArray[np.bool_], fault: str, column: Column | None = None) -> None:
        """Mark rows as unusable. A row is reported once, for the first fault found in it."""
        if not (new := np.flatnonzero(where & ~self.bad)).size:
            return
        self.bad[new] = True
        cells = {column.cells[i].strip(): None for i in new[:1000]} if column else {}
        rows = sorted((column or self).rows[new].tolist())
        fault = f"column {column} {fault}" if column else fault
        self._faults.append((rows, fault, listed([*filter(None, cells)], limit=4)))
        if self.bad.all():
            self.settle_bad_rows(may_drop=False)

    def numbers(self, column: Column) -> NDArray[np.float64]:
        """The column's values. Rows where it has none are rejected."""
        # Programs separate with semicolons where the comma is the decimal mark, and the reverse.
        is_customary = {",": ".", "": ".", ";": ","}.get(self.separator, "?") in column.doubtful
        has_bare = column.doubtful and any(re.fullmatch(r"\D*\d+\D*", c) for c in column.counts)
        if column.doubtful and (has_bare or not is_customary):
            raise ValueError(
                f"Row {column.rows[column.cells.index(column.doubtful)]}, column {column}: "
                f"{quoted(column.doubtful)} has two readings, as its mark may part decimals or "
                'thousands. Name the decimal mark, with `decimal="."` or `decimal=","`.'
            )
        if len(column.finite) < len(column.cells):
            self.reject(column.map(is_missing, bool), "has no value", column)
            self.reject(np.isnan(column.numbers), "is not a number", column)
        for sign in [sign for sign in column.signs if sign in CURRENCIES][1:]:
            self.reject(np.char.count(column.cells, sign) > 0, "is in another currency", column)
        if sign := next(filter(column.signs.__contains__, ",%"), ""):
            first = next(i for i, cell in enumerate(column.cells) if sign in cell)
            example = f"{quoted(column.cells[first])} as {column.numbers[first]:.15g}"
            self.private_notes.append(f"In column {column}, read {example}, and so on.")
        return column.numbers

    def settle_bad_rows(self, may_drop: bool) -> None:
        if not self._faults:
            return
        faults = [(row_list(rows), fault, cells) for rows, fault, cells in sorted(self._faults)]
        n_bad = sum(len(rows) for rows, _, _ in self._faults)
        how_many = f"{n_bad:,} of {counted(self._n_rows, 'row')}"
        how_many += " (counted from 0)" if self.header_row < 0 else ""
        if not may_drop:
            drop = "Mend the file, or leave such rows out with `drop_bad_rows=True`."
            advice = ["Are these the right columns?"] if self.bad.all() else [*self.advice, drop]
            lines = [f"- {rows}: {why}{cells and f' ({cells})'}" for rows, why, cells in faults]
            lines.append(" ".join(dict.fromkeys(advice)))
            raise ValueError("\n".join([f"{how_many} cannot be used:", *lines]))
        self.notes.append(f"Dropped {how_many}, as asked.")
        self.notes += [f"Dropped {rows}: {fault}." for rows, fault, _ in faults]
        self.private_notes += [f"Found {cells} in {rows}." for rows, _, cells in faults if cells]
