"""What the progress files that a class hands in say, as text, a page and a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from .._util.markup import render
from .._util.tables import aligned
from .._util.wording import counted, printable
from ..catalogue import CHAPTERS, Chapter
from ..practice.problems.variants import pools
from ..practice.records import KINDS, Progress, Record
from .handed_in import HandedIn

CAVEAT = "Learners' own machines wrote these files, so use them for teaching and not for marks."
_MISTAKES_SHOWN = 10
_KEY = (
    "A dash is a chapter that was not begun. In brackets: those solved after seeing the solution."
)
_COLUMNS = "learner chapter kind id section solved tries hint_seen solution_seen mistakes"


@dataclass(frozen=True)
class CommonMistake:
    name: str
    asked: str  # the question in its own words, where the mistake is a choice
    learners: list[str]
    chapter: Chapter
    section: str
    diagnosis: str


class ClassSummary:
    def __init__(self, paths: Sequence[Path]) -> None:
        handed_in = HandedIn(paths)
        self.learners, self.unread = handed_in.learners, handed_in.unread
        if not self.learners:
            raise ValueError("\n".join(["No progress file could be read.", *self.unread]))
        everyone = self.learners.values()
        self.chapters = [
            chapter
            for chapter in CHAPTERS.values()
            if any(progress.last_worked_on(chapter) for progress in everyone)
        ]
        self.mistakes = _commonest_mistakes(self.learners)
        self.title = f"Progress of {counted(len(self.learners), 'learner')}"

    def solved(self) -> list[list[str]]:
        """Exercises solved: a row for each learner, and a column for each chapter begun."""
        head = [f"{each.number} (of {len(each.exercises)})" for each in self.chapters]
        rows = [["Chapter", *head, "Cores finished"]]
        for name, progress in self.learners.items():
            finished = sum(map(progress.has_finished_the_core, self.chapters))
            rows.append([name, *(_solved(progress, each) for each in self.chapters), str(finished)])
        return rows

    def to_text(self) -> str:
        lines = [self.title, CAVEAT, *self.unread, "", "Exercises solved", _KEY]
        lines += [aligned(self.solved()), "", "Commonest mistakes"]
        for each in self.mistakes:
            details = [
                each.asked,
                each.diagnosis,
                f"Made by: {', '.join(each.learners)}",
                f'Teach again: chapter {each.chapter.number}, "{each.section}"',
            ]
            lines.append(f"{counted(len(each.learners), 'learner')}: {each.name}")
            lines += [indent(fill(detail, 84), "    ") for detail in details if detail]
        return "\n".join(lines + ["None was recorded."] * (not self.mistakes))

    def to_html(self) -> str:
        words = {"title": self.title, "caveat": CAVEAT, "key": _KEY}
        return render("teaching/class.html.j2", kind="class", summary=self, **words)

    def to_csv(self) -> bytes:
        """A row for each thing that a learner touched. The byte-order mark is for Excel."""
        sheet = io.StringIO()
        writer = csv.writer(sheet)
        writer.writerow([*_COLUMNS.split(), "solved_after_solution"])
        for name, progress in self.learners.items():
            for chapter, kind, id, section, record in _touched(progress):
                seen = [int(record.hint_seen), int(record.solution_seen)]
                row = [name, chapter, kind, id, section, int(record.solved), record.tries, *seen]
                row += [" ".join(record.mistakes), int(id in progress.solved_after_solution)]
                writer.writerow(map(_as_cell, row))
        return sheet.getvalue().encode("utf-8-sig")


def _solved(progress: Progress, chapter: Chapter) -> str:
    if not progress.last_worked_on(chapter):
        return "-"
    helped = sum(exercise.id in progress.solved_after_solution for exercise in chapter.exercises)
    solved = progress.solved_in(chapter)
    return f"{solved} ({helped})" if helped else str(solved)


@cache
def _course() -> dict[tuple[str, str], tuple[Chapter, Any]]:
    """Everything that is asked, with its chapter, by its kind and its id."""
    asked = {
        (kind, item.id): (chapter, item)
        for chapter in CHAPTERS.values()
        for kind in ("questions", "exercises")
        for item in getattr(chapter, kind)
    }
    return asked | {
        ("problems", each.id): (each.chapter, next(each.variants(0))) for each in pools()
    }


def _touched(progress: Progress) -> Iterator[tuple[int | str, str, str, str, Record]]:
    """A teacher's own items have no chapter or section that we know of."""
    for kind in KINDS:
        for id, record in getattr(progress, kind).items():
            if record != Record():
                chapter, item = _course().get((kind, id), (None, None))
                number, section = (chapter.number, item.section) if chapter and item else ("", "")
                yield number, kind.removesuffix("s"), id, section, record


def _commonest_mistakes(learners: dict[str, Progress]) -> list[CommonMistake]:
    """A slip counts once for each learner, however often they made it in one section."""
    found: dict[tuple[str, str, Chapter, str], CommonMistake] = {}
    for (kind, id), (chapter, item) in _course().items():
        options = {o.id or letter: o for letter, o in getattr(item, "by_letter", {}).items()}
        for mistake, diagnosis in item._diagnosis_by_id().items():
            name, asked = mistake.replace("-", " "), ""
            if mistake in options:
                name, asked = f'chose "{options[mistake].text}"', item.prompt
            new = CommonMistake(name, asked, [], chapter, item.section, diagnosis)
            made_by = found.setdefault((name, asked, chapter, item.section), new).learners
            for learner, progress in learners.items():
                if mistake in getattr(progress, kind)[id].mistakes and learner not in made_by:
                    made_by.append(learner)
    made = [each for each in found.values() if each.learners]
    return sorted(made, key=lambda each: -len(each.learners))[:_MISTAKES_SHOWN]


def _as_cell(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    text = printable(value, 300)
    return (
        f"'{text}" if isinstance(value, str) and text.lstrip().startswith(tuple("=+-@")) else text
    )
