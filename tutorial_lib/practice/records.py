"""What a learner has done, and the JSON that holds it. docs/progress.md gives the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from ..catalogue import Chapter

FILE_NAME = "metrics-course-progress.json"
_FORMAT, _VERSION = "metrics-course-progress", 1
KINDS = ("exercises", "questions", "problems")


class Damaged(ValueError):
    """The bytes are not a progress file."""


class TooNew(ValueError):
    """A later version of the course wrote this file."""


@dataclass
class Record:
    """One exercise, question or review problem. Times are in UTC, and sort as text."""

    tries: int = 0
    right_at: str = ""
    wrong_at: str = ""
    answer: str = ""  # the latest: a question's letter, or else a digest
    mistakes: dict[str, int] = field(default_factory=dict)
    hint_seen: bool = False
    solution_seen: bool = False

    @property
    def solved(self) -> bool:
        return bool(self.right_at)

    @property
    def tried_at(self) -> str:
        return max(self.right_at, self.wrong_at)

    def add_try(
        self, answer: str, *, right: bool, mistake: str | None = None, at: str = ""
    ) -> None:
        """The same answer again, as when a notebook is run from the top, is no new try."""
        if answer == self.answer:
            return
        self.tries += 1
        self.answer = answer
        now = at or datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        if right:
            self.right_at = now
        else:
            self.wrong_at = now
        if mistake:
            self.mistakes[mistake] = self.mistakes.get(mistake, 0) + 1

    def merge(self, other: "Record") -> None:
        """Keep the more of everything, so that merging twice is the same as merging once."""
        if other.tried_at > self.tried_at:
            self.answer = other.answer
        for name in ("tries", "right_at", "wrong_at", "hint_seen", "solution_seen"):
            setattr(self, name, max(getattr(self, name), getattr(other, name)))
        for mistake, times in other.mistakes.items():
            self.mistakes[mistake] = max(times, self.mistakes.get(mistake, 0))


class Records(dict[str, Record]):
    """By id. An id that was never touched has an empty record."""

    def __missing__(self, id: str) -> Record:
        return self.setdefault(id, Record())


@dataclass
class Progress:
    exercises: Records = field(default_factory=Records)
    questions: Records = field(default_factory=Records)
    problems: Records = field(default_factory=Records)
    name: str = ""  # the learner's, if they gave it
    answers: dict[str, str] = field(default_factory=dict)  # as typed on the site, by exercise
    solved_after_solution: list[str] = field(default_factory=list)  # exercises' ids

    def records_in(self, chapter: Chapter) -> list[tuple[Any, Record]]:
        """Each of a chapter's questions and exercises, with its record."""
        return [
            *((question, self.questions[question.id]) for question in chapter.questions),
            *((exercise, self.exercises[exercise.id]) for exercise in chapter.exercises),
        ]

    def solved_among(self, exercises: Iterable[Any]) -> int:
        return sum(self.exercises[exercise.id].solved for exercise in exercises)

    def solved_in(self, chapter: Chapter) -> int:
        return self.solved_among(chapter.exercises)

    def has_finished_the_core(self, chapter: Chapter) -> bool:
        return self.solved_among(chapter.core_exercises) == len(chapter.core_exercises)

    def last_worked_on(self, chapter: Chapter) -> str:
        """A time, or "" for a chapter that was never begun."""
        return max((record.tried_at for _, record in self.records_in(chapter)), default="")

    def merge(self, other: "Progress") -> None:
        self.name = self.name or other.name
        for id, text in other.answers.items():
            if id not in self.answers or other.exercises[id].tried_at > self.exercises[id].tried_at:
                self.answers[id] = text
        self.solved_after_solution = sorted(
            {*self.solved_after_solution, *other.solved_after_solution}
        )
        for kind in KINDS:
            for id, record in getattr(other, kind).items():
                getattr(self, kind)[id].merge(record)

    def to_json(self) -> str:
        kinds = {
            kind: {
                id: {name: value for name, value in asdict(record).items() if value}
                for id, record in sorted(getattr(self, kind).items())
                if record != Record()
            }
            for kind in KINDS
        }
        optional = {key: value for key, value in vars(self).items() if key not in KINDS and value}
        whole = {"format": _FORMAT, "version": _VERSION, **kinds, **optional}
        return json.dumps(whole, indent=1) + "\n"

    @classmethod
    def from_json(cls, content: str | bytes) -> "Progress":
        try:
            data = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise Damaged("it is not whole JSON") from error
        if not isinstance(data, dict) or data.get("format") != _FORMAT:
            raise Damaged("it is not a progress file")
        version = data.get("version")
        if isinstance(version, int) and version > _VERSION:
            raise TooNew("a later version of the course wrote it")
        empty = vars(cls())
        stored = {key: data.get(key, value) for key, value in empty.items()}
        if version != _VERSION or not _has_the_layout(stored):
            raise Damaged("its layout is not that of a progress file")
        for kind in KINDS:
            stored[kind] = Records({id: _record(id, each) for id, each in stored[kind].items()})
        return cls(**stored)


def _has_the_layout(stored: dict[str, Any]) -> bool:
    if not all(isinstance(stored[key], dict) for key in (*KINDS, "answers")):
        return False
    if not isinstance(stored["solved_after_solution"], list):
        return False
    texts = [stored["name"], *stored["answers"].values(), *stored["solved_after_solution"]]
    return all(isinstance(text, str) for text in texts)


def _record(id: str, stored: Any) -> Record:
    types = {name: type(value) for name, value in vars(Record()).items()}
    if not (
        isinstance(stored, dict)
        and all(type(value) is types.get(name) for name, value in stored.items())
        and all(type(times) is int for times in stored.get("mistakes", {}).values())
    ):
        raise Damaged(f"its record of {id!r} cannot be read")
    return Record(**stored)
