"""The reliability diagram: what a model said against what happened."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from ...metrics import ReliabilityBins, wilson_interval
from ...plots import MUTED, SERIES
from .lines import gaps
from .matrix import shortened


class ReliabilityPanel:
    """A dot for each bin, larger for more cases, on a bar for the 95% interval of its share.

    Both axes run to `top`, and a larger share is drawn at the edge.
    """

    def __init__(self, ax: Axes, positive: str, *, top: float = 1) -> None:
        limits, ticks = (-0.06 * top, 1.06 * top), [0, top / 2, top]
        labels = [f"{tick:g}" for tick in ticks]
        ax.set(xlim=limits, ylim=limits, aspect="equal", xlabel="Probability given (mean of bin)")
        ax.set_ylabel(f"Share that were {shortened(positive)}", parse_math=False)
        ax.set_xticks(ticks, labels)
        ax.set_yticks(ticks, labels if top == 1 else [*labels[:-1], f"{top:g}+"])
        ax.set_title("Dotted line: calibrated\nBars: 95% intervals", size=9)
        ax.plot([0, top], [0, top], color=MUTED, lw=1, ls=":")
        self._top = top
        self._bars = ax.plot([], [], color=SERIES[0][0], alpha=0.6, lw=1.2)[0]
        self._dots = ax.scatter([], [], color=SERIES[0][0], edgecolors="white", lw=0.6, zorder=3)
        self.moving: list[Artist] = [self._bars, self._dots]

    def show(self, bins: ReliabilityBins) -> None:
        said, happened = bins.mean_score, np.minimum(bins.share_positive, self._top)
        positives = (bins.share_positive * bins.cases).round().astype(int)
        intervals = map(wilson_interval, positives.tolist(), bins.cases.tolist())
        low, high = np.minimum([(each.low, each.high) for each in intervals], self._top).T
        self._bars.set_data(*gaps(said, low, high))
        self._dots.set_offsets(np.column_stack([said, happened]))
        shares = bins.cases / bins.cases.sum()
        self._dots.set_sizes((14 + 220 * np.sqrt(shares)).round())
