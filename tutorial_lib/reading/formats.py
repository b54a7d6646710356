"""From the bytes of a file, or a DataFrame, to sheets of cells. Libraries do each step."""

import csv
import gzip
import io
import json
import math
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, repeat
from typing import Any

import charset_normalizer

from .._util.wording import quoted
from .limits import MAX_LINE_LENGTH, MAX_ROWS, UNPACKED_PER_BYTE, check_size
from .names import has_usual_names
from .options import Options

ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "cp932", "gb18030", "cp949"]
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " ", r"\t": "\t"}
_SAVE_AGAIN = "Save it as CSV UTF-8, or as an Excel workbook (.xlsx)."


@dataclass(frozen=True)
class Sheet:
    rows: Callable[[], Iterator[Sequence[Any]]]  # each call starts at the top
    length: int  # roughly, in rows
    name: str = ""
    separator: str = ""  # only separated text has one, and its cells are text already
    note: str = ""
    first_number: int = 1  # less than 1 where the column names come first and are not a row


def open_sheets(content: bytes, options: Options, limit: int) -> list[Sheet]:
    """Go by the content, since files are often saved under the wrong extension."""
    if content.startswith(b"\x1f\x8b"):
        with _reading("gzip"), gzip.open(io.BytesIO(content)) as file:
            content = file.read(limit + 1)
        check_size(len(content), limit, "unpacks to")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(f"This is an old Excel file (.xls) or has a password. {_SAVE_AGAIN}")
    if content.startswith(b"PK\x03\x04"):
        return _workbook_sheets(content, UNPACKED_PER_BYTE * limit)
    if content.startswith(b"PAR1\x15"):
        return [_parquet_sheet(content, UNPACKED_PER_BYTE * limit)]
    return [_text_sheet(content, options)]


def frame_sheet(frame: Any) -> Sheet:
    """The index comes first, as it does in the file that `to_csv` writes."""
    names = ["" if name in (None, *frame) else str(name) for name in frame.index.names]
    names += [" ".join(map(str, n)) if isinstance(n, tuple) else str(n) for n in frame.columns]
    flat = frame.set_axis(range(frame.shape[1]), axis=1).reset_index(allow_duplicates=True)
    return Sheet(lambda: chain([names], flat.itertuples(False, None)), len(flat), first_number=-1)


@contextmanager
def _reading(kind: str, advice: str = _SAVE_AGAIN) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each library passes on whatever its own parts raise
        raise ValueError(f"The file cannot be opened as {kind} ({error}). {advice}") from None


def _workbook_sheets(content: bytes, limit: int) -> list[Sheet]:
    import openpyxl

    def rows(sheet: Any) -> Iterator[Sequence[Any]]:
        sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
        with _reading("an Excel workbook"):
            yield from sheet.iter_rows(values_only=True)

    with _reading("an Excel workbook"), warnings.catch_warnings(action="ignore"):  # about styles
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        check_size(sum(part.file_size for part in parts), limit, "unpacks to")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    return [Sheet(partial(rows, s), s.max_row or MAX_ROWS, s.title) for s in book.worksheets]


def _parquet_sheet(content: bytes, limit: int) -> Sheet:
    with _reading("Parquet", "It needs pyarrow: python -m pip install pyarrow. Or save it as CSV."):
        from pyarrow import parquet

        about = parquet.read_metadata(io.BytesIO(content))
        stated = sum(about.row_group(i).total_byte_size for i in range(about.num_row_groups))
        check_size(max(stated, 8 * about.num_rows * about.num_columns), limit, "unpacks to")
        # As categories, so that a long value which repeats is held once.
        table = parquet.read_table(io.BytesIO(content), read_dictionary=about.schema.names)
        return frame_sheet(table.to_pandas())


def _text_sheet(content: bytes, options: Options) -> Sheet:
    codec = options.encoding or _encoding(content)
    top = [line[:2000] for line in islice(_lines(content, codec), 100) if line.strip()] or [""]
    if re.match(r'\s*\[?\s*\{\s*"', "".join(top)):
        return _json_sheet(_lines(content, codec))
    mark = SEPARATORS.get(options.separator or "", options.separator) or _separator(top)
    if not isinstance(mark, str) or len(mark) != 1 or mark in '"\r\n':
        raise ValueError(f'`separator=` takes one character or "tab", not {quoted(mark)}.')
    note = f"The file was read as {codec} text. If its letters look wrong, set `encoding=`."
    note = "" if options.encoding or codec.startswith("utf") else note
    length = max(content.count(b"\n"), content.count(b"\r"))
    return Sheet(lambda: _split(_lines(content, codec), mark), length, separator=mark, note=note)


def _encoding(content: bytes) -> str:
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # The library ranks by how well prose reads, and so puts valid UTF-8 labels (✅, ≤50) last.
    return max((match.encoding for match in matches), key="utf_8".__eq__, default="utf_8")


def _separator(top: list[str]) -> str:
    """That of the line of column names, or else of one that is far from any title or footer."""
    named = (line for line in top if has_usual_names(re.split(r"[\t;,|]", line)))
    line = re.sub(r'"[^"]*"?|\'', "x", next(named, top[len(top) // 2]))
    if not any(mark in line for mark in SEPARATORS.values()):
        return ","  # one column
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS.values())  # beside a semicolon, a comma marks decimals
    with _reading("columns", "Part them by commas, semicolons or tabs, or set `separator=`."):
        return sniffer.sniff(line.strip("\r\n"), "".join(sniffer.preferred)).delimiter


def _lines(content: bytes, codec: str) -> Iterator[str]:
    lines = chain.from_iterable(_batches_of_lines(content, codec))
    return map(str.removeprefix, lines, repeat("\ufeff"))


def _batches_of_lines(content: bytes, codec: str) -> Iterator[list[str]]:
    with _reading(f"{codec} text", f"Set `encoding=` to a name such as cp1250. {_SAVE_AGAIN}"):
        text = io.TextIOWrapper(io.BytesIO(content), encoding=codec, newline="")
        stream = iter(partial(text.readline, MAX_LINE_LENGTH), "")
        while (lines := list(islice(stream, 100))) and max(map(len, lines)) < MAX_LINE_LENGTH:
            yield lines
    if lines:
        raise ValueError(f"A line is longer than the limit, {MAX_LINE_LENGTH:,} characters.")


def _split(lines: Iterator[str], separator: str) -> Iterator[Sequence[str]]:
    number = 1
    try:
        # Strict, or a quote that is never closed would swallow the rows below it.
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            yield row
    except csv.Error as error:
        raise ValueError(
            f"Row {number} cannot be split at {quoted(separator)} ({error}). Look there for a "
            "stray quotation mark or a very long cell, or set `separator=`."
        ) from None


def _json_sheet(lines: Iterator[str]) -> Sheet:
    import pandas as pd

    with _reading("JSON Lines", "Each line must be one case. Give pandas.read_json other JSON."):
        records = [dict(json.loads(line.strip() or "{}")) for line in islice(lines, MAX_ROWS + 1)]
    frame = pd.json_normalize(records).set_axis([""] * len(records))
    return replace(frame_sheet(frame), first_number=0)
