"""Features chosen from pure noise, with and without a look at the test rows."""

import numpy as np
from matplotlib.ticker import StrMethodFormatter

from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above
from tutorial_lib.explore.panels.sliders import listed_slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import INK, MUTED, new_figure

_CASES, _KEPT, _TABLES, _FOLDS = 100, 20, 20, 5
_OFFERED = [20, 30, 50, 100, 200, 500, 1000, 2000, 5000]


def _accuracies(noise: np.ndarray) -> np.ndarray:
    """For each number of features offered: choosing on all rows, then on training rows alone.

    The best features are those whose class means lie furthest apart, and the model predicts the
    class whose mean is nearer.
    """
    sign, fold = np.resize([1.0, -1.0], _CASES), np.arange(_CASES) * _FOLDS // _CASES
    gap_in_all = sign @ noise
    right = np.zeros((len(_OFFERED), 2))
    for test in (fold == each for each in range(_FOLDS)):
        train = ~test
        gap = (sign * train) @ noise
        training_mean = train @ noise / train.sum()
        centred = noise[test] - training_mean
        for row, offered in enumerate(_OFFERED):
            for way, feature_scores in enumerate([gap_in_all, gap]):
                best = np.argpartition(abs(feature_scores[:offered]), -_KEPT)[-_KEPT:]
                predicted = np.sign(centred[:, best] @ gap[best])
                right[row, way] += np.sum(predicted == sign[test])
    return right / _CASES


def skill_from_noise() -> Explorer:
    """Offer more and more random features, and choose the best before or inside the folds."""
    rng = np.random.default_rng(0)
    tables = (rng.standard_normal((_CASES, _OFFERED[-1])) for _ in range(_TABLES))
    scores = np.array([_accuracies(noise) for noise in tables])
    means = scores.mean(axis=0)
    figure, (left, right) = new_figure(3, 2, height=2.7)
    for ax in (left, right):
        ax.set(ylim=(0.2, 1), ylabel="Cross-validated accuracy")
        ax.axhline(0.5, color=MUTED, lw=1, ls=":")
    left.set(xscale="log", xlim=(16, 6500), xlabel="Random features to choose from")
    left.set_xticks([20, 100, 1000, 5000])
    left.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    left.minorticks_off()
    left.plot(_OFFERED, means[:, 0], color=MODEL, label="chosen on all rows")
    left.plot(_OFFERED, means[:, 1], "--", color=RIVAL, label="on training rows")
    (here,) = left.plot([], [], "o", color=INK, ms=6)
    key_above(left)
    right.set(xlim=(-0.5, 1.5), xlabel="Features chosen on")
    right.set_xticks([0, 1], ["all rows", "training rows"])
    right.set_title(f"Each of {_TABLES} random tables", size=9)
    across = np.linspace(-0.25, 0.25, _TABLES)
    dots = [right.plot([], [], "o", color=colour, ms=3.5)[0] for colour in (MODEL, RIVAL)]

    def update(offered: int) -> list:
        row = _OFFERED.index(offered)
        here.set_data([offered] * 2, means[row])
        for way, line in enumerate(dots):
            line.set_data(way + across, scores[:, row, way])
        return [
            f"Mean accuracy with the best {_KEPT} of {offered:,} features. The truth is 0.50.",
            ("Chosen on all rows", f"{means[row, 0]:.2f}"),
            ("Chosen on training rows", f"{means[row, 1]:.2f}"),
        ]

    return Explorer(
        figure,
        update,
        controls={"offered": listed_slider("Random features", _OFFERED[0], _OFFERED)},
        moving=[here, dots],
        description="Cross-validated accuracy on pure noise against the number of features to "
        "choose from, with the choice made on all rows and on training rows alone.",
    )
