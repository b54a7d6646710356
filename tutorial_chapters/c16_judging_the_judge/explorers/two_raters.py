"""Two raters who read some of the cases, and guess at the rest."""

import numpy as np

from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.rates import RateBars
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import INK, MUTED, SERIES, new_figure

_PREVALENCES = np.linspace(0, 1, 51)


def _by_chance(prevalence: np.ndarray | float) -> np.ndarray | float:
    return prevalence**2 + (1 - prevalence) ** 2


def two_raters() -> Explorer:
    """Both label the cases that they read rightly. A guess says yes as often as the truth does."""
    figure, (left, right) = new_figure(1, 1, height=2.8)
    left.set(xlim=(0, 1), ylim=(0.4, 1.03), xticks=[0, 0.5, 1], yticks=[0.5, 0.75, 1])
    left.set(xlabel="Prevalence", ylabel="Agreement")
    (curve,) = left.plot([], [], color=SERIES[0][0], label="These raters")
    left.plot(_PREVALENCES, _by_chance(_PREVALENCES), color=MUTED, ls=":", label="By chance")
    (gain,) = left.plot([], [], "o-", color=INK, ms=5, lw=1.2)
    key_above(left)
    bars = RateBars(right, ["Agreement", "Agreement by chance", "Kappa"])

    def update(prevalence: float, read: float) -> tuple[str, ...]:
        chance = float(_by_chance(prevalence))
        agreement = read + (1 - read) * chance
        kappa = (agreement - chance) / (1 - chance)
        curve.set_data(_PREVALENCES, read + (1 - read) * _by_chance(_PREVALENCES))
        gain.set_data([prevalence, prevalence], [chance, agreement])
        bars.show([agreement, chance, round(kappa, 9)])
        return ("Kappa", f"({agreement:.4f} − {chance:.4f}) / (1 − {chance:.4f})", f"{kappa:.2f}")

    return Explorer(
        figure,
        update,
        controls={
            "prevalence": slider("Prevalence", 0.5, 0.02, 0.98, 0.02),
            "read": slider("Share of cases read", 0.5, 0, 1, 0.05),
        },
        moving=[curve, gain, bars.moving],
        presets={
            "Pure guesswork": {"prevalence": 0.08, "read": 0},
            "Careful work": {"prevalence": 0.5, "read": 0.7},
        },
        description="Two raters' agreement against the prevalence, above the agreement that chance "
        "would give, beside bars for both and for kappa.",
    )
