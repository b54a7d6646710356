"""The site's one script and what it loads: the course's own forms, then the hosts in browser/."""

import hashlib
import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from tutorial_lib.catalogue import CHAPTERS, CORE_COURSE, Chapter

from .lesson import PAGE_FOR_A_CALL

_COURSE = files("tutorial_lib.practice") / "browser"
_OURS = Path(__file__).with_name("browser")
_PARTS = (
    *("storage", "drafts", "backup", "python", "sketch", "notes", "editor", "exercise"),
    *("progress", "transfer", "review", "audit", "place"),
)


def _for_tallies(chapter: Chapter) -> dict[str, object]:
    """Its ids. An exercise that needs a notebook is in neither the core nor what goes deeper."""
    here = [exercise for exercise in chapter.exercises if not exercise.needs_scikit_learn]
    return {
        "number": chapter.number,
        "stem": chapter.stem,
        "isInCoreCourse": chapter in CORE_COURSE,
        "core": [exercise.id for exercise in here if chapter.is_core(exercise)],
        "deeper": [exercise.id for exercise in here if not chapter.is_core(exercise)],
        "inNotebook": [each.id for each in chapter.exercises if each.needs_scikit_learn],
        "questions": [question.id for question in chapter.questions],
    }


def script_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    # A digest in each name, so that no browser mixes the files of two builds.
    paths = {
        name: f"python/{name.replace('.', '-')}-{hashlib.sha256(content).hexdigest()[:10]}.bin"
        for name, content in runtime.items()
    }
    site = {
        "runtime": [{"name": n, "path": paths[n], "size": len(runtime[n])} for n in runtime],
        "chapters": [_for_tallies(chapter) for chapter in CHAPTERS.values()],
        "links": PAGE_FOR_A_CALL
        | {f"{stem}.ipynb": ("open it", f"notebooks/{stem}.html") for stem in CHAPTERS},
    }
    sources = [_COURSE / "forms.js", _COURSE / "review.js", *(_OURS / f"{p}.js" for p in _PARTS)]
    # Not a module, since a page that was opened from a folder cannot load one.
    script = [
        '(() => {\n"use strict";',
        'const ROOT = new URL("..", document.currentScript.src);',
        f"const SITE = {json.dumps(site)};",
        *(source.read_text(encoding="utf-8") for source in sources),
        "})();",
    ]
    return {
        "assets/practice.js": "\n".join(script).encode(),
        "assets/forms.css": (_COURSE / "practice.css").read_bytes(),
        "assets/worker.js": (_OURS / "worker.js").read_bytes(),
        **{paths[name]: content for name, content in runtime.items()},
    }
