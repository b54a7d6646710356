"""The text of a cell: as a gap, a label or a number."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice

CURRENCIES = "$€£¥"
# "None" and "-" are not here: they are classes at least as often as gaps.
_MISSING = re.compile(r"|na|n/a|nan|null|<na>|\?|#n/a|#(div/0|value|ref|num|null)!|#name\?", re.I)
_LOOKALIKES = str.maketrans("\u2212\uff0d\uff0e\u00a0\u202f\u2019", "--.  '")
_NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-+]?)[{CURRENCIES}]? ?(?=[{mark}]?\d)"
        rf"(?P<whole>[1-9]\d{{0,2}}(?:[{thousands} ']\d{{3}})+|\d*)(?:[{mark}](?P<fraction>\d*))?"
        rf"(?P<power>[eE][-+]?\d+)? ?(?P<unit>[%{CURRENCIES}]?)"
    )
    for mark, thousands in [(".", ","), (",", ".")]
}
_WRAPPED = re.compile(
    r"(?:(?:(?:np|numpy|tf|torch)\.\w+|tensor|[aA]rray|DenseVector)\(\[*|\[+|(?=b'))"
    r"(?:(?P<values>(?:[-+.\deE,\s]|nan|True|False)++)|b?'(?P<text>[^']*)')\]*(?:[, ]*\w+=.*)?\)?"
)


def is_missing(cell: str, keep_na: bool = False) -> bool:
    return not cell.strip() if keep_na else bool(_MISSING.fullmatch(cell.strip()))


def visible(text: str) -> str:
    return re.sub("[\x00\u200b\ufeff]", "", text).strip()


def label_key(text: str, keep_case: bool = False) -> str:
    """Text without the differences that people overlook, so that "Spam " is "spam."."""
    text = " ".join(visible(unicodedata.normalize("NFKC", text)).split())
    text = re.sub(r"(?<=\d)[.,]0$", "", text.removesuffix(".")) or text
    return text if keep_case else text.casefold()


def squeezed(text: str) -> str:
    if text.isascii() and text.isalnum():  # far quicker, and most text is
        return text.lower()
    return "".join(filter(str.isalnum, label_key(text)))


def as_number(cell: str, mark: str) -> float:
    """The value of 2.5, $1,200 or 57%, given the decimal mark. NaN for anything else."""
    if not (parts := _NUMBER[mark].fullmatch(cell.translate(_LOOKALIKES).strip())):
        return math.nan
    whole = re.sub(r"\D", "", parts["whole"])
    value = float(f"{parts['sign']}0{whole}.{parts['fraction'] or 0}{parts['power'] or ''}")
    return float(f"{value / 100:.15g}") if parts["unit"] == "%" else value


def evident_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that most cells need. 1,234 could be either, so it settles nothing."""
    votes: Counter[str] = Counter()
    for cell in islice((cell for cell in cells if "." in cell or "," in cell), 2000):
        marks = [mark for mark in ".," if not math.isnan(as_number(cell, mark))]
        votes.update(marks if len(marks) == 1 else [])
    return max(votes, key=votes.__getitem__, default=None)


def unwrapped(cell: str) -> list[str]:
    """The values in Python's picture of them: tensor(1), [45.29], b'cat' or [0.6, 0.4]."""
    if (text := cell.strip()).startswith("["):
        text = re.sub(r"np\.\w+\(([^()]*)\)", r"\1", text)
    if not (match := _WRAPPED.fullmatch(text)):
        return []
    return match["values"].replace(",", " ").split() if match["values"] else [match["text"]]
