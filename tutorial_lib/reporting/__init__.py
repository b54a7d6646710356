"""Judge your own model: read its predictions from a file, report on them, and compare models."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..reading.files import read_predictions
from ..reading.predictions import Predictions
from ._compare import ModelComparison, compare
from ._report import EXAMPLE_FILE, Report, report

if TYPE_CHECKING:
    from .upload.form import UploadForm

__all__ = [
    "EXAMPLE_FILE",
    "ModelComparison",
    "Predictions",
    "Report",
    "compare",
    "read_predictions",
    "report",
    "upload_form",
]


def upload_form() -> UploadForm:
    """A widget that takes a file from your computer and shows its report, kept in `.report`."""
    from .upload.form import UploadForm

    return UploadForm()
