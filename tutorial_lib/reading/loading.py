"""Step 1: a sheet becomes a table of text, under its row of column names."""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

import numpy as np

from .._util.progress_bar import progress_bar
from .._util.wording import counted, listed, quoted, row_list
from .cells import evident_mark, label_key, squeezed, visible
from .column import Column
from .formats import Sheet
from .limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from .names import has_usual_names, is_telling, suggests
from .options import Options
from .table import Table


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: int  # as the sheet numbers its rows
    names: list[str]  # "" where a column has none
    top: dict[int, list[str]]  # the sheet's first rows that are not empty, by number
    is_familiar: bool


def choose_header(sheets: list[Sheet], name: str | None, wanted: list[str]) -> Header:
    """That of the named sheet, or of the one sheet that has the wanted or the usual names."""
    names = listed([sheet.name for sheet in sheets if sheet.name]) or "none"
    sheets = [s for s in sheets if name is None or label_key(s.name) == label_key(str(name))]
    if not sheets:
        raise ValueError(f"There is no sheet {quoted(name)}. The file's sheets are {names}.")
    if not (headers := [header for sheet in sheets if (header := find_header(sheet, wanted))]):
        raise ValueError("The file is empty.")
    headers = [header for header in headers if header.is_familiar] or headers
    if len(headers) > 1:
        names = listed([header.sheet.name for header in headers])
        raise ValueError(f"The sheets {names} may each hold predictions. Choose one with `sheet=`.")
    return headers[0]


def find_header(sheet: Sheet, wanted: list[str]) -> Header | None:
    """The row that has the wanted or the usual names, or else the first full row."""
    top: dict[int, list[str]] = {}
    for number, row in enumerate(islice(sheet.rows(), MAX_ROWS), start=sheet.first_number):
        if len(row) > MAX_COLUMNS:
            raise ValueError(f"There are {len(row):,} columns and the limit is {MAX_COLUMNS:,}.")
        if any(row) and any(cells := [visible(_as_text(cell)) for cell in row]):
            top[number] = cells
        if len(top) == 100 or len(top) * len(row) > 10 * MAX_COLUMNS:
            break
    if not top:
        return None
    widths = {number: sum(map(bool, cells)) for number, cells in top.items()}
    usual_width = Counter(reversed(widths.values())).most_common(1)[0][0]

    def likelihood(number: int) -> tuple[int, bool, bool]:
        n_wanted = len({*map(str.casefold, top[number])} & {*map(str.casefold, wanted)})
        is_full = widths[number] >= max(2, usual_width - 1)  # an index column has no name
        return n_wanted, has_usual_names(top[number]), is_full

    best = min(top) if sheet.first_number < 1 else max(top, key=likelihood)
    names, below = top[best], [cells for number, cells in top.items() if number > best]
    # R's write.table starts each row with a name, and leaves no cell for it in the header.
    row_names = {row[0] for row in below if len(row) == len(names) + 1 and row[-1]}
    if sheet.separator == ",":  # where the extra cell may come from a decimal comma
        row_names &= {str(n + 1) for n in range(len(below))}
    names = ["", *names] if sheet.separator and len(row_names) == len(below) else names
    return Header(sheet, best, names, top, any(likelihood(best)[:2]))


def load(header: Header, options: Options, wanted: list[str]) -> Table:
    sheet, names, places = header.sheet, header.names, _worth_loading(header, wanted)
    odd: dict[str, list[int]] = defaultdict(list)
    cells = _as_columns(_data_rows(header, len(places), odd), places, header)
    if not cells[0]:
        found = listed([name for name in names if name])
        raise ValueError(f"There are no rows of data below the column names, {found}.")
    skipped = odd["blank"] + odd["names"]
    rows = header.row + 1 + np.arange(len(cells[0]) + len(skipped))
    rows = rows[~np.isin(rows, skipped)]
    mark = evident_mark(cell for row in header.top.values() for cell in row)
    columns = [Column(names[i], cells[i], rows, options.decimal, mark) for i in places]
    table = Table(columns, header.row, sheet.separator)
    for noted, note in [
        ([n for n in header.top if n < header.row], "Skipped {}, above the column names."),
        (odd["names"], "Skipped {}, where the column names are repeated."),
        (odd["few"], "There are fewer cells than column names in {}. Check that none has slipped."),
    ]:
        table.notes += [note.format(row_list(noted))] if noted else []
    fault = f"more cells than names; a value with {quoted(sheet.separator)} needs quotation marks"
    table.reject(np.isin(rows, odd["many"]), fault)
    return table


