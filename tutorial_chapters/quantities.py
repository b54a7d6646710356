"""How the chapters' explorers write and draw a few predicted quantities."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from tutorial_lib.explore.panels.lines import MODEL
from tutorial_lib.plots import INK


def as_decimal(value: float, digits: int = 3) -> str:
    """A quantity to at most `digits` decimals, with no trailing zeros and a true minus sign."""
    return f"{round(value, digits):z,g}".replace("-", "−")


def sum_of(values: Sequence[float]) -> str:
    """A sum written out in brackets, such as "(0.5 − 0.5 + 0)"."""
    return "(" + " + ".join(as_decimal(value, 4) for value in values).replace("+ −", "− ") + ")"


def actual_dots(ax: Axes, x: ArrayLike, y: ArrayLike) -> Line2D:
    return ax.plot(x, y, "o", color=INK, ms=5, label="actual", zorder=3)[0]


def predicted_diamonds(ax: Axes, x: ArrayLike, y: ArrayLike) -> Line2D:
    """Hollow, so that a perfect prediction does not hide the actual value."""
    return ax.plot(x, y, "D", color=MODEL, mfc="none", ms=8, mew=1.6, label="predicted")[0]
