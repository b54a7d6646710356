"""R² as a contest with the mean, and three ways to misread it."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from tutorial_chapters.examples import ACTUAL, PREDICTED, days_panel
from tutorial_chapters.quantities import actual_dots, as_decimal, predicted_diamonds
from tutorial_lib._util.wording import as_rate
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, gaps, key_above, perfect_diagonal
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import r2, rmse
from tutorial_lib.plots import INK, new_figure


class _SumsOfSquares:
    """Two squares from one corner, with areas SS_res and SS_tot of at most `most`."""

    def __init__(self, ax: Axes, most: float, title: str) -> None:
        side = math.sqrt(most) * 1.02
        ax.set(xlim=(-0.02 * side, side), ylim=(-0.4 * side, side), aspect="equal")
        ax.set_title(title, size=10, loc="left")
        ax.set_axis_off()
        self._squares = [
            Rectangle((0, 0), 0, 0, fc=(MODEL, 0.35), ec=MODEL),
            Rectangle((0, 0), 0, 0, fc="none", ec=RIVAL, ls="--", lw=2),
        ]
        for square in self._squares:
            ax.add_patch(square)
        self._labels = [
            ax.text(0, -depth * side, "", color=colour, size=9, va="center")
            for depth, colour in [(0.1, MODEL), (0.22, RIVAL)]
        ]
        self._score = ax.text(0, -0.34 * side, "", weight="bold", va="center")
        self.moving = [*self._squares, *self._labels, self._score]

    def show(self, truth: np.ndarray, guesses: np.ndarray) -> None:
        names, areas = ["SS_res (filled)", "SS_tot (dashed)"], _sums(truth, guesses)
        for square, label, name, area in zip(
            self._squares, self._labels, names, areas, strict=True
        ):
            square.set_width(math.sqrt(area))
            square.set_height(math.sqrt(area))
            label.set_text(f"{name}: {area:,.2f}")
        self._score.set_text(f"R²: {as_rate(_score(truth, guesses))}")


def _sums(truth: np.ndarray, guesses: np.ndarray) -> tuple[float, float]:
    return float(((truth - guesses) ** 2).sum()), float(((truth - truth.mean()) ** 2).sum())


def _score(truth: np.ndarray, guesses: np.ndarray) -> float:
    """R², with no warning where it is undefined, and with a near miss of 0 rounded to 0."""
    return round(r2(truth, guesses), 9) if np.ptp(truth) else math.nan


def _equation(name: str, truth: np.ndarray, guesses: np.ndarray) -> tuple[str, ...]:
    ss_res, ss_tot = _sums(truth, guesses)
    score = _score(truth, guesses)
    result = "undefined: SS_tot is 0" if math.isnan(score) else as_rate(score)
    return (name, "1 − SS_res / SS_tot", f"1 − {ss_res:,.2f} / {ss_tot:,.2f}", result)


def _stretched(stretch: float) -> np.ndarray:
    """The four forecasts, moved towards their own mean or away from it."""
    return PREDICTED.mean() + stretch * (PREDICTED - PREDICTED.mean())


def line_against_mean() -> Explorer:
    """Move a line through five temperatures, and compare its squared errors with the mean's."""
    hours, actual = np.array([1, 3, 5, 7, 9]), np.array([3.0, 2, 6, 6, 8])
    figure, (ax, right) = new_figure(3, 2, height=3.3)
    ax.set(xlim=(-0.3, 10), ylim=(-3, 16.5), yticks=range(0, 16, 5))
    ax.set(xlabel="Hours after sunrise", ylabel="Temperature (°C)")
    mean = ax.axhline(actual.mean(), color=RIVAL, ls="--", lw=1.5, label="the mean")
    (strokes,) = ax.plot([], [], color=MODEL, lw=1.2, ls=":")
    (line,) = ax.plot([], [], color=MODEL, lw=2, label="your line")
    (handle,) = ax.plot([0], [0], "o", color=MODEL, mfc="white", ms=9, mew=2)
    dots = actual_dots(ax, hours, actual)
    key_above(ax, dots, line, mean)
    sums = _SumsOfSquares(right, 237, "Total squared error, as an area")

    def update(slope: float, intercept: float) -> list:
        predicted = intercept + slope * hours
        line.set_data([0, 10], [intercept, intercept + 10 * slope])
        handle.set_ydata([intercept])
        strokes.set_data(*gaps(hours, actual, predicted))
        sums.show(actual, predicted)
        left = 1 - _score(actual, predicted)
        if left < 1:
            verdict = f"Your line removes {1 - left:.1%} of the mean's squared error."
        elif left > 1:
            verdict = f"Your line has {as_rate(left, 2)} times the mean's squared error."
        else:
            verdict = "Your line does exactly as well as the mean."
        return [_equation("R²", actual, predicted), verdict]

    return Explorer(
        figure,
        update,
        controls={
            "slope": slider("Slope (°C an hour)", 0.3, -0.25, 1, 0.05),
            "intercept": slider("Intercept (°C at sunrise)", 3, 0, 6, 0.1),
        },
        moving=[strokes, line, handle, dots, sums.moving],
        description="Five temperatures with a movable line and their mean, and two squares whose "
        "areas are the total squared errors of each.",
        presets={
            "The mean": {"slope": 0, "intercept": 5},
            "Best line": {"slope": 0.7, "intercept": 1.5},
            "Wrong way": {"slope": -0.25, "intercept": 6},
        },
        drag_y={handle: "intercept"},
    )


