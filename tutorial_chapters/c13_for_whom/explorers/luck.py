"""The gap in recall that luck alone opens between groups that are served alike."""

import numpy as np

from tutorial_lib.explore.panels.lines import MODEL
from tutorial_lib.explore.panels.sliders import listed_slider, slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import wilson_interval
from tutorial_lib.plots import INK, MUTED, new_figure

_RECALL, _MOST_GROUPS, _TESTS = 0.6, 20, 2000
_SIZES = [5, 10, 20, 50, 100, 200, 500, 1000]


def gap_by_luck() -> Explorer:
    """Change the groups' size and number, when the model's recall is the same in them all."""
    rng = np.random.default_rng(3)
    found = {size: rng.binomial(size, _RECALL, (_TESTS, _MOST_GROUPS)) for size in _SIZES}
    figure, (left, right) = new_figure(3, 2, height=2.7)
    left.set(xlim=(0.3, _MOST_GROUPS + 0.7), ylim=(-0.03, 1.03), xticks=[1, 5, 10, 15, 20])
    left.set(xlabel="Group", ylabel="Recall, with its 95% interval")
    left.set_title(f"One test set. The true recall is {_RECALL}.", size=9)
    left.axhline(_RECALL, color=MUTED, lw=1, ls=":")
    (whiskers,) = left.plot([], [], color=MODEL, lw=1.2, alpha=0.6)
    (dots,) = left.plot([], [], "o", color=MODEL, ms=5)
    right.set(xscale="log", xlim=(4, 1300), ylim=(0, 1))
    right.set(xlabel="Positives in each group", ylabel="Best group minus worst")
    right.set_xticks([5, 20, 100, 1000], ["5", "20", "100", "1,000"])
    right.minorticks_off()
    right.set_title(f"The mean of {_TESTS:,} test sets", size=9)
    (curve,) = right.plot([], [], color=MODEL)
    (here,) = right.plot([], [], "o", color=INK, ms=6)
    mean_gaps = {
        groups: [np.ptp(found[size][:, :groups], axis=1).mean() / size for size in _SIZES]
        for groups in range(2, _MOST_GROUPS + 1)
    }

    def update(size: int, groups: int, draw: int) -> list:
        hits, places = found[size][draw - 1, :groups], np.arange(1, groups + 1)
        intervals = [wilson_interval(int(each), size) for each in hits]
        dots.set_data(places, hits / size)
        whiskers.set_data(places.repeat(3), np.ravel([(i.low, i.high, np.nan) for i in intervals]))
        gap = mean_gaps[groups][_SIZES.index(size)]
        curve.set_data(_SIZES, mean_gaps[groups])
        here.set_data([size], [gap])
        return [
            ("Gap in this test set", f"{np.ptp(hits) / size:.2f}"),
            ("Mean gap, from luck alone", f"{gap:.2f}"),
        ]

    return Explorer(
        figure,
        update,
        controls={
            "size": listed_slider("Positives per group", 20, _SIZES),
            "groups": slider("Groups", 2, 2, _MOST_GROUPS),
            "draw": slider("Test set", 1, 1, 8),
        },
        moving=[whiskers, dots, curve, here],
        description="The recall measured in several groups whose true recall is the same, beside "
        "the mean gap between the best and the worst, against the size of a group.",
    )
