"""Answer what a page asks. Every verdict comes from the checkers that the notebooks use."""

import ast
import json
import math
import re
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any

import tutorial_lib as tl
from tutorial_lib.catalogue import CHAPTERS
from tutorial_lib.practice import _lookup, _overview, _recording
from tutorial_lib.practice._feedback import Feedback, Note
from tutorial_lib.practice.kinds import Exercise
from tutorial_lib.practice.kinds._arithmetic import calculate
from tutorial_lib.practice.records import Damaged, Progress, TooNew

from . import cell, practice, reviews
from .forms import blank_answer, way_to_answer
from .names import Names, offer_datasets
from .sketch import sketch
from .storage import BrowserStore

Reply = dict[str, Any]

_store = BrowserStore()


def start() -> None:
    """Fit the library to the browser, once."""
    offer_datasets()
    practice.use(_store)


class _Stopped(Exception):
    """The learner's code failed. Its argument is the Note that says why."""


def _run(code: str, names: Names) -> object:
    try:
        return cell.run(code, names)
    except BaseException as error:
        raise _Stopped(cell.trouble(error, names.only_in_the_notebook)) from error


def _said(note: Note) -> Reply:
    return {"html": note._repr_html_(), "solved": isinstance(note, Feedback) and note.solved}


def _exercise(id: str | int) -> Exercise:
    """A number stands for that case of the audit."""
    return tl.audit(id) if isinstance(id, int) else _lookup.exercise(id)  # type: ignore[attr-defined]


def _judged(id: str | int, answer: object) -> Reply:
    exercise = _exercise(id)
    feedback = _recording.checked(_store, _lookup.record_id(exercise), exercise, answer)
    if not feedback.attempted:  # whose own words speak of a cell
        return _said(Note(feedback.heading, "Replace `...` with your answer, then check again."))
    return _said(feedback)


def check_choice(id: str, letter: str) -> Reply:
    return _judged(id, letter)


def check_code(id: str, code: str, chapter: str) -> Reply:
    name, names = _lookup.exercise(id).variable, Names(chapter, id)
    _run(code, names)
    if name not in names:
        return _said(Note("Not yet", f"The check looks for `{name}`, so keep that name."))
    return _judged(id, names[name])


def check_blanks(id: str | int, texts: list[str], chapter: str) -> Reply:
    """`texts` are what was typed for each `...` of the exercise's starter."""
    values = [_value(text.strip(), chapter, id) for text in texts]
    return _judged(id, _filled(blank_answer(_exercise(id)), iter(values)))


def _value(text: str, chapter: str, id: str | int) -> object:
    """A checker reads arithmetic itself, and explains text that is not even Python."""
    if not text:
        return ...
    if not math.isnan(calculate(text)):
        return text
    try:
        expression = ast.parse(text, mode="eval")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return text
    is_python = any(isinstance(node, ast.Call | ast.Attribute) for node in ast.walk(expression))
    return _run(text, Names(chapter, id)) if is_python else text


def _filled(form: object, values: Iterator[object]) -> object:
    if isinstance(form, dict):
        return {name: _filled(part, values) for name, part in form.items()}
    return [_filled(part, values) for part in form] if isinstance(form, list) else next(values)


def run_code(id: str | int, code: str, chapter: str) -> Reply:
    value = _run(code, Names(chapter, id))
    if isinstance(value, Note):
        value.show()
    elif value is not None:
        print(repr(value))
    return {"html": "".join(note._repr_html_() for note in practice.shown)}


def open_audit(number: str) -> Reply:
    if not re.fullmatch("[0-9]{1,15}", number.strip()):
        return _said(Note("That is no case", "Type a whole number of up to 15 digits."))
    case: Any = _exercise(int(number))
    return _said(case._as_asked()) | {"content": {"id": case.number, **way_to_answer(case)}}


def begin_review(kind: str, seed: int) -> Reply:
    """`progress` is what the problems were chosen by. The page hands it back with each answer."""
    review = reviews.replayed(_store, kind, seed, moves=[])
    return {
        "problems": reviews.problems_of(review),
        "closing": reviews.closing_of(review),
        "progress": _store.read().to_json(),
    }


def answer_review(kind: str, so_far: dict[str, Any], index: int, answer: str | None) -> Reply:
    with _store.as_it_was(so_far["progress"]):
        review = reviews.replayed(_store, kind, so_far["seed"], so_far["moves"])
    if reviews.problems_of(review) != so_far["problems"]:
        return _said(Note("The course has changed since you began", "Ask for new problems, below."))
    return _said(reviews.reply_to(review, index, answer)) | {"closing": reviews.closing_of(review)}


def add_progress(file: list[int]) -> Reply:
    """The name and the answers' text go back to the page, which keeps them apart."""
    try:
        other = Progress.from_json(bytes(file))
    except (Damaged, TooNew) as why:
        return _said(Note(f"That file could not be used: {why}", "Your progress is as it was."))
    _store.read().merge(replace(other, name="", answers={}))
    now = _overview.overview_of(_store.read()).heading
    latest = max(CHAPTERS.values(), key=_store.read().last_worked_on)
    added = {"name": other.name, "answers": other.answers, "chapter": latest.stem}
    return _said(Note("The file has been added", f"{now}.")) | {"added": added}


def gather_progress() -> Reply:
    """Nothing but what every request does."""
    return {}


_HANDLERS: list[Callable[..., Reply]] = [
    add_progress,
    answer_review,
    begin_review,
    check_blanks,
    check_choice,
    check_code,
    gather_progress,
    open_audit,
    run_code,
    sketch,
]


def reply(request: str) -> str:
    """From the page's JSON to the JSON that goes back."""
    asked = json.loads(request)
    handler = {each.__name__: each for each in _HANDLERS}[asked["name"]]
    taken, printed = _store.load(**asked["kept"]), cell.Printed()
    practice.shown.clear()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            answer = handler(**asked["arguments"])
    except _Stopped as stopped:
        answer = _said(*stopped.args)
    kept = {"file": _store.read().to_json(), "taken": taken}
    return json.dumps({"html": "", **answer, "printed": printed.getvalue(), "kept": kept})
