"""Explorers that take your data, and each chapter's own, by name."""

from importlib import import_module as _import_module
from typing import Any

from ..catalogue import CHAPTERS as _CHAPTERS

# Each one's module is loaded on first use, as the site runs `panels.formulas` with no matplotlib.
_FOR_ANY_DATA = {
    **{name: f"._{name}" for name in ("calibration", "classes", "costs", "counts", "errors")},
    **dict.fromkeys(["pr", "roc", "threshold"], "._threshold"),
}


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if name in _FOR_ANY_DATA:
        return getattr(_import_module(_FOR_ANY_DATA[name], __name__), name)
    if not name.startswith("_"):
        for chapter in _CHAPTERS.values():
            if name in chapter.explorers:
                return chapter.explorers[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    own = [name for chapter in _CHAPTERS.values() for name in chapter.explorers]
    return sorted([*own, *_FOR_ANY_DATA])
