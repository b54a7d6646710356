"""Where the course's own files are, and the one way that it writes a file."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries notebooks/ and docs/ inside the package; in a checkout they lie beside it.
COURSE = _PACKAGE / "_course" if (_PACKAGE / "_course").is_dir() else _PACKAGE.parent


def check_destination(file: Path, start: bytes, kind: str) -> None:
    """A page may replace an earlier one of its `kind`, known by its `start`, and nothing else."""
    if not file.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {file.parent} to write {file.name} in.")
    if file.is_dir():
        raise IsADirectoryError(f"{file} is a folder. Name a file, such as page.html.")
    if file.is_file() and file.stat().st_size:
        with file.open("rb") as old:
            if old.read(len(start)) != start:
                raise FileExistsError(
                    f"{file} exists and is not {kind}, so it was left as it is. "
                    "Choose another name for the web page."
                )


def write_whole(path: Path, content: bytes) -> None:
    """Put `content` at `path`. If that fails part way, what was there is still there."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(path)), content)  # so that a link stays a link
    except OSError as error:
        raise type(error)(f"Could not write {path}: {error.strerror}.") from error


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # a rename would pass over a file's being read-only
                with suppress(PermissionError):  # Some disks have no modes to set.
                    shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename_patiently(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename_patiently(draft: Path, target: Path) -> None:
    """Windows refuses while another process, such as a virus scanner, has the file open."""
    for pause in (0.01, 0.05, 0.2, 0.5, 1):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
