"""The question and the review: in a notebook, on a page with no kernel, and as plain text."""

from pathlib import Path
from typing import Any

import traitlets

from .._util.markup import markdown_to_html, render
from .._util.widgets import JUPYTER_JS, CourseWidget, browser_code, close_on_rerun
from ._feedback import Note
from ._recording import answered
from ._review import Review
from ._store import Store
from .kinds import Question

_BROWSER = Path(__file__).with_name("browser")


def _html_of(note: Note | None) -> str:
    return note._repr_html_() if note else ""


class _PracticeWidget(CourseWidget):
    _css = browser_code(_BROWSER, "practice.css")
    _content = traitlets.Dict().tag(sync=True)

    def __init__(self, store: Store, fallback: str, **traits: Any) -> None:
        self._store, self._fallback = store, fallback
        super().__init__(**traits)
        self.on_msg(self._reply)
        close_on_rerun(self)

    def _hear(self, message: dict[str, Any]) -> None:
        raise NotImplementedError

    def _reply(self, _: object, message: dict[str, Any], __: object) -> None:
        # No cell is running, so there is no output for a note to go to.
        notes: list[Note] = []
        self._store.tell = notes.append
        try:
            self._hear(message)
        finally:
            self._store.tell = Note.show
        self.send(
            {"trouble": " ".join(f"{n.heading}. {n.message}" for n in notes).replace("`", "")}
        )

    def __repr__(self) -> str:
        return self._fallback

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Add what is asked, without its answer, for wherever the widget cannot run."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": self._fallback, "text/markdown": self._fallback}, metadata


class QuestionWidget(_PracticeWidget):
    """The browser gives the verdict by itself. The kernel is told only so that it remembers."""

    _esm = JUPYTER_JS + browser_code(_BROWSER, "forms.js", "question.js", "notebook.js")
    _answer = traitlets.Unicode().tag(sync=True)

    def __init__(self, question: Question, store: Store, record_id: str) -> None:
        self._question, self._record_id = question, record_id
        options = [
            {
                "letter": letter,
                "text": markdown_to_html(option.text),
                "why": markdown_to_html(option.why),
                "right": option.right,
            }
            for letter, option in question.by_letter.items()
        ]
        super().__init__(
            store,
            f"**Predict first.** {question.prompt_markdown()}",
            _content={
                "id": record_id,
                "prompt": markdown_to_html(question.prompt),
                "options": options,
            },
            _answer=store.read().questions[record_id].answer,
        )

    def _hear(self, message: dict[str, Any]) -> None:
        answered(self._store, self._record_id, self._question, message["letter"], message["at"])
        self._answer = message["letter"]

    def to_html(self) -> str:
        """A self-contained fragment that works with no kernel and no network."""
        return render(
            "practice/question.html.j2",
            style=browser_code(_BROWSER, "practice.css"),
            script=browser_code(_BROWSER, "forms.js", "question.js"),
            content=self._content,
            fallback=self._fallback,
        )


class ReviewWidget(_PracticeWidget):
    _esm = JUPYTER_JS + browser_code(_BROWSER, "forms.js", "review.js", "notebook.js")
    _replies: Any = traitlets.List().tag(sync=True)
    _closing = traitlets.Unicode().tag(sync=True)

    def __init__(self, review: Review) -> None:
        self._review = review
        asked = review.asked()
        super().__init__(
            review.store,
            "\n\n".join(f"**{each.heading}**\n\n{each.message}" for each in asked),
            _content={
                "problems": [
                    {"heading": each.heading, "prompt": markdown_to_html(each.message)}
                    for each in asked
                ]
            },
            _replies=[{"answer": "", "html": ""} for _ in asked],
            _closing=_html_of(review.closing()),
        )

    def _hear(self, message: dict[str, Any]) -> None:
        index, answer, replies = message["index"], message["answer"], list(self._replies)
        note = self._review.working(index) if answer is None else self._review.check(index, answer)
        replies[index] = {"answer": answer or replies[index]["answer"], "html": note._repr_html_()}
        self._replies, self._closing = replies, _html_of(self._review.closing())
