"""What all the course's widgets share: a class, a script, and being closed when they are done."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from IPython import get_ipython
from ipywidgets import Widget

_made_by_cell: defaultdict[str, list[Widget]] = defaultdict(list)


def browser_code(folder: Path, *names: str) -> str:
    """Without indents and comment lines, since a saved notebook has a copy for each widget."""
    text = "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
    lines = map(str.strip, text.splitlines())
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("//", "/*")))


JUPYTER_JS = browser_code(Path(__file__).parent, "jupyter.js")


class CourseWidget(AnyWidget):
    # ipywidgets 7 would display itself by this, and pass over our still picture or text.
    _ipython_display_ = None


def close_on_rerun(widget: Widget) -> None:
    """Close `widget` the next time that the cell now running is run: ipywidgets never would."""
    shell: Any = get_ipython()
    request = getattr(shell, "parent_header", {})
    if cell := request.get("metadata", {}).get("cellId"):
        _made_by_cell[cell].append(widget)
        shell.events.register("pre_run_cell", _close_earlier_run)  # a repeat is ignored


def close_with_parts(widget: Widget) -> None:
    """Close `widget` with its layout and style, which are widgets of their own."""
    widget.close()
    for name in ("layout", "style"):
        if (part := getattr(widget, name, None)) is not None:
            part.close()


def _close_earlier_run(run: Any) -> None:
    for widget in _made_by_cell.pop(run.cell_id, []):
        close_with_parts(widget)
