"""The learner's progress file. Trouble with it is told once, and never stops a lesson."""

import errno
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path

from .._util.files import write_whole
from ._feedback import Note, quoted
from .records import FILE_NAME, Damaged, Progress, TooNew

_LONGEST_WAIT = 10  # seconds for another kernel's write, which takes milliseconds


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.tell: Callable[[Note], object] = Note.show
        self._unsaved = Progress()
        self._has_failed = False

    def read(self) -> Progress:
        """A file is only ever replaced whole, so reading it needs no lock."""
        try:
            progress = self._stored()
        except (Damaged, TooNew, OSError):
            return self.update(lambda _: None)
        progress.merge(self._unsaved)
        return progress

    def update(self, change: Callable[[Progress], object]) -> Progress:
        """Make a change to what is in the file now, which another kernel may just have written."""
        progress = None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self.path.with_name(f".{self.path.name}.lock")):
                progress = self._stored_or_fresh()
                before = progress.to_json()
                progress.merge(self._unsaved)
                change(progress)
                if (after := progress.to_json()) != before:
                    write_whole(self.path, after.encode())
            self._unsaved = Progress()
        except (OSError, TooNew) as error:
            if progress is None:
                progress = self._unsaved
                with suppress(Damaged, TooNew, OSError):  # the note about saving says why
                    progress.merge(self._stored())
                change(progress)
            self._unsaved = progress
            self._tell_of(error)
        return progress

    def add_file(self, name: str | os.PathLike[str]) -> None:
        path = Path(name).expanduser().absolute()
        try:
            other = Progress.from_json(path.read_bytes())
        except FileNotFoundError:
            raise FileNotFoundError(
                f"There is no file {path}. Put it beside this notebook, or give its whole path."
            ) from None
        except (Damaged, TooNew) as why:
            raise ValueError(f"{path.name} was not added, because {why}.") from None
        self.update(lambda progress: progress.merge(other))

    def _stored(self) -> Progress:
        try:
            return Progress.from_json(self.path.read_bytes())
        except FileNotFoundError:
            return Progress()

    def _stored_or_fresh(self) -> Progress:
        try:
            return self._stored()
        except Damaged as why:
            names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            message = f"It is kept as {quoted(str(aside))}, and a new one has been started."
            self.tell(Note(f"Your progress file could not be used: {why}", message))
            return Progress()

    def _tell_of(self, error: OSError | TooNew) -> None:
        if not self._has_failed:
            self._has_failed = True
            cause = error.__cause__ or error
            message = (
                f"{quoted(str(self.path))} cannot be written: "
                f"{quoted(str(getattr(cause, 'strerror', None) or cause))}. The lesson goes on, "
                "and your results last until the kernel stops. To keep them, set the environment "
                "variable `METRICS_COURSE_PROGRESS` to another file."
            )
            self.tell(Note("Your progress is not being saved", message))


def _locked(path: Path) -> AbstractContextManager[object]:
    """On a disk without locks, a write is still whole; only two at one instant could lose one."""
    from filelock import FileLock

    try:
        return FileLock(path).acquire(timeout=_LONGEST_WAIT)
    except (OSError, NotImplementedError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.ENOLCK, errno.ENOTSUP):
            raise
        return nullcontext()


def store() -> Store:
    return _store_named(os.environ.get("METRICS_COURSE_PROGRESS") or f"~/{FILE_NAME}")


@cache
def _store_named(name: str) -> Store:
    # Made absolute once, so that a change of folder in a lesson does not start another file.
    return Store(Path(os.path.realpath(os.path.expanduser(name))))
