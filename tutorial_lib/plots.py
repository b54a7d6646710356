"""The course's look: one palette, and figures that need neither pyplot nor rcParams."""

import base64
import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

# Blue is right and warm is wrong; dark is actually positive and light is actually negative.
# Those two contrasts survive each common kind of colour blindness.
TP, FN, FP, TN = "#0b62a4", "#a8321a", "#f0b040", "#8fcdf0"
CELLS = {"tp": TP, "fn": FN, "fp": FP, "tn": TN}

INK, MUTED, FAINT = "#1b1b1b", "#5f5f5f", "#e4e4e4"
# For models and metrics, which must not look like a cell of the matrix. Each has its own dashes.
SERIES = (("#5b2a86", "-"), ("#00896b", "--"), (INK, ":"), ("#c7609b", "-."))

# At this width matplotlib's usual 10-point text is still legible in a 700-pixel pane.
WIDTH = 7.2
PNG_DPI = 110


class _Picture(Figure):
    """A figure that shows itself at the end of a cell."""

    description = ""

    def __repr__(self) -> str:
        return f"Figure: {self.description}" if self.description else "Figure"

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict, dict]:
        png, canvas, dpi = io.BytesIO(), self.canvas, self.dpi
        try:  # `savefig` gives the same picture, but draws it twice
            self.set_dpi(2 * PNG_DPI)
            FigureCanvasAgg(self).print_png(png, metadata={"Software": None})
        finally:
            self.set_canvas(canvas)
            self.set_dpi(dpi)
        about = {"alt": self.description, "width": round(WIDTH * PNG_DPI)}
        return {"image/png": base64.b64encode(png.getvalue()).decode()}, {"image/png": about}


def new_figure(
    *widths: float, height: float = 3.0, description: str = ""
) -> tuple[Figure, list[Axes]]:
    """A figure with a row of panels of the given relative widths; one panel if none is given.

    `height` is in inches. `description` is the text alternative when the figure is shown alone.
    """
    widths = widths or (1,)
    figure = _Picture(figsize=(WIDTH, height), dpi=100, layout="constrained", facecolor="white")
    figure.description = description
    grid = figure.add_gridspec(1, len(widths), width_ratios=widths, wspace=0.06)
    panels = [figure.add_subplot(grid[column]) for column in range(len(widths))]
    for ax in panels:
        ax.spines[["top", "right"]].set_visible(False)
        ax.spines[["left", "bottom"]].set_color(MUTED)
        ax.tick_params(color=MUTED, labelsize=9)
    return figure, panels
