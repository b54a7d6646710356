"""The census model's rates for women and for men, with a threshold for each."""

from collections.abc import Callable

import numpy as np

from tutorial_lib import datasets
from tutorial_lib._util.wording import as_rate
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above
from tutorial_lib.explore.panels.sliders import listed_slider
from tutorial_lib.explore.panels.sorted_scores import SortedScores
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import INK, new_figure

# The women's scores are lower, so matching the men's rates takes lower and finer thresholds.
_THOUSANDTHS = {
    "women": [*range(20, 50, 2), *range(50, 100, 5), *range(100, 400, 10), *range(400, 901, 20)],
    "men": [*range(100, 801, 20)],
}
_STOPS = {name: [each / 1000 for each in stops] for name, stops in _THOUSANDTHS.items()}
_RATES = {"recall": "Recall", "fpr": "False positive rate", "precision": "Precision"}
_GROUPS = {"women": ("Female", MODEL, "-"), "men": ("Male", RIVAL, "--")}


def two_thresholds() -> Explorer:
    """Give women and men a threshold each, and try to level three rates at once."""
    people, rates = datasets.census_incomes(), {}
    for name, (sex, _, _) in _GROUPS.items():
        group = people[people["sex"] == sex]
        scores = SortedScores(group["high_income"], group["logistic"])
        matrices = map(scores.at, _STOPS[name])
        rates[name] = np.array([[getattr(matrix, rate) for rate in _RATES] for matrix in matrices])

    figure, panels = new_figure(1, 1, 1, height=2.3)
    marks = []
    for column, (ax, title) in enumerate(zip(panels, _RATES.values(), strict=True)):
        ax.set(xlim=(-0.03, 0.95), xlabel="Threshold", ylabel=title, xticks=[0.2, 0.5, 0.8])
        ax.set_ylim(0, 0.6 if column == 1 else 1.05)
        for name, (_, colour, dashes) in _GROUPS.items():
            ax.plot(_STOPS[name], rates[name][:, column], dashes, color=colour, label=name)
        (step,) = ax.plot([], [], color=INK, lw=1.2)
        dots = [
            ax.plot([], [], shape, color=colour, ms=7, mec="white")[0]
            for shape, (_, colour, _) in zip("os", _GROUPS.values(), strict=True)
        ]
        marks.append((step, *dots))
        key_above(ax)

    def at(name: str, threshold: float) -> np.ndarray:
        return rates[name][_STOPS[name].index(threshold)]

    def update(women: float, men: float) -> list:
        lines = []
        rows = zip(_RATES.values(), at("women", women), at("men", men), marks, strict=True)
        for title, hers, his, (step, her_dot, his_dot) in rows:
            her_dot.set_data([women], [hers])
            his_dot.set_data([men], [his])
            step.set_data([women, men, men], [hers, hers, his])
            lines.append(f"{title}: women {as_rate(hers)}, men {as_rate(his)}")
        return lines

    def level(column: int) -> Callable[..., dict[str, float]]:
        def move_the_womens(women: float, men: float) -> dict[str, float]:
            gaps = abs(rates["women"][:, column] - at("men", men)[column])
            return {"women": _STOPS["women"][gaps.argmin()]}

        return move_the_womens

    return Explorer(
        figure,
        update,
        controls={name: listed_slider(f"Threshold, {name}", 0.5, _STOPS[name]) for name in _GROUPS},
        moving=marks,
        actions={"Level recall": level(0), "Level FPR": level(1), "Level precision": level(2)},
        description="Recall, false positive rate and precision against the threshold, for women "
        "and for men, with each group's own threshold marked.",
    )
