"""Pages to print, each a whole HTML page: worksheets, their keys, and the notebooks' answers."""

from collections.abc import Sequence

from .._util.markup import render
from ..catalogue import CHAPTERS, Chapter
from ..practice.problems import Dice, Problem
from ..practice.problems.variants import pools


def worksheet(seed: int, chapters: Sequence[int]) -> tuple[str, str]:
    """The sheet and the key, with two of a chapter's problems to a page."""
    pages: dict[Chapter, dict[str, Problem]] = {}
    for pool in pools(chapters):
        label = f"{pool.chapter.number}.{pool.place}"
        # Each problem has dice of its own, so that no other can change its numbers.
        pages.setdefault(pool.chapter, {})[label] = pool.make(Dice(f"{seed} {label}"))
    sheet, key = (
        render("teaching/worksheet.html.j2", title=title, kind=kind, seed=seed, pages=pages)
        for kind, title in [("sheet", f"Worksheet {seed}"), ("key", f"Key to worksheet {seed}")]
    )
    return sheet, key


def answers() -> str:
    """The key to every question and exercise in the notebooks, made from the checker's own data."""
    return render(
        "teaching/answers.html.j2",
        title="Answers to the questions and exercises",
        kind="answers",
        chapters=CHAPTERS.values(),
    )
