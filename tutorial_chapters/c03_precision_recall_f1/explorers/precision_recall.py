"""Precision and recall as the threshold moves: on four emails, and on real spam."""

import numpy as np
from matplotlib.patches import Rectangle

from tutorial_chapters.examples import cell_of, spam_scores
from tutorial_lib.explore.panels.formulas import FORMULAS, equation, outcome, value_of
from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.panels.sorted_scores import SortedScores
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import CELLS, FAINT, INK, MUTED, SERIES, new_figure

THRESHOLDS = np.arange(101) / 100
_STYLES = dict(zip(["precision", "recall", "f1"], SERIES, strict=False))
_MARKERS = {"precision": "o", "recall": "s", "f1": "D"}


def precision_on_four_emails() -> Explorer:
    """Move a threshold past four emails, one at a time, and follow precision and recall."""
    is_spam, score = [1, 0, 1, 0], [0.8, 0.6, 0.4, 0.2]
    scores = SortedScores(is_spam, score)
    figure, (left, right) = new_figure(1, 1, height=2.6)

    left.set(xlim=(-0.02, 1.02), ylim=(-0.6, 1.9), xlabel="Score", ylabel="Actual")
    left.set_yticks([0, 1], ["genuine", "spam"], rotation=90, va="center")
    zone = left.add_patch(Rectangle((0, -0.6), 1, 2.5, facecolor=FAINT))
    zone_label = left.text(0, 1.68, "", size=9, color=MUTED)
    emails = [
        (left.plot(x, y, "o", ms=14, mec=INK, zorder=3)[0], left.text(x, y + 0.25, "", ha="center"))
        for x, y in zip(score, is_spam, strict=True)
    ]

    right.set(xlim=(-0.02, 1.02), ylim=(-0.07, 1.07), xlabel="Threshold", ylabel="Value")
    fine = np.arange(501) / 500
    matrices = [scores.at(threshold) for threshold in fine]
    dots = {}
    for metric in ("recall", "precision"):
        colour, dashes = _STYLES[metric]
        values = [value_of(matrix, metric) for matrix in matrices]
        right.step(fine, values, color=colour, ls=dashes, lw=2, label=FORMULAS[metric].label)
        size = 10 if metric == "recall" else 7  # so that both show where they coincide
        dots[metric] = right.plot([], [], _MARKERS[metric], color=colour, ms=size, zorder=3)[0]
    key_above(right)
    lines = [ax.axvline(0, color=INK, lw=1.5) for ax in (left, right)]

    def update(threshold: float) -> list:
        matrix = scores.at(threshold)
        for line in lines:
            line.set_xdata([threshold] * 2)
        zone.set(x=threshold, width=1.02 - threshold)
        zone_label.set(x=threshold + 0.02, text="flagged" if threshold <= 0.8 else "")
        for (dot, label), spam, x in zip(emails, is_spam, score, strict=True):
            cell = cell_of(spam, flagged=x >= threshold)
            dot.set_markerfacecolor(CELLS[cell])
            label.set_text(cell.upper())
        for metric, dot in dots.items():
            dot.set_data([threshold], [value_of(matrix, metric)])
        return [equation(matrix, "precision"), equation(matrix, "recall"), outcome(matrix)]

    return Explorer(
        figure,
        update,
        controls={"threshold": slider("Threshold", 0.1, 0, 1, 0.02)},
        moving=[zone, zone_label, emails, lines, dots.values()],
        description=(
            "Four emails placed by score and cut by a threshold, beside precision and recall at "
            "every threshold."
        ),
        presets={
            "Flag three": {"threshold": 0.3},
            "Flag two": {"threshold": 0.5},
            "Flag one": {"threshold": 0.7},
            "Flag none": {"threshold": 0.9},
        },
        typed={"threshold": (0, 1)},
        drag_x=dict.fromkeys(lines, "threshold"),
    )


def precision_recall_by_threshold() -> Explorer:
    """Precision, recall and F1 of the logistic spam filter at every threshold."""
    scores = spam_scores()
    matrices = [scores.at(threshold) for threshold in THRESHOLDS]
    curves = {name: np.array([value_of(matrix, name) for matrix in matrices]) for name in _STYLES}
    peak = int(curves["f1"].argmax())
    meeting = int(np.nanargmin(abs(curves["precision"] - curves["recall"])))

    figure, (whole, near) = new_figure(1, 1, height=3.0)
    (x0, x1), (y0, y1) = (0.25, 0.65), (0.88, 0.96)
    whole.set(xlim=(-0.02, 1.02), ylim=(-0.03, 1.05), xlabel="Threshold", ylabel="Value")
    whole.add_patch(Rectangle((x0, y0), x1 - x0, y1 - y0, facecolor=FAINT))
    whole.set_title("Every threshold", size=10)
    near.set(xlim=(x0, x1), ylim=(y0, y1), xlabel="Threshold", ylabel="Value")
    near.set_yticks([0.88, 0.9, 0.92, 0.94, 0.96])
    near.set_title("Close-up of the shaded box", size=10)
    places = {
        "precision": [(0.06, 0.55), (0.54, 0.945)],
        "recall": [(0.72, 0.42), (0.33, 0.952)],
        "f1": [(0.88, 0.86), (0.27, 0.919)],
    }
    dots = []
    for name, (colour, dashes) in _STYLES.items():
        for ax, place in zip((whole, near), places[name], strict=True):
            ax.plot(THRESHOLDS, curves[name], color=colour, ls=dashes, lw=1.8)
            ax.text(*place, FORMULAS[name].label, color=colour)
            dots.append((name, ax.plot([], [], _MARKERS[name], color=colour, zorder=3)[0]))
    lines = [ax.axvline(0.5, color=MUTED, lw=1.5) for ax in (whole, near)]

    def update(threshold: float) -> list:
        matrix = scores.at(threshold)
        for line in lines:
            line.set_xdata([threshold] * 2)
        for name, dot in dots:
            dot.set_data([threshold], [value_of(matrix, name)])
        return [*(equation(matrix, name) for name in _STYLES), outcome(matrix)]

    return Explorer(
        figure,
        update,
        controls={"threshold": slider("Threshold", 0.5, 0, 1, 0.01)},
        moving=[lines, [dot for _, dot in dots]],
        description=(
            "Precision, recall and F1 of a real spam filter against the threshold, with a "
            "close-up of where they meet."
        ),
        presets={
            "Flag everything": {"threshold": 0},
            "Precision = recall": {"threshold": THRESHOLDS[meeting]},
            "Highest F1": {"threshold": THRESHOLDS[peak]},
            "Very strict": {"threshold": 0.99},
        },
        typed={"threshold": (0, 1)},
        drag_x=dict.fromkeys(lines, "threshold"),
    )
