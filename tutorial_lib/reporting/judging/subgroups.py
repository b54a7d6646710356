"""Subgroups: who is in each, and whether the model serves them differently."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..._util.wording import counted, listed, quoted
from ...metrics.estimates.estimate import LEVEL, Estimate
from ...metrics.estimates.formulas import bisect, critical_value
from ...metrics.inputs.arrays import Counts, Floats
from .cases import numbered
from .findings import Caution, Findings

MAX_SUBGROUPS = 100
# Each metric that is looked at makes a gap in the others harder to show, so they are few.
COMPARED = {
    "binary": ("recall", "specificity", "precision", "roc_auc"),
    "multiclass": ("accuracy",),
    "regression": ("mae", "mean_error"),
}


def members(by: Any, y_true: Any) -> dict[Any, Counts]:
    """The positions of each subgroup's cases."""
    codes, names = numbered(by, "by", y_true)
    if len(names) > MAX_SUBGROUPS:
        raise ValueError(
            f"`by=` has {len(names):,} different values ({listed(names, limit=3)}), and a report "
            f"takes at most {MAX_SUBGROUPS} subgroups. Put a quantity into bands first, as "
            "pd.cut does. For the IDs of patients or customers, use `groups=`."
        )
    return {name: np.flatnonzero(codes == number) for number, name in enumerate(names)}


def gap_cautions(findings: Findings) -> list[Caution]:
    """One caution, on each metric that differs between the subgroups beyond luck."""
    parts, metrics = findings.subgroups, findings.subgroup_metrics
    sentences = []
    for metric in metrics:
        estimates = {name: part.measures[metric].estimate for name, part in parts.items()}
        level = 1 - (1 - LEVEL) / len(metrics)  # Bonferroni's rule
        if pair := _highest_and_lowest(estimates, level):
            measure = findings.measures[metric]
            higher, lower = (
                f"{measure.written(estimates[name].value)} for {quoted(name)}" for name in pair
            )
            sentences.append(f"{measure.title} is {higher} but {lower}.")
    if not sentences:
        return []
    text = (
        f"The results differ between subgroups by more than luck explains, even among "
        f"{counted(len(parts), 'subgroup')}. {' '.join(sentences)}"
    )
    return [Caution("subgroup-gap", text, "subgroups")]


def _highest_and_lowest(estimates: Mapping[Any, Estimate], level: float) -> tuple[Any, Any] | None:
    """The subgroups most surely above and below the rest, if one value cannot fit them all.

    This is Cochran's Q, a chi-square test. An interval may be lopsided, so each subgroup's standard
    error comes from the side that faces the common value.
    """
    from scipy.special import chdtri

    each_level = 1 - (1 - level) / max(len(estimates) - 1, 1)
    bounds = {name: estimate.bounds(each_level) for name, estimate in estimates.items()}
    names = [name for name in estimates if bounds[name].high > bounds[name].low]
    if len(names) < 2:
        return None
    values, lows, highs = np.array(
        [(estimates[name].value, bounds[name].low, bounds[name].high) for name in names]
    ).T
    z, unit = critical_value(each_level), np.max(highs - lows)

    def errors(common: float) -> Floats:
        margins = np.where(values > common, values - lows, highs - values)
        return np.maximum(margins / unit, 1e-9) / z

    def z_scores(common: float) -> Floats:
        return (values - common) / unit / errors(common)

    def is_too_low(common: float) -> bool:
        return bool(z_scores(common) @ (1 / errors(common)) > 0)

    scores = z_scores(bisect(is_too_low, values.min(), values.max()))
    if scores @ scores <= chdtri(len(names) - 1, 1 - level):
        return None
    return names[scores.argmax()], names[scores.argmin()]
