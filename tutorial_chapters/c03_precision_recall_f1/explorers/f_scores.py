"""One number from precision and recall: the harmonic mean, and F-beta."""

import numpy as np

from tutorial_chapters.examples import spam_scores
from tutorial_lib._util.wording import as_rate
from tutorial_lib.explore.panels.formulas import outcome
from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.rates import RateBars
from tutorial_lib.explore.panels.sliders import listed_slider, slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import MUTED, SERIES, new_figure

from .precision_recall import THRESHOLDS


def harmonic_mean() -> Explorer:
    """Set precision and recall, and compare F1 with their ordinary average."""
    figure, (left, right) = new_figure(1, 1, height=2.8)
    left.set(xlim=(-0.03, 1.03), ylim=(-0.04, 1.05), xlabel="Recall", ylabel="Mean")
    recalls = np.linspace(0, 1, 31) ** 2  # closer together where the curve bends most
    (f1_colour, f1_dashes), (mean_colour, mean_dashes) = SERIES[:2]
    f1_curve = left.plot([], [], color=f1_colour, ls=f1_dashes, lw=2, label="Harmonic (F1)")[0]
    mean_line = left.plot([], [], color=mean_colour, ls=mean_dashes, lw=2, label="Arithmetic")[0]
    key_above(left)
    line = left.axvline(0, color=MUTED, lw=1.5)
    mean_dot = left.plot([], [], "s", color=mean_colour, ms=9)[0]
    f1_dot = left.plot([], [], "o", color=f1_colour)[0]
    bars = RateBars(right, ["Precision", "Recall", "Arithmetic mean", "Harmonic mean (F1)"])

    def update(recall: float, precision: float) -> list:
        mean, f1 = (precision + recall) / 2, 2 * precision * recall / (precision + recall)
        f1_curve.set_data(recalls, 2 * precision * recalls / (precision + recalls))
        mean_line.set_data([0, 1], [precision / 2, (precision + 1) / 2])
        line.set_xdata([recall] * 2)
        mean_dot.set_data([recall], [mean])
        f1_dot.set_data([recall], [f1])
        bars.show([precision, recall, mean, f1])
        both = f"({precision:.2f} + {recall:.2f})"
        weaker = "recall" if recall < precision else "precision"
        return [
            ("Arithmetic mean", f"{both} / 2", as_rate(mean)),
            ("F1", f"2 × {precision:.2f} × {recall:.2f} / {both}", as_rate(f1)),
            "Precision equals recall, so the two means agree."
            if precision == recall
            else f"F1 is pulled towards {weaker}, the lower of the two.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "recall": slider("Recall", 0.4, 0.01, 1, 0.01),
            "precision": slider("Precision", 0.8, 0.01, 1, 0.01),
        },
        moving=[f1_curve, mean_line, line, mean_dot, f1_dot, bars.moving],
        description=(
            "The arithmetic and harmonic means of precision and recall, as curves against recall "
            "and as bars."
        ),
        presets={
            "Balanced": {"precision": 0.6, "recall": 0.6},
            "Lopsided": {"precision": 1, "recall": 0.2},
            "One sure catch": {"precision": 1, "recall": 0.01},
        },
        drag_x={line: "recall"},
    )


def fbeta_by_threshold() -> Explorer:
    """Change beta, and see which threshold F-beta prefers for the logistic spam filter."""
    scores = spam_scores()
    matrices = [scores.at(threshold) for threshold in THRESHOLDS]
    figure, (left, right) = new_figure(3, 2, height=2.6)
    left.set(xlim=(-0.02, 1.02), ylim=(0.7, 1.03), xlabel="Threshold")
    left.set(ylabel="F-beta (axis starts at 0.7)", yticks=[0.7, 0.8, 0.9, 1])
    curve = left.plot([], [], color=SERIES[0][0], lw=2)[0]
    peak = left.plot([], [], "o:", color=SERIES[0][0], lw=1)[0]
    label = left.text(0, 0, "best", ha="center")
    bars = RateBars(right, ["Precision", "Recall"])
    right.set_title("At the best threshold", size=10)

    def update(beta: float) -> list:
        values = [matrix.fbeta(beta) for matrix in matrices]
        best = int(np.argmax(values))
        matrix, threshold = matrices[best], THRESHOLDS[best]
        curve.set_data(THRESHOLDS, values)
        peak.set_data([threshold] * 2, [0, values[best]])
        label.set_position((threshold, values[best] + 0.015))
        bars.show([matrix.precision, matrix.recall])
        precision, recall = as_rate(matrix.precision), as_rate(matrix.recall)
        filled = f"(1 + {beta:g}²) × {precision} × {recall} / ({beta:g}² × {precision} + {recall})"
        return [
            ("F-beta", filled, as_rate(values[best])),
            f"The best threshold is {threshold:.2f}. {outcome(matrix)}",
        ]

    betas = [0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5]
    return Explorer(
        figure,
        update,
        controls={"beta": listed_slider("Beta", 1, betas)},
        moving=[curve, peak, label, bars.moving],
        description=(
            "F-beta of a real spam filter against the threshold, with its peak marked, beside the "
            "precision and recall at that peak."
        ),
        presets={"False alarms are worse": {"beta": 0.5}, "Misses are worse": {"beta": 2}},
    )
