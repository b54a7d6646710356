"""Work on real data in any way, and have the result judged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._feedback import Feedback
from ._exercise import Worked
from ._reading import Unreadable


@dataclass(frozen=True, kw_only=True, repr=False)
class Task(Worked):
    """`starter`, `solution` and each mistake are code that loads its data and sets `answer`.

    `judge(answer)` returns None for any sound result, or else the id of one of the `mistakes`. For
    a result that is wrong in some other way, it raises `Unreadable` with what to tell the learner.
    """

    starter: str
    solution: str
    judge: Callable[[Any], str | None]

    @property
    def needs_scikit_learn(self) -> bool:
        """The site's Python has numpy alone."""
        return "sklearn" in self.starter + self.solution

    def _judge(self, answer: object) -> Feedback:
        try:
            mistake = self.judge(answer)
        except Unreadable as problem:
            return Feedback.wrong(str(problem))
        if mistake is None:
            return Feedback.right(self.explanation)
        return Feedback.wrong(self._diagnosis_by_id()[mistake], mistake=mistake)

    def _diagnoses(self) -> list[str]:
        return list(self._diagnosis_by_id().values())

    def starter_code(self) -> str:
        return self.starter.strip()

    def solution_code(self) -> str:
        return self.solution.strip()
