"""A real forecast of a year's bike hires: scaled down to please MAPE, and given a band."""

from functools import cache

import numpy as np
from ipywidgets import Checkbox
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from tutorial_lib import datasets
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae, mape, pinball_loss
from tutorial_lib.plots import INK, MUTED, SERIES, new_figure


def _year_2012() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The days that the lesson scores: each one's place in the year, hires and forecast."""
    days = datasets.bike_hires().set_index("date")[["hires"]]
    hires = days["hires"]
    days = days.assign(
        forecast=hires.rolling("7D", closed="left").mean(),
        yesterday=hires.shift(freq="1D"),
        last_week=hires.shift(freq="7D"),
    )
    days = days.dropna().loc["2012"]
    return days.index.day_of_year.to_numpy(), days["hires"].to_numpy(), days["forecast"].to_numpy()


def _year_panel(ax: Axes, day: np.ndarray, hires: np.ndarray, top: int) -> Line2D:
    ax.set(xlim=(-4, 370), ylim=(-0.04 * top, top), xlabel="2012", ylabel="Hires in a day")
    ax.set_xticks([1, 92, 183, 275], ["Jan", "Apr", "Jul", "Oct"])
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    return ax.plot(day, hires, "o", color=MUTED, ms=2, label="actual")[0]


def shrunken_forecast() -> Explorer:
    """Multiply every forecast of a year's bike hires by one number, and see what MAPE prefers."""
    day, hires, forecast = _year_2012()
    storm, scales = hires.argmin(), np.arange(27) / 20
    figure, (left, right) = new_figure(3, 2, height=2.9)
    _year_panel(left, day, hires, 10_500)
    (line,) = left.plot([], [], color=MODEL, lw=1.5, label="forecast")
    left.plot(day[storm], hires[storm], "o", color=INK, mfc="none", ms=9, label="hurricane")
    key_above(left)
    right.set(xlim=(-0.05, 1.35), ylim=(0, 1.68), xlabel="Forecast multiplied by", ylabel="MAPE")
    right.yaxis.set_major_formatter(PercentFormatter(1))
    (curve,) = right.plot([], [], color=INK, lw=1.2)
    (point,) = right.plot([], [], "o", color=MODEL, ms=7, label="yours", zorder=3)
    (lowest,) = right.plot([], [], "s", color=RIVAL, mfc="none", ms=11, label="lowest")
    key_above(right)

    @cache
    def scores(with_storm: bool) -> np.ndarray:
        kept = (day != day[storm]) | with_storm
        actual, scaled = hires[kept], np.outer(scales, forecast[kept])
        return np.array([[metric(actual, each) for each in scaled] for metric in (mape, mae)])

    def update(scale: float, with_storm: bool) -> list:
        (mapes, maes), here = scores(with_storm), round(scale * 20)
        line.set_data(day, scale * forecast)
        curve.set_data(scales, mapes)
        point.set_data([scale], [mapes[here]])
        lowest.set_data([scales[mapes.argmin()]], [mapes.min()])
        return [
            ("MAPE", f"{mapes[here]:.0%}"),
            ("MAE", f"{maes[here]:,.0f} hires"),
            f"MAPE is lowest with the forecast multiplied by {scales[mapes.argmin()]:g}, "
            f"and MAE with {scales[maes.argmin()]:g}.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "scale": slider("Multiply the forecast by", 1.0, 0.0, 1.3, 0.05),
            "with_storm": Checkbox(True, description="Count the hurricane"),
        },
        moving=[line, curve, point, lowest],
        description="A year of bike hires with a forecast that can be scaled, beside its MAPE at "
        "every scale.",
        actions={
            "Forecast no hires": {"scale": 0.0},
            "Lowest MAPE": lambda with_storm, **_: {
                "scale": float(scales[scores(with_storm)[0].argmin()])
            },
        },
        drag_x={point: "scale"},
    )


def forecast_band() -> Explorer:
    """Widen a band round a forecast of bike hires, and weigh its coverage against its width."""
    day, hires, forecast = _year_2012()
    step, widest = 100, 7500
    margins = np.arange(0, widest + 1, step)

    def edges(margin: int) -> tuple[np.ndarray, np.ndarray]:
        return np.maximum(forecast - margin, 0), forecast + margin

    losses = np.array(
        [
            pinball_loss(hires, low, quantile=0.1) + pinball_loss(hires, high, quantile=0.9)
            for low, high in map(edges, margins.tolist())
        ]
    )
    figure, (left, right) = new_figure(3, 2, height=2.9)
    dots = _year_panel(left, day, hires, 15_500)
    left.set_yticks(range(0, 15_001, 5000))
    (band,) = left.fill([0], [0], color=MODEL, alpha=0.3, lw=1)
    (outside,) = left.plot([], [], "x", color=SERIES[3][0], ms=4, mew=1.2, label="outside")
    key_above(left, dots, outside)
    right.set(ylim=(0, 1400), xlabel="Margin either side", ylabel="Pinball loss of the edges")
    for axis in (right.xaxis, right.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    right.plot(margins, losses, color=INK, lw=1.2)
    (point,) = right.plot([], [], "o", color=MODEL, ms=7, label="yours", zorder=3)
    best = int(margins[losses.argmin()])
    right.plot(best, losses.min(), "s", color=RIVAL, mfc="none", ms=11, label="lowest")
    key_above(right)

    def update(margin: int) -> list:
        low, high = edges(margin)
        inside = (low <= hires) & (hires <= high)
        band.set_xy(np.column_stack([np.r_[day, day[::-1]], np.r_[low, high[::-1]]]))
        outside.set_data(day[~inside], hires[~inside])
        point.set_data([margin], [losses[margin // step]])
        return [
            ("Coverage", f"{inside.sum()} / {len(day)}", f"{inside.mean():.1%}"),
            ("Mean width", f"{np.mean(high - low):,.0f} hires"),
            ("Pinball loss of the edges", f"{losses[margin // step]:,.0f}"),
            f"For the last day of the year, the band says {low[-1]:,.0f} to {high[-1]:,.0f} hires.",
        ]

    return Explorer(
        figure,
        update,
        controls={"margin": slider("Margin either side", 500, 0, widest, step)},
        moving=[band, outside, point],
        description="A band round a year's forecasts of bike hires, with the days outside it "
        "crossed, beside the loss of its edges at every width.",
        presets={"Always covers": {"margin": 7100}, "Lowest loss": {"margin": best}},
        drag_x={point: "margin"},
    )
