"""What one unusual case does to MAE, MSE and RMSE."""

from functools import cache

import numpy as np

from tutorial_chapters.quantities import actual_dots, as_decimal
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, gaps, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae, mse, rmse
from tutorial_lib.plots import INK, new_figure


def one_big_miss() -> Explorer:
    """Two models time ten journeys. Move one miss, and see which model each metric prefers."""
    journeys, on_time, steady = np.arange(1, 11), np.zeros(10), np.full(10, 3.0)
    figure, (misses, board) = new_figure(1, 1, height=3.3)
    misses.set(xlim=(0.3, 10.8), ylim=(-1, 26.5), xticks=journeys)
    misses.set(xlabel="Journey", ylabel="Size of the miss (minutes)")
    (squares,) = misses.plot(journeys, steady, "s", color=RIVAL, ms=6, label="Steady")
    (circles,) = misses.plot(journeys[:-1], np.ones(9), "o", color=MODEL, ms=6, label="Sharp")
    (stem,) = misses.plot([], [], color=MODEL, lw=1)
    (handle,) = misses.plot([10], [1], "o", color=MODEL, mfc=(MODEL, 0.4), ms=12, mew=1.6)
    key_above(misses, squares, circles)

    # MSE is in other units, so it has a scale of its own: the last number is a full-length bar.
    rows = [("MAE", mae, "minutes", 8), ("MSE", mse, "minutes²", 64), ("RMSE", rmse, "minutes", 8)]
    board.set(xlim=(-0.4, 1.6), ylim=(2.85, -0.15))
    board.set_axis_off()
    bars, labels = [], []
    for row, (name, _, unit, _) in enumerate(rows):
        board.text(-0.4, row + 0.05, f"{name} ({unit})", weight="bold", va="center")
        for y, model, colour in [(row + 0.33, "Steady", RIVAL), (row + 0.6, "Sharp", MODEL)]:
            board.text(-0.4, y, model, va="center", size=9)
            bars.append(board.barh(y, 0, height=0.2, color=colour)[0])
            labels.append(board.text(0, y, "", va="center", size=9))

    def update(miss: float) -> list:
        stem.set_data([10, 10], [0, miss])
        handle.set_ydata([miss])
        sharp, scores, verdicts = np.append(np.ones(9), miss), [], []
        for row, (name, metric, _, full) in enumerate(rows):
            pair = metric(on_time, steady), metric(on_time, sharp)
            for index, score, other in [(2 * row, *pair), (2 * row + 1, *pair[::-1])]:
                bars[index].set_width(score / full)
                labels[index].set_x(score / full + 0.03)
                labels[index].set_text(f"{score:.2f}" + ("  wins" if score < other else ""))
                labels[index].set_fontweight("bold" if score < other else "normal")
            winner = "Steady" if pair[0] < pair[1] else "Sharp"
            verdicts.append(f"{name} {'is a tie' if pair[0] == pair[1] else f'picks {winner}'}.")
            scores.append(f"{pair[1]:.2f}")
        return [
            ("Sharp's MAE", f"(9 × 1 + {as_decimal(miss)}) / 10", scores[0]),
            ("Sharp's MSE", f"(9 × 1² + {as_decimal(miss)}²) / 10", scores[1]),
            ("Sharp's RMSE", f"√{scores[1]}", scores[2]),
            " ".join(verdicts),
        ]

    return Explorer(
        figure,
        update,
        controls={"miss": slider("Sharp's miss on journey 10 (minutes)", 1, 0, 25, 0.5)},
        moving=[stem, handle, bars, labels],
        description="Two models' misses on ten journeys, and bars for their MAE, MSE and RMSE.",
        presets={"A slow day": {"miss": 6}, "Roadworks": {"miss": 15}, "Road closed": {"miss": 25}},
        drag_y={handle: "miss"},
    )


def best_constant() -> Explorer:
    """Move one guess for five delivery times, and find where MAE and MSE are lowest."""
    parcels, guesses = np.arange(1, 6), np.linspace(0, 12, 61)
    figure, (ax, *valleys) = new_figure(1, 1, 1, height=2.9)
    ax.set(xlim=(0.4, 5.6), ylim=(-0.5, 21), xticks=parcels, yticks=range(0, 21, 5))
    ax.set(xlabel="Parcel", ylabel="Days to arrive")
    (strokes,) = ax.plot([], [], color=MODEL, lw=1, ls=":")
    (level,) = ax.plot([0.4, 5.6], [0, 0], color=MODEL, lw=2, label="guess")
    usual, slow = actual_dots(ax, parcels[:-1], [2, 3, 4, 5]), actual_dots(ax, [5], [16])
    key_above(ax, usual, level)
    curves, lows, points = [], [], []
    for valley, label, top in zip(valleys, ["MAE (days)", "MSE (days²)"], [9.6, 95], strict=True):
        valley.set(xlim=(-0.5, 12.5), ylim=(0, top), xticks=range(0, 13, 2))
        valley.set(xlabel="Guess (days)", ylabel=label)
        curves += valley.plot([], [], color=INK, lw=1.2)
        lows += valley.plot([], [], color=RIVAL, lw=1.5, ls="--", label="lowest")
        points += valley.plot([], [], "o", color=MODEL, ms=8, label="guess")
        key_above(valley, points[-1], lows[-1])

    @cache
    def scores_for(slowest: int) -> np.ndarray:
        days = np.array([2, 3, 4, 5, slowest])
        return np.array([[metric(days, np.full(5, g)) for g in guesses] for metric in (mae, mse)])

    def update(guess: float, slowest: int) -> list:
        days, scores = np.array([2, 3, 4, 5, slowest]), scores_for(slowest)
        slow.set_ydata([slowest])
        level.set_ydata([guess, guess])
        strokes.set_data(*gaps(parcels, days, guess))
        here = scores[:, abs(guesses - guess).argmin()]
        for curve, low, point, along, score in zip(curves, lows, points, scores, here, strict=True):
            curve.set_data(guesses, along)
            low.set_data([guesses[along.argmin()]] * 2, [0, along.min()])
            point.set_data([guess], [score])
        lengths = [as_decimal(length) for length in abs(days - guess).tolist()]
        best = [as_decimal(guesses[along.argmin()]) for along in scores]
        return [
            ("MAE", f"({' + '.join(lengths)}) / 5", f"{here[0]:.2f} days"),
            ("MSE", f"({'² + '.join(lengths)}²) / 5", f"{here[1]:.2f} days²"),
            f"MAE is lowest for a guess of {best[0]} days, and MSE for a guess of {best[1]}.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "guess": slider("One guess for all (days)", 9, 0, 12, 0.2),
            "slowest": slider("Slowest parcel (days)", 16, 6, 20),
        },
        moving=[strokes, level, usual, slow, curves, lows, points],
        description="Five delivery times with one guess for all, and curves of MAE and MSE "
        "against the guess.",
        actions={
            "The median": {"guess": 4},
            "The mean": lambda guess, slowest: {"guess": (2 + 3 + 4 + 5 + slowest) / 5},
            "No straggler": {"slowest": 6},
        },
        drag_x=dict.fromkeys(points, "guess"),
        drag_y={level: "guess", slow: "slowest"},
    )
