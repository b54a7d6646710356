"""What a report or a comparison says, in the shape that its text and its HTML are made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING

from ...catalogue import BY_TOPIC
from ..judging.findings import Caution

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# It is given the module `plots`, which only a picture may load.
Drawing = Callable[[ModuleType], "Figure"]


@dataclass(frozen=True)
class Table:
    """The first row and the first column are headings. `words` are the columns with no numbers.

    A cell's second line, if it has one, is small print.
    """

    name: str
    rows: Sequence[Sequence[str]]
    words: tuple[int, ...] = (0,)

    @property
    def number_widths(self) -> list[int]:
        """In letters, for each of the other columns. A heading may break between its words."""
        columns = enumerate(zip(*self.rows, strict=True))
        return [
            2 + max(map(len, [*heading.split(), *"\n".join(cells).split("\n")]))
            for i, (heading, *cells) in columns
            if i not in self.words
        ]


@dataclass(frozen=True)
class Matrix:
    """A confusion matrix."""

    names: Sequence[str]
    cells: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Item:
    """One entry in a list."""

    text: str


Block = str | Item | Caution | Table | Matrix  # a string is a paragraph


@dataclass(frozen=True)
class Section:
    """Its picture follows its blocks. On a page, a `folded` section opens at a click."""

    heading: str
    blocks: Sequence[Block]
    picture: Drawing | None = None
    folded: bool = False
    is_title: bool = False


Document = Sequence[Section]


def chapter_name(topic: str) -> str:
    chapter = BY_TOPIC[topic]
    return f"chapter {chapter.number} ({chapter.title})"
