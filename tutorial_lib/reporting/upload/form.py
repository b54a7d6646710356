"""A form that takes a file from the learner's computer, for when the kernel runs elsewhere."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import traitlets

from ..._util.widgets import (
    JUPYTER_JS,
    CourseWidget,
    browser_code,
    close_on_rerun,
    close_with_parts,
)
from ..._util.wording import printable
from ...reading.advice import reword_options
from ...reading.files import read_sheets
from ...reading.formats import Sheet, open_sheets
from ...reading.limits import MAX_UPLOAD_BYTES
from ...reading.loading import find_header
from ...reading.options import ROLES, Options
from .._report import EXAMPLE_FILE, Report, report
from ..layout import html as _html
from .controls import Controls


class _FileChooser(CourseWidget):
    _esm = JUPYTER_JS + browser_code(Path(__file__).parent, "upload.js")
    limit = traitlets.Int(MAX_UPLOAD_BYTES).tag(sync=True)


class UploadForm(widgets.VBox):
    """Choose a file, then its columns. `report` is the report on show, or None."""

    def __init__(self) -> None:
        self.report: Report | None = None
        self._name, self._content, self._is_busy = "", bytearray(), False
        self._chooser = _FileChooser()
        self._chooser.on_msg(self._receive)
        self._progress = widgets.FloatProgress(max=1, description="Working")
        self._progress.layout.display = "none"
        self._options, self._output, self._slider = widgets.VBox(), widgets.Output(), widgets.VBox()
        super().__init__([self._chooser, self._options, self._progress, self._output, self._slider])
        close_on_rerun(self)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            _close_children(self)
            self._content = bytearray()
        super().close()

    def __repr__(self) -> str:
        return "UploadForm: choose a file of predictions to get its report"

    def _receive(self, _: Any, file: dict[str, Any], pieces: list[memoryview]) -> None:
        self._chooser.send("heard")
        if file.get("example"):
            pieces = [memoryview(EXAMPLE_FILE.read_bytes())]
            file = {"name": EXAMPLE_FILE.name, "size": len(pieces[0])}
        if not file.get("start"):
            self._begin(file["name"])
        if file["size"] > MAX_UPLOAD_BYTES:
            self._show_problem(
                f"{printable(file['name'])} has {file['size'] / 1e6:,.1f} MB, and this form takes "
                f"up to {MAX_UPLOAD_BYTES / 1e6:.0f} MB. Drag the file into Jupyter's file browser "
                "on the left, then open it in a cell with tl.read_predictions."
            )
            return
        self._content += pieces[0] if pieces else b""
        self._set_progress(0.5 * len(self._content) / max(file["size"], 1))
        if len(self._content) == file["size"]:
            self._options.children = [Controls(self._update)]
            self._update()

    def _begin(self, name: str) -> None:
        """Nothing of an earlier file remains: its report, its columns, or leave to drop rows."""
        self._name, self._content = name, bytearray()
        _close_children(self._options)
        self._show(None)
        self._set_progress(None)

    def _update(self, _: Any = None) -> None:
        """An error in a widget's callback would go to a log that no learner reads."""
        if self._is_busy:  # filling in a menu changes its value too
            return
        (controls,) = self._options.children
        self._is_busy = True
        self._set_progress(0.5)
        try:
            self._judge(controls)
        except ValueError as error:
            self._show_problem(reword_options(str(error), controls.point_to))
        except Exception as error:
            self._show_problem(f"The report failed: {error!r}")
            raise
        finally:
            self._is_busy = False
            self._set_progress(None)

    def _judge(self, controls: Controls) -> None:
        sheets = self._open(controls)
        predictions = read_sheets(sheets, self._name, options := _reading_options(controls))
        self._set_progress(0.8)
        classes = predictions._classes()
        is_binary = len(classes) <= 2 and options.task in (None, "binary")
        controls.offer("pos_label", classes if is_binary else [])
        judging = {k: v for k, v in controls.values().items() if not hasattr(options, k)}
        found = report(predictions, **judging)
        shown = found._with_options_reworded(controls.point_to)
        self._show(shown._still_html())
        self._slider.children = [explorer] if (explorer := shown._explorer()) else []
        self.report = found

    def _open(self, controls: Controls) -> list[Sheet]:
        """The file's sheets. Their names and their columns go into the menus."""
        options = _reading_options(controls)
        sheets = open_sheets(bytes(self._content), options, MAX_UPLOAD_BYTES)
        if len(sheets) > 1:
            controls.offer("sheet", [sheet.name for sheet in sheets])
            controls.reveal("sheet")
        chosen = [sheet for sheet in sheets if options.sheet in (None, sheet.name)]
        headers = filter(None, (find_header(sheet, []) for sheet in chosen))
        names = list(dict.fromkeys(name for header in headers for name in header.names if name))
        for role in (*ROLES, "classes"):
            controls.offer(role, names)
        return sheets

    def _set_progress(self, done: float | None) -> None:
        self._progress.value = done or 0
        self._progress.layout.display = "none" if done is None else None

    def _show_problem(self, message: str) -> None:
        self._show(_html.problem(message))

    def _show(self, html: str | None) -> None:
        self.report = None
        _close_children(self._slider)
        output = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
        self._output.outputs = () if html is None else (output,)


def _reading_options(controls: Controls) -> Options:
    names = {field.name for field in fields(Options)}
    return Options(**{name: value for name, value in controls.values().items() if name in names})


def _close_children(box: Any) -> None:
    children, box.children = box.children, ()
    for child in children:
        if isinstance(child, widgets.Box):
            _close_children(child)
        close_with_parts(child)
