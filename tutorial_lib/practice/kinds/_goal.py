"""Find any numbers that meet some conditions."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from .._feedback import Feedback, quoted
from ._exercise import Exercise
from ._reading import Unreadable, as_code, read_like, read_number, shown, starter_like


@dataclass(frozen=True)
class Condition:
    """Bounds on something measured from the answer.

    When they are missed, `advice` is shown and `id` names the mistake.
    """

    name: str
    measure: Callable[..., float]
    _: KW_ONLY
    above: float | None = None
    at_least: float | None = None
    below: float | None = None
    at_most: float | None = None
    equals: float | None = None
    advice: str = field(default="", repr=False)
    id: str = ""

    def _bounds(self) -> list[tuple[str, Callable[[float, float], bool], float]]:
        bounds = [
            ("above", operator.gt, self.above),
            ("at least", operator.ge, self.at_least),
            ("below", operator.lt, self.below),
            ("at most", operator.le, self.at_most),
            ("exactly", operator.eq, self.equals),
        ]
        return [(words, test, bound) for words, test, bound in bounds if bound is not None]

    @property
    def target(self) -> str:
        return " and ".join(f"{words} {bound:,g}" for words, _, bound in self._bounds())

    def value_for(self, answer: Any) -> float:
        return float(self.measure(**answer) if isinstance(answer, dict) else self.measure(answer))

    def holds(self, value: float) -> bool:
        # Rounding keeps 0.1 + 0.2 from counting as above 0.3.
        return all(test(round(value, 10), round(bound, 10)) for _, test, bound in self._bounds())

    def report(self, value: float) -> str:
        written = "undefined" if math.isnan(value) else f"{value:,.6g}"
        if self.holds(value):
            return f"- Met: {self.name} is {written}."
        missed = f"- **Missed:** {self.name} is {written}, and should be {self.target}."
        return f"{missed} {self.advice}".rstrip()


def _read_count(value: object, name: str) -> int:
    number = round(read_number(value, name), 9)  # 0.1 * 30 is not quite 3
    if number < 0 or not number.is_integer():
        raise Unreadable(
            f"{name} is a count, so it should be a whole number, 0 or more, not {shown(value)}."
        )
    return int(number)


@dataclass(frozen=True, kw_only=True, repr=False)
class Goal(Exercise):
    """`example` is one valid answer, and sets the form: a number, a list or a dictionary.

    Each measure is called with the answer; a dictionary is passed as keywords.
    With `counts`, only whole numbers from 0 up are taken.
    """

    conditions: Sequence[Condition]
    example: Any
    explanation: str = ""
    counts: bool = False

    def _judge(self, answer: object) -> Feedback:
        given = read_like(self.example, answer, read=_read_count if self.counts else read_number)
        try:
            measured = [(each, each.value_for(given)) for each in self.conditions]
        except (ArithmeticError, LookupError, ValueError) as error:
            return Feedback.wrong(f"That answer cannot be scored: {quoted(str(error))}")
        report = "\n".join(condition.report(value) for condition, value in measured)
        missed = [(each, value) for each, value in measured if not each.holds(value)]
        if not missed:
            return Feedback.right(report, self.explanation)
        # A measure with no value is neither too high nor too low, so it names no mistake.
        named = (each.id for each, value in missed if not math.isnan(value))
        return Feedback.wrong(report, mistake=next(named, None))

    def _diagnosis_by_id(self) -> dict[str, str]:
        return {
            each.id: f"The answer misses this: {each.name} is {each.target}. {each.advice}".rstrip()
            for each in self.conditions
            if each.id
        }

    def prompt_markdown(self) -> str:
        wanted = "\n".join(f"- {each.name} is {each.target}" for each in self.conditions)
        return f"{self.prompt}\n\nAny answer passes in which:\n\n{wanted}"

    def _diagnoses(self) -> list[str]:
        return [
            f"When {each.name} is not {each.target}: {each.advice}"
            for each in self.conditions
            if each.advice
        ]

    def starter_code(self) -> str:
        return starter_like(self.example)

    def solution_code(self) -> str:
        return "answer = " + as_code(self.example, str)

    def solution_markdown(self) -> str:
        return f"One answer:\n\n```python\n{self.solution_code()}\n```\n\n{self.explanation}"
