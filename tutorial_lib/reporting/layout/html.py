"""A document as HTML, and as a saved page."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from ..._util.files import check_destination
from ..._util.markup import render
from ...catalogue import BY_TOPIC
from ...reading.advice import reword_options
from .document import Document, Drawing, chapter_name

# Every release's page begins so, which is how `save` knows that it may replace one.
_PAGE_START = (
    b'<!doctype html><html lang="en"><head><meta name="generator" content="metrics-course">'
)
check_report_destination = partial(check_destination, start=_PAGE_START, kind="an earlier report")


def beside_the_chapters() -> bool:
    """Whether a relative link to a chapter will work from the notebook that is running."""
    return Path(_notebook("own model")).exists()


def _notebook(topic: str) -> str:
    return f"{BY_TOPIC[topic].stem}.ipynb"


def as_html(document: Document, *, links: bool, pictures: bool = True, level: int = 3) -> str:
    """`level` is that of the title's heading."""
    return render(
        "reporting/layout/templates/document.html.j2",
        document=document,
        level=level,
        picture=_picture if pictures else None,
        notebook=_notebook if links else None,
        chapter_name=chapter_name,
        kind=lambda block: type(block).__name__,
        prose_and_options=_prose_and_options,
    )


def page(title: str, html: str) -> str:
    return render("reporting/layout/templates/page.html.j2", title=title, html=html) + "\n"


def problem(message: str) -> str:
    return render("reporting/layout/templates/problem.html.j2", message=message)


def _prose_and_options(text: str) -> list[str]:
    """The text in pieces, of which every second one is an option that it names."""
    # Every control character in a user's text has been spelled out, so this one is free.
    text = re.sub(r"(?<= )--[a-z][a-z-]*", lambda flag: f"\0{flag[0]}\0", text)
    return reword_options(text, lambda name, value, written: f"\0{written}\0").split("\0")


def _picture(draw: Drawing) -> dict[str, Any]:
    from . import plots as _plots

    figure: Any = draw(_plots)
    wide, about = figure._repr_mimebundle_()
    _plots.stack_for_a_phone(figure)
    narrow, _ = figure._repr_mimebundle_()
    return {"wide": wide["image/png"], "narrow": narrow["image/png"], **about["image/png"]}
