"""The findings for quantities."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..._util.wording import as_four_figures
from ...metrics import mae, mean_error, mse, r2, rmse
from ...metrics.estimates import losses
from ...metrics.estimates.estimate import Estimate
from ...metrics.inputs.arrays import Floats, quantities
from ...reading.limits import LARGEST_QUANTITY
from .cases import Cases
from .checks import against_baseline, few_cases, is_above
from .findings import Caution, Findings, Measure


def judge(cases: Cases) -> Findings:
    assert cases.predicted is not None
    actual, predicted = quantities(cases.actual, cases.predicted)
    if (largest := max(abs(actual).max(), abs(predicted).max())) > LARGEST_QUANTITY:
        raise ValueError(
            f"The values reach {largest:.3g}, and a report takes at most {LARGEST_QUANTITY:g}. "
            "Check for a model that has diverged, or use a larger unit."
        )
    low, high = as_four_figures(actual.min()), as_four_figures(actual.max())
    extremes = f"The actual values run from {low} to {high}."
    summary = ["Task: regression.", extremes, "An error is actual minus predicted."]
    cases = replace(cases, actual=actual, predicted=predicted)
    findings = Findings("regression", cases, summary, private=[extremes])
    findings.add(_measures(actual, predicted))
    measures = findings.measures
    # Either shows a lead. The gains miss one where a single case holds most of it, and R²'s
    # interval where a single case, that the baseline misses too, holds most of the error.
    gains = (actual - actual.mean()) ** 2 - (actual - predicted) ** 2
    beyond_luck = measures["r2"].bounds.low > 0 or is_above(
        losses.mean(float(gains.mean()), gains), 0, cases.groups
    )
    findings.cautions += against_baseline(measures["r2"], beyond_luck, "r squared")
    _add_outlier_caution(findings, actual, predicted)
    findings.cautions += _bias(measures) + few_cases(len(actual))
    return findings


def _measures(actual: Floats, predicted: Floats) -> list[Measure]:
    errors = actual - predicted
    sizes, squares = abs(errors), errors**2
    guesses = {"median": float(np.median(actual)), "mean": float(actual.mean())}

    def loss(metric: Callable[..., float], title: str, estimate: Estimate, guess: str) -> Measure:
        baseline = metric(actual, np.full(len(actual), guesses[guess]))
        name, rule = metric.__name__, f"always say the {guess}"
        return Measure(name, title, estimate, baseline, rule, has_units=True, lower_is_better=True)

    absolute = losses.mean_loss(mae(actual, predicted), sizes, sizes.max())
    extra = losses.next_growth(squares) * squares.max()
    squared = losses.mean_loss(mse(actual, predicted), squares, extra)
    explained = losses.r2(r2(actual, predicted), squares, (actual - guesses["mean"]) ** 2)
    bias = losses.mean(mean_error(actual, predicted), errors)
    rule = "always say the mean"
    return [
        loss(mae, "MAE", absolute, "median"),
        loss(rmse, "RMSE", squared.through(math.sqrt, rmse(actual, predicted)), "mean"),
        loss(mse, "MSE", squared, "mean"),
        Measure("r2", "R²", explained, 0.0, rule, "the actual values are all the same"),
        Measure("mean_error", "Mean error", bias, 0.0, rule, has_units=True),
    ]


def _add_outlier_caution(findings: Findings, actual: Floats, predicted: Floats) -> None:
    squares = (actual - predicted) ** 2
    worst = int(squares.argmax())
    # Among a few cases, one is bound to hold a large share, so it must stand out from the rest too.
    if len(squares) < 5 or squares[worst] < 0.15 * squares.sum():
        return
    without = rmse(np.delete(actual, worst), np.delete(predicted, worst))
    if squares[worst] <= (5 * without) ** 2:
        return
    which = (
        f"It is at {findings.cases.place(worst)}: actual {as_four_figures(actual[worst])}, "
        f"predicted {as_four_figures(predicted[worst])}."
    )
    text = (
        f"One case makes up {squares[worst] / squares.sum():.0%} of the squared error. {which} "
        f"Without it, RMSE would be {as_four_figures(without)}. Check the case, but keep it if it "
        "is real."
    )
    findings.cautions.append(Caution("outlier", text, "errors"))
    findings.private.append(which)


def _bias(measures: dict[str, Measure]) -> list[Caution]:
    bias = measures["mean_error"]
    beyond_chance = bias.bounds.low > 0 or bias.bounds.high < 0
    if not beyond_chance or abs(bias.value) < 0.25 * measures["mae"].value:
        return []
    side = "low" if bias.value > 0 else "high"
    text = f"The predictions run too {side}, by {as_four_figures(abs(bias.value))} on average."
    return [Caution("biased", text, "errors")]
