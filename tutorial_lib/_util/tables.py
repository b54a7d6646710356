"""How results show. A matrix has actual classes in rows and predicted classes in columns."""

from collections.abc import Container, Sequence
from dataclasses import fields
from typing import Any

from .markup import render


class ShortRepr:
    """Gives a dataclass a repr with four significant digits, which reads the same anywhere."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self) if field.repr}
        shown = ", ".join(f"{name}={_rounded(value)!r}" for name, value in values.items())
        return f"{type(self).__name__}({shown})"


def _rounded(value: object) -> object:
    return float(f"{value:.4g}") + 0.0 if isinstance(value, float) else value


def html_table(names: Sequence[str], cells: Sequence[Sequence[str]]) -> str:
    """A table whose headers name both axes, for sighted readers and screen readers alike."""
    return render("_util/matrix.html.j2", names=names, cells=cells)


def text_table(names: Sequence[str], cells: Sequence[Sequence[str]]) -> str:
    """The same table, for a terminal."""
    rows = [["", *(f"Predicted {name}" for name in names)]]
    rows += [[f"Actual {name}", *row] for name, row in zip(names, cells, strict=True)]
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]], left: Container[int] = (0,)) -> str:
    """Rows of text in columns, which are flush right unless their number is in `left`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(widths[i]) if i in left else cell.rjust(widths[i])
            for i, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )
