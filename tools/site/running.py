"""Run the notebooks for the site, each in a kernel of its own."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from tools.arc import role
from tools.refresh import execute

_MOST_KERNELS = 4


def _call(file: str, function: str) -> str:
    source = Path(__file__).with_name(file).read_text(encoding="utf-8")
    # In a namespace of its own, so that it replaces no name in the lesson.
    return f"exec({source + function + '()'!r}, {{}})"


def run(path: Path) -> NotebookNode:
    """The notebook with fresh outputs, in which explorers and questions are pieces of HTML.

    Its metadata gains `names`: what `show_names` gave at each exercise, by the exercise's id, and
    under "" at the end. No exercise's starter is run.
    """
    notebook = nbformat.read(path, as_version=4)
    installing = [_call(file, "install") for file in ("kernel.py", "any_counts.py")]
    first, last = new_code_cell("\n".join(installing)), new_code_cell()
    stops = {cell.metadata.practice.id: cell for cell in notebook.cells if role(cell) == "starter"}
    stops[""] = last
    for cell in stops.values():
        cell.source = _call("kernel.py", "show_names")
    notebook.cells = [first, *notebook.cells, last]
    try:
        execute(notebook, path.parent)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as why:
        raise ValueError(f"{path.name} failed. {why}") from why
    notebook.cells = notebook.cells[1:-1]
    notebook.metadata["names"] = {
        id: cell.outputs.pop().data["text/plain"] for id, cell in stops.items()
    }
    # IPython prints a formatter's error and carries on.
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        if output.output_type == "error":
            raise ValueError(f"{path.name} failed. {output.ename}: {output.evalue}")
    print(f"Ran {path.name}", flush=True)
    return notebook


def run_all(paths: Sequence[Path]) -> dict[Path, NotebookNode]:
    with ThreadPoolExecutor(min(_MOST_KERNELS, os.cpu_count() or 1)) as pool:
        return dict(zip(paths, pool.map(run, paths), strict=True))
