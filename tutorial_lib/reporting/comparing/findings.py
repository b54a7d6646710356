"""What a comparison has found, and how the models' own notes and cautions are pooled into it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..._util.wording import listed, quoted
from ...metrics.estimates.differences import difference
from ..judging.findings import Caution, Findings, Measure, Reading, quietly
from .verdict import Verdict


@dataclass
class ComparisonFindings:
    models: dict[Any, Findings]
    metrics: list[str]  # those that every model has
    metric: str  # the one that the verdict is on
    verdict: Verdict
    summary: list[str]
    cautions: list[Caution]
    notes: list[str]
    private: list[str]  # as in `Findings`
    source: str = ""

    @property
    def leader(self) -> Findings:
        return self.models[self.verdict.ranked[0]]

    def measures(self, metric: str) -> dict[Any, Measure]:
        return {name: self.models[name].measures[metric] for name in self.verdict.ranked}

    @quietly()
    def difference(self, metric: str, a: Any, b: Any) -> Reading:
        """a minus b, with its 95% interval."""
        found = difference(*(self.models[name].measures[metric].estimate for name in (a, b)))
        return found.value, found.bounds()


def pooled_notes(notes: Mapping[Any, Iterable[str]]) -> list[str]:
    """Each note once, with the models that it is about, unless that is all of them."""
    owners = defaultdict(list)
    for name, own in notes.items():
        for note in dict.fromkeys(own):
            owners[note].append(name)
    return [
        note if len(names) == len(notes) else f"For {listed(names)}: {note}"
        for note, names in owners.items()
    ]


def pooled_cautions(models: Mapping[Any, Findings]) -> list[Caution]:
    """Each kind once, in the words of the first model that raises it."""
    kinds: dict[tuple[str, str], dict[Any, Caution]] = defaultdict(dict)
    for name, found in models.items():
        for caution in found.cautions:
            kinds[caution.id, caution.topic][name] = caution
    pooled = []
    for raised in kinds.values():
        (name, caution), *others = raised.items()
        if len(raised) < len(models) or any(other != caution for _, other in others):
            also = f" The same caution holds for {listed([name for name, _ in others])}."
            text = f"For {quoted(name)}: {caution.text}{also if others else ''}"
            caution = replace(caution, text=text)
        pooled.append(caution)
    return pooled
