"""What AUC needs, and what it hides: hard labels, rare positives and curves that cross."""

import math

from matplotlib.patches import Rectangle

from tutorial_chapters.examples import spam_scores
from tutorial_lib._util.wording import as_rate, counted
from tutorial_lib.explore.panels.curves import CURVE, draw_roc, operating_dot
from tutorial_lib.explore.panels.formulas import equation
from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.rates import RateBars
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import roc_auc, roc_curve
from tutorial_lib.plots import FAINT, MUTED, SERIES, new_figure

from .roc import roc_axes, shading


def auc_from_labels() -> Explorer:
    """Turn the spam scores into yes-or-no labels, and see what is left of the ROC curve."""
    scores = spam_scores()
    cases = scores.cases
    auc = roc_auc(*cases)
    figure, (left, right) = new_figure(1, 1, height=3.0)
    roc_axes(left)
    left.plot(*roc_curve(*cases)[:2], color=SERIES[1][0], ls=SERIES[1][1], lw=2, label="Scores")
    area = shading(left)
    corner = left.plot([], [], "o-", color=CURVE, lw=2, label="Labels")[0]
    key_above(left)
    bars = RateBars(right, ["AUC from scores", "AUC from labels"])

    def update(threshold: float) -> list:
        matrix = scores.at(threshold)
        corner.set_data([0, matrix.fpr, 1], [0, matrix.recall, 1])
        area.set_xy([(0, 0), (matrix.fpr, matrix.recall), (1, 1), (1, 0)])
        from_labels = matrix.balanced_accuracy  # the area under a curve with one corner
        bars.show([auc, from_labels])
        filled = f"({as_rate(matrix.recall)} + 1 − {as_rate(matrix.fpr)}) / 2"
        return [
            ("AUC from labels", "(TPR + 1 − FPR) / 2", filled, as_rate(from_labels)),
            f"The AUC from scores is {as_rate(auc)}, wherever the threshold is.",
        ]

    return Explorer(
        figure,
        update,
        controls={"threshold": slider("Threshold", 0.5, 0, 1, 0.01)},
        moving=[area, corner, bars.moving],
        description=(
            "The ROC curve of a spam filter's scores and the one-cornered curve of its yes-or-no "
            "labels, beside a bar for each area."
        ),
        presets={"Strict": {"threshold": 0.95}, "Lenient": {"threshold": 0.05}},
        typed={"threshold": (0, 1)},
    )


def auc_and_prevalence() -> Explorer:
    """Make spam rare by copying the genuine emails, and compare AUC with precision."""
    scores = spam_scores()
    most_copies = 100
    figure, (left, right) = new_figure(1, 1, height=2.8)
    roc_axes(left)
    auc = draw_roc(left, scores)  # copies multiply the pairs won and the pairs in all alike
    point = operating_dot(left)
    bars = RateBars(right, ["Prevalence", "AUC", "Recall (TPR)", "Precision"])

    def update(copies: int, threshold: float) -> list:
        matrix = scores.at(threshold, copies=copies)
        point.set_data([matrix.fpr], [matrix.recall])
        bars.show([matrix.prevalence, auc, matrix.recall, matrix.precision])
        return [
            equation(matrix, "fpr"),
            equation(matrix, "precision"),
            f"Spam is {matrix.prevalence:.1%} of {matrix.total:,} emails. AUC is {as_rate(auc)}.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "copies": slider("Copies of genuine mail", 1, 1, most_copies),
            "threshold": slider("Threshold", 0.5, 0, 1, 0.01),
        },
        moving=[point, bars.moving],
        description=(
            "A spam filter's ROC curve, beside bars for prevalence, AUC, recall and precision."
        ),
        presets={"Rare spam, strict filter": {"copies": most_copies, "threshold": 0.99}},
        actions={"Rare spam": {"copies": most_copies}},
        typed={"threshold": (0, 1)},
    )


def two_roc_curves() -> Explorer:
    """Ask two real spam filters to catch the same share, and compare their false alarms."""
    models = {"Forest": spam_scores("forest"), "Logistic": spam_scores("logistic")}
    lowest = 0.9
    figure, (whole, near) = new_figure(2, 3, height=3.3)
    roc_axes(whole)
    whole.add_patch(Rectangle((0, lowest), 1, 1 - lowest, facecolor=FAINT, zorder=0))
    whole.set_title("The whole curves", size=10)
    near.set(xlim=(-0.02, 1.02), ylim=(lowest - 0.003, 1.003), xlabel="False positive rate (FPR)")
    near.set(ylabel="True positive rate (TPR)")
    near.set_title("Close-up of the shaded strip", size=10, pad=26)
    line = near.axhline(1, color=MUTED, lw=1.5)
    dots = []
    for (name, scores), (colour, dashes), marker in zip(models.items(), SERIES, "os", strict=False):
        cases = scores.cases
        for ax in (whole, near):
            label = f"{name}: AUC {as_rate(roc_auc(*cases))}"
            ax.plot(*roc_curve(*cases)[:2], color=colour, ls=dashes, lw=1.8, label=label)
        dots.append(near.plot([], [], marker, color=colour, ms=7, mew=1.5)[0])
    dots[1].set_markerfacecolor("none")  # where the two nearly meet, it must not hide the other
    key_above(near)

    def update(recall: float) -> list:
        line.set_ydata([recall] * 2)
        lines: list = []
        false_alarms = {}
        for (name, scores), dot in zip(models.items(), dots, strict=True):
            needed = math.ceil(round(recall * len(scores.positives), 6))
            lowest_caught = scores.positives[-needed]
            matrix = scores.at(lowest_caught)
            dot.set_data([matrix.fpr], [matrix.recall])
            false_alarms[name] = matrix.fp
            fraction = f"{matrix.fp:,} / {matrix.fp + matrix.tn:,}"
            lines.append((f"{name} FPR", "FP / (TN + FP)", fraction, as_rate(matrix.fpr)))
        better = min(false_alarms, key=lambda name: false_alarms[name])
        saved = max(false_alarms.values()) - false_alarms[better]
        verdict = (
            f"the {better.lower()} model raises {counted(saved, 'false alarm')} fewer"
            if saved
            else "both models raise the same number of false alarms"
        )
        return [*lines, f"To catch at least {recall:.1%} of the spam, {verdict}."]

    return Explorer(
        figure,
        update,
        controls={"recall": slider("Share of spam to catch", 0.95, lowest, 1, 0.001)},
        moving=[line, dots],
        description=(
            "The ROC curves of two real spam filters, with a close-up of their top strip and a "
            "line at the share of spam to catch."
        ),
        presets={"Catch 90%": {"recall": 0.9}, "Catch 99.5%": {"recall": 0.995}},
        drag_y={line: "recall"},
    )
