"""An explorer on a page with no Python, which must hold every picture that it can show."""

import base64
import math
import os
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from ..._util.files import write_whole
from ..._util.markup import render
from ..._util.widgets import browser_code
from ._controls import Control
from ._scene import packed

_ALL_FRAMES_UP_TO = 12_000
_FRAMES_WHEN_THINNED = 8_000
_SIGNATURE = b'<meta name="generator" content="metrics-course explorer">'
BROWSER = Path(__file__).with_name("browser")
PLAYER = browser_code(BROWSER, "batches.js", "pointer.js", "picture.js", "controls.js", "player.js")
STYLE = browser_code(BROWSER, "player.css")


def fragment(opening: Mapping[str, Any], without_scripts: str) -> str:
    return render(
        "explore/player/fragment.html.j2",
        style=STYLE,
        script=PLAYER + browser_code(BROWSER, "page.js"),
        opening=base64.b64encode(packed(opening)).decode(),
        without_scripts=without_scripts,
    )


def check_may_replace(path: str | os.PathLike[str]) -> Path:
    file = Path(path).expanduser()
    if file.is_file():
        with file.open("rb") as old:
            if _SIGNATURE in old.read(200):
                return file
    if file.exists():
        raise FileExistsError(
            f"{file} exists and is not a saved explorer, so it was left as it is. "
            "Choose another name, such as explorer.html."
        )
    return file


def write_page(file: Path, opening: Mapping[str, Any]) -> None:
    explorer = fragment(
        opening, "To see the picture, allow scripts. In JupyterLab, press Trust HTML."
    )
    description = opening["description"]
    page = render("explore/player/page.html.j2", description=description, explorer=explorer)
    write_whole(file, page.encode())


def thinned(controls: Sequence[Control], keep: Mapping[str, Sequence[Any]]) -> list[Control]:
    """Few enough stops for all their combinations. Ends and `keep` stay, then round values."""
    sliders = [control for control in controls if control.kind == "slider"]
    needed = {c.name: {c.stops[0], c.stops[-1], *keep[c.name]} for c in sliders}
    choices = {control.name: _ever_fewer(control) for control in sliders}

    def count(control: Control) -> int:
        if control.name not in needed:
            return len(control.stops)
        return len(needed[control.name] | choices[control.name][0])

    if math.prod(map(count, controls)) > _ALL_FRAMES_UP_TO:
        while math.prod(map(count, controls)) > _FRAMES_WHEN_THINNED:
            if not (can_thin := [left for left in choices.values() if len(left) > 1]):
                break
            del max(can_thin, key=lambda left: len(left[0]))[0]
    return [
        c.only(needed[c.name] | choices[c.name][0]) if c.name in needed else c for c in controls
    ]


def _ever_fewer(slider: Control) -> list[set[Any]]:
    """All its stops, then those at multiples of ever larger round numbers, and at last none."""
    places = [Decimal(repr(key)) for key in slider.keys]
    power = Decimal(1).scaleb(min(int(place.normalize().as_tuple().exponent) for place in places))
    sets = [set(slider.stops)]
    while power <= max(map(abs, places)):
        for step in (2 * power, 5 * power, 10 * power):
            pairs = zip(slider.stops, places, strict=True)
            fewer = {stop for stop, place in pairs if place / step == round(place / step)}
            if len(fewer) < len(sets[-1]):
                sets.append(fewer)
        power *= 10
    return [*sets, set()]
