"""What the explorer of four counts shows, worked out with no matplotlib."""

import math
from collections.abc import Sequence

from tutorial_lib._util.wording import as_rate
from tutorial_lib.explore.panels.formulas import value_of, working
from tutorial_lib.metrics import Confusion


def sketch(*, metrics: Sequence[str], most: int, longest: float, **cells: int) -> dict[str, list]:
    """The width or text of each moving part, in the order that they are drawn, and the read-out."""
    matrix, full = Confusion(**cells), max(most, *cells.values())
    counts = [matrix.tp, matrix.fn, matrix.fp, matrix.tn]
    rates = [value_of(matrix, metric) for metric in metrics]
    widths_and_texts = [
        *(longest * count / full for count in counts),
        *(0 if math.isnan(rate) else rate for rate in rates),
        *(f"{count:,}" for count in counts),
        *map(as_rate, rates),
    ]
    return {"looks": widths_and_texts, "lines": working(matrix, metrics)}
