"""One column of text, and what its values are like."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .._util.wording import quoted
from .cells import CURRENCIES, as_number, evident_mark, is_missing, label_key
from .task import is_whole

_MOST_LABELS = 2000


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: list[str]
    rows: NDArray[np.int64]  # each cell's row number in the file
    given_mark: str | None = None  # the decimal mark, if the user has named it
    file_mark: str | None = None  # the one that the file's first rows show

    def __str__(self) -> str:
        return quoted(self.name)

    def take(self, places: NDArray[Any]) -> Self:
        return replace(self, cells=[self.cells[i] for i in places.tolist()], rows=self.rows[places])

    def map(self, change: Callable[[str], Any], dtype: Any = object) -> NDArray[Any]:
        """`change` of each cell, worked out once for each different one."""
        changed = {cell: change(cell) for cell in self.counts}
        return np.fromiter(map(changed.__getitem__, self.cells), dtype, len(self.cells))

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.cells)

    @cached_property
    def labels(self) -> Counter[str]:
        """How often each value occurs, however it is spelt. Of very many, only the first."""
        first = set(islice(dict.fromkeys(self.cells[:10_000]), _MOST_LABELS))
        has_many = len(first) == _MOST_LABELS  # as IDs and quantities do, which are slow to count
        counts = Counter(filter(first.__contains__, self.cells)) if has_many else self.counts
        found: Counter[str] = Counter()
        for cell, count in islice(counts.items(), _MOST_LABELS):
            found[label_key(cell[:200])] += 0 if is_missing(cell) else count
        return +found

    @cached_property
    def signs(self) -> str:
        """The marks and units that occur in the cells, in the order in which they first do."""
        text = "".join(self.cells)
        return "".join(sorted(filter(text.__contains__, ".,_%" + CURRENCIES), key=text.index))

    @cached_property
    def own_mark(self) -> str | None:
        """The decimal mark that the user named, or that these cells show."""
        has_marks = "." in self.signs or "," in self.signs
        return self.given_mark or (evident_mark(self.cells) if has_marks else None)

    @cached_property
    def doubtful(self) -> str:
        """The first number such as 1,234, if nothing shows which is the decimal mark."""
        if self.file_mark or self.own_mark:
            return ""
        return next(filter(re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*").fullmatch, self.counts), "")

    @cached_property
    def numbers(self) -> NDArray[np.float64]:
        """NaN where a cell is not a finite number."""
        mark = self.own_mark or self.file_mark
        mark = mark or ("," if "," in self.doubtful else ".")
        cells = self.cells if mark == "." else (cell.replace(",", ".") for cell in self.cells)
        # Python's own reading is quicker, but takes 1_0 for ten, and any point for a decimal one.
        if "_" not in self.signs and (mark == "." or "." not in self.signs):
            with suppress(ValueError):
                if np.isfinite(values := np.fromiter(map(float, cells), float)).all():
                    return values
        values = self.map(lambda cell: as_number(cell, mark), float)
        return np.where(np.isinf(values), np.nan, values)

    @cached_property
    def finite(self) -> NDArray[np.float64]:
        return self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def words(self) -> Counter[str]:
        """The cells that are neither numbers nor gaps."""
        others = self.take(np.isnan(self.numbers).nonzero()[0]) if len(self.finite) else self
        return Counter({cell: n for cell, n in others.counts.items() if not is_missing(cell)})

    @property
    def may_repeat(self) -> bool:
        """False proves that the cells all differ, far more quickly than `counts` would."""
        return not np.diff(np.sort(np.fromiter(map(hash, self.cells), np.int64))).all()

    @property
    def is_numeric(self) -> bool:
        return len(self.finite) >= max(self.words.total(), 1)

    @cached_property
    def has_fractions(self) -> bool:
        return self.is_numeric and not is_whole(self.finite)

    @property
    def holds_probabilities(self) -> bool:
        return self.has_fractions and bool(np.mean(abs(self.finite - 0.5) <= 0.5) >= 0.75)

    @property
    def has_two_classes(self) -> bool:
        """Or else one, or two with a few slips."""
        commonest = sum(count for _, count in self.labels.most_common(2))
        return len(self.labels) <= 8 and commonest >= 0.85 * self.labels.total()

    @property
    def is_row_counter(self) -> bool:
        if len(self.cells) < 5 or not self.is_numeric or self.has_fractions:
            return False
        steps = np.diff(self.finite)
        is_sas_subset = label_key(self.name) == "obs" and (steps > 0).all()
        is_shuffled = (np.diff(np.sort(self.finite)) == 1).all()
        return bool(is_sas_subset or is_shuffled or np.mean(steps == 1) >= 0.97)
