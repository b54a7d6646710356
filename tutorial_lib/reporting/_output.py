"""The forms that a report and a comparison both take: text, JSON, HTML and a notebook's output."""

from __future__ import annotations

import json
import os
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self

from .._util.files import write_whole
from ..reading.advice import OptionWording, reword_options
from .judging.findings import Caution
from .judging.privacy import without_private_text
from .layout import html as _html
from .layout.document import Document, Section
from .layout.text import as_text

if TYPE_CHECKING:
    from ..explore.player import Explorer

_ABOVE_THE_SLIDER = Section(
    "Other thresholds", ["Drag the threshold to see what would change. The numbers above stay."]
)


class Output:
    _layout: ModuleType  # whose `document` and `data` lay the findings out

    def __init__(self, findings: Any) -> None:
        self._findings = findings  # a dataclass with a summary, notes, cautions and `private`

    @property
    def cautions(self) -> tuple[Caution, ...]:
        """Each has an `id`, its `text`, and the number of the `chapter` that explains it."""
        return tuple(self._findings.cautions)

    def _document(self) -> Document:
        return self._layout.document(self._findings)

    def _public_document(self) -> Document:
        """For a page that is made to be sent."""
        return self._layout.document(without_private_text(self._findings))

    def _explorer(self) -> Explorer | None:
        return None

    def to_json(self) -> str:
        """Strict JSON, the same from run to run. `null` stands for undefined and for infinite."""
        return json.dumps(self._layout.data(self._findings), indent=2, allow_nan=False)

    def to_html(self) -> str:
        """A piece of a web page, which needs neither Python nor a network. It names no case."""
        return self._playing_html(self._public_document(), level=3)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one self-contained web page. It replaces an earlier one, but no other file."""
        file = Path(path).expanduser()
        _html.check_report_destination(file)
        document = self._public_document()
        page = _html.page(document[0].heading, self._playing_html(document, level=1))
        write_whole(file, page.encode())

    def __repr__(self) -> str:
        return as_text(self._document())

    def _ipython_display_(self) -> None:
        """Pictures are outputs of their own, so that the HTML is the same on every machine."""
        from IPython.display import display

        from .layout import plots as _plots

        explorer, links = self._explorer(), _html.beside_the_chapters()
        document = [*self._document(), *([_ABOVE_THE_SLIDER] if explorer else [])]
        waiting: list[Section] = []
        for section in document:
            waiting.append(section)
            if section.picture or section is document[-1]:
                html = _html.as_html(waiting, links=links, pictures=False)
                display({"text/html": html, "text/plain": as_text(waiting)}, raw=True)
                waiting = []
            if section.picture:
                display(section.picture(_plots))
        if explorer:
            display(explorer)

    def _with_options_reworded(self, spell: OptionWording) -> Self:
        """The same, with its advice in the terms of the terminal or the form."""
        old = self._findings
        return type(self)(
            replace(
                old,
                summary=[reword_options(sentence, spell) for sentence in old.summary],
                notes=[reword_options(note, spell) for note in old.notes],
                private=[reword_options(sentence, spell) for sentence in old.private],
                cautions=[replace(c, text=reword_options(c.text, spell)) for c in old.cautions],
            )
        )

    def _still_html(self) -> str:
        """With the pictures but without the explorer, for a widget in a notebook."""
        return _html.as_html(self._document(), links=_html.beside_the_chapters())

    def _playing_html(self, document: Document, level: int) -> str:
        explorer = self._explorer()
        document = [*document, *([_ABOVE_THE_SLIDER] if explorer else [])]
        html = _html.as_html(document, links=False, level=level)
        if explorer:
            html += explorer.to_html()
            explorer.close()
        return html
