"""A threshold's place among the scores, on the ROC curve and on the precision-recall curve."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .._util.wording import WHY_UNDEFINED, as_rate, counted
from ..metrics.inputs.options import count
from ..plots import MUTED, new_figure
from ._data import Actions, class_names, named_in
from ._stops import ANY_THRESHOLD, Thresholds
from .panels.curves import CURVE, draw_roc, operating_dot, pr_steps
from .panels.formulas import check_metrics, equation, outcome, working
from .panels.matrix import MatrixPanel
from .panels.rates import unit_square
from .panels.scores import ScorePanel
from .panels.sliders import ROUND_COUNTS, listed_slider
from .panels.sorted_scores import SortedScores
from .player import Explorer

_NEGATIVES_PER_POSITIVE = 999  # that `pr` can always reach
_NO_AUC = f"undefined, as {WHY_UNDEFINED['balanced_accuracy']}"


def threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: Any = None,
    start: float | None = None,
    metrics: Sequence[str] = ("accuracy", "precision", "recall", "fpr"),
    names: tuple[str, str] | None = None,
    presets: Mapping[str, float] | None = None,
) -> Explorer:
    """Drag a threshold across a model's scores: probabilities, logits or margins.

    A case is predicted positive when its score is at least the threshold. It begins at `start`,
    or else at 0.5 for probabilities and at 0 for scores of both signs. `metrics` are as for
    `counts`, `names` are what to call the positive and the negative class, and `presets` gives a
    button for each label and its threshold.
    """
    check_metrics(metrics)
    scores = SortedScores(y_true, y_score, pos_label)
    names = class_names(y_true, pos_label, names)
    thresholds = Thresholds(scores, start, (presets or {}).values())
    edges = thresholds.edges
    heights = scores.heights(edges)

    figure, (left, right) = new_figure(3, 2, height=2.8)
    histograms = ScorePanel(left, edges, names=names)
    left.set_title("Cases (square-root scale, per class)", size=9, color=MUTED)
    panel = MatrixPanel(right, most=max(len(scores.positives), len(scores.negatives)), names=names)

    def update(threshold: float) -> list:
        matrix = scores.at(threshold)
        histograms.show(threshold, *heights)
        panel.show(matrix)
        return working(matrix, metrics, names)

    return Explorer(
        figure,
        update,
        controls={"threshold": thresholds.slider},
        moving=[histograms.moving, panel.moving],
        description=(
            "The scores of the actual positives and negatives, cut by a threshold, "
            "beside the confusion matrix that results."
        ),
        presets={label: {"threshold": value} for label, value in (presets or {}).items()},
        typed=ANY_THRESHOLD,
        drag_x={histograms.line: "threshold"},
    )


def roc(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: Any = None,
    start: float | None = None,
    names: tuple[str, str] | None = None,
    presets: Mapping[str, float] | None = None,
) -> Explorer:
    """Drag one threshold, and see it in the scores, in the matrix and on the ROC curve.

    The options are those of `threshold`.
    """
    scores = SortedScores(y_true, y_score, pos_label)
    names = class_names(y_true, pos_label, names)
    thresholds = Thresholds(scores, start, (presets or {}).values())
    heights = scores.heights(thresholds.edges)

    figure, (left, middle, right) = new_figure(1, 1.08, 1, height=2.6)
    histograms = ScorePanel(left, thresholds.edges, names=names)
    left.set_title("Cases (square-root scale)", size=9, color=MUTED)
    panel = MatrixPanel(middle, most=max(len(scores.positives), len(scores.negatives)), names=names)
    unit_square(right, "FPR", "TPR", diagonal="guessing")
    auc = as_rate(draw_roc(right, scores))
    right.set_title(f"ROC curve: AUC {auc}", size=9, color=MUTED)
    point = operating_dot(right)

    def update(threshold: float) -> list:
        matrix = scores.at(threshold)
        histograms.show(threshold, *heights)
        panel.show(matrix)
        point.set_data([matrix.fpr], [matrix.recall])
        whole = f"Over all thresholds, AUC is {auc if scores.has_both_classes else _NO_AUC}."
        rates = [equation(matrix, "tpr"), equation(matrix, "fpr")]
        return [*rates, f"{outcome(matrix, names)} {whole}"]

    return Explorer(
        figure,
        update,
        controls={"threshold": thresholds.slider},
        moving=[histograms.moving, panel.moving, point],
        description=(
            "The scores of the actual positives and negatives cut by a threshold, the confusion "
            "matrix that results, and its point on the ROC curve."
        ),
        presets={label: {"threshold": value} for label, value in (presets or {}).items()},
        typed=ANY_THRESHOLD,
        drag_x={histograms.line: "threshold"},
    )


def pr(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: Any = None,
    start: float | None = None,
    names: tuple[str, str] | None = None,
    actions: Actions | None = None,
) -> Explorer:
    """Move a threshold along the ROC and precision-recall curves, and make positives rarer.

    The controls are `threshold` and `copies`, the number of times that each negative is counted,
    which goes far enough for a prevalence of 1 in 1,000. `actions` gives a button for each label,
    such as ``{"Rare": {"copies": 20}}``. The other options are those of `threshold`.
    """
    scores = SortedScores(y_true, y_score, pos_label)
    positive, negative = class_names(y_true, pos_label, names)
    thresholds = Thresholds(scores, start, named_in(actions, "threshold"))
    curves = _pr_curves(scores, _copies(scores, named_in(actions, "copies")))

    figure, (left, right) = new_figure(1, 1, height=3.2)
    unit_square(left, "False positive rate", "Recall", diagonal="guessing")
    unit_square(right, "Recall", "Precision")
    left.set_title("ROC curve", size=10)
    right.set_title("PR curve (dotted: guessing)", size=10)
    area = draw_roc(left, scores)
    auc = as_rate(area) if scores.has_both_classes else f"{_NO_AUC},"
    curve = right.plot([], [], color=CURVE, lw=2)[0]
    guessing = right.plot([0, 1], [0, 0], color=MUTED, lw=1, ls=":")[0]
    dots = [operating_dot(ax) for ax in (left, right)]

    def update(copies: int, threshold: float) -> list:
        matrix, (steps, average) = scores.at(threshold, copies=copies), curves[copies]
        curve.set_data(*steps)
        guessing.set_ydata([matrix.prevalence] * 2)
        dots[0].set_data([matrix.fpr], [matrix.recall])
        dots[1].set_data([matrix.recall], [matrix.precision])
        return [
            *(equation(matrix, metric) for metric in ("recall", "fpr", "precision")),
            f"With {counted(len(scores.positives), f'{positive} case')} in {matrix.total:,}, "
            f"ROC AUC is {auc} and average precision is {as_rate(average)}.",
        ]

    return Explorer(
        figure,
        update,
        controls={
            "copies": listed_slider(f"Copies of each {negative} case", 1, list(curves)),
            "threshold": thresholds.slider,
        },
        moving=[curve, guessing, dots],
        description=(
            "A ROC curve and a precision-recall curve for the same scores, with a dot on each "
            "for the chosen threshold."
        ),
        actions=actions,
        typed=ANY_THRESHOLD,
    )


def _copies(scores: SortedScores, asked: list[int]) -> list[int]:
    rarest = math.ceil(
        _NEGATIVES_PER_POSITIVE * len(scores.positives) / (len(scores.negatives) or 1)
    )
    on_the_way = [copies for copies in ROUND_COUNTS if copies < rarest]
    asked = [count(copies, "copies", least=1) for copies in asked]
    return sorted({*range(1, 21), *on_the_way, max(rarest, 1), *asked})


def _pr_curves(scores: SortedScores, every: list[int]) -> dict[int, tuple[np.ndarray, float]]:
    """The staircase and the average precision for each number of copies of the negatives."""
    if not len(scores.positives):
        return dict.fromkeys(every, (np.empty((2, 0)), np.nan))
    gains = np.unique(scores.positives)[::-1]  # the thresholds at which recall rises
    tp, fp = (len(each) - each.searchsorted(gains) for each in (scores.positives, scores.negatives))
    stairs = {copies: pr_steps(tp / (tp + copies * fp), tp / tp[-1]) for copies in every}
    return {copies: (xy, float(np.diff(xy[0]) @ xy[1, 1:])) for copies, xy in stairs.items()}
