"""An explorer on a page with no Python, which must hold every picture that it can show."""

import base64
import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from ..._util.markup import render
from ..._util.widgets import browser_code
from ._controls import Control
from ._scene import packed

_ALL_FRAMES_UP_TO = 12_000
_FRAMES_WHEN_THINNED = 8_000
# Every release's saved page begins so.
PAGE_START = (
    b'<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
    b'<meta name="generator" content="metrics-course explorer">'
)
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


def thinned(controls: Sequence[Control], needed: Sequence[Sequence[float]]) -> list[list[float]]:
    """Few enough keys of each control for all their combinations.

    The ends stay, and the `needed` positions, and then round values.
    """
    fixed = [{c.keys[0], c.keys[-1], *keys} for c, *keys in zip(controls, *needed, strict=True)]
    choices = [_ever_fewer(c.keys) if c.kind == "slider" else [set(c.keys)] for c in controls]

    def kept() -> list[set[float]]:
        return [keys | left[0] for keys, left in zip(fixed, choices, strict=True)]

    if math.prod(map(len, kept())) > _ALL_FRAMES_UP_TO:
        while math.prod(map(len, kept())) > _FRAMES_WHEN_THINNED:
            if not (can_thin := [left for left in choices if len(left) > 1]):
                break
            del max(can_thin, key=lambda left: len(left[0]))[0]
    return list(map(_in_order, controls, kept()))


def _in_order(control: Control, keys: set[float]) -> list[float]:
    """That of the control's own stops, unless a typed number is among them."""
    return sorted(keys, key=control.keys.index if keys.issubset(control.keys) else None)


def _ever_fewer(keys: Sequence[float]) -> list[set[float]]:
    """All the keys, then those at multiples of ever larger round numbers, and at last none."""
    places = [Decimal(repr(key)) for key in keys]
    power = Decimal(1).scaleb(min(int(place.normalize().as_tuple().exponent) for place in places))
    sets = [set(keys)]
    while power <= max(map(abs, places)):
        for step in (2 * power, 5 * power, 10 * power):
            pairs = zip(keys, places, strict=True)
            fewer = {key for key, place in pairs if place / step == round(place / step)}
            if len(fewer) < len(sets[-1]):
                sets.append(fewer)
        power *= 10
    return [*sets, set()]
