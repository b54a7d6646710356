"""Write a function, which is then tried on many inputs."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._feedback import Feedback, quoted
from ._exercise import Mistake, Worked
from ._reading import Unreadable, shown
from ._slips import IN_A_FUNCTION, slip_in_a_function
from ._source import has_a_blank, solution_of, starter_of, uses_a_metrics_library, with_a_blank
from ._trials import Case, Draw, is_defined, outcomes, random_cases, same, size_of

_NEEDS_ARRAYS = (
    "It was tried on numpy arrays. To make it work on plain lists too, begin by passing each one "
    "to `np.array`."
)
_WITHOUT_A_LIBRARY = "That has `tl` or scikit-learn do the work. Use plain Python or numpy here."
# Two ways to make one slip can part at an edge, as `round(score)` and `score >= 0.5` do.
_LEAST_LIKENESS = 0.8


@dataclass(frozen=True, kw_only=True, repr=False)
class Function(Worked):
    """`answer` is a right implementation, and each mistake a wrong one.

    The learner sees the name, parameters and docstring of `answer` as the starter, and its body
    as the solution. A function is tried on `cases`, and then on the arguments that
    `inputs(rng, size)` draws for sizes from 1 to 12; a draw of None is passed over.

    `missing` is how one line of the solution begins, such as "tpr =" or "return". The starter is
    then the whole solution but for the rest of that line. With `from_scratch`, a function that
    calls on `tl` or scikit-learn is refused.
    """

    answer: Callable[..., Any]
    cases: Sequence[Case] = ()
    inputs: Draw | None = None
    missing: str = ""
    from_scratch: bool = False
    _SLIPS = IN_A_FUNCTION

    def __post_init__(self) -> None:
        if not (inspect.isfunction(self.answer) and self.variable.isidentifier()):
            raise ValueError(f"The answer of {self.id!r} must be a function written with `def`.")
        if not (self.cases or self.inputs):
            raise ValueError(f"{self.id!r} needs `cases` or `inputs` to try a function on.")

    @cached_property
    def _trials(self) -> list[Case]:
        """The first is an ordinary input: with no named case, a large one serves."""
        drawn = random_cases(self.inputs) if self.inputs else []
        if not (self.cases or drawn):
            raise ValueError(f"The `inputs` of {self.id!r} returned None for every size.")
        return [*(self.cases or [Case("on an ordinary input", *drawn.pop().arguments)]), *drawn]

    @cached_property
    def _expected(self) -> list[object]:
        expected = outcomes(self.answer, self._trials)
        for case, outcome in zip(self._trials, expected, strict=True):
            if isinstance(outcome, BaseException) and case not in self.cases:
                raise ValueError(
                    f"The solution of {self.id!r} fails on {case.arguments}, which its `inputs` "
                    "drew. Mend the solution, or have `inputs` return None for such a draw."
                ) from outcome
        return expected

    @cached_property
    def _mistaken(self) -> list[list[object]]:
        return [outcomes(each.answer, self._trials) for each in self.mistakes]

    def _judge(self, answer: object) -> Feedback:
        if not callable(answer):
            raise Unreadable(
                f"Pass the function itself, `{self.variable}`, with no brackets after its name. "
                f"The check was given {shown(answer)}."
            )
        # The lessons work on arrays, so a function that needs them is judged on its formula.
        on_arrays = self._needs_arrays(answer)
        remark = _NEEDS_ARRAYS if on_arrays else ""
        results = outcomes(answer, self._trials, on_arrays=on_arrays)
        if all(result is ... for result in results) or has_a_blank(answer):
            return Feedback.not_attempted()
        failed = [at for at, result in enumerate(results) if not same(result, self._expected[at])]
        if not failed and self.from_scratch and uses_a_metrics_library(answer):
            raise Unreadable(_WITHOUT_A_LIBRARY)
        if not failed:
            return Feedback.right(f"Right on all {len(results)} inputs.", self.explanation, remark)
        ordinary, first = self._trials[0], self._trials[failed[0]]
        opening = "It" if first is ordinary else f"It is right {ordinary.when}, but it"
        mistake, explained = self._diagnose(answer, results, failed)
        smallest = min((self._trials[at] for at in explained), key=size_of)
        return Feedback.wrong(
            f"{opening} fails {first.when}. {mistake.diagnosis}".rstrip(),
            # Run once more, so that whatever the learner prints is seen for this input alone.
            self._evidence(smallest, smallest.run(answer, on_arrays=on_arrays)),
            remark,
            mistake=mistake.id,
        )

    def _needs_arrays(self, function: Callable[..., object]) -> bool:
        """Whether the ordinary input goes wrong as lists, and gives another number as arrays."""
        [on_lists] = outcomes(function, self._trials[:1])
        [on_arrays] = outcomes(function, self._trials[:1], on_arrays=True)
        return is_defined(on_arrays) and not (
            same(on_lists, on_arrays) or same(on_lists, self._expected[0])
        )

    def _diagnose(
        self, function: Callable[..., object], results: list[object], failed: list[int]
    ) -> tuple[Mistake, list[int]]:
        """The mistake behind the first failure, and the failures that show it as plainly."""
        first, expected = failed[0], self._expected

        def manner(at: int) -> tuple[object, ...]:
            return type(results[at]), is_defined(results[at]), is_defined(expected[at])

        alike = [at for at in failed if manner(at) == manner(first)]
        likeness = {
            place: self._likeness(results, theirs)
            for place, theirs in enumerate(self._mistaken)
            if same(results[first], theirs[first])
        }
        if likeness and max(likeness.values()) >= _LEAST_LIKENESS:
            best = max(likeness, key=likeness.__getitem__)
            theirs = self._mistaken[best]
            return self.mistakes[best], [at for at in alike if same(results[at], theirs[at])]
        id = slip_in_a_function(function, [(results[at], expected[at]) for at in alike])
        return Mistake(None, IN_A_FUNCTION[id] if id else "", id=id), alike

    def _likeness(self, results: list[object], mistaken: list[object]) -> float:
        """Of the inputs that either gets wrong, the share on which the two agree.

        Inputs on which either gives no number are left out: a learner who has the wrong formula
        may also have left out the guard against dividing by zero.
        """
        agreements = [
            same(yours, theirs)
            for yours, theirs, right in zip(results, mistaken, self._expected, strict=True)
            if is_defined(yours) and is_defined(theirs)
            if not (same(yours, right) and same(theirs, right))
        ]
        return sum(agreements) / len(agreements) if agreements else 1.0

    def _evidence(self, case: Case, result: object) -> str:
        names = inspect.signature(self.answer).parameters
        pairs = zip(names, case.arguments, strict=False)
        inputs = ", ".join(f"`{name}` = {shown(value)}" for name, value in pairs)
        if isinstance(result, BaseException):
            outcome = f"stopped with {quoted(f'{type(result).__name__}: {result}')}"
        else:
            outcome = f"returned {shown(result)}"
        return (
            f"- Smallest failing input found: {inputs}\n- Yours {outcome}\n"
            f"- It should return {shown(case.run(self.answer))}"
        )

    @property
    def variable(self) -> str:
        return self.answer.__name__

    def _diagnoses(self) -> list[str]:
        return [each.diagnosis for each in self.mistakes]

    def starter_code(self) -> str:
        return with_a_blank(self.answer, self.missing) if self.missing else starter_of(self.answer)

    def solution_code(self) -> str:
        return solution_of(self.answer)
