"""A problem as a run of exercises, each with other numbers, for reviews and quizzes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from string import ascii_lowercase
from typing import Any

from ...catalogue import BY_NUMBER, Chapter
from ..kinds import Number
from . import Dice, Problem

_MOST_SPOILT_DRAWS = 500  # in a row, before we take it that there are no more variants


@dataclass(frozen=True)
class Pool:
    """Every variant of one problem."""

    chapter: Chapter
    make: Callable[[Dice], Problem]

    @property
    def id(self) -> str:
        """Learners' progress files hold this, so a problem's function keeps its name."""
        return self.make.__name__.replace("_", "-")

    @property
    def place(self) -> int:
        """As on a worksheet: problem 3.2 has place 2."""
        return self.chapter.problems.index(self.make) + 1

    def variants(self, seed: object) -> Iterator[Number]:
        """No two read the same, and in each one every named mistake gives a number of its own."""
        dice, seen, spoilt = Dice(f"{seed} {self.id}"), set(), 0
        while spoilt < _MOST_SPOILT_DRAWS:
            variant = self._as_exercise(self.make(dice))
            if variant.prompt in seen or not _mistakes_stand_apart(variant):
                spoilt += 1
                continue
            seen.add(variant.prompt)
            spoilt = 0
            yield variant

    def _as_exercise(self, problem: Problem) -> Number:
        ask, parts = problem.ask, dict(zip(ascii_lowercase, problem.parts, strict=False))
        return Number(
            id=self.id,
            title=problem.title,
            section=ask.section,
            prompt=f"{problem.given.rstrip()}\n\n{ask.question}",
            hint=f'Chapter {self.chapter.number} teaches this, under "{ask.section}".',
            answer=ask.answer,
            explanation="\n\n".join(line for letter in ask.parts for line in parts[letter].working),
            mistakes=ask.mistakes,
            share=ask.share,
            decimals=ask.decimals,
        )


def chapters_with_problems(wanted: Iterable[int] | None = None) -> list[int]:
    """Their numbers in order: all of them, or those wanted."""
    numbers = [number for number, chapter in BY_NUMBER.items() if chapter.problems]
    wanted = numbers if wanted is None else list(wanted)
    for number in wanted:
        if number not in numbers:
            raise ValueError(
                f"There are no problems for chapter {number!r}. "
                f"Choose from {', '.join(map(str, numbers))}."
            )
    return [number for number in numbers if number in wanted]


def pools(chapters: Iterable[int] | None = None) -> list[Pool]:
    """The problems of these chapters, or of the whole course, in order."""
    chosen = [BY_NUMBER[number] for number in chapters_with_problems(chapters)]
    return [Pool(chapter, make) for chapter in chosen for make in chapter.problems]


def _mistakes_stand_apart(variant: Number) -> bool:
    values: list[Any] = [variant.answer, *(mistake.answer for mistake in variant.mistakes)]
    return all(abs(a - b) > 1.1 * 10**-variant._places for a, b in combinations(values, 2))
