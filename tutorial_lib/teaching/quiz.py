"""Pools of problems as files that Moodle and Canvas import."""

import io
import re
import zipfile
from collections.abc import Sequence
from itertools import islice

from .._util.markup import markdown_to_html, render
from .._util.wording import counted
from ..practice.kinds import Number
from ..practice.problems.variants import pools

FORMS = ("before", "after")


class Quiz:
    """With a `form`, a short test: one problem a chapter, and no variant in both forms."""

    def __init__(self, seed: int, chapters: Sequence[int], count: int, form: str | None) -> None:
        chosen = pools(chapters)
        first, step = 0, 1
        if form:
            chosen = [pool for pool in chosen if pool.place == 1]
            first, step = FORMS.index(form), len(FORMS)
        self.variants = {
            pool: list(islice(pool.variants(seed), first, count * step, step)) for pool in chosen
        }
        for pool, found in self.variants.items():
            if len(found) < count:
                raise ValueError(
                    f'Chapter {pool.chapter.number}\'s problem "{found[0].title}" has only '
                    f"{counted(len(found), 'variant')} to give. Ask for fewer with --variants."
                )
        kind = f"Test {form} the course" if form else "Quiz"
        numbers = [str(number) for number in chapters]
        self.title = f"{kind}: chapter{'s' * (len(numbers) > 1)} {', '.join(numbers)} (seed {seed})"
        # Canvas replaces a quiz that it has imported before under the same id.
        self.id = "_".join(["metrics_course", form or "quiz", str(seed), str(count), *numbers])

    def to_moodle_xml(self) -> str:
        return self._filled("moodle.xml")

    def to_qti_zip(self) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name in ("imsmanifest.xml", "qti.xml"):
                # A ZipInfo has a fixed date, so that the same options give the same bytes.
                archive.writestr(zipfile.ZipInfo(name), self._filled(name), zipfile.ZIP_DEFLATED)
        return packed.getvalue()

    def _filled(self, name: str) -> str:
        helpers = {"wording": _wording, "margin": _margin, "written": _written, "as_html": _as_html}
        return render(f"teaching/{name}.j2", quiz=self, **helpers)


def _as_html(markdown: str) -> str:
    """A style sheet would not survive the import, and bare cells run their digits together."""
    padded = r'<\1 style="padding: 0.2em 0.7em; border: 1px solid #999"'
    return re.sub(r"<(t[hd])(?=>)", padded, markdown_to_html(markdown))


def _wording(variant: Number) -> str:
    """These systems read a plain number: no calculation, percentage or decimal comma."""
    if not _margin(variant):
        return f"{variant.prompt}\n\nGive a whole number, in digits alone."
    kind = "a decimal between 0 and 1" if variant.share else "a number"
    return (
        f"{variant.prompt}\n\nGive {kind}, to {counted(variant._places, 'decimal place')}. "
        f"Write it in the form {0:.{variant._places}f}, with a point and no % sign."
    )


def _margin(variant: Number) -> float:
    """A hair over half of the last place, so that a half may be rounded either way."""
    return 0 if isinstance(variant.answer, int) else 0.501 * 10**-variant._places


def _written(value: float) -> str:
    return f"{value:z.8f}".rstrip("0").rstrip(".")
