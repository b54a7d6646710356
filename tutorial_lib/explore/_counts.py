"""Four count sliders, and the metrics that they make."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..metrics import Confusion
from ..plots import new_figure
from .panels.formulas import FORMULAS, check_metrics, value_of, working
from .panels.matrix import MatrixPanel
from .panels.rates import RateBars
from .panels.sliders import listed_slider, round_step, slider
from .player import Explorer

_LABELS = {
    "tp": "True positives (TP)",
    "fn": "False negatives (FN)",
    "fp": "False positives (FP)",
    "tn": "True negatives (TN)",
}
_STEPS = 100
_MOST_TYPED = 999_999_999  # the widest that fits in a cell


def counts(
    *,
    tp: int = 50,
    fp: int = 10,
    fn: int = 20,
    tn: int = 20,
    metrics: Sequence[str] = ("accuracy", "precision", "recall", "f1"),
    presets: Mapping[str, Mapping[str, int]] | None = None,
    actions: Mapping[str, Callable[..., Mapping[str, int]] | Mapping[str, int]] | None = None,
) -> Explorer:
    """Move the four counts of a confusion matrix and watch `metrics` change.

    `metrics` are named as the properties of `Confusion`; "tpr" and "tnr" will do too.
    `presets` gives a button for each label, such as ``{"No false alarms": {"fp": 0}}``, which
    resets the other counts. `actions` are buttons that work from the present counts, such as
    ``{"Twice the misses": lambda fn, **_: {"fn": 2 * fn}}``. Any count can be typed in its box.
    """
    check_metrics(metrics)
    start = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    cases = [Confusion(**start | dict(preset)) for preset in [{}, *(presets or {}).values()]]
    needed = {cell: [getattr(case, cell) for case in cases] for cell in _LABELS}
    controls = {cell: _count_slider(label, needed[cell]) for cell, label in _LABELS.items()}

    figure, (left, right) = new_figure(1, 1, height=max(2.6, 0.4 + 0.45 * len(metrics)))
    most = max(_reach(max(values)) for values in needed.values())
    panel = MatrixPanel(left, most=most)
    labels = [FORMULAS[metric.lower()].label for metric in metrics]
    bars = RateBars(right, labels, low=-1 if "MCC" in labels else 0)

    def update(**cells: int) -> list:
        matrix = Confusion(**cells)
        panel.show(matrix)
        bars.show([value_of(matrix, metric) for metric in metrics])
        return working(matrix, metrics)

    return Explorer(
        figure,
        update,
        controls=controls,
        moving=[panel.moving, bars.moving],
        description=f"A confusion matrix beside a bar for each of: {', '.join(labels)}.",
        presets=presets,
        actions=actions,
        typed=dict.fromkeys(_LABELS, (0, max(most, _MOST_TYPED))),
    )


def _reach(count: int) -> int:
    return _STEPS * int(round_step(max(count, _STEPS), _STEPS))


def _count_slider(label: str, needed: list[int]) -> Any:
    reach = _reach(max(needed))
    if reach <= 2 * _STEPS:
        return slider(label, needed[0], 0, reach)
    return listed_slider(label, needed[0], sorted({*range(0, reach + 1, reach // _STEPS), *needed}))
