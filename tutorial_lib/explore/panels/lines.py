"""Lines that many pictures have, their colours, and the key to them."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from ...plots import MUTED, SERIES

MODEL, RIVAL = SERIES[0][0], SERIES[1][0]


def gaps(x: ArrayLike, start: ArrayLike, end: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """The data for one line that makes an upright stroke from `start` to `end` at each x."""
    x, start, end = np.broadcast_arrays(x, start, end)
    return np.repeat(x, 3), np.column_stack([start, end, np.full(len(x), np.nan)]).ravel()


def perfect_diagonal(ax: Axes, low: float, high: float) -> Line2D:
    """Where the points would lie, on axes of actual against predicted, if no prediction missed."""
    return ax.plot([low, high], [low, high], ":", color=MUTED, lw=1.2, label="no error")[0]


def key_above(ax: Axes, *lines: Line2D) -> None:
    """A legend out of the way of anything that moves: of these lines, or all labelled ones."""
    handles = lines or ax.get_legend_handles_labels()[0]
    ax.legend(
        handles=handles,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        ncols=len(handles),
        frameon=False,
        fontsize=9,
        borderaxespad=0.1,
        handlelength=1.4,
        handletextpad=0.4,
        columnspacing=1,
    )
