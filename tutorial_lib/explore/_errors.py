"""The errors of predicted quantities, and how much the worst of them weigh."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from .._util.wording import as_four_figures, as_plain_rate
from ..metrics import mae, mean_error, r2, rmse
from ..metrics.inputs.arrays import quantities
from ..plots import INK, MUTED, new_figure
from ._data import Actions, Models, for_each_model, model_menu, target_name
from .panels.lines import MODEL, RIVAL, key_above, perfect_diagonal
from .panels.sliders import ROUND_COUNTS, listed_slider
from .player import Explorer

_EVENLY, _WORST_FIRST = 450, 100  # how many cases are drawn, picked in each of these ways


class _Misses:
    """One model's cases, worst miss first. Only the few that are drawn are kept."""

    def __init__(self, y_true: ArrayLike, y_pred: ArrayLike) -> None:
        actual, predicted = quantities(y_true, y_pred)
        order = np.argsort(-abs(actual - predicted), kind="stable")
        actual, predicted, self.cases = actual[order], predicted[order], len(order)
        most = min(max(self.cases // 10, 2), self.cases - 1)
        stops = [0, *sorted(count for count in [3, 4, *ROUND_COUNTS] if count <= most)]
        sizes = abs(actual - predicted)
        self.readouts = {
            n: [*_scores(actual[n:], predicted[n:]), _weight_of_worst(sizes, max(n, 1))]
            for n in stops
        }
        places = [np.linspace(1, self.cases, _EVENLY), np.geomspace(1, self.cases, _WORST_FIRST)]
        self.ranks = np.unique(np.concatenate(places).round().astype(int)) - 1
        self.actual, self.predicted = actual[self.ranks], predicted[self.ranks]


def errors(
    y_true: ArrayLike,
    y_pred: Models,
    *,
    name: str | None = None,
    actions: Actions | None = None,
) -> Explorer:
    """See a model's errors, and what its scores would be without the worst of them.

    `y_pred` may be a dict or DataFrame with a column for each model. `name` is the word for the
    quantity. The controls are `left_out` and, for several models, `model`. `actions` gives a
    button for each label, such as ``{"All but one": {"left_out": 1}}``.
    """
    models = for_each_model(y_pred, lambda predicted: _Misses(y_true, predicted))
    first = next(iter(models.values()))
    figure, panels = new_figure(1, 1, height=3.3)
    unit = _residual_axes(panels, list(models.values()), target_name(y_true, name, "value"))
    size = 3.5 if len(first.ranks) > 50 else 6
    dots = [ax.plot([], [], "o", color=MODEL, alpha=0.45, ms=size, mew=0)[0] for ax in panels]
    rings = [ax.plot([], [], "o", color=INK, mfc=RIVAL, ms=7)[0] for ax in panels]
    sampled = f"The picture shows {len(first.ranks)} cases, and favours the worst misses."

    def update(left_out: int, model: Any = None) -> list:
        chosen = models[model]
        actual, predicted = chosen.actual / unit, chosen.predicted / unit
        ringed = chosen.ranks < left_out
        _place(dots, actual, predicted)
        _place(rings, actual[ringed], predicted[ringed])
        lines = chosen.readouts[left_out]
        return [*lines, sampled] if len(chosen.ranks) < chosen.cases else lines

    return Explorer(
        figure,
        update,
        controls={
            "left_out": listed_slider("Worst misses left out", 0, list(first.readouts)),
            **model_menu(models),
        },
        moving=[dots, rings],
        description=(
            "Actual against predicted values, beside the errors against the predicted values. "
            "The misses that are left out of the scores are ringed."
        ),
        actions=actions,
    )


def _residual_axes(panels: Sequence[Axes], models: Sequence[_Misses], name: str) -> float:
    """Axes for actual values and for errors, against any model's predictions. Gives their unit."""
    actual = np.array([each.actual for each in models])
    predictions = np.array([each.predicted for each in models])
    power = math.floor(math.log10(max(abs(actual).max(), abs(predictions).max()) or 1))
    unit = 1.0 if -3 <= power <= 4 else 10.0 ** max(power, -300)
    in_units = "" if unit == 1 else f" (× {unit:g})"
    actual, predictions = actual / unit, predictions / unit
    values, residuals = panels
    values.set_ylim(_limits(actual))
    residuals.set_ylim(_limits(np.append(actual - predictions, 0)))
    values.set_ylabel(f"Actual {name}{in_units}", parse_math=False)
    residuals.set_ylabel(f"Error: actual − predicted{in_units}")
    key_above(values, perfect_diagonal(values, *_limits(predictions)))
    key_above(residuals, residuals.axhline(0, color=MUTED, lw=1.2, ls=":", label="no error"))
    for ax in panels:
        ax.set_xlim(_limits(predictions))
        ax.set_xlabel(f"Predicted {name}{in_units}", parse_math=False)
        ax.locator_params(axis="x", nbins=5)
    return unit


def _limits(values: np.ndarray) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    margin = max(0.06 * (high - low or abs(high) or 1), 1e-12 * abs(high))
    return low - margin, high + margin


def _place(lines: list[Line2D], actual: np.ndarray, predicted: np.ndarray) -> None:
    for line, heights in zip(lines, [actual, actual - predicted], strict=True):
        # Many points are slow to draw again.
        if not np.array_equal(np.transpose(line.get_xydata()), [predicted, heights]):
            line.set_data(predicted, heights)


def _scores(actual: np.ndarray, predicted: np.ndarray) -> list[tuple[str, str]]:
    """Lines for a read-out, with MAE and RMSE each beside its baseline."""

    def beside(metric: Callable[..., float], centre: str, guess: float) -> str:
        model, baseline = metric(actual, predicted), metric(actual, np.full(len(actual), guess))
        return f"{as_four_figures(model)} (always the {centre}: {as_four_figures(baseline)})"

    varies = actual.min() < actual.max()
    explained = as_plain_rate(r2(actual, predicted)) if varies else "undefined: y_true is constant"
    lines = [
        ("MAE", beside(mae, "median", float(np.median(actual)))),
        ("RMSE", beside(rmse, "mean", actual.mean())),
        ("R²", explained),
        ("Mean error", as_four_figures(mean_error(actual, predicted))),
    ]
    return [(name, re.sub("(?<!e)-", "−", value)) for name, value in lines]


def _weight_of_worst(sizes: np.ndarray, count: int) -> str:
    if not sizes[0]:
        return "Every prediction is exactly right."
    scaled = sizes / sizes[0]  # which can be squared, however large or small the misses are
    absolute, squared = (each[:count].sum() / each.sum() for each in (scaled, scaled**2))
    worst = f"worst {count:,} of the {len(sizes):,} misses make"
    if count == 1:
        worst = f"worst of the {len(sizes):,} misses makes"
    return (
        f"The {worst} {absolute:.1%} of the absolute error and {squared:.1%} of the squared error."
    )
