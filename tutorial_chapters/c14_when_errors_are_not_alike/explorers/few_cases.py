"""A handful of cases, whose misses count for more or less by their size or their direction."""

import math
from functools import cache

import numpy as np
from matplotlib.ticker import PercentFormatter

from tutorial_chapters.quantities import actual_dots, as_decimal, predicted_diamonds, sum_of
from tutorial_lib._util.wording import counted
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, gaps, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae, pinball_loss
from tutorial_lib.plots import INK, new_figure

_PARCELS = np.array([2, 3, 4, 5, 16])


def _percent(share: float) -> str:
    return as_decimal(100 * share, 1) + "%"


def one_small_actual() -> Explorer:
    """Shrink one shop's sales while its miss stays the same, and watch it take over the MAPE."""
    shops, sold, misses = list("ABCD"), [100, 80, 50], np.array([10, -8, 10, -10])
    tallest = 2.5
    figure, (left, right) = new_figure(1, 1, height=2.8)
    left.set(xlim=(-0.5, 3.5), ylim=(-6, 116), xlabel="Shop", ylabel="Loaves")
    left.set_xticks(range(4), shops)
    (strokes,) = left.plot([], [], color=MODEL, lw=2)
    diamonds = predicted_diamonds(left, [], [])
    others, last = actual_dots(left, range(3), sold), actual_dots(left, [3], [100])
    key_above(left, others, diamonds)
    right.set(ylim=(0, 1.24 * tallest), xlabel="Shop", ylabel="Miss, as a share of sales")
    right.yaxis.set_major_formatter(PercentFormatter(1))
    bars = right.bar([*shops, "MAPE"], 0, color=[MODEL] * 4 + [RIVAL])
    labels = [right.text(place, 0, "", ha="center", size=9) for place in range(5)]

    def update(sales: int) -> list:
        actual = np.array([*sold, sales])
        predicted = actual - misses
        last.set_ydata([sales])
        diamonds.set_data(range(4), predicted)
        strokes.set_data(*gaps(range(4), actual, predicted))
        shares = (abs(misses) / np.where(actual == 0, np.nan, actual)).tolist()
        shares.append(sum(shares) / 4)
        words = ["?" if math.isnan(share) else _percent(share) for share in shares]
        for bar, label, share, word in zip(bars, labels, np.nan_to_num(shares), words, strict=True):
            bar.set_height(min(share, tallest))
            # The arrow has a line of its own, or two tall bars' labels would touch.
            label.set(y=bar.get_height() + 0.06, text=f"↑\n{word}" if share > tallest else word)
        return [
            ("MAE", f"{sum_of(abs(misses).tolist())} / 4", f"{mae(actual, predicted)} loaves"),
            ("MAPE", f"({' + '.join(words[:4])}) / 4", words[4] if sales else "undefined"),
            f"Shop D supplies {shares[3] / sum(shares[:4]):.0%} of the MAPE."
            if sales
            else "Shop D sold nothing, and a miss cannot be a share of nothing.",
        ]

    return Explorer(
        figure,
        update,
        controls={"sales": slider("Loaves sold by shop D", 100, 0, 100)},
        moving=[strokes, diamonds, last, bars, labels],
        description="Four shops' sales and forecasts, beside a bar for each percentage error and "
        "for their mean.",
        presets={"A quiet day": {"sales": 4}, "Sold nothing": {"sales": 0}},
        drag_y={last: "sales"},
    )


def tilted_loss() -> Explorer:
    """Tilt the loss on five delivery times, and find the guess that it favours."""
    longest = 18
    guesses = np.arange(longest + 1)
    figure, (left, right) = new_figure(1, 1, height=2.9)
    for ax in (left, right):
        ax.set(xlim=(-0.5, longest + 0.5), xticks=range(0, longest + 1, 2))
    left.set(ylim=(-0.8, 17.5), xlabel="Days that a parcel took", ylabel="Loss for that parcel")
    left.set_yticks(range(0, 16, 5))
    (loss_line,) = left.plot([], [], color=MODEL, lw=1.5, label="loss")
    (guess_line,) = left.plot([6, 6], [-0.8, 17.5], color=MODEL, lw=2, ls=":", label="guess")
    (parcels,) = left.plot([], [], "o", color=INK, ms=5, label="parcel", zorder=3)
    key_above(left)
    right.set(ylim=(0, 12), xlabel="Guess (days)", ylabel="Mean loss of the five")
    (curve,) = right.plot([], [], color=INK, lw=1.2)
    (point,) = right.plot([], [], "o", color=MODEL, ms=7, label="guess", zorder=3)
    (lowest,) = right.plot([], [], "s-", color=RIVAL, mfc="none", ms=11, lw=1.5, label="lowest")
    key_above(right)

    @cache
    def mean_losses(quantile: float) -> np.ndarray:
        return np.array([pinball_loss(_PARCELS, [g] * 5, quantile=quantile) for g in guesses])

    def update(guess: int, quantile: float) -> list:
        def losses(days: np.ndarray) -> np.ndarray:
            return np.where(days > guess, quantile, 1 - quantile) * abs(days - guess)

        corners, by_guess = np.array([0, guess, longest]), mean_losses(quantile)
        best = np.unique(guesses[np.isclose(by_guess, by_guess.min())][[0, -1]])
        loss_line.set_data(corners, losses(corners))
        guess_line.set_xdata([guess, guess])
        parcels.set_data(_PARCELS, losses(_PARCELS))
        curve.set_data(guesses, by_guess)
        point.set_data([guess], [by_guess[guess]])
        lowest.set_data(best, by_guess[best])
        late = counted(int(np.sum(guess < _PARCELS)), "parcel is", "parcels are")
        return [
            (
                "Pinball loss",
                f"{sum_of(losses(_PARCELS).tolist())} / 5",
                as_decimal(by_guess[guess]),
            ),
            f"A day late costs {as_decimal(quantile)}, and a day early {as_decimal(1 - quantile)}. "
            f"With this guess, {late} late.",
            f"The loss is lowest for a guess of {' to '.join(map(str, best))} days.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "guess": slider("Guess (days)", 6, 0, longest),
            "quantile": slider("Quantile, q", 0.5, 0.05, 0.95, 0.05),
        },
        moving=[loss_line, guess_line, parcels, curve, point, lowest],
        description="Five delivery times on a V-shaped loss that can tilt, beside their mean loss "
        "for every guess.",
        actions={
            "Late costs 3×": {"quantile": 0.75},
            "Late costs 9×": {"quantile": 0.9},
            "Early costs 3×": {"quantile": 0.25},
            "Best guess": lambda quantile, **_: {"guess": int(mean_losses(quantile).argmin())},
        },
        drag_x={guess_line: "guess"},
    )
