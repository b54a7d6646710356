"""What questions and every kind of exercise have in common."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar

from .._feedback import Feedback, Note
from ._reading import Unreadable, is_blank


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that learners give, and what to tell them about it.

    `id` names the slip in progress files and to teachers, so it never changes.
    """

    answer: Any = field(repr=False)
    diagnosis: str = field(repr=False)
    _: KW_ONLY
    id: str = ""


# Subclasses say repr=False too, or the dataclass's own repr would print the answer.
@dataclass(frozen=True, kw_only=True, repr=False)
class Item(ABC):
    """All text is Markdown. `section` is the heading of the lesson's part that teaches it."""

    id: str
    prompt: str
    title: str = "Exercise"
    section: str = ""

    def prompt_markdown(self) -> str:
        return self.prompt

    @abstractmethod
    def solution_markdown(self) -> str: ...

    def _diagnosis_by_id(self) -> dict[str, str]:
        """What is said to each mistake that `Feedback.mistake` can name."""
        return {}

    def _as_asked(self) -> Note:
        """All that a learner may see before answering."""
        return Note(self.title, self.prompt_markdown())

    def __repr__(self) -> str:
        return repr(self._as_asked())

    def _repr_html_(self) -> str:
        return self._as_asked()._repr_html_()


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise(Item):
    """Something to answer in a code cell."""

    hint: str = "There is no hint for this exercise."

    def check(self, answer: object) -> Feedback:
        if is_blank(answer):
            return Feedback.not_attempted()
        try:
            with warnings.catch_warnings(action="ignore"):
                return self._judge(answer)
        except Unreadable as problem:
            return Feedback.unreadable(str(problem))

    @abstractmethod
    def _judge(self, answer: object) -> Feedback: ...

    @property
    def variable(self) -> str:
        """The name that the starter code and the solution code define."""
        return "answer"

    @property
    def needs_scikit_learn(self) -> bool:
        return False

    @abstractmethod
    def starter_code(self) -> str: ...

    @abstractmethod
    def solution_code(self) -> str: ...

    def _on_a_page(self) -> dict[str, Any]:
        """For the site: `menus` of choices by a blank's label, and code to begin the `working`."""
        return {}

    def _diagnoses(self) -> list[str]:
        """What the checker says to each mistake, where the solution does not say it too."""
        return []


@dataclass(frozen=True, kw_only=True, repr=False)
class Worked(Exercise):
    """An exercise with a worked solution, and a list of the mistakes that learners make."""

    explanation: str = ""
    mistakes: Sequence[Mistake] = ()
    _SLIPS: ClassVar[dict[str, str]] = {}  # those that any exercise of this kind can meet

    def solution_markdown(self) -> str:
        return f"```python\n{self.solution_code()}\n```\n\n{self.explanation}"

    def _diagnosis_by_id(self) -> dict[str, str]:
        """Of several forms of one slip, the first speaks for all."""
        return self._SLIPS | {m.id: m.diagnosis for m in reversed(self.mistakes) if m.id}
