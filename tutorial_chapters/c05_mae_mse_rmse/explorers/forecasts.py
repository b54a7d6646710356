"""Four temperature forecasts to drag, with their errors as lengths and as squares."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tutorial_chapters.examples import ACTUAL, DAYS, PREDICTED, days_panel
from tutorial_chapters.quantities import actual_dots, as_decimal, predicted_diamonds, sum_of
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, gaps, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae, mean_error, mse, rmse
from tutorial_lib.plots import FAINT, MUTED, new_figure

_NAMES = tuple(day.lower() for day in DAYS)
_WORST_MISS = 3


def error_lengths() -> Explorer:
    """Drag four forecasts, and compare the mean of their errors with the errors' lengths."""
    figure, (days, ax) = new_figure(1, 1, height=3.3)
    ax.set(xlim=(-0.6, 5.1), ylim=(-3.7, 3.7), ylabel="Error: actual − predicted (°C)")
    ax.set_xticks([0, 1, 2, 3, 4.4], [*(day[:3] for day in DAYS), "Mean"])
    ax.axhline(0, color=MUTED, lw=1)
    bars = ax.bar([0, 1, 2, 3, 4.4], 0, width=0.6, color=[MODEL] * 4 + [RIVAL])
    labels = [ax.text(bar.get_center()[0], 0, "", ha="center", va="center") for bar in bars]
    labels[-1].set_fontweight("bold")

    def show(predicted: np.ndarray) -> list:
        errors, mean = (ACTUAL - predicted).tolist(), mean_error(ACTUAL, predicted)
        for bar, label, error in zip(bars, labels, [*errors, mean], strict=True):
            bar.set_height(error)
            label.set_y(error + (0.35 if error >= 0 else -0.4))
            label.set_text(as_decimal(error))
        lengths = sum_of([abs(error) for error in errors])
        return [
            ("Mean error", f"{sum_of(errors)} / 4", f"{as_decimal(mean)} °C"),
            ("Average length", f"{lengths} / 4", f"{as_decimal(mae(ACTUAL, predicted))} °C"),
            _leaning(errors),
        ]

    return _forecast_explorer(
        figure,
        days,
        show,
        moving=[bars, labels],
        description="Four forecasts joined to the actual temperatures, and a bar for each error "
        "and for their mean.",
        errors_of_presets={
            "Perfect": [0, 0, 0, 0],
            "Wild both ways": [3, -3, 3, -3],
            "Always too warm": [-1, -1, -1, -1],
        },
    )


def error_squares() -> Explorer:
    """Drag four forecasts, and see each error as a square: MSE and RMSE beside MAE."""
    figure, (days, ax) = new_figure(2, 3, height=3.4)
    ax.set(xlim=(-0.1, 10.9), ylim=(-0.9, 7.1), aspect="equal")
    ax.set_title("Each small tile is 1 °C by 1 °C", size=9, color=MUTED)
    ax.set_axis_off()
    corners = [(0, 4), (3.5, 4), (0, 0), (3.5, 0), (7.7, 2)]
    squares, labels = [], []
    for (x, y), colour in zip(corners, [MODEL] * 4 + [RIVAL], strict=True):
        tiles = np.arange(_WORST_MISS + 1)
        ax.hlines(y + tiles, x, x + _WORST_MISS, color=FAINT, lw=1, zorder=0)
        ax.vlines(x + tiles, y, y + _WORST_MISS, color=FAINT, lw=1, zorder=0)
        squares.append(Rectangle((x, y), 0, 0, fc=(colour, 0.45), ec=colour))
        ax.add_patch(squares[-1])
        labels.append(ax.text(x, y - 0.15, "", va="top", size=9))
    ax.text(7.7, 5.15, "Average square", va="bottom", size=9, weight="bold")

    def show(predicted: np.ndarray) -> list:
        lengths = abs(ACTUAL - predicted).tolist()
        area, side = mse(ACTUAL, predicted), rmse(ACTUAL, predicted)
        for square, length in zip(squares, [*lengths, side], strict=True):
            square.set_width(length)
            square.set_height(length)
        for label, day, length in zip(labels, DAYS, lengths, strict=False):
            label.set_text(f"{day[:3]}: area {as_decimal(length**2, 2)}")
        labels[-1].set_text(f"area {as_decimal(area)}\nside {as_decimal(side)}")
        average = mae(ACTUAL, predicted)
        return [
            ("MAE", f"{sum_of(lengths)} / 4", f"{as_decimal(average)} °C"),
            ("MSE", f"{sum_of([length**2 for length in lengths])} / 4", f"{as_decimal(area)} °C²"),
            ("RMSE", f"√{as_decimal(area)}", f"{as_decimal(side)} °C"),
            "The misses are all one size, so RMSE equals MAE."
            if len(set(lengths)) == 1
            else f"The misses differ in size, and RMSE is "
            f"{as_decimal(side - average)} °C above MAE.",
        ]

    return _forecast_explorer(
        figure,
        days,
        show,
        moving=[squares, labels],
        description="Four forecasts joined to the actual temperatures, a square on each error, "
        "and the average square.",
        errors_of_presets={"Equal misses": [0.5, -0.5, 0.5, -0.5], "One big miss": [0, 0, 0, 2]},
    )


def _leaning(errors: Sequence[float]) -> str:
    cold = sum(error for error in errors if error > 0)
    warm = -sum(error for error in errors if error < 0)
    return (
        f"The misses add up to {as_decimal(cold)} °C on the cold side "
        f"and {as_decimal(warm)} °C on the warm side."
    )


def _forecast_explorer(
    figure: Figure,
    ax: Axes,
    show: Callable[[np.ndarray], list],
    *,
    moving: list,
    description: str,
    errors_of_presets: Mapping[str, Sequence[float]],
) -> Explorer:
    """Draw the forecasts on `ax`, each with a slider, and pass them to `show` as they move."""
    days_panel(ax)
    ax.vlines(range(4), ACTUAL - _WORST_MISS, ACTUAL + _WORST_MISS, color=FAINT, lw=5)
    (strokes,) = ax.plot([], [], color=MODEL, lw=2)
    diamonds = [predicted_diamonds(ax, [x], [y]) for x, y in enumerate(PREDICTED)]
    dots = actual_dots(ax, range(4), ACTUAL)
    key_above(ax, dots, diamonds[0])

    def update(**forecasts: float) -> list:
        predicted = np.array([forecasts[name] for name in _NAMES])
        for diamond, value in zip(diamonds, predicted, strict=True):
            diamond.set_ydata([value])
        strokes.set_data(*gaps(range(4), ACTUAL, predicted))
        return show(predicted)

    return Explorer(
        figure,
        update,
        controls={
            name: slider(f"{day}'s forecast (°C)", start, low, low + 2 * _WORST_MISS, 0.25)
            for name, day, start, low in zip(
                _NAMES, DAYS, PREDICTED.tolist(), (ACTUAL - _WORST_MISS).tolist(), strict=True
            )
        },
        moving=[strokes, diamonds, dots, moving],
        description=description,
        presets={
            label: dict(zip(_NAMES, (ACTUAL - errors).tolist(), strict=True))
            for label, errors in errors_of_presets.items()
        },
        drag_y=dict(zip(diamonds, _NAMES, strict=True)),
    )
