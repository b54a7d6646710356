"""The progress that a browser keeps, as a store for the course's checkers.

The page keeps entries by key: whole progress files (two tabs may each have written one), and deeds,
which are what a learner did while Python was not there. A request brings them all, and its reply
holds the one file that replaces them.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from tutorial_lib.practice import _lookup, _recording
from tutorial_lib.practice._store import Store
from tutorial_lib.practice.records import Progress


class BrowserStore(Store):
    def __init__(self) -> None:
        self._progress = Progress()

    def read(self) -> Progress:
        return self._progress

    def update(self, change: Callable[[Progress], object]) -> Progress:
        change(self._progress)
        return self._progress

    @contextmanager
    def as_it_was(self, file: str) -> Iterator[None]:
        """Stand in this earlier progress for a while, and then forget what was done to it."""
        now, self._progress = self._progress, Progress.from_json(file)
        try:
            yield
        finally:
            self._progress = now

    def load(self, files: Mapping[str, str], deeds: Mapping[str, str]) -> list[str]:
        """Start again from these, and return the keys that were taken in.

        The rest stay in the browser: another edition of the course may be able to read them.
        """
        self._progress, taken = Progress(), []
        for key, file in files.items():
            with suppress(ValueError):
                self._progress.merge(Progress.from_json(file))
                taken.append(key)
        for key, deed in sorted(deeds.items()):  # a key begins with its time
            with suppress(LookupError, TypeError, ValueError):
                self._record(**json.loads(deed))
                taken.append(key)
        return taken

    def _record(self, what: str, id: str, at: str, letter: str = "") -> None:
        if what == "answer":
            _recording.answered(self, id, _lookup.question(id), letter, at=at)
        else:
            seen = {"hint": _recording.hint_seen, "solution": _recording.solution_seen}[what]
            seen(self, id, _lookup.exercise(id))
