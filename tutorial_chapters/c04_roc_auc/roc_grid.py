"""Squared paper for a ROC curve, in black and grey so that it photocopies."""

from collections.abc import Sequence

from tutorial_chapters.working import as_by_hand

_COLUMNS, _ROWS = 5, 4  # one for each negative, and one for each positive
_LEFT, _TOP, _SIDE = 52, 8, 160


def roc_grid(fpr: Sequence[float] = (), tpr: Sequence[float] = ()) -> str:
    """The empty grid, or the grid with a curve on it."""
    bottom, right = _TOP + _SIDE, _LEFT + _SIDE
    marks = []
    for column in range(_COLUMNS + 1):
        x, label = _x(column / _COLUMNS), as_by_hand(column / _COLUMNS)
        marks.append(f'<path d="M{x} {_TOP}V{bottom}"/>')
        marks.append(f'<text x="{x}" y="{bottom + 15}" text-anchor="middle">{label}</text>')
    for row in range(_ROWS + 1):
        y, label = _y(row / _ROWS), as_by_hand(row / _ROWS)
        marks.append(f'<path d="M{_LEFT} {y}H{right}"/>')
        marks.append(f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{label}</text>')
    marks.append(f'<text x="{_x(0.5)}" y="{bottom + 31}" text-anchor="middle">FPR</text>')
    marks.append(
        f'<text transform="translate(12 {_y(0.5)}) rotate(-90)" text-anchor="middle">TPR</text>'
    )
    points = " ".join(f"{_x(across)},{_y(up)}" for across, up in zip(fpr, tpr, strict=True))
    if points:
        marks.append(f'<polyline points="{points}"/>')
    name = "The ROC curve" if points else "An empty grid of TPR against FPR"
    return (
        f'<svg role="img" aria-label="{name}" width="{right + 10}" height="{bottom + 35}">'
        f"{''.join(marks)}</svg>"
    )


def _x(fpr: float) -> int:
    return round(_LEFT + _SIDE * fpr)


def _y(tpr: float) -> int:
    return round(_TOP + _SIDE * (1 - tpr))
