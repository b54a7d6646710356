"""A small table of patients' visits, cut into folds in three ways."""

import numpy as np
from ipywidgets import Dropdown

from tutorial_lib.explore.panels.lines import key_above
from tutorial_lib.explore.panels.sliders import slider
from tutorial_lib.explore.player import Explorer
from tutorial_lib.plots import FAINT, INK, MUTED, SERIES, new_figure

_PATIENTS, _WEEKS, _FOLDS = "ABCDEFGH", 10, 4


def three_splits() -> Explorer:
    """Cut the same visits into folds at random, by patient and by time."""
    from sklearn.model_selection import GroupKFold, KFold, TimeSeriesSplit

    week, patient = np.divmod(np.arange(_WEEKS * len(_PATIENTS)), len(_PATIENTS))
    week += 1
    by_patient = GroupKFold(_FOLDS, shuffle=True, random_state=0)
    rounds = {
        "Shuffled": list(KFold(_FOLDS, shuffle=True, random_state=0).split(week)),
        "By patient": list(by_patient.split(week, groups=patient)),
        "In time order": list(TimeSeriesSplit(_FOLDS).split(week)),
    }
    figure, (left, right) = new_figure(1, 1, height=2.6)
    for ax in (left, right):
        ax.set(xlim=(0.4, _WEEKS + 0.6), ylim=(len(_PATIENTS) - 0.4, -0.6))
        ax.set(xlabel="Week", ylabel="Patient", xticks=range(1, _WEEKS + 1))
        ax.set_yticks(range(len(_PATIENTS)), list(_PATIENTS))
        ax.plot(week, patient, ".", color=FAINT, ms=6)
    folds = [
        left.plot([], [], shape, color=colour, ms=7, label=f"fold {number}")[0]
        for number, (shape, (colour, _)) in enumerate(zip("os^D", SERIES, strict=True), 1)
    ]
    (trained,) = right.plot([], [], "s", color=MUTED, mfc="none", ms=8, label="trained on")
    (tested,) = right.plot([], [], "s", color=INK, ms=9, label="tested in this round")
    key_above(left)
    key_above(right)

    def update(split: str, turn: int) -> list:
        for fold, (_, rows) in zip(folds, rounds[split], strict=True):
            fold.set_data(week[rows], patient[rows])
        train, test = rounds[split][turn - 1]
        trained.set_data(week[train], patient[train])
        tested.set_data(week[test], patient[test])
        known = np.isin(patient[test], patient[train]).sum()
        before_last_training_week = np.sum(week[test] < week[train].max())
        return [
            f"Round {turn} trains on {len(train)} visits and tests the {len(test)} of fold {turn}.",
            ("Tested on a patient it knows", f"{known} of {len(test)}"),
            ("Tested after seeing a later week", f"{before_last_training_week} of {len(test)}"),
        ]

    return Explorer(
        figure,
        update,
        controls={
            "split": Dropdown(options=list(rounds), description="Split"),
            "turn": slider("Round", 1, 1, _FOLDS),
        },
        moving=[folds, trained, tested],
        description="Eight patients' visits over ten weeks, marked by fold, beside the visits that "
        "one round trains on and tests.",
    )
