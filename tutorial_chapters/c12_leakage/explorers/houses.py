"""House sales on a map, each priced by copying the nearest sale in the training data."""

import numpy as np
from ipywidgets import Checkbox

from tutorial_lib import datasets
from tutorial_lib.explore.panels.lines import MODEL, RIVAL, key_above, perfect_diagonal
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.metrics import mae
from tutorial_lib.plots import MUTED, new_figure

# The corner of the streets shown, and the metres in a degree there: longitude, then latitude.
_CORNER, _METRES = np.array([121.5355, 24.9715]), np.array([100_900, 110_800])
_EAST, _NORTH, _JITTER = 1000, 700, 26


def _jittered(spots: np.ndarray, earlier_sales: np.ndarray) -> np.ndarray:
    """Sales at one spot, set round it like a sunflower's seeds so that each can be seen."""
    angle = 2.4 * earlier_sales
    return spots + (_JITTER * np.sqrt(earlier_sales) * [np.cos(angle), np.sin(angle)]).T


def twins_on_a_map() -> Explorer:
    """See where each test home finds the price that it copies, with two ways to split."""
    from sklearn.model_selection import GroupKFold, KFold

    homes = datasets.house_prices()
    places, price = homes.groupby(["latitude", "longitude"]), homes["price"].to_numpy()
    spots = (homes[["longitude", "latitude"]].to_numpy() - _CORNER) * _METRES
    drawn = _jittered(spots, places.cumcount().to_numpy())
    in_view = np.asarray(((drawn >= 0) & (drawn <= [_EAST, _NORTH])).all(axis=1))
    distance = np.linalg.norm(spots[:, None] - spots, axis=2)
    rounds = {
        False: list(KFold(5, shuffle=True, random_state=0).split(price)),
        True: list(GroupKFold(5, shuffle=True, random_state=0).split(price, None, places.ngroup())),
    }
    nearest = {by_place: np.zeros(len(price), int) for by_place in rounds}
    for by_place, splits in rounds.items():
        for train, test in splits:
            nearest[by_place][test] = train[distance[np.ix_(test, train)].argmin(axis=1)]

    figure, (left, right) = new_figure(3, 2, height=2.9)
    left.set(xlim=(0, _EAST), ylim=(0, _NORTH), xlabel="Metres east", ylabel="Metres north")
    right.set(xlim=(0, 125), ylim=(0, 125), xlabel="Price copied", ylabel="Actual price")
    perfect_diagonal(right, 0, 125)
    (trained,) = left.plot([], [], "o", color=MUTED, mfc="none", ms=3.5, mew=0.7, label="training")
    links, on_map, priced = [], [], []
    for colour, shape, label in [(MODEL, "o", "test, twin"), (RIVAL, "^", "test, no twin")]:
        links += left.plot([], [], color=colour, lw=1.4)
        on_map += left.plot([], [], shape, color=colour, ms=5, label=label)
        priced += right.plot([], [], shape, color=colour, ms=3)
    key_above(left)
    right.set_title("All this round's test homes", size=9)

    def update(by_place: bool, turn: int) -> list:
        (train, test), copied = rounds[by_place][turn - 1], nearest[by_place]
        has_twin = distance[np.arange(len(price)), copied] == 0
        trained.set_data(*drawn[train[in_view[train]]].T)
        for kind, rows in enumerate([test[has_twin[test]], test[~has_twin[test]]]):
            priced[kind].set_data(price[copied[rows]], price[rows])
            seen = rows[in_view[rows]]
            on_map[kind].set_data(*drawn[seen].T)
            ends = [drawn[seen], drawn[copied[seen]], np.full((len(seen), 2), np.nan)]
            links[kind].set_data(*np.hstack(ends).reshape(-1, 2).T)
        return [
            f"Over all five rounds, {has_twin.sum()} of the {len(price)} sales have a twin in "
            "training.",
            ("MAE of the copied prices", f"{mae(price, price[copied]):.1f}"),
        ]

    return Explorer(
        figure,
        update,
        controls={
            "by_place": Checkbox(False, description="Split by place"),
            "turn": slider("Round", 1, 1, 5),
        },
        moving=[trained, links, on_map, priced],
        description="A map of house sales with a line from each test home to the nearest training "
        "home, beside the two homes' prices.",
    )
