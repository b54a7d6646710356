"""Two models' overall accuracy, as each one's mix of easy and hard cases changes."""

from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import FAINT, INK, MUTED, new_figure

# Accuracy on clear photographs, and on blurred ones.
_ACCURACY = {"A": (0.90, 0.60), "B": (0.95, 0.70)}


def mix_of_groups() -> Explorer:
    """Change the share of hard cases in each model's test, and see which seems the better."""
    figure, (tests, ax) = new_figure(1, 1, height=2.7)
    tests.set(ylim=(0, 100), ylabel="Photographs (%)")
    names = [f"{name}'s test" for name in _ACCURACY]
    tests.bar(names, 100, 0.6, color=FAINT, label="clear")
    bars = tests.bar(names, 0, 0.6, color=MUTED, label="blurred")
    key_above(tests)
    ax.set(xlim=(-4, 104), ylim=(0.55, 1), ylabel="Overall accuracy")
    ax.set_xlabel("Blurred photographs in the test (%)")
    dots = []
    for (name, ends), style, colour in zip(
        _ACCURACY.items(), ["-o", "--s"], [MODEL, RIVAL], strict=True
    ):
        ax.plot([0, 100], ends, style[:-1], color=colour, label=f"model {name}")
        dots += ax.plot([], [], style[-1], color=colour, ms=9, mec="white", zorder=3)
    (step,) = ax.plot([], [], color=INK, lw=1.2)
    key_above(ax)

    def update(blurred_a: int, blurred_b: int) -> list:
        lines, overall = [], []
        for name, dot, percent in zip(_ACCURACY, dots, [blurred_a, blurred_b], strict=True):
            (clear, blurred), share = _ACCURACY[name], percent / 100
            overall.append(round((1 - share) * clear + share * blurred, 6))
            dot.set_data([percent], overall[-1:])
            working = f"{1 - share:.2f} × {clear:.2f} + {share:.2f} × {blurred:.2f}"
            lines.append((f"Model {name}", working, f"{overall[-1]:.3f}"))
        for bar, percent in zip(bars, [blurred_a, blurred_b], strict=True):
            bar.set_height(percent)
        a, b = overall
        step.set_data([blurred_a, blurred_b, blurred_b], [a, a, b])
        ahead = "They are level" if a == b else f"{'A' if a > b else 'B'} is ahead"
        return [*lines, f"{ahead} overall. B is better on each kind."]

    return Explorer(
        figure,
        update,
        controls={
            "blurred_a": slider("Blurred, A (%)", 10, 0, 100, 5),
            "blurred_b": slider("Blurred, B (%)", 60, 0, 100, 5),
        },
        moving=[*bars, dots, step],
        actions={"Give B the same test": lambda blurred_a, blurred_b: {"blurred_b": blurred_a}},
        drag_x={dots[0]: "blurred_a", dots[1]: "blurred_b"},
        description="The share of blurred photographs in two models' tests, beside each model's "
        "overall accuracy at every share. Model B's line is above model A's everywhere.",
    )
