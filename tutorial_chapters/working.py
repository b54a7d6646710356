"""How the chapters' problems write out their working: in Markdown, with results in bold."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal

from tutorial_lib import Confusion, ConfusionMatrix


def as_by_hand(value: float, places: int = 3) -> str:
    """With no trailing zeros, and a half rounded up as it is by hand."""
    # Ten places first, so that a machine's last bit cannot decide which way a half goes.
    rounded = Decimal(f"{value:.10f}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    # Adding 0 drops the sign of -0. The z format would too, but fails in the browser's Python.
    return f"{rounded.normalize() + 0:,f}".replace("-", "−")


def numbers(values: Iterable[float], between: str = ", ") -> str:
    return between.join(map(as_by_hand, values))


def total(values: Iterable[float]) -> str:
    """A sum, written out."""
    return numbers(values, " + ").replace("+ −", "− ")


def result(*steps: str | float) -> str:
    """A line of working, such as "TPR = 3 / 4 = **0.75**"."""
    *before, last = (step if isinstance(step, str) else as_by_hand(step) for step in steps)
    return " = ".join([*before, f"**{last}**"])


def apart(first: float, second: float, by: float = 0.03) -> bool:
    """Whether two scores differ by enough that no rounding can change which is the larger."""
    return round(abs(first - second), 9) >= by


def table(*rows: Sequence[str | float]) -> str:
    """The first row and the first column are the headings."""
    cells = [[cell if isinstance(cell, str) else as_by_hand(cell) for cell in row] for row in rows]
    cells.insert(1, ["---"] * len(cells[0]))
    return "\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in cells) + "\n"


def matrix_table(matrix: ConfusionMatrix) -> str:
    rows = zip(matrix.labels, matrix.counts.tolist(), strict=True)
    return table(
        ["Count", *(f"Predicted {label}" for label in matrix.labels)],
        *([f"Actual {label}", *row] for label, row in rows),
    )


def precision_working(counts: Confusion) -> str:
    return result("Precision", f"{counts.tp} / ({counts.tp} + {counts.fp})", counts.precision)


def recall_working(counts: Confusion) -> str:
    return result("Recall", f"{counts.tp} / ({counts.tp} + {counts.fn})", counts.recall)


def f1_working(counts: Confusion, name: str = "F1") -> str:
    twice = f"2 × {counts.tp}"
    return result(name, f"{twice} / ({twice} + {counts.fp} + {counts.fn})", counts.f1)


def squares(values: Sequence[int]) -> list[int]:
    return [value**2 for value in values]


def differences(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [a - b for a, b in zip(first, second, strict=True)]
