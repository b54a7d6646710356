"""What a report has found, before it is turned into text, HTML or JSON."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..._util.wording import as_four_figures, as_plain_rate
from ...catalogue import BY_TOPIC
from ...metrics import Confusion, ConfusionMatrix, MetricWarning
from ...metrics.estimates.estimate import Bounds, Estimate
from ...metrics.estimates.prevalence import Reweighting
from ...metrics.inputs.arrays import Counts
from .cases import Cases

Reading = tuple[float, Bounds]  # a metric's value, or a difference, and its interval

FEWEST_PEOPLE = 10  # about whom a saved page shows anything


@dataclass(frozen=True)
class Measure:
    """A metric's value, with its interval and its baseline."""

    name: str  # as the library calls it
    title: str
    ungrouped: Estimate  # as if every case were independent
    baseline: float
    baseline_rule: str
    why_undefined: str = ""
    has_units: bool = False
    lower_is_better: bool = False
    groups: Counts | None = None

    @property
    def value(self) -> float:
        return self.ungrouped.value

    @cached_property
    def estimate(self) -> Estimate:
        with quietly():
            return self.ungrouped.by_group(self.groups)

    @cached_property
    def bounds(self) -> Bounds:
        """The 95% interval."""
        return self.estimate.bounds()

    def written(self, value: float) -> str:
        """A number on the scale of this measure."""
        return as_four_figures(value) if self.has_units else as_plain_rate(value)

    def span(self, bounds: Bounds) -> str:
        if math.isnan(bounds.low):
            return "none"
        ends = [bounds.low, bounds.high]
        if not self.has_units:
            # A value is never rounded to a perfect 0 or 1, but an end such as 0.999998 may be.
            negligible = min((bounds.high - bounds.low) / 50, 0.00005)
            ends = [round(end) if abs(end - round(end)) < negligible else end for end in ends]
        return " to ".join(map(self.written, ends))


@dataclass(frozen=True)
class Caution:
    id: str
    text: str
    topic: str  # a key of the catalogue's BY_TOPIC

    @property
    def chapter(self) -> int:
        """The number of the chapter that explains it."""
        return BY_TOPIC[self.topic].number


@dataclass
class Findings:
    task: str
    cases: Cases
    summary: list[str]  # the first lines, in sentences
    measures: dict[str, Measure] = field(default_factory=dict)
    cautions: list[Caution] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Sentences of the summary, the cautions or the notes that could give a person away.
    private: list[str] = field(default_factory=list)
    source: str = ""
    matrix: Confusion | ConfusionMatrix | None = None
    pos_label: Any = None
    class_names: tuple[str, str] = ("positive", "negative")
    reweighting: Reweighting | None = None  # if the figures are for another prevalence
    applied_threshold: float | None = None  # None when the classes were given, or none is usual
    slider_start: float | None = None
    n_groups: int | None = None
    subgroups: dict[Any, Findings] = field(default_factory=dict)
    subgroup_metrics: list[str] = field(default_factory=list)  # in which gaps were looked for
    by_name: str = ""  # what the subgroups are, such as "sex", if that is known

    @property
    def n(self) -> int:
        return len(self.cases.actual)

    @property
    def threshold(self) -> float | None:
        """The threshold if it is finite, as JSON needs."""
        applied = self.applied_threshold
        return applied if applied is not None and math.isfinite(applied) else None

    @property
    def prevalence(self) -> float | None:
        return self.reweighting.prevalence if self.reweighting else None

    def add(self, measures: list[Measure]) -> None:
        """Their intervals then allow for any groups."""
        self.measures |= {m.name: replace(m, groups=self.cases.groups) for m in measures}


@contextmanager
def quietly() -> Iterator[None]:
    """What the metrics would warn of, a report says in its own words."""
    with (
        warnings.catch_warnings(action="ignore", category=MetricWarning),
        np.errstate(all="ignore"),
    ):
        yield
