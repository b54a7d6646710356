"""What R² does not tell you about a least-squares fit: its shape, and whether it is only noise."""

import numpy as np

from tutorial_chapters.quantities import actual_dots
from tutorial_lib._util.wording import as_rate
from tutorial_lib.datasets import house_prices
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, gaps, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import adjusted_r2, r2
from tutorial_lib.plots import INK, MUTED, SERIES, new_figure

# From F. J. Anscombe, "Graphs in Statistical Analysis" (1973).
_X = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5]
_QUARTET = [
    (_X, [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68]),
    (_X, [9.14, 8.14, 8.74, 8.77, 9.26, 8.10, 6.13, 3.10, 9.13, 7.26, 4.74]),
    (_X, [7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73]),
    ([8] * 7 + [19] + [8] * 3, [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.5, 5.56, 7.91, 6.89]),
]
_SHAPES = {
    "Scatter": "The residuals show no pattern: a straight line suits these data.",
    "Curve": "The residuals form an arch: the data follow a curve, which the line misses.",
    "Outlier": "Ten points lie on a straight line, and one outlier pulls the fit away from it.",
    "Lone point": "Ten points share one x, so the eleventh decides the slope by itself.",
}

_TRAINING_ROWS, _REAL_FEATURES, _MOST_NOISE = 100, 6, 60


def anscombe_quartet() -> Explorer:
    """Four data sets with the same best line and the same R², beside their residual plots."""
    figure, (ax, residuals) = new_figure(1, 1, height=3.0)
    ax.set(xlim=(2, 20), ylim=(2, 14), xticks=range(5, 21, 5), xlabel="x", ylabel="y")
    residuals.set(xlim=(4, 13), ylim=(-3.6, 3.6), xlabel="Predicted y")
    residuals.set_ylabel("Residual: actual − predicted")
    (line,) = ax.plot([2, 20], [4, 13], color=MODEL, lw=2, label="y = 3 + 0.5x")
    zero = residuals.axhline(0, color=MODEL, lw=2, label="no error")
    strokes = [panel.plot([], [], color=MUTED, lw=1, ls=":")[0] for panel in (ax, residuals)]
    dots = [actual_dots(panel, [], []) for panel in (ax, residuals)]
    key_above(ax, dots[0], line)
    key_above(residuals, zero)

    def update(data_set: int) -> list:
        x, actual = np.array(_QUARTET[data_set - 1])
        predicted = 3 + 0.5 * x
        errors = actual - predicted
        dots[0].set_data(x, actual)
        dots[1].set_data(predicted, errors)
        strokes[0].set_data(*gaps(x, actual, predicted))
        strokes[1].set_data(*gaps(predicted, errors, 0))
        sums = f"1 − {(errors**2).sum():.1f} / {actual.var() * len(actual):.1f}"
        return [
            ("R²", "1 − SS_res / SS_tot", sums, as_rate(r2(actual, predicted), 2)),
            list(_SHAPES.values())[data_set - 1],
        ]

    return Explorer(
        figure,
        update,
        controls={"data_set": slider("Data set", 1, 1, len(_QUARTET))},
        moving=[strokes, dots],
        description="One of Anscombe's four data sets with its best line, and its residual plot.",
        presets={name: {"data_set": index} for index, name in enumerate(_SHAPES, start=1)},
    )


def noise_columns() -> Explorer:
    """Add random columns to a model of house prices: training, adjusted and held-out R²."""
    scores = _scores_with_noise()
    training, adjusted, _ = scores
    counts, changes = np.arange(_MOST_NOISE + 1), np.diff(adjusted)

    figure, (ax, steps) = new_figure(3, 2, height=3.2)
    ax.set(xlim=(-2, 62), ylim=(min(scores.min(), 0) - 0.08, 1), ylabel="R²")
    ax.axhline(0, color=MUTED, lw=0.8)
    ax.text(1.5, 0.02, "level with the mean", color=MUTED, size=9)
    lines = [
        ax.plot(counts, curve, color=colour, ls=dashes, label=name)[0]
        for curve, name, (colour, dashes) in zip(
            scores, ["training", "adjusted", "held-out"], SERIES, strict=False
        )
    ]
    key_above(ax, *lines)
    steps.set(xlim=(-2, 62), ylabel="Change in adjusted R²")
    steps.vlines(counts[1:], 0, changes, color=RIVAL, lw=1.6)
    steps.axhline(0, color=MUTED, lw=0.8)
    for panel in (ax, steps):
        panel.set_xlabel("Noise columns added")
    cursors = [panel.axvline(0, color=INK, lw=0.8, alpha=0.6) for panel in (ax, steps)]
    (dots,) = ax.plot([], [], "o", color=INK, ms=5)

    def update(columns: int) -> list:
        for cursor in cursors:
            cursor.set_xdata([columns, columns])
        dots.set_data([columns] * 3, scores[:, columns])
        fit, charged, held_out = (as_rate(score) for score in scores[:, columns].tolist())
        spare = _TRAINING_ROWS - _REAL_FEATURES - columns - 1
        news = "The model has only its six real features."
        if columns:
            # For one added column, t² is the fall in SS_res over the SS_res left per spare row.
            gain = training[columns] - training[columns - 1]
            t = np.sqrt(gain * spare / (1 - training[columns]))
            news = (
                f"Noise column {columns} has |t| = {as_rate(t, 2)}, and "
                f"{'raised' if changes[columns - 1] > 0 else 'lowered'} adjusted R². "
                f"Rises so far: {(changes[:columns] > 0).sum()} of {columns}."
            )
        return [
            ("Training R²", fit),
            ("Adjusted R²", f"1 − (1 − {fit}) × {_TRAINING_ROWS - 1} / {spare}", charged),
            ("Held-out R²", held_out),
            news,
        ]

    return Explorer(
        figure,
        update,
        controls={"columns": slider("Noise columns added", 0, 0, _MOST_NOISE)},
        moving=[cursors, dots],
        description="Training, adjusted and held-out R² as columns of noise are added, and the "
        "change in adjusted R² from each column.",
        presets={
            "First rise": {"columns": int(np.argmax(changes > 0)) + 1},
            "All the noise": {"columns": _MOST_NOISE},
        },
        drag_x=dict.fromkeys(cursors, "columns"),
    )


def _scores_with_noise() -> np.ndarray:
    """Rows of training, adjusted and held-out R², for each number of noise columns from 0 up."""
    houses = house_prices()
    price, real = houses["price"].to_numpy(), houses.iloc[:, :_REAL_FEATURES].to_numpy()
    noise = np.random.default_rng(0).normal(size=(len(price), _MOST_NOISE))
    table = np.column_stack([np.ones(len(price)), (real - real.mean(0)) / real.std(0), noise])
    train, test = slice(-_TRAINING_ROWS, None), slice(-_TRAINING_ROWS)
    scores = []
    for features in range(_REAL_FEATURES, _REAL_FEATURES + _MOST_NOISE + 1):
        used = table[:, : features + 1]
        predicted = used @ np.linalg.lstsq(used[train], price[train])[0]
        scores.append([
            r2(price[train], predicted[train]),
            adjusted_r2(price[train], predicted[train], n_features=features),
            r2(price[test], predicted[test]),
        ])  # fmt: skip
    return np.array(scores).T
