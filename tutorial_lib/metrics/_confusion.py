"""The four counts of a yes-or-no classifier, and every rate that is made from them."""

import math
from dataclasses import dataclass

from .._util.tables import ShortRepr, html_table, text_table
from .inputs.options import case_weights, count, weight
from .inputs.warning import ratio


@dataclass(frozen=True, kw_only=True, slots=True, repr=False)
class Rates(ShortRepr):
    """The share of all cases in each of the four cells, and every rate that is made from them.

    A rate that comes to 0/0 is NaN, without a warning.
    """

    tp: float
    fp: float
    fn: float
    tn: float

    @property
    def total(self) -> float:
        """The four cells together."""
        return self.tp + self.fp + self.fn + self.tn

    @property
    def prevalence(self) -> float:
        """Of all cases, the share that really are positive."""
        return ratio(self.tp + self.fn, self.total)

    @property
    def accuracy(self) -> float:
        """Of all cases, the share that the model gets right."""
        return ratio(self.tp + self.tn, self.total)

    @property
    def error_rate(self) -> float:
        """Of all cases, the share that the model gets wrong."""
        return ratio(self.fp + self.fn, self.total)

    @property
    def precision(self) -> float:
        """Of the cases flagged positive, the share that really are."""
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        """Of the actual positives, the share that are flagged: the TPR, or sensitivity."""
        return ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        """Of the actual negatives, the share that are left alone: the TNR."""
        return ratio(self.tn, self.tn + self.fp)

    @property
    def fpr(self) -> float:
        """Of the actual negatives, the share that are flagged by mistake."""
        return ratio(self.fp, self.tn + self.fp)

    @property
    def fnr(self) -> float:
        """Of the actual positives, the share that are missed."""
        return ratio(self.fn, self.tp + self.fn)

    @property
    def npv(self) -> float:
        """Of the cases called negative, the share that really are."""
        return ratio(self.tn, self.tn + self.fn)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall, written in counts."""
        return ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def balanced_accuracy(self) -> float:
        """The mean of recall and specificity, so that both classes count equally."""
        return (self.recall + self.specificity) / 2

    @property
    def mcc(self) -> float:
        """Matthews correlation between truth and prediction, from -1 to 1."""
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        agreement = tp * tn - fp * fn
        # Dividing before the square root keeps huge counts in exact whole numbers.
        size = math.sqrt(ratio(agreement**2, (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))
        return size if agreement >= 0 else -size

    def fbeta(self, beta: float) -> float:
        """Like F1, with recall counting `beta` times as much as precision."""
        top, bottom = weight(beta, "beta").as_integer_ratio()
        miss, false_alarm = top**2, bottom**2  # beta² to 1, in whole numbers
        hits = (miss + false_alarm) * self.tp
        return ratio(hits, hits + miss * self.fn + false_alarm * self.fp)

    def expected_cost(self, *, fp_cost: float, fn_cost: float) -> float:
        """The mean cost for each case, given the cost of one false alarm and of one miss."""
        false_alarms, misses = ratio(self.fp, self.total), ratio(self.fn, self.total)
        return weight(fp_cost, "fp_cost") * false_alarms + weight(fn_cost, "fn_cost") * misses

    def at_prevalence(self, share: float) -> "Rates":
        """The rates if this share of the cases were positive. Recall and specificity stay.

        >>> rates = Confusion(tp=90, fp=10, fn=10, tn=90).at_prevalence(0.01)
        >>> rates
        Rates(tp=0.009, fp=0.099, fn=0.001, tn=0.891)
        >>> round(rates.precision, 3), round(rates.recall, 3)
        (0.083, 0.9)
        """
        positive, negative = case_weights(self.tp + self.fn, self.fp + self.tn, share, "share")
        return Rates(
            tp=self.tp * positive,
            fp=self.fp * negative,
            fn=self.fn * positive,
            tn=self.tn * negative,
        )


@dataclass(frozen=True, kw_only=True, slots=True, repr=False)
class Confusion(Rates):
    """True positives, false positives, false negatives and true negatives, as counts.

    >>> counts = Confusion(tp=50, fp=10, fn=20, tn=120)
    >>> round(counts.precision, 2), round(counts.recall, 2), round(counts.f1, 2)
    (0.83, 0.71, 0.77)
    >>> print(counts)
                     Predicted positive  Predicted negative
    Actual positive             TP = 50             FN = 20
    Actual negative             FP = 10            TN = 120
    """

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for name in ("tp", "fp", "fn", "tn"):
            object.__setattr__(self, name, count(getattr(self, name), name))

    @property
    def total(self) -> int:
        """The number of cases."""
        return self.tp + self.fp + self.fn + self.tn

    def _cells(self) -> list[list[str]]:
        return [
            [f"TP = {self.tp:,}", f"FN = {self.fn:,}"],
            [f"FP = {self.fp:,}", f"TN = {self.tn:,}"],
        ]

    def __str__(self) -> str:
        return text_table(["positive", "negative"], self._cells())

    def _repr_html_(self) -> str:
        return html_table(["positive", "negative"], self._cells())
