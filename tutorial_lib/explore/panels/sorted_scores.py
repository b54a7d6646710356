"""Scores kept in order, for explorers that move a threshold."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...metrics import Confusion
from ...metrics.inputs.arrays import binary_scores


class SortedScores:
    """Each class's scores in order, so that a matrix costs the same for any number of cases."""

    def __init__(self, y_true: ArrayLike, y_score: ArrayLike, pos_label: Any = None) -> None:
        is_positive, scores, _ = binary_scores(y_true, y_score, pos_label)
        self.positives, self.negatives = np.sort(scores[is_positive]), np.sort(scores[~is_positive])
        self.low, self.high = float(scores.min()), float(scores.max())
        self.has_both_classes = bool(len(self.positives) and len(self.negatives))

    @property
    def cases(self) -> tuple[np.ndarray, np.ndarray]:
        """The scores as `y_true` and `y_score`."""
        return labelled(self.positives, self.negatives)

    def at(self, threshold: float, *, copies: int = 1) -> Confusion:
        """The four counts, with each negative counted `copies` times."""
        fn = int(self.positives.searchsorted(threshold))
        tn = int(self.negatives.searchsorted(threshold))
        tp, fp = len(self.positives) - fn, len(self.negatives) - tn
        return Confusion(tp=tp, fp=copies * fp, fn=fn, tn=copies * tn)

    def heights(self, edges: np.ndarray) -> list[np.ndarray]:
        """Bar heights for a ScorePanel. The square root keeps the few mistakes visible."""
        return [np.sqrt(bin_counts(scores, edges)) for scores in (self.positives, self.negatives)]


def bin_counts(in_order: np.ndarray, edges: np.ndarray) -> np.ndarray:
    return np.diff(in_order.searchsorted(edges[:-1]), append=len(in_order))


def labelled(positives: np.ndarray, negatives: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two classes' scores as `y_true` and `y_score`."""
    return np.repeat([1, 0], [len(positives), len(negatives)]), np.append(positives, negatives)
