"""What a problem for a review, a worksheet or a quiz is written with. All its text is Markdown."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from ..kinds import Mistake


class Dice:
    """Random choices that a seed repeats on every version of Python.

    Python promises the same sequence only for `random()`, so all else is built on that.
    `randint`, `shuffle` and numpy's generators are free to change between releases.
    """

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def roll(self, low: int, high: int, step: int = 1) -> int:
        """One of low, low + step, and so on up to and including high."""
        faces = range(low, high + 1, step)
        return faces[int(self._random() * len(faces))]

    def rolls(self, count: int, low: int, high: int) -> list[int]:
        return [self.roll(low, high) for _ in range(count)]

    def shuffled(self, items: Iterable[int]) -> list[int]:
        return sorted(items, key=lambda _: self._random())

    def distinct(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        return self.shuffled(range(low, high + 1, step))[:count]


class Part:
    """One thing to do, with the key's lines of working and the sheet's number of blank lines.

    `pictures` is the SVG for the sheet, and the same filled in for the key.
    """

    def __init__(
        self, ask: str, *working: str, lines: int = 2, pictures: tuple[str, str] = ("", "")
    ) -> None:
        self.ask, self.working, self.lines, self.pictures = ask, working, lines, pictures


@dataclass(frozen=True)
class Ask:
    """The one number that a review or a quiz asks for.

    `section` is the notebook's heading that teaches it, and `parts` holds the letters of the parts
    whose working explains it. `share` and `decimals` are as in a Number exercise.
    """

    question: str
    answer: float
    mistakes: Sequence[Mistake]
    _: KW_ONLY
    section: str
    parts: str
    share: bool = False
    decimals: int = 2


@dataclass(frozen=True)
class Problem:
    """A worksheet prints the parts, of which the last asks what the numbers mean."""

    title: str
    given: str
    parts: Sequence[Part]
    ask: Ask
