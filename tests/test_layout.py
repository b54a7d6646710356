"""Imports run one way, and the library knows no chapter."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from tutorial_lib.catalogue import CHAPTERS

ROOT = Path(__file__).parents[1]
# A package may import from its own row, and from the rows above it.
LAYERS = [
    {"_util", "catalogue"},
    {"metrics", "datasets", "plots"},
    {"explore", "practice", "reading"},
    {"reporting"},
    {"teaching", "cli", "_saving", "__main__"},
]
DEPTH = {package: depth for depth, layer in enumerate(LAYERS) for package in layer}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(ROOT.glob("tutorial_*/**/*.py"))
}
LIBRARY = {module: path for module, path in FILES.items() if module.startswith("tutorial_lib")}


def imported_by(module):
    """Our own modules that this one imports, inside functions too."""
    package = ".".join(FILES[module].relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names if name.name in FILES)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in node.names:
                yield from [t for t in (f"{source}.{name.name}", source) if t in FILES][:1]


IMPORTS = {module: set(imported_by(module)) for module in FILES}
PAIRS = [(module, target) for module, targets in IMPORTS.items() for target in sorted(targets)]
WITHIN_THE_LIBRARY = [pair for pair in PAIRS if all("tutorial_lib." in name for name in pair)]


def package_of(module):
    return module.split(".")[1]


def test_imports_run_one_way():
    assert ("tutorial_lib.cli._report", "tutorial_lib.reporting") in WITHIN_THE_LIBRARY
    upward = [(a, b) for a, b in WITHIN_THE_LIBRARY if DEPTH[package_of(a)] < DEPTH[package_of(b)]]
    assert upward == []


def test_there_is_no_import_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(FILES)


def test_no_package_reaches_into_anothers_private_modules():
    private = [(a, b) for a, b in WITHIN_THE_LIBRARY if "._" in b.split(".", 1)[1]]
    assert [(a, b) for a, b in private if package_of(a) != package_of(b)] == []


def test_only_the_catalogue_imports_the_content():
    importers = {a for a, b in PAIRS if a in LIBRARY and b not in LIBRARY}
    assert importers == {"tutorial_lib.catalogue"}


def test_the_library_names_no_chapter():
    names = "|".join(CHAPTERS)
    naming = re.compile(rf"(?i)chapters? ?=? ?\d|BY_NUMBER\[\d|{names}")
    sources = [p for p in ROOT.glob("tutorial_lib/**/*.*") if p.suffix in (".py", ".j2", ".js")]
    assert [p.name for p in sources if naming.search(p.read_text(encoding="utf-8"))] == []


def test_the_library_stays_small():
    assert len({package_of(module) for module in LIBRARY if "." in module} - {"__main__"}) <= 12
    lines = sum(len(path.read_bytes().splitlines()) for path in LIBRARY.values())
    assert lines <= 15_300  # the aim is 14,000


@pytest.mark.parametrize("stem", CHAPTERS)
def test_only_a_chapter_imports_from_its_folder(stem):
    folder = f"tutorial_chapters.c{stem}"
    assert folder in FILES
    assert [(a, b) for a, b in PAIRS if b.startswith(folder) and not a.startswith(folder)] == []


def test_the_catalogue_lists_every_folder_and_notebook():
    notebooks = {path.stem for path in ROOT.glob("notebooks/[0-9][0-9]_*.ipynb")}
    folders = {path.parent.name[1:] for path in ROOT.glob("tutorial_chapters/*/__init__.py")}
    assert set(CHAPTERS) == folders <= notebooks
