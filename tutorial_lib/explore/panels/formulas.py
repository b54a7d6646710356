"""Each metric of a confusion matrix, written out with the present counts in it."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._util.wording import WHY_UNDEFINED, as_rate, counted, usual_name
from ...metrics import Confusion


class Formula(NamedTuple):
    label: str
    symbols: str


_PRECISION, _RECALL, _SPECIFICITY = "TP / (TP + FP)", "TP / (TP + FN)", "TN / (TN + FP)"

FORMULAS = {
    "accuracy": Formula("Accuracy", "(TP + TN) / total"),
    "error_rate": Formula("Error rate", "(FP + FN) / total"),
    "precision": Formula("Precision", _PRECISION),
    "recall": Formula("Recall", _RECALL),
    "sensitivity": Formula("Sensitivity", _RECALL),
    "specificity": Formula("Specificity", _SPECIFICITY),
    "tpr": Formula("TPR", _RECALL),
    "fnr": Formula("FNR", "FN / (TP + FN)"),
    "tnr": Formula("TNR", _SPECIFICITY),
    "fpr": Formula("FPR", "FP / (TN + FP)"),
    "ppv": Formula("PPV", _PRECISION),
    "npv": Formula("NPV", "TN / (TN + FN)"),
    "f1": Formula("F1", "2 × TP / (2 × TP + FP + FN)"),
    "balanced_accuracy": Formula("Balanced accuracy", "(TPR + TNR) / 2"),
    "mcc": Formula("MCC", "(TP × TN − FP × FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN))"),
}
NAMES = ("positive", "negative")
_SYMBOL = re.compile(r"TPR|TNR|TP|FP|FN|TN|total")


def check_metrics(metrics: Sequence[str]) -> None:
    names = {str(metric).lower() for metric in metrics}
    if isinstance(metrics, str) or not names or not names <= set(FORMULAS):
        raise ValueError(
            f"metrics must be a list of names, not {metrics!r}. Choose from: {', '.join(FORMULAS)}."
        )


def value_of(matrix: Confusion, metric: str) -> float:
    return getattr(matrix, usual_name(metric))


def equation(matrix: Confusion, metric: str) -> tuple[str, ...]:
    """A line for a read-out, such as Precision = TP / (TP + FP) = 50 / (50 + 10) = 0.833."""

    def number(symbol: re.Match[str]) -> str:
        name = symbol[0].lower()
        if name in FORMULAS:
            return as_rate(value_of(matrix, name))
        return f"{getattr(matrix, name):,}"

    label, symbols = FORMULAS[metric.lower()]
    why_undefined = WHY_UNDEFINED[usual_name(metric)]
    value = value_of(matrix, metric)
    result = f"undefined: {why_undefined}" if math.isnan(value) else as_rate(value)
    return label, symbols, _SYMBOL.sub(number, symbols), result


def outcome(matrix: Confusion, names: tuple[str, str] = NAMES) -> str:
    """The matrix in a plain sentence. `names` are those of the positive and the negative class."""
    return (
        f"The model catches {matrix.tp:,} of {counted(matrix.tp + matrix.fn, f'{names[0]} case')} "
        f"and wrongly flags {matrix.fp:,} of {counted(matrix.fp + matrix.tn, f'{names[1]} case')}."
    )


def working(matrix: Confusion, metrics: Sequence[str], names: tuple[str, str] = NAMES) -> list:
    """A whole read-out: each metric's equation, then the outcome."""
    return [*(equation(matrix, metric) for metric in metrics), outcome(matrix, names)]