def r2_and_correlation() -> Explorer:
    """Shift and stretch four forecasts, and compare R² with their squared correlation."""
    figure, (ax, right) = new_figure(3, 2, height=3.2)
    ax.set(xlim=(-8, 18), ylim=(-3, 10), xlabel="Predicted (°C)", ylabel="Actual (°C)")
    diagonal = perfect_diagonal(ax, -3, 10)
    (strokes,) = ax.plot([], [], color=MODEL, lw=1.2, label="error")
    (dots,) = ax.plot([], [], "o", color=INK, ms=6, label="one night")
    key_above(ax, dots, strokes, diagonal)
    caption = ax.text(-7.3, 9, "", size=9, weight="bold")
    sums = _SumsOfSquares(right, 120, "Total squared error, as an area")

    def update(shift: float, stretch: float) -> list:
        predicted = _stretched(stretch) + shift
        dots.set_data(predicted, ACTUAL)
        strokes.set_data(*gaps(ACTUAL, ACTUAL, predicted)[::-1])
        sums.show(ACTUAL, predicted)
        squared = "undefined: the forecasts are all the same"
        if stretch:
            squared = as_rate(np.corrcoef(ACTUAL, predicted)[0, 1] ** 2)
        caption.set_text(f"Squared correlation: {squared.partition(':')[0]}")
        return [
            _equation("R²", ACTUAL, predicted),
            ("Squared correlation", squared),
            f"The forecasts have an RMSE of {rmse(ACTUAL, predicted):.2f} °C.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "shift": slider("Add to every forecast (°C)", 0, -4, 4, 0.25),
            "stretch": slider("Stretch the forecasts (times)", 1, 0, 2, 0.05),
        },
        moving=[strokes, dots, caption, sums.moving],
        description="Four actual temperatures against their forecasts, with the diagonal of no "
        "error, and squares for SS_res and SS_tot.",
        presets={"4 °C too warm": {"shift": 4}, "Exaggerated": {"stretch": 2}},
    )


def r2_swapped() -> Explorer:
    """Stretch four forecasts, and compare R² with its arguments in each order."""
    figure, (ax, middle, right) = new_figure(1, 1, 1, height=2.9)
    days_panel(ax)
    (strokes,) = ax.plot([], [], color=MODEL, lw=2)
    diamonds, dots = predicted_diamonds(ax, range(4), PREDICTED), actual_dots(ax, range(4), ACTUAL)
    key_above(ax, dots, diamonds)
    proper = _SumsOfSquares(middle, 80, "r2(actual, predicted)")
    swapped = _SumsOfSquares(right, 80, "r2(predicted, actual)")

    def update(stretch: float) -> list:
        predicted = _stretched(stretch)
        diamonds.set_ydata(predicted)
        strokes.set_data(*gaps(range(4), ACTUAL, predicted))
        proper.show(ACTUAL, predicted)
        swapped.show(predicted, ACTUAL)
        return [
            _equation("Truth first: R²", ACTUAL, predicted),
            _equation("Swapped: R²", predicted, ACTUAL),
            "SS_res is the same both ways. SS_tot is the spread of whichever comes first.",
        ]

    return Explorer(
        figure,
        update,
        controls={"stretch": slider("Stretch the forecasts (times)", 1, 0, 1.5, 0.05)},
        moving=[strokes, diamonds, dots, proper.moving, swapped.moving],
        description="Four forecasts joined to the actual temperatures, and squares for SS_res and "
        "SS_tot with the arguments in each order.",
        presets={"Timid forecasts": {"stretch": 0.4}, "One forecast for all": {"stretch": 0}},
    )


def r2_and_spread() -> Explorer:
    """Keep a forecaster's errors fixed while the weather varies more or less, and watch R²."""
    weeks = np.arange(1, 27) * 2
    seasons = -math.sqrt(2) * np.cos(2 * np.pi * weeks / 52)  # mean 0, standard deviation 1
    errors = np.random.default_rng(1).uniform(-1, 1, len(weeks))
    errors *= 2 / np.sqrt(np.mean(errors**2))
    figure, (ax, right) = new_figure(3, 2, height=3.2)
    ax.set(xlim=(0, 54), ylim=(-7, 31), xlabel="Week of the year", ylabel="Temperature (°C)")
    mean = ax.axhline(12, color=RIVAL, ls="--", lw=1.5, label="the mean")
    (strokes,) = ax.plot([], [], color=MODEL, lw=1.2)
    diamonds, dots = predicted_diamonds(ax, [], []), actual_dots(ax, [], [])
    diamonds.set(markersize=4.5, markeredgewidth=1)
    dots.set(markersize=4)
    key_above(ax, dots, diamonds, mean)
    sums = _SumsOfSquares(right, 100 * len(weeks), "Total squared error, as an area")

    def update(spread: float) -> list:
        actual = 12 + spread * seasons
        predicted = actual - errors
        dots.set_data(weeks, actual)
        diamonds.set_data(weeks, predicted)
        strokes.set_data(*gaps(weeks, actual, predicted))
        sums.show(actual, predicted)
        return [
            _equation("R²", actual, predicted),
            f"The forecasts have an RMSE of {as_decimal(rmse(actual, predicted))} °C, in a place "
            f"where temperatures run from {as_decimal(actual.min(), 0)} to "
            f"{as_decimal(actual.max(), 0)} °C.",
        ]

    return Explorer(
        figure,
        update,
        controls={"spread": slider("Standard deviation of the temperatures (°C)", 4, 1, 10, 0.25)},
        moving=[strokes, diamonds, dots, sums.moving],
        description="A year of temperatures and forecasts whose errors never change, and squares "
        "for SS_res and SS_tot.",
        presets={"Mild coast": {"spread": 2.5}, "Far inland": {"spread": 10}},
    )
