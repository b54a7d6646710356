"""Pick one of several options: a prediction question, or an exercise."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from string import ascii_uppercase

from .._feedback import Feedback
from ._exercise import Exercise, Item
from ._reading import Unreadable, shown


def _plain(text: str) -> str:
    """Without the letter case, and the marks round words, that copying brings along."""
    words = (word.lstrip("*`'\"(").rstrip("*`'\").:,") for word in text.casefold().split())
    return " ".join(filter(None, words))


@dataclass(frozen=True)
class Option:
    """Something to choose, and why it is right or wrong. With no `id`, its letter serves."""

    text: str
    why: str = field(repr=False)
    _: KW_ONLY
    right: bool = field(default=False, repr=False)
    id: str = field(default="", repr=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class _Options(Item):
    options: Sequence[Option]

    def __post_init__(self) -> None:
        if sum(option.right for option in self.options) != 1:
            raise ValueError(f"{self.id!r} needs exactly one option with right=True.")

    @property
    def by_letter(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def right_letter(self) -> str:
        return next(letter for letter, option in self.by_letter.items() if option.right)

    def _verdict(self, letter: str) -> Feedback:
        option = self.by_letter[letter]
        if option.right:
            return Feedback.right(option.why)
        return Feedback.wrong(option.why, mistake=option.id or letter)

    def _diagnosis_by_id(self) -> dict[str, str]:
        return {o.id or letter: o.why for letter, o in self.by_letter.items() if not o.right}

    def prompt_markdown(self) -> str:
        listed = (f"- **{letter}.** {option.text}" for letter, option in self.by_letter.items())
        return self.prompt + "\n\n" + "\n".join(listed)

    def solution_markdown(self) -> str:
        right = self.by_letter[self.right_letter]
        others = "\n".join(
            f"- **Not {letter}.** {option.why}"
            for letter, option in self.by_letter.items()
            if not option.right
        )
        return f"**{self.right_letter}.** {right.text}\n\n{right.why}\n\n{others}"


@dataclass(frozen=True, kw_only=True, repr=False)
class Question(_Options):
    """A prediction to commit to before moving an explorer."""

    title: str = field(default="Predict first", init=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class Choice(_Options, Exercise):
    """Choose the metric for a situation."""

    def _judge(self, answer: object) -> Feedback:
        spellings = {
            _plain(spelling): letter
            # Later forms win, so that a letter is never taken for another option's text.
            for form in ("{text}", "{letter} {text}", "option {letter}", "{letter}")
            for letter, option in self.by_letter.items()
            for spelling in [form.format(letter=letter, text=option.text)]
        }
        if isinstance(answer, str) and _plain(answer) in spellings:
            return self._verdict(spellings[_plain(answer)])
        letters = ", ".join(f'`"{letter}"`' for letter in self.by_letter)
        raise Unreadable(f"The answer should be one of {letters}, but it is {shown(answer)}.")

    def starter_code(self) -> str:
        *first, last = (f'"{letter}"' for letter in self.by_letter)
        return f"answer = ...  # {', '.join(first)} or {last}, with the quotes"

    def solution_code(self) -> str:
        return f'answer = "{self.right_letter}"'


class Flaw(Choice):
    """Find the flaw in a plausible report."""