def _data_rows(header: Header, n_columns: int, odd: dict[str, list[int]]) -> Iterator[Any]:
    """The rows, with a cell for each name. Unusual rows' numbers go into `odd`, by kind."""
    sheet, names, width = header.sheet, header.names, len(header.names)
    most_rows = min(MAX_ROWS, MAX_CELLS // n_columns)
    spellings = {form(name) for name in names for form in (str, str.upper, str.lower)}
    keys = [*filter(None, map(squeezed, names))]
    signs = {"", *spellings}  # in the last cell, of a row that may be no case
    below = islice(sheet.rows(), header.row - sheet.first_number + 1, None)
    rows = below if sheet.separator else ([*map(_as_text, row)] for row in below)
    for number, row in enumerate(islice(rows, most_rows), start=header.row + 1):
        if len(row) == width and row[-1].strip() not in signs:
            yield row
        elif header.row >= 0 and not "".join(row).strip():
            odd["blank"].append(number)
        elif row[-1] in spellings and _repeats(keys, row, number):
            odd["names"].append(number)
        else:
            if sheet.separator and "".join(row[width:]).strip():
                odd["many"].append(number)
            if sheet.separator and any(names[len(row) :]):
                odd["few"].append(number)
            yield [*row[:width], *[""] * (width - len(row))]
    if next(rows, None) is not None:
        raise ValueError(
            f"There are more than {most_rows:,} rows, counting blank ones: the limit for "
            f"{counted(n_columns, 'column')}. A random sample will give much the same."
        )


def _as_columns(rows: Iterator[Any], places: list[int], header: Header) -> dict[int, list[str]]:
    """Many rows at a time, since a step of Python for each cell would take most of the time."""
    columns: dict[int, list[str]] = {place: [] for place in places}
    width, stream = len(header.names), chain.from_iterable(rows)
    held: dict[str, str] = {}  # one copy of each label, which saves memory and is quicker to count
    with progress_bar("Reading", header.sheet.length) as advance, ExitStack() as afterwards:
        if gc.isenabled():  # a workbook sets it off often, and each time it visits every cell
            afterwards.callback(gc.enable)
            gc.disable()
        while batch := list(islice(stream, width * max(50, 4000 // width))):
            held = held if len(held) < 10_000 else {}
            for place, column in columns.items():
                cells = batch[place::width]
                are_labels = cells[0] in cells[1:50]  # IDs and quantities do not repeat so soon
                column += map(held.setdefault, cells, cells) if are_labels else cells
            advance(len(columns[0]) / (header.sheet.length + 1))
    return columns


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    text = str(value.tolist() if hasattr(value, "tolist") else value)
    return "" if text in ("None", "nan", "<NA>", "NaT") else text


def _worth_loading(header: Header, wanted: list[str]) -> list[int]:
    """Every column or, where that would take too much memory, those that may matter."""
    if len(header.names) * header.sheet.length <= MAX_CELLS / 2:
        return list(range(len(header.names)))
    below = [row for number, row in header.top.items() if number > header.row]
    keys = {label_key(text) for row in [wanted, *below] for text in row}  # a class may name one
    splits = {i for row in below for i, cell in enumerate(row) if suggests(cell, "split")}
    telling = {i for i, n in enumerate(header.names) if is_telling(n) or label_key(n) in keys}
    return [i for i in range(len(header.names)) if i < 4 or i in telling | splits]


def _repeats(ours: list[str], row: Any, number: int) -> bool:
    """Whether the row holds the column names again, given those as `squeezed` leaves them."""
    if (first := squeezed(row[0])) and first not in ours:
        return False  # at once, since any row with an empty last cell may come here
    theirs = [*filter(None, map(squeezed, row))]
    if ours != theirs and sorted(ours) == sorted(theirs):
        raise ValueError(f"Row {number} has the column names in another order. Is it a new file?")
    return ours == theirs and len(ours) > 1
