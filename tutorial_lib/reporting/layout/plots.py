"""The still picture of each kind of report."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import colors, font_manager, ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..._util.wording import as_level, printable
from ...explore.panels.matrix import MatrixPanel, shortened
from ...explore.panels.rates import RateBars, unit_square
from ...metrics import Confusion, ConfusionMatrix, roc_curve, wilson_interval
from ...metrics.estimates.prevalence import reweighted
from ...metrics.inputs.arrays import Flags, Floats
from ...metrics.inputs.options import case_weights
from ...plots import FAINT, INK, MUTED, SERIES, new_figure
from ..comparing.verdict import Verdict
from ..judging.cases import Cases
from ..judging.findings import Measure, Reading, quietly
from .measures import directed_title

_COLOUR = SERIES[0][0]
_SHADES = colors.LinearSegmentedColormap.from_list("report", ["white", _COLOUR])
_BINS = 10
_MOST_DOTS = 5000
_MOST_NAMED_CLASSES = 20
_PHONE_INCHES = 3.9
_PHONE_LETTERS = 45


def stack_for_a_phone(figure: Figure) -> None:
    """Put the panels one above another, so that their text need not shrink."""
    panels = [ax for ax in figure.axes if ax.get_subplotspec() is not None]  # no colour bars
    grid = figure.add_gridspec(len(panels), 1, hspace=0.06)
    for row, ax in enumerate(panels):
        ax.set_subplotspec(grid[row])
        ax.tick_params(labelleft=True)
        for image in ax.images:  # a matrix needs all the width, and then its names upright
            if image.colorbar:
                image.colorbar.ax.set_visible(False)
            if _letters_across([label.get_text() for label in ax.get_xticklabels()]) > 25:
                for label in ax.get_xticklabels():
                    label.set(rotation=90, ha="center", rotation_mode="default")
    for caption in figure.texts:
        caption.set_text(textwrap.fill(caption.get_text(), _PHONE_LETTERS))
    figure.set_size_inches(_PHONE_INCHES, figure.get_figheight() * len(panels))


def _letters_across(names: Sequence[str]) -> int:
    return max(map(len, names), default=0) * len(names)


def two_classes(counts: Confusion, prevalence: float | None) -> Figure:
    description = "The confusion matrix, beside bars for precision, recall and specificity."
    figure, (left, right) = new_figure(1, 1, height=2.8, description=description)
    most = max(counts.tp + counts.fn, counts.fp + counts.tn)
    MatrixPanel(left, most=most).show(counts)
    bars = RateBars(right, ["Precision", "Recall", "Specificity"])
    rates = counts.at_prevalence(prevalence) if prevalence else counts
    bars.show([rates.precision, rates.recall, rates.specificity])
    return figure


@quietly()
def curves(
    cases: Cases, counts: Confusion | None, prevalence: float | None, calibration: bool
) -> Figure:
    assert cases.scores is not None
    description = "The ROC and precision-recall curves"
    description += ", with a dot for the counts in the table" if counts else ""
    description += ", and a reliability diagram." if calibration else "."
    figure, axes = new_figure(*[1] * (2 + calibration), height=2.85, description=description)
    fpr, tpr, _ = roc_curve(cases.actual, cases.scores)
    unit_square(axes[0], "False positive rate", "Recall", diagonal="")
    axes[0].text(0.62, 0.5, "baseline", rotation=45, ha="center", va="center", size=9, color=MUTED)
    axes[0].plot(fpr, tpr, color=_COLOUR)

    share = prevalence or float(cases.actual.mean())
    recall = tpr[1:]
    precision = share * recall / (share * recall + (1 - share) * fpr[1:])
    unit_square(axes[1], "Recall", "Precision")
    axes[1].plot([0, 1], [share] * 2, color=MUTED, lw=1, ls=":", label="baseline")
    if share >= 0.15:
        axes[1].text(0.03, share - 0.09, "baseline", size=9, color=MUTED)
    elif np.interp(0.4, recall, precision) > share + 0.15:
        axes[1].text(0.03, share + 0.03, "baseline", size=9, color=MUTED)
    else:  # the curve runs where the word would be
        axes[1].legend(loc="upper right", fontsize=9, frameon=False, labelcolor=MUTED)
    axes[1].step([0, *recall], [precision[0], *precision], where="pre", color=_COLOUR)

    if calibration:
        of_positive, of_negative = case_weights(cases.actual.sum(), (~cases.actual).sum(), share)
        _reliability(axes[2], cases.actual, cases.scores, of_positive / of_negative)
    captions = [f"At a prevalence of {100 * prevalence:.4g}%."] if prevalence else []
    if counts:
        axes[0].plot(counts.fpr, counts.recall, "o", color=INK)
        axes[1].plot(counts.recall, counts.at_prevalence(share).precision, "o", color=INK)
        captions.append("A large dot marks the counts in the table.")
    figure.supxlabel(" ".join(captions), size=9, color=MUTED)
    titles = ["ROC curve", "Precision and recall", "Reliability, 95% bars"]
    for ax, title in zip(axes, titles, strict=False):
        ax.set_title(title, size=10)
    return figure


def _reliability(ax: Axes, is_positive: Flags, scores: Floats, positive_weight: float) -> None:
    # Small risks get bins and axes of their own size, or they would all be one dot in a corner.
    top = float(scores.max()) if 0 < scores.max() < 0.2 else 1.0
    bin_of_case = np.minimum(_BINS * scores // top, _BINS - 1)
    weights, dots = np.where(is_positive, positive_weight, 1), []
    for inside in (bin_of_case == number for number in np.unique(bin_of_case)):
        found = wilson_interval(is_positive[inside].sum(), inside.sum())
        shares = reweighted(np.array([found.estimate, found.low, found.high]), positive_weight)
        dots.append([np.average(scores[inside], weights=weights[inside]), *shares])
    said, happened, lows, highs = np.transpose(dots)
    unit_square(ax, "Mean score", "Share positive", diagonal="")
    ax.vlines(said, lows, highs, color=_COLOUR, alpha=0.35)
    ax.plot(said, happened, "o", ms=4, color=_COLOUR)
    if top < 1:
        ax.set(xlim=(0, top), ylim=(0, 1.2 * max(top, *happened)))
        ax.set(aspect="auto", box_aspect=1)
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(ticker.MaxNLocator(3))
            axis.set_major_formatter("{x:g}")


def many_classes(matrix: ConfusionMatrix) -> Figure:
    k = len(matrix.labels)
    description = "The confusion matrix, with each cell shaded by its share of the actual class."
    figure, (ax,) = new_figure(height=min(2.4 + 0.25 * k, 6.4), description=description)
    real = np.flatnonzero(matrix.counts.any(axis=1))  # a wrong answer has a column but no row
    shares = matrix.normalised("row")[real]
    image = ax.imshow(shares, cmap=_SHADES, vmin=0, vmax=1, aspect="auto" if k <= 12 else "equal")
    figure.colorbar(image, label="Share of the actual class")
    ticks = range(0, k, math.ceil(k / _MOST_NAMED_CLASSES))
    names, hint = _tick_labels(matrix.labels, ticks)
    slanted = _letters_across(names) > 55
    ax.xaxis.tick_top()
    ax.xaxis.set_label_position("top")
    turn: dict = {"rotation": 45, "ha": "left", "rotation_mode": "anchor"} if slanted else {}
    ax.set_xticks(ticks, names, parse_math=False, **turn)
    name_of = dict(zip(ticks, names, strict=True))
    ax.set_yticks(range(len(real)), [name_of.get(int(row), "") for row in real], parse_math=False)
    ax.set(xlabel=f"Predicted{hint}", ylabel=f"Actual{hint}")
    ax.spines[:].set(visible=True, color=MUTED)
    ax.tick_params(length=0)
    if k <= 12:
        for (row, column), count in np.ndenumerate(matrix.counts[real]):
            colour = "white" if shares[row, column] > 0.6 else INK
            ax.text(column, row, f"{count:,}", ha="center", va="center", size=9, color=colour)
    return figure


def _tick_labels(labels: Sequence[Any], ticks: range) -> tuple[list[str], str]:
    """Names, or else numbers with a hint for the axis."""
    names = [shortened(printable(labels[tick]), 20) for tick in ticks]
    if len(set(names)) == len(names) and _can_draw("".join(names)):
        return names, ""
    return [f"#{tick + 1}" for tick in ticks], " (in the table's order)"


def _can_draw(text: str) -> bool:
    font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    return all(font.get_char_index(ord(letter)) for letter in text)


def residuals(actual: Floats, predicted: Floats, about: str = "") -> Figure:
    description = "Actual against predicted values, and the errors against the predicted values."
    description += about
    figure, (left, right) = new_figure(1, 1, height=3.2, description=description)
    _cloud(left, predicted, actual)
    ends = [min(actual.min(), predicted.min()), max(actual.max(), predicted.max())]
    left.plot(ends, ends, color=INK, lw=1, ls=":")
    left.set(xlabel="Predicted", ylabel="Actual")
    left.set_title("Perfect predictions lie on the line", size=10)
    _cloud(right, predicted, actual - predicted)
    right.axhline(0, color=INK, lw=1, ls=":")
    right.set(xlabel="Predicted", ylabel="Error (actual - predicted)")
    right.set_title("Look for a curve, a fan or a stray", size=10)
    for ax in (left, right):
        ax.locator_params(axis="x", nbins=4)
    return figure


def mean_residuals(actual: Floats, predicted: Floats, bands: int) -> Figure:
    """The same picture for bands of neighbouring predictions, in which no one case shows."""
    members = np.array_split(np.argsort(predicted, kind="stable"), bands)
    means = np.array([[actual[each].mean(), predicted[each].mean()] for each in members])
    caption = f"Each dot is the mean of at least {len(members[-1]):,} cases."
    figure = residuals(means[:, 0], means[:, 1], f" {caption}")
    spreads = [np.std(actual[each] - predicted[each]) for each in members]
    right = figure.axes[1]
    right.errorbar(
        means[:, 1], means[:, 0] - means[:, 1], spreads, fmt="none", color=_COLOUR, alpha=0.35
    )
    right.set_title("Look for a curve or a fan", size=10)
    figure.supxlabel(f"{caption} A bar is one standard deviation.", size=9, color=MUTED)
    return figure


def _cloud(ax: Axes, x: Floats, y: Floats) -> None:
    """Many cases are binned and not sampled, so that a lone outlier is still there to see."""
    if len(x) <= _MOST_DOTS:
        ax.plot(x, y, "o", ms=4, color=_COLOUR, alpha=0.8 if len(x) < 100 else 0.35, mec="none")
    else:
        visible = colors.ListedColormap(_SHADES(np.linspace(0.35, 1)))
        ax.hexbin(x, y, gridsize=50, bins="log", mincnt=1, cmap=visible, linewidths=0.2)


def subgroups(parts: Mapping[Any, Mapping[str, Measure]], wholes: Sequence[Measure]) -> Figure:
    description = "Each subgroup's metrics with their intervals, beside those of all the cases."
    figure, axes = new_figure(*[1] * len(wholes), height=_height(parts), description=description)
    for ax, whole in zip(axes, wholes, strict=True):
        each = [part[whole.name] for part in parts.values()]
        _intervals(ax, list(parts), [(m.value, m.bounds) for m in each], whole.value)
        ax.set_title(whole.title, size=10)
    for ax in axes[1:]:
        ax.tick_params(labelleft=False)
        ax.set_ylabel("")
    figure.supxlabel("Bars are 95% intervals. Dotted line: all the cases.", size=9, color=MUTED)
    return figure


def standings(measures: Mapping[Any, Measure], verdict: Verdict, baseline: float) -> Figure:
    description = "Each model's score with its interval, and how far each is behind the first."
    figure, (left, right) = new_figure(1, 1, height=_height(measures), description=description)
    names, first = list(measures), next(iter(measures.values()))
    _intervals(left, names, [(m.value, m.bounds) for m in measures.values()], baseline)
    left.set_title(directed_title(first), size=10)
    line = " Dotted line: baseline." if math.isfinite(baseline) else ""
    left.set_xlabel(f"95% intervals.{line}", size=9, color=MUTED)
    _intervals(right, names, [verdict.leads.get(name) for name in names], 0)
    right.set_title("Behind the first by", size=10)
    advice = f"{as_level(verdict.level)} intervals. Touching 0: may be luck."
    right.set_xlabel(advice, size=9, color=MUTED)
    right.tick_params(labelleft=False)
    right.set_ylabel("")
    return figure


def _height(rows: Mapping[Any, Any]) -> float:
    return 1.2 + len(rows) * (0.3 if len(rows) <= 12 else 0.18)


def _intervals(
    ax: Axes, labels: Sequence[Any], readings: Sequence[Reading | None], mark: float
) -> None:
    """A row for each label, with a dot on a bar, and a dotted line at `mark`."""
    rows = range(len(labels))
    names, hint = _tick_labels(labels, rows)
    ax.set_yticks(rows, names, parse_math=False)
    ax.set_ylabel(hint.strip(), size=9)
    ax.set_ylim(len(labels) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    ax.grid(axis="y", color=FAINT)
    ax.locator_params(axis="x", nbins=4)
    for row, reading in enumerate(readings):
        if reading is not None and math.isfinite(reading[0]):
            value, bounds = reading
            ax.plot([bounds.low, bounds.high], [row, row], color=_COLOUR, lw=2.5, alpha=0.5)
            ax.plot(value, row, "o", color=_COLOUR)
    if math.isfinite(mark):
        ax.plot([mark, mark], ax.get_ylim(), color=INK, lw=1, ls=":")
