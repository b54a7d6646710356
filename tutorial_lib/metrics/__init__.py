"""The metrics of the course in plain numpy, one short module for each family."""

from ._agreement import judged_share, kappa
from ._bootstrap import BootstrapInterval, bootstrap_difference, bootstrap_interval
from ._calibration import ReliabilityBins, brier, log_loss, reliability_bins
from ._classification import (
    accuracy,
    balanced_accuracy,
    confusion,
    confusion_at,
    f1,
    fbeta,
    mcc,
    precision,
    recall,
    specificity,
)
from ._confusion import Confusion, Rates
from ._intervals import Comparison, auc_interval, compare_auc, wilson_interval
from ._many_classes import ConfusionMatrix, confusion_matrix
from ._planning import cases_needed, cases_to_compare
from ._ranking import average_precision, pr_curve, roc_auc, roc_curve
from ._regression import adjusted_r2, mae, mape, mean_error, mse, pinball_loss, r2, rmse
from ._thresholds import (
    OperatingPoint,
    best_recall_at_precision,
    cheapest_threshold,
    cost_curve,
    threshold_for_alerts,
    threshold_for_recall,
)
from .estimates.estimate import Interval
from .inputs.warning import MetricWarning

__all__ = [
    "BootstrapInterval",
    "Comparison",
    "Confusion",
    "ConfusionMatrix",
    "Interval",
    "MetricWarning",
    "OperatingPoint",
    "Rates",
    "ReliabilityBins",
    "accuracy",
    "adjusted_r2",
    "auc_interval",
    "average_precision",
    "balanced_accuracy",
    "best_recall_at_precision",
    "bootstrap_difference",
    "bootstrap_interval",
    "brier",
    "cases_needed",
    "cases_to_compare",
    "cheapest_threshold",
    "compare_auc",
    "confusion",
    "confusion_at",
    "confusion_matrix",
    "cost_curve",
    "f1",
    "fbeta",
    "judged_share",
    "kappa",
    "log_loss",
    "mae",
    "mape",
    "mcc",
    "mean_error",
    "mse",
    "pinball_loss",
    "pr_curve",
    "precision",
    "r2",
    "recall",
    "reliability_bins",
    "rmse",
    "roc_auc",
    "roc_curve",
    "specificity",
    "threshold_for_alerts",
    "threshold_for_recall",
    "wilson_interval",
]
