"""Run in each notebook's kernel, so that an explorer of four counts takes any on its page.

A page cannot hold a frame for every count. So the explorer gains a template for each moving part,
which browser/sketch.js fills in with what worker/sketch.py works out.
"""

import json
from collections.abc import Sequence
from functools import partial, wraps
from html import escape
from typing import Any

from matplotlib.text import Text

from tutorial_lib import Explorer, explore
from tutorial_lib.explore._counts import counts as _counts
from tutorial_lib.explore.panels.matrix import FULL_BAR

_OFF_THE_STEPS = "On this page it works only while every slider is on one of its steps."


def install() -> None:
    vars(explore)["counts"] = counts


@wraps(_counts)
def counts(**options: Any) -> Explorer:
    explorer: Any = _counts(**options)
    metrics = ((_counts.__kwdefaults__ or {}) | options)["metrics"]
    explorer.to_html = partial(_with_a_sketch, explorer, metrics)
    return explorer


def _with_a_sketch(explorer: Explorer, metrics: Sequence[str]) -> str:
    html, controls = Explorer.to_html(explorer), explorer._controls.values()
    most = max(control.stops[-1] for control in controls)
    sketch = {
        "options": {"metrics": list(metrics), "most": most, "longest": FULL_BAR},
        "limits": [control.limits for control in controls],
        "templates": [_template(explorer, artist) for artist in explorer._open_scene.artists],
        "actions": [
            _OFF_THE_STEPS if callable(action) else explorer._outcome(label, explorer._start)
            for label, action in explorer._actions.items()
        ],
    }
    marked = f'<div data-sketch="{escape(json.dumps(sketch))}" data-explorer='
    return html.replace("<div data-explorer=", marked, 1)


def _template(explorer: Explorer, artist: Any) -> str:
    """The piece of SVG for a text or a bar, with a {} for its words or its width."""
    read = explorer._open_scene._read
    if isinstance(artist, Text):
        artist.set_text("{}")
        return read(artist)
    artist.set_width(1)
    x, _ = artist.get_data_transform().transform(artist.get_xy())
    stretch = f"translate({x:.1f}) scale({{}} 1) translate({-x:.1f})"
    return f'<g transform="{stretch}">{read(artist)}</g>'
