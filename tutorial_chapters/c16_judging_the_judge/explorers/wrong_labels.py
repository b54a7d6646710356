"""What a test with some wrong labels says of a model whose true quality is known."""

from typing import Any

import numpy as np

from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import INK, MUTED, SERIES, new_figure

_MOST_WRONG = 0.3
_SHARES_WRONG = np.linspace(0, _MOST_WRONG, 61)


def _measured(wrong: Any, prevalence: float, right: float) -> dict[str, Any]:
    """The model is `right` on that share of each class, and errs independently of the labels."""
    true_positives, false_positives = prevalence * (1 - wrong), (1 - prevalence) * wrong
    flagged = true_positives * right + false_positives * (1 - right)
    return {
        "Accuracy": right * (1 - wrong) + (1 - right) * wrong,
        "Recall": flagged / (true_positives + false_positives),
    }


def wrong_labels() -> Explorer:
    """Flip a share of the test's labels at random, and watch the scores leave the truth."""
    figure, panels = new_figure(1, 1, height=2.8)
    lines = {}
    for ax, name in zip(panels, ["Accuracy", "Recall"], strict=True):
        ax.set(xlim=(-0.01, _MOST_WRONG + 0.01), ylim=(0, 1.04), xticks=[0, 0.1, 0.2, 0.3])
        ax.set(xlabel="Share of labels that are wrong", ylabel=name, yticks=[0, 0.5, 1])
        truth = ax.axhline(1, color=MUTED, ls=":", label="True")
        (curve,) = ax.plot([], [], color=SERIES[0][0], label="Measured")
        (here,) = ax.plot([], [], "o", color=INK, ms=6)
        key_above(ax)
        lines[name] = truth, curve, here

    def update(wrong: float, prevalence: float, right: float) -> list:
        curves = _measured(_SHARES_WRONG, prevalence, right)
        scores = _measured(wrong, prevalence, right)
        for name, (truth, curve, here) in lines.items():
            truth.set_ydata([right, right])
            curve.set_data(_SHARES_WRONG, curves[name])
            here.set_data([wrong], [scores[name]])
        return [f"{name}: truly {right:.2f}, measured {scores[name]:.2f}" for name in lines]

    return Explorer(
        figure,
        update,
        controls={
            "wrong": slider("Wrong labels", 0.1, 0, _MOST_WRONG, 0.01),
            "prevalence": slider("Prevalence", 0.2, 0.02, 0.5, 0.02),
            "right": slider("Model's true accuracy", 1, 0.7, 1, 0.05),
        },
        moving=list(lines.values()),
        presets={"Rare positives": {"prevalence": 0.02}},
        description="A model's measured accuracy and recall against the share of wrong labels in "
        "its test, each below a line at the true value.",
    )
