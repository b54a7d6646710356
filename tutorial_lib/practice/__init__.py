"""Questions to predict on, exercises whose checker names the mistake, and review.

Results are kept in metrics-course-progress.json in your home folder, or in the file that the
variable METRICS_COURSE_PROGRESS names. Delete it to start afresh. Nothing is sent anywhere.

Wherever an id is asked for, an object made from `tutorial_lib.practice.kinds` will do too.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..metrics.inputs.options import count as _count
from . import _lookup, _overview, _recording, _store, kinds
from ._feedback import Feedback, Note

if TYPE_CHECKING:
    from os import PathLike

    from ._widgets import QuestionWidget, ReviewWidget

__all__ = ["check", "hint", "placement", "progress", "question", "review", "solution", "tally"]


def question(id: str | kinds.Question) -> "QuestionWidget":
    """Ask a question: choose an answer, and only then read why it is right or wrong."""
    from ._widgets import QuestionWidget

    return QuestionWidget(_lookup.question(id), _store.store(), _lookup.record_id(id))


def check(id: str | kinds.Exercise, answer: object) -> Feedback:
    """Judge an answer to an exercise. The result shows itself; `.solved` is True if it is right.

    >>> check("precision-by-hand", ...).solved
    False
    """
    exercise = _lookup.exercise(id)
    return _recording.checked(_store.store(), _lookup.record_id(id), exercise, answer)


def hint(id: str | kinds.Exercise) -> None:
    """Show a nudge towards the answer."""
    exercise = _lookup.exercise(id)
    _recording.hint_seen(_store.store(), _lookup.record_id(id), exercise).show()


def solution(id: str | kinds.Exercise) -> None:
    """Show the worked solution."""
    exercise = _lookup.exercise(id)
    _recording.solution_seen(_store.store(), _lookup.record_id(id), exercise).show()


def tally(chapter_number: int | Sequence[str | kinds.Exercise]) -> Note:
    """List a chapter's exercises, or any list of them, with what you have solved on any day."""
    if isinstance(chapter_number, list | tuple):
        exercises = {_lookup.record_id(each): _lookup.exercise(each) for each in chapter_number}
        return _overview.tally_of(_store.store().read(), exercises)
    return _overview.chapter_tally(_store.store().read(), _lookup.chapter(chapter_number))


def progress(*, add: "str | PathLike[str] | None" = None) -> Note:
    """Show how far you are in each chapter, and where to go next.

    `add` names a progress file from the course's site or another computer. What it holds is added
    to your progress here, and nothing is taken away.
    """
    if add is not None:
        _store.store().add_file(add)
    return _overview.overview_of(_store.store().read())


def review(
    count: int = 3, *, chapters: Sequence[int] | None = None, seed: int | None = None
) -> "ReviewWidget":
    """Ask a few problems with fresh numbers: first what you got wrong, or saw longest ago.

    They come from the chapters that you have begun, unless you name `chapters`. The same `seed`
    gives a problem the same numbers.
    """
    from ._review import Review
    from ._widgets import ReviewWidget

    return ReviewWidget(Review(_store.store(), _count(count, "count", least=1), seed, chapters))


def placement(*, seed: int | None = None) -> "ReviewWidget":
    """Ask one problem from each chapter of the core course, and say where to start."""
    from ._review import Placement
    from ._widgets import ReviewWidget

    return ReviewWidget(Placement(_store.store(), seed))
