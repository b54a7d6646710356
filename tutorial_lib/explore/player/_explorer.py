"""The widget that joins a scene, its controls and the player in the browser."""

import base64
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path
from types import MappingProxyType
from typing import Any

import ipywidgets
import numpy as np
import traitlets
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from ..._util.files import check_destination, write_whole
from ..._util.markup import render
from ..._util.widgets import (
    JUPYTER_JS,
    CourseWidget,
    browser_code,
    close_on_rerun,
    close_with_parts,
)
from . import _page
from ._controls import Control
from ._scene import Scene, Update, packed
from ._svg import svg_box

Values = Mapping[str, Any]
Action = Callable[..., Values] | Values
Grid = Sequence[Sequence[float]]  # some keys of each control

_PRESSES_KEPT = 2  # of an action in a row, that a page with no Python has pictures for
_WITHOUT_SCRIPTS = "To see the picture, allow scripts. In JupyterLab, press Trust HTML."


class Explorer(CourseWidget):
    """A matplotlib figure that follows its controls without waiting for Python.

    figure: the figure, drawn in full, with fixed axis limits.
    update: takes each control's value by name, changes the `moving` artists, and returns the
        read-out: a line or a list of lines. A line is a sentence, or a tuple that is shown as an
        equation. It is called ahead of time, in any order, so it may depend only on its arguments.
    controls: ipywidgets sliders, dropdowns or checkboxes, by the name that `update` takes.
    moving: every artist that `update` changes. Nested lists and bar containers will do.
    description: what the picture shows, for someone who cannot see it.
    presets: a button for each label, which sets the given values and resets the others.
    actions: a button for each label, which works from the present settings. Its function is
        called as `update` is, and returns the values to change. Fixed changes can be a dict.
    typed: sliders that also take any number between two limits, off their steps or past their ends.
    keep: for each slider, values to keep on a page that has no room for all its steps.
    drag_x, drag_y: moving artists that can be dragged in the picture, each with the name of the
        slider whose value is its x or y coordinate.
    """

    _esm = _page.PLAYER + JUPYTER_JS + browser_code(_page.BROWSER, "notebook.js")
    _css = _page.STYLE
    _opening = traitlets.Bytes().tag(sync=True)
    _widgets = traitlets.Tuple().tag(sync=True, **ipywidgets.widget_serialization)
    # Numbers that their sliders cannot hold. Each counts while its slider is at the nearest stop.
    _typed = traitlets.Dict().tag(sync=True)
    # The browser puts the frame on show in here, where a saved notebook will have it.
    _left = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        figure: Figure,
        update: Update,
        *,
        controls: Mapping[str, ipywidgets.ValueWidget],
        moving: Iterable[Any],
        description: str,
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        actions: Mapping[str, Action] | None = None,
        typed: Mapping[str, tuple[float, float]] | None = None,
        keep: Mapping[str, Iterable[Any]] | None = None,
        drag_x: Mapping[Artist, str] | None = None,
        drag_y: Mapping[Artist, str] | None = None,
    ) -> None:
        if not controls:
            raise ValueError("An Explorer needs at least one control.")
        typed, keep = typed or {}, keep or {}
        self._controls = {
            name: Control(name, widget, typed.get(name)) for name, widget in controls.items()
        }
        for name in (*typed, *keep):
            self._control(name)
        self._description = description
        self._start = {name: c.checked(c.widget.value) for name, c in self._controls.items()}
        self._keep = [self._start | self._checked({n: value}) for n in keep for value in keep[n]]
        self._presets = {
            label: self._start | self._checked(values) for label, values in (presets or {}).items()
        }
        self._actions = dict(actions or {})
        for label in self._actions:
            if label in (*self._presets, "Reset"):
                raise ValueError(f"Two buttons are labelled {label!r}. Rename the action.")
            self._changes(label, self._start)
        if figure.canvas.manager is not None:  # or pyplot would show it a second time
            from matplotlib import pyplot

            pyplot.close(figure)
        self._scene: Scene | None = Scene(figure, update, moving, self._start)
        self._handles = [
            (artist, name, axis)
            for axis, handles in enumerate([drag_x or {}, drag_y or {}])
            for artist, name in handles.items()
        ]
        opening = self._describe([control.keys for control in self._controls.values()])
        grids = [self._along(axis, opening["start"]) for axis in range(len(controls))]
        grids += [[[key] for key in position] for _, position in opening["presets"]]
        opening["batches"] = [self._batch(grid) for grid in grids]
        super().__init__(_opening=packed(opening), _widgets=tuple(controls.values()))
        self.set(**self._start)
        for widget in self._widgets:
            widget.observe(self._forget_typed, "value")
        self.on_msg(self._send_frames)
        close_on_rerun(self)

    @property
    def controls(self) -> Mapping[str, ipywidgets.ValueWidget]:
        """The ipywidgets controls, by name."""
        return MappingProxyType({name: control.widget for name, control in self._controls.items()})

    @property
    def presets(self) -> dict[str, dict[str, Any]]:
        """Where each scenario's button puts the controls, by its label."""
        return {label: dict(values) for label, values in self._presets.items()}

    @property
    def values(self) -> dict[str, Any]:
        """Where the controls are now."""
        values = {name: c.nearest(c.widget.value) for name, c in self._controls.items()}
        for name, number in self._typed.items():
            if self._controls[name].nearest(number) == values[name]:
                values[name] = self._controls[name].checked(number)
        return values

    @property
    def readout(self) -> str:
        """The text under the picture, for where the controls are now."""
        lines = self._open_scene.readout(self.values)
        return "\n".join(line if isinstance(line, str) else " = ".join(line) for line in lines)

    def set(self, **values: Any) -> None:
        """Move controls by name, as in ``explorer.set(threshold=0.3)``."""
        changes = self._checked(values)
        for name, value in changes.items():
            self._controls[name].widget.value = self._controls[name].nearest(value)
        self._typed = {
            name: value
            for name, value in (self._typed | changes).items()
            if value not in self._controls[name].stops
        }

    def press(self, label: str) -> None:
        """Press the button with this label: an action, a preset or "Reset"."""
        scenarios = self._presets | {"Reset": self._start}
        if label in self._actions:
            self.set(**self._changes(label, self.values))
        elif label in scenarios:
            self.set(**scenarios[label])
        else:
            known = ", ".join(map(repr, [*self._actions, *scenarios]))
            raise ValueError(f"There is no button called {label!r}. The buttons are: {known}.")

    def to_html(self) -> str:
        """A piece of a web page that plays with no kernel, on coarser steps where it must."""
        return _page.fragment(self._for_a_page(), self._description)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one web page that plays with no Python. It replaces no other kind of file."""
        file = Path(path).expanduser()
        check_destination(file, _page.PAGE_START, "a saved explorer")
        explorer = _page.fragment(self._for_a_page(), _WITHOUT_SCRIPTS)
        page = render(
            "explore/player/page.html.j2", description=self._description, explorer=explorer
        )
        write_whole(file, page.encode())

    def close(self) -> None:
        """Remove the explorer from the page and free its memory."""
        if getattr(self, "comm", None) is None:
            return
        super().close()
        # Jupyter's history of outputs holds on to this object, so let go of all that is large.
        for widget in (self.layout, *self._widgets):
            close_with_parts(widget)
        self._scene, self._handles, self._opening = None, [], b""
        self._actions = {}

    def __repr__(self) -> str:
        return f"Explorer: {self._description}"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict, dict]:
        still = base64.b64encode(self._open_scene.still(self.values)).decode()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/png": still}, metadata | {"image/png": {"alt": self._description}}

    @property
    def _open_scene(self) -> Scene:
        if self._scene is None:
            raise RuntimeError(
                "This explorer is closed, as happens when the cell that made it is run again. "
                "Use the one that the cell made last."
            )
        return self._scene

    def _control(self, name: str) -> Control:
        if name not in self._controls:
            known = ", ".join(self._controls)
            raise ValueError(f"There is no control called {name!r}. The controls are: {known}.")
        return self._controls[name]

    def _checked(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self._control(name).checked(value) for name, value in values.items()}

    def _changes(self, label: str, values: Values) -> dict[str, Any]:
        action = self._actions[label]
        changes = action(**values) if callable(action) else action
        if not isinstance(changes, Mapping):
            raise TypeError(
                f"The action {label!r} gave {changes!r}. It must give a dict of the controls "
                "to change, with their new values."
            )
        return self._checked(changes)

    def _forget_typed(self, change: Any) -> None:
        if not change.owner._property_lock:  # for its own moves, the browser sees to this
            others = (n for n in self._typed if self._controls[n].widget is not change.owner)
            self._typed = {name: self._typed[name] for name in others}

    def _handle(self, artist: Any, name: str, axis: int, grid: Grid) -> dict[str, Any]:
        if artist not in self._open_scene.artists or artist.axes is None:
            raise ValueError(f"The artist that drags {name!r} must be in `moving`, on an Axes.")
        if not self._control(name).is_numeric:
            raise ValueError(f"Only a slider of numbers can be dragged, and {name!r} is not one.")
        index = list(self._controls).index(name)
        points = np.ones((len(grid[index]), 2))
        points[:, axis] = grid[index]
        pixels = (artist.axes.transData.transform(points) * (1, -1))[:, axis]
        return {
            "artist": self._open_scene.artists.index(artist),
            "control": index,
            "axis": "xy"[axis],
            "area": svg_box(artist.axes.bbox),
            "pixels": np.nan_to_num(pixels).round(1).tolist(),
        }

    def _describe(self, grid: Grid) -> dict[str, Any]:
        return self._open_scene.describe() | {
            "description": self._description,
            "names": list(self._controls),
            "controls": list(map(Control.describe, self._controls.values(), grid)),
            "start": self._position(self._start),
            "presets": [(label, self._position(at)) for label, at in self._presets.items()],
            "actions": list(self._actions),
            "handles": [self._handle(*handle, grid) for handle in self._handles],
        }

    def _for_a_page(self) -> dict[str, Any]:
        places = [self._start, self.values, *self._presets.values()]
        for _ in range(_PRESSES_KEPT):
            places += [at | self._changes(label, at) for at in places for label in self._actions]
        needed = [self._position(at) for at in (*places, *self._keep)]
        grid = _page.thinned(list(self._controls.values()), needed)
        opening = self._describe(grid)
        for control in opening["controls"]:
            control["limits"] = None  # a typed number would have no picture
        return opening | {"batches": [self._batch(grid)], "position": self._position(self.values)}

    def _position(self, values: Values) -> list[float]:
        return [control.key_of(values[name]) for name, control in self._controls.items()]

    def _along(self, axis: int, position: Sequence[float]) -> list[list[float]]:
        """The grid that one control sweeps while the others stay where they are."""
        grid = [[key] for key in position]
        grid[axis] = list(dict.fromkeys([*list(self._controls.values())[axis].keys, *grid[axis]]))
        return grid

    def _batch(self, grid: Grid) -> dict[str, Any]:
        """The frame, and what each action does, at every combination of the keys in `grid`."""
        pairs = zip(self._controls.values(), grid, strict=True)
        axes = [[control.value_of(key) for key in keys] for control, keys in pairs]
        places = [dict(zip(self._controls, at, strict=True)) for at in product(*axes)]
        actions = [[self._outcome(label, at) for at in places] for label in self._actions]
        return self._open_scene.batch(places) | {"grid": grid, "actions": actions}

    def _outcome(self, label: str, values: Values) -> dict[str, float] | str:
        try:
            changes = self._changes(label, values)
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        return {name: self._controls[name].key_of(value) for name, value in changes.items()}

    def _send_frames(self, _: Any, request: dict[str, Any], buffers: Any) -> None:
        # One batch a message, so that the first can play while the others are being made.
        for axis in request["axes"]:
            batch = self._batch(self._along(axis, request["position"]))
            self.send({"last": axis == request["axes"][-1]}, buffers=[packed(batch)])
