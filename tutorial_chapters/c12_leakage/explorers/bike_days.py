"""Two years of bike hires, predicted with and without a look at the future."""

from functools import cache
from typing import Any

import numpy as np
from ipywidgets import Checkbox
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import StrMethodFormatter

from tutorial_lib import datasets
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above, perfect_diagonal
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae
from tutorial_lib.plots import INK, MUTED, new_figure

_FEATURES = ["day", "working_day", "weather", "temperature", "humidity", "wind"]
_ROUNDS, _TOP = 5, 9500


class _Days:
    """The lesson's table and its two ways to split, which the explorers' numbers must match."""

    def __init__(self) -> None:
        from sklearn.model_selection import KFold, TimeSeriesSplit

        self.table = datasets.bike_hires().rename_axis("day").reset_index()
        self.hires = self.table["hires"].to_numpy()
        self.rounds = {
            False: list(KFold(_ROUNDS, shuffle=True, random_state=0).split(self.hires)),
            True: list(TimeSeriesSplit(_ROUNDS).split(self.hires)),
        }

    def predictions(self, model: Any, features: list[str], in_order: bool) -> list[np.ndarray]:
        known = self.table[features].to_numpy()
        return [
            model.fit(known[train], self.hires[train]).predict(known[test])
            for train, test in self.rounds[in_order]
        ]

    def maes(self, predictions: list[np.ndarray], in_order: bool) -> list[float]:
        rounds = zip(self.rounds[in_order], predictions, strict=True)
        return [mae(self.hires[test], predicted) for (_, test), predicted in rounds]


def _hires_axis(ax: Axes, label: str) -> None:
    ax.set(ylim=(-300, _TOP), ylabel=label)
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def past_and_future() -> Explorer:
    """Test a forest on days scattered among its training days, or on days that come after them."""
    from sklearn.ensemble import RandomForestRegressor

    days = _Days()
    forest = RandomForestRegressor(20, random_state=0)
    predictions = {each: days.predictions(forest, _FEATURES, each) for each in days.rounds}
    maes = {each: days.maes(predictions[each], each) for each in days.rounds}
    figure, (left, right) = new_figure(3, 2, height=2.8)
    _hires_axis(left, "Hires in a day")
    left.set(xlim=(-10, 740), xlabel="Date")
    left.set_xticks([0, 181, 365, 546], ["Jan 2011", "Jul", "Jan 2012", "Jul"])
    # Hundreds of moving markers are slow on a phone. So every day is drawn once, as a training day,
    # and a round covers those that it tests or does not use.
    left.plot(
        days.hires, "s", color=MUTED, alpha=0.3, ms=2, mew=0, label="training", rasterized=True
    )
    unused = left.add_patch(Rectangle((0, 0), len(days.hires), _TOP, color="white", zorder=2))
    (tested,) = left.plot([], [], "s", color=INK, ms=3, mew=0, label="test")
    (guessed,) = left.plot([], [], color=MODEL, lw=1.2, label="predicted")
    key_above(left)
    round_numbers = np.arange(1, _ROUNDS + 1)
    right.set(xlim=(0.5, _ROUNDS + 0.5), xticks=round_numbers, xlabel="Round")
    right.set(ylim=(0, 1.1 * max(maes[True])), ylabel="MAE")
    right.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    right.plot(round_numbers, maes[False], "o:", color=MUTED, ms=4, label="shuffled")
    right.plot(round_numbers, maes[True], "s--", color=RIVAL, ms=4, label="in order")
    (here,) = right.plot([], [], "o", color=MODEL, mfc="none", ms=13, mew=2)
    key_above(right)

    def update(in_order: bool, turn: int) -> list:
        train, test = days.rounds[in_order][turn - 1]
        unused.set(x=test[-1] + 1, visible=in_order)
        tested.set_data(test, days.hires[test])
        guessed.set_data(test, predictions[in_order][turn - 1])
        here.set_data([turn], [maes[in_order][turn - 1]])
        return [
            f"This round trains on {len(train)} days, and its MAE is "
            f"{maes[in_order][turn - 1]:,.0f}.",
            ("Mean MAE of the five rounds", f"{np.mean(maes[in_order]):,.0f} hires"),
        ]

    return Explorer(
        figure,
        update,
        controls={
            "in_order": Checkbox(False, description="Split in time order"),
            "turn": slider("Round", 3, 1, _ROUNDS),
        },
        moving=[unused, tested, guessed, here],
        description="Two years of bike hires with one round's test days and predictions, beside "
        "the MAE of every round for both ways to split.",
    )


def answer_in_a_feature() -> Explorer:
    """Hand a linear model parts of its target, and see whether any split notices."""
    from sklearn.linear_model import LinearRegression

    days = _Days()
    figure, (left, right) = new_figure(1, 1, height=2.6)
    _hires_axis(left, "Actual hires")
    left.set(xlim=(-300, _TOP), xlabel="Predicted hires", xticks=[0, 4000, 8000])
    left.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    (dots,) = left.plot([], [], "o", color=MODEL, ms=2, mew=0, label="test day, in time order")
    key_above(left, dots, perfect_diagonal(left, 0, _TOP))
    right.set(ylim=(0, 1050), xlabel="Split", ylabel="Cross-validated MAE")
    bars = right.bar(["Shuffled", "In time order"], 0, color=[MUTED, MODEL], width=0.55)
    labels = [right.text(place, 0, "", ha="center") for place in range(2)]
    tested = np.concatenate([test for _, test in days.rounds[True]])

    @cache
    def outcome(extra: tuple[str, ...]) -> tuple[np.ndarray, list[float]]:
        model, features = LinearRegression(), [*_FEATURES, *extra]
        predicted = {order: days.predictions(model, features, order) for order in days.rounds}
        maes = [float(np.mean(days.maes(predicted[order], order))) for order in days.rounds]
        return np.concatenate(predicted[True]), maes

    def update(**given: bool) -> list:
        predicted, maes = outcome(tuple(name for name in given if given[name]))
        dots.set_data(predicted, days.hires[tested])
        for bar, label, value in zip(bars, labels, maes, strict=True):
            bar.set_height(value)
            label.set(y=value + 25, text=f"{value:,.0f}")
        return [("MAE, shuffled", f"{maes[0]:,.0f}"), ("MAE, in time order", f"{maes[1]:,.0f}")]

    return Explorer(
        figure,
        update,
        controls={
            "registered": Checkbox(False, description="Add registered"),
            "casual": Checkbox(False, description="Add casual"),
        },
        moving=[dots, bars, labels],
        description="Actual against predicted bike hires, beside the cross-validated MAE for two "
        "ways to split.",
    )
