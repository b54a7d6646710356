"""A few problems with fresh numbers, chosen for one learner."""

import secrets
from collections.abc import Sequence

from .._util.wording import counted
from ..catalogue import BY_NUMBER, CORE_COURSE, Chapter
from ._feedback import Feedback, Note
from ._overview import named
from ._recording import digest
from ._store import Store
from .kinds import Number
from .problems.variants import Pool, chapters_with_problems, pools
from .records import Progress

_CHAPTERS_FOR_A_NEWCOMER = 3


class Review:
    def __init__(
        self, store: Store, count: int, seed: object, chapters: Sequence[int] | None = None
    ) -> None:
        self.store = store
        self._seed = secrets.randbits(32) if seed is None else seed
        self._right_at_first: dict[int, bool] = {}
        self.problems = self._draw(count, chapters)

    def _draw(self, count: int, chapters: Sequence[int] | None) -> list[tuple[Chapter, Number]]:
        progress = self.store.read()
        drawn = {}
        for pool in _offered(progress, chapters):
            problem = next(pool.variants(self._seed))
            if chapters or _is_in_reach(progress, pool.chapter, problem):
                drawn[pool] = problem
        return [(pool.chapter, drawn[pool]) for pool in _chosen(progress, drawn, count)]

    def asked(self) -> list[Note]:
        return [
            Note(f"{problem.title} (chapter {chapter.number})", problem.prompt_markdown())
            for chapter, problem in self.problems
        ]

    def check(self, index: int, answer: str) -> Note:
        _, problem = self.problems[index]
        if not answer.strip():
            return Note("No answer yet", "Type a number, or the calculation that gives it.")
        feedback = problem.check(answer)
        if not feedback.judged:
            return Note("That could not be read, so it does not count", feedback.message)
        # Right at the second try is welcome, but the problem is still due again.
        if not (feedback.solved and index in self._right_at_first):
            self._record(index, answer, feedback)
        return feedback

    def working(self, index: int) -> Note:
        _, problem = self.problems[index]
        if index not in self._right_at_first:
            self._record(index, "", Feedback.wrong())
        return Note("Working", f"{problem.explanation}\n\n{problem.hint}")

    def closing(self) -> Note | None:
        """What is said under the problems, if anything."""
        return None

    def _record(self, index: int, answer: str, feedback: Feedback) -> None:
        _, problem = self.problems[index]
        self._right_at_first.setdefault(index, feedback.solved)
        self.store.update(
            lambda progress: progress.problems[problem.id].add_try(
                digest(self._seed, answer), right=feedback.solved, mistake=feedback.mistake
            )
        )


class Placement(Review):
    """For someone who may know the basics: one core problem from each of their chapters."""

    def __init__(self, store: Store, seed: object) -> None:
        super().__init__(store, len(CORE_COURSE), seed, [each.number for each in CORE_COURSE])

    def _draw(self, count: int, chapters: Sequence[int] | None) -> list[tuple[Chapter, Number]]:
        first_in_the_core: dict[Chapter, Number] = {}
        for pool in pools(chapters):
            if pool.chapter.is_core(problem := next(pool.variants(self._seed))):
                first_in_the_core.setdefault(pool.chapter, problem)
        return list(first_in_the_core.items())

    def closing(self) -> Note:
        if left := len(self.problems) - len(self._right_at_first):
            advice = "Where you cannot answer, press **Show the working**."
            return Note(f"{counted(left, 'problem')} to go, to see where to start", advice)
        places = sorted(index for index, right in self._right_at_first.items() if not right)
        missed = [self.problems[index][0] for index in places]
        onward = named(BY_NUMBER[CORE_COURSE[-1].number + 1])
        if not missed:
            return Note("You know the basics", f"Start at {onward}.")
        steps = "\n".join(f"- {named(chapter)}" for chapter in missed)
        return Note(
            f"Start at chapter {missed[0].number}",
            f"Take the core of:\n\n{steps}\n\nThen go on to {onward}.",
        )


def _offered(progress: Progress, chapters: Sequence[int] | None) -> list[Pool]:
    """The problems of the chapters asked for, or else of those that the learner has begun."""
    if chapters is None:
        begun = [pool for pool in pools() if progress.last_worked_on(pool.chapter)]
        return begun or pools(chapters_with_problems()[:_CHAPTERS_FOR_A_NEWCOMER])
    if not isinstance(chapters, Sequence) or not chapters:
        raise ValueError(f"chapters must be a list such as [1, 3], not {chapters!r}.")
    return pools(chapters)


def _is_in_reach(progress: Progress, chapter: Chapter, problem: Number) -> bool:
    """A problem from under "Going deeper" waits until the learner has worked there."""
    tried = (item for item, record in progress.records_in(chapter) if record.tries)
    return chapter.is_core(problem) or not all(map(chapter.is_core, tried))


def _chosen(progress: Progress, drawn: dict[Pool, Number], count: int) -> list[Pool]:
    """What went wrong first; then another chapter; then what has waited longest."""
    chosen: list[Pool] = []

    def urgency(pool: Pool) -> tuple[bool, int, bool, str, str]:
        record, chapter = progress.problems[pool.id], pool.chapter
        slips = [
            item.section
            for item, its in progress.records_in(chapter)
            if its.wrong_at > record.right_at
        ]
        went_wrong = record.wrong_at > record.right_at or drawn[pool].section in slips
        return (
            not went_wrong,
            sum(each.chapter == chapter for each in chosen),
            not slips,
            record.tried_at,
            progress.last_worked_on(chapter),
        )

    for _ in range(min(count, len(drawn))):
        chosen.append(min((pool for pool in drawn if pool not in chosen), key=urgency))
    return chosen
