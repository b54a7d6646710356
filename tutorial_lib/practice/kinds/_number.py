"""Work out a number, or several named numbers, by hand."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from ..._util.wording import counted
from .._feedback import Feedback
from ._exercise import Mistake, Worked
from ._reading import as_code, read_like, starter_like
from ._slips import IN_A_NUMBER

_UNKNOWN = Mistake(None, "That is not it. Go through the steps again, one at a time.")


def _by_name(answer: Any) -> dict[str, float]:
    return dict(answer) if isinstance(answer, Mapping) else {"": answer}


@dataclass(frozen=True, kw_only=True, repr=False)
class Number(Worked):
    """An int in `answer` must be met exactly, a float to `decimals` places.

    A float below 0.1 takes enough places to give it two significant figures.
    With `share`, the floats are shares of a whole, so 83 is understood as 83%.
    """

    answer: float | Mapping[str, float]
    share: bool = False
    decimals: int = 2
    _SLIPS = IN_A_NUMBER

    def _judge(self, answer: object) -> Feedback:
        typed = _by_name(read_like(self.answer, answer))
        expected = _by_name(self.answer)
        too_large = [
            name
            for name, value in typed.items()
            if self.share and not isinstance(expected[name], Integral)
            if abs(value) > 1 and value * expected[name] > 0
        ]
        as_shares = {**typed, **{name: typed[name] / 100 for name in too_large}}
        conversion = " ".join(
            f"{typed[name]:g} was read as {typed[name]:g}%, which is {as_shares[name]:g}."
            for name in too_large
        )
        # As typed first: a ratio that is upside down is above 1 too.
        for given, remark in [(typed, ""), (as_shares, conversion)]:
            if not self._missed(given, expected):
                return Feedback.right(self.explanation, remark)
            for mistake in self.mistakes:
                if not self._missed(given, _by_name(mistake.answer)):
                    return self._wrong(mistake, given, remark)
        mistake = self._nearest_mistake(as_shares)
        if too_large and mistake is _UNKNOWN:
            conversion += " If you meant a share, it cannot be above 1: check your brackets."
        return self._wrong(mistake, as_shares, conversion)

    def _nearest_mistake(self, given: dict[str, float]) -> Mistake:
        """For an answer that is exactly none of the listed ones."""
        expected = _by_name(self.answer)
        missed = self._missed(given, expected)
        counts = {name: isinstance(value, Integral) for name, value in expected.items()}
        if all(
            not counts[n] and self._is_roughly(given[n], expected[n], count=False) for n in missed
        ):
            advice = f"Close. Round only at the end, and keep {self._places_in_words}."
            return Mistake(None, advice, id="rounded-too-soon")
        for mistake in self.mistakes:
            values = _by_name(mistake.answer)
            if all(self._is_roughly(given[n], values[n], count=counts[n]) for n in values):
                return mistake
        in_order = zip(
            sorted(expected, key=expected.__getitem__), sorted(given.values()), strict=True
        )
        repairs = {
            "percentage-for-decimal": given | {name: given[name] / 100 for name in missed},
            "wrong-sign": given | {name: -given[name] for name in missed},
            "numbers-in-the-wrong-places": dict(in_order),
        }
        if any(counts[name] or abs(expected[name]) > 1 for name in missed):
            del repairs["percentage-for-decimal"]
        for id, repaired in repairs.items():
            if not self._missed(repaired, expected):
                return Mistake(None, IN_A_NUMBER[id], id=id)
        return _UNKNOWN

    def _wrong(self, mistake: Mistake, given: dict[str, float], remark: str) -> Feedback:
        """Of several named numbers, it says which are wrong."""
        missed = [f"`{name}`" for name in self._missed(given, _by_name(self.answer))]
        rest = " The rest is right." if len(missed) < len(given) else ""
        where = f"Look again at {', '.join(missed)}.{rest}" if len(given) > 1 else ""
        return Feedback.wrong(mistake.diagnosis, where, remark, mistake=mistake.id)

    def _agrees(self, value: float, expected: float) -> bool:
        allowance = 0 if isinstance(expected, Integral) else 0.5 * 10**-self._places
        return abs(value - expected) <= allowance + 1e-9

    def _missed(self, given: dict[str, float], expected: dict[str, float]) -> list[str]:
        return [name for name in expected if not self._agrees(given[name], expected[name])]

    def _is_roughly(self, value: float, exact: float, *, count: bool) -> bool:
        """Whether `value` is `exact` but for its last digit, as 259 and 260 are 259.8."""
        gap = abs(value - exact)
        if count:
            return gap < 0.99
        too_coarse = any(
            value == round(value, places) and gap <= min(0.5 * 10**-places, abs(exact) / 10) + 1e-9
            for places in range(self._places)
        )
        return gap < min(0.99 * 10**-self._places, abs(exact) / 2) or gap < 1e-9 or too_coarse

    @property
    def _places(self) -> int:
        small = [abs(value) for value in _by_name(self.answer).values() if 1e-9 < abs(value) < 0.1]
        return max([self.decimals, *(1 - math.floor(math.log10(value) + 1e-9) for value in small)])

    @property
    def _places_in_words(self) -> str:
        return f"at least {counted(self._places, 'decimal place')}"

    def prompt_markdown(self) -> str:
        if all(float(value).is_integer() for value in _by_name(self.answer).values()):
            return self.prompt
        form = f"Type the calculation itself, or its result to {self._places_in_words}."
        return f"{self.prompt}\n\n{form}"

    def starter_code(self) -> str:
        return starter_like(self.answer)

    def solution_code(self) -> str:
        return "answer = " + as_code(self.answer, lambda x: f"{round(x, self._places + 1):.12g}")

    def solution_markdown(self) -> str:
        return f"{self.explanation}\n\n```python\n{self.solution_code()}\n```"

    def _diagnoses(self) -> list[str]:
        places = self._places + 1
        return [
            f"`{as_code(each.answer, lambda x: f'{round(x, places):z.12g}')}`: {each.diagnosis}"
            for each in self.mistakes
        ]
