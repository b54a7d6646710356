"""The two-by-two confusion matrix, with a count and a bar in each cell."""

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from ...metrics import Confusion
from ...plots import CELLS, INK, MUTED

# Column and row: actual in rows, predicted in columns, positive first.
PLACES = {"tp": (0, 0), "fn": (1, 0), "fp": (0, 1), "tn": (1, 1)}
_MEANINGS = {"tp": "caught", "fn": "missed", "fp": "false alarm", "tn": "cleared"}
_MARGIN = 0.07
FULL_BAR = 1 - 2 * _MARGIN


def matrix_axes(ax: Axes, names: tuple[str, str]) -> None:
    """Label `ax` as an empty matrix whose cells are the unit squares at PLACES."""
    ax.set(xlim=(0, 2), ylim=(2, 0), xlabel="Predicted", ylabel="Actual")
    names = short_names(ax, names)
    ax.set_xticks([0.5, 1.5], names, parse_math=False)
    ax.set_yticks([0.5, 1.5], names, parse_math=False, rotation=90, va="center")
    ax.xaxis.set_label_position("top")
    ax.xaxis.tick_top()
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    for cell, place in PLACES.items():
        ax.add_patch(Rectangle(place, 1, 1, facecolor=(CELLS[cell], 0.13), edgecolor="white", lw=3))


def short_names(ax: Axes, names: tuple[str, str]) -> tuple[str, str]:
    """The two classes' names, cut so that they fit end to end up the side of `ax`."""
    most = int(4.2 * ax.figure.bbox.height / ax.figure.dpi)
    return shortened(names[0], most), shortened(names[1], most)


def shortened(label: str, most: int = 14) -> str:
    """Cut in the middle, since long labels often differ only at one end."""
    tail = (most - 1) // 2
    return label if len(label) <= most else f"{label[: most - 1 - tail]}…{label[-tail:]}"


class MatrixPanel:
    """A bar is full at `most` cases, or at the largest count if that is more."""

    def __init__(
        self, ax: Axes, *, most: int, names: tuple[str, str] = ("positive", "negative")
    ) -> None:
        matrix_axes(ax, names)
        self._most = max(most, 1)
        self._counts, self._bars = {}, {}
        size = 16 if most < 100_000 else 11
        for cell, (x, y) in PLACES.items():
            ax.text(x + 0.5, y + 0.2, cell.upper(), ha="center", weight="bold", color=INK)
            ax.text(x + 0.5, y + 0.35, _MEANINGS[cell], ha="center", size=9, color=MUTED)
            self._counts[cell] = ax.text(x + 0.5, y + 0.66, "", ha="center", size=size, color=INK)
            corner = (x + _MARGIN, y + 0.78)
            ax.add_patch(Rectangle(corner, FULL_BAR, 0.12, facecolor="white"))
            self._bars[cell] = Rectangle(corner, 0, 0.12, facecolor=CELLS[cell])
            ax.add_patch(self._bars[cell])
        self.moving: list[Artist] = [*self._counts.values(), *self._bars.values()]

    def show(self, matrix: Confusion) -> None:
        counts = {cell: getattr(matrix, cell) for cell in PLACES}
        full = max(self._most, *counts.values())
        for cell, count in counts.items():
            self._counts[cell].set_text(f"{count:,}")
            if self._bars[cell].get_width() != (width := FULL_BAR * count / full):
                self._bars[cell].set_width(width)
