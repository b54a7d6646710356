"""Three estimates of one share: from the judge alone, from people alone, and from both."""

from functools import cache

import numpy as np
from ipywidgets import Dropdown

from tutorial_lib import datasets
from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.sliders import listed_slider, slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import Interval, judged_share, wilson_interval
from tutorial_lib.plots import INK, MUTED, SERIES, new_figure

_SIZES, _SAMPLES = [25, 50, 75, 100, 150, 200, 300, 400, 600], 10
_COUNTED = {"Five stars": [5], "Three stars": [3], "Four or five": [4, 5]}
_STYLES = {"Judge alone": SERIES[3], "People alone": SERIES[1], "Both": SERIES[0]}


def checked_sample() -> Explorer:
    """Change how many of the real reviews people check, and which ones."""
    reviews = datasets.reviews()
    people = {name: np.isin(reviews["reader_1"], stars) for name, stars in _COUNTED.items()}
    judge = {name: np.isin(reviews["judge"], stars) for name, stars in _COUNTED.items()}

    @cache
    def estimates(counted: str, size: int, sample: int) -> dict[str, Interval]:
        # The rows are in random order. The first sample is the lesson's own.
        start = (sample - 1) * len(reviews) // _SAMPLES
        labels, judged = np.roll(people[counted], -start)[:size], np.roll(judge[counted], -start)
        return {
            "Judge alone": wilson_interval(judged.sum(), len(judged)),
            "People alone": wilson_interval(labels.sum(), size),
            "Both": judged_share(labels, judged[:size], judged[size:]),
        }

    @cache
    def mean_width(counted: str, size: int, name: str) -> float:
        found = [estimates(counted, size, sample)[name] for sample in range(1, _SAMPLES + 1)]
        return float(np.mean([each.high - each.low for each in found]))

    figure, (left, right) = new_figure(1, 1, height=2.8)
    left.set(xlim=(0, 0.75), ylim=(2.6, -0.6), xlabel="Share, with its 95% interval")
    left.set_yticks(range(3), [name.replace(" ", "\n") for name in _STYLES])
    truth = left.axvline(0, color=MUTED, ls=":", label="If people read them all")
    key_above(left)
    spans = {
        name: left.plot([], [], "o-", color=colour, lw=2.5, ms=7, markevery=[1])[0]
        for name, (colour, _) in _STYLES.items()
    }
    right.set(xlim=(0, 620), ylim=(0, 0.4), yticks=[0, 0.2, 0.4])
    right.set(xlabel="Reviews checked", ylabel="Mean width of the interval")
    curves = {
        name: right.plot([], [], color=_STYLES[name][0], ls=_STYLES[name][1], label=name)[0]
        for name in ("People alone", "Both")
    }
    (here,) = right.plot([], [], "o", color=INK, ms=5)
    key_above(right)

    def update(size: int, sample: int, counted: str) -> list:
        found = estimates(counted, size, sample)
        truth.set_xdata([people[counted].mean()] * 2)
        for row, (name, share) in enumerate(found.items()):
            spans[name].set_data([share.low, share.estimate, share.high], [row] * 3)
        for name, curve in curves.items():
            curve.set_data(_SIZES, [mean_width(counted, each, name) for each in _SIZES])
        here.set_data([size, size], [mean_width(counted, size, name) for name in curves])
        return [
            f"{name}: {share.estimate:.2f}, from {share.low:.2f} to {share.high:.2f}"
            for name, share in found.items()
        ]

    return Explorer(
        figure,
        update,
        controls={
            "size": listed_slider("Reviews checked", 150, _SIZES),
            "sample": slider("Sample", 1, 1, _SAMPLES),
            "counted": Dropdown(options=list(_COUNTED), description="Counting"),
        },
        moving=[truth, *spans.values(), *curves.values(), here],
        description="Three intervals for a share of the reviews, against the share that people "
        "would find in them all, beside the intervals' widths against the number checked.",
    )
