"""A figure split into a backdrop, drawn once, and frames: its moving artists at given values."""

import io
import json
import threading
import warnings
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.cbook import is_math_text
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from ._layers import layers, left_out, moving_artists, panels, titles_of
from ._plain import read_plain
from ._svg import Renderer, is_usual, outer_clip, svg_box

Line = str | tuple[str, ...]  # a sentence, or the sides of an equation
Update = Callable[..., Line | list[Line] | None]

_STILL_DPI = 110
_MARGIN_PX = 2.5
_FONTS = "'DejaVu Sans', Verdana, sans-serif"  # Verdana has nearly the same letter widths


class Scene:
    def __init__(
        self, figure: Figure, update: Update, moving: Iterable[Any], values: Mapping[str, Any]
    ) -> None:
        self.figure, self._update = figure, update
        self.artists = sorted(moving_artists(figure, moving), key=Artist.get_zorder)
        self._pieces = [""] * len(self.artists)
        self._renderer = Renderer(figure)
        # Jupyter may ask for frames on one thread while a cell runs on another.
        self._lock = threading.RLock()
        update(**values)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has its own fonts
            if (layout := figure.get_layout_engine()) is not None:
                layout.execute(figure)
                figure.set_layout_engine("none")
            self._panels = panels(figure)
            # As in a notebook, the picture takes in labels that stick out of the figure.
            self._box = Bbox.union([figure.bbox, *(p.padded(_MARGIN_PX) for p in self._panels)])
            self._layers = layers(figure, self.artists)
            with left_out(self._layers):
                self._backdrop = self._draw_backdrop()
            with left_out(self.artists):
                self._covers = {a: self._read(a) for a in self._layers if a not in self.artists}
        # set_title undoes the lift that a title was given to clear the ticks.
        titles = [title for ax in figure.axes if ax._autotitlepos for title in titles_of(ax)]  # type: ignore[attr-defined]
        self._title_heights = {t: t.get_position()[1] for t in titles if t in self.artists}
        # set_array alone does not mark anything stale.
        coloured: list[Any] = [a for ax in figure.axes for a in (*ax.collections, *ax.images)]
        self._still_arrays = {a: a.get_array() for a in coloured if a not in self.artists}
        for part in (part for artist in self.artists for part in artist.findobj()):
            part.set_animated(True)  # so that only a change to a still part marks the figure
        self._after_drawing()
        self.frame(values)

    def _after_drawing(self) -> None:
        for artist in self.artists:
            artist.stale = True
        self.figure.stale = False

    def _save(self, file: Any, **options: Any) -> None:
        fits = self._box.bounds == self.figure.bbox.bounds
        inches = None if fits else self._box.transformed(self.figure.dpi_scale_trans.inverted())
        with rc_context({"savefig.bbox": "standard"}):
            self.figure.savefig(file, bbox_inches=inches, **options)

    def _draw_backdrop(self) -> str:
        svg = io.StringIO()
        fonts = "path" if any(map(_needs_outlines, self.figure.findobj(Text))) else "none"
        # With a fixed salt a re-run gives the same picture, so the browser caches only one.
        with rc_context({"svg.fonttype": fonts, "svg.hashsalt": ""}):
            self._save(svg, format="svg", dpi=200, metadata={"Date": None})
        style = f"<style>text {{ font-family: {_FONTS} !important }}</style></svg>"
        return svg.getvalue().replace("</svg>", style)

    def _read(self, artist: Artist) -> str:
        if not artist.get_visible():
            return ""
        if (piece := read_plain(artist, self.figure.dpi / 72)) is None:
            piece = self._renderer.read(artist)
            self.figure.stale = False  # drawing a legend or an annotation moves its parts
        return piece

    def describe(self) -> dict[str, Any]:
        def layer(artist: Any) -> dict[str, Any]:
            clip = outer_clip(artist)
            middle = None if artist.axes is None else artist.axes.bbox.intervalx.mean()
            return {
                "moving": self.artists.index(artist) if artist in self.artists else None,
                "still": self._covers.get(artist),
                "clip": None if clip is None else svg_box(clip),
                "middle": None if middle is None else round(middle),
            }

        with self._lock:
            return {
                "backdrop": self._backdrop,
                "box": svg_box(self._box),
                "panels": [svg_box(panel) for panel in self._panels],
                "fonts": _FONTS,
                "layers": [layer(a) for a in self._layers if self._covers.get(a) != ""],
                "pieces": len(self.artists),
            }

    def readout(self, values: Mapping[str, Any]) -> list[Line]:
        """Move the figure to `values`, and give what `update` says about them."""
        with self._lock:
            said = self._update(**values)
            for title, height in self._title_heights.items():
                title.set_y(height)
            recoloured = any(a.get_array() is not was for a, was in self._still_arrays.items())
            if self.figure.stale or recoloured:
                self.figure.stale = False
                raise ValueError(
                    "`update` changed a part of the figure that is not in `moving`. List every "
                    "artist that it changes there, and change a label with its own set_text. "
                    "It cannot add or remove artists, or change axis limits or a colour bar."
                )
        lines = said if isinstance(said, list) else [] if said is None else [said]
        return [tuple(map(str, line)) if isinstance(line, tuple) else str(line) for line in lines]

    def frame(self, values: Mapping[str, Any]) -> list[Line]:
        """A piece of SVG for each moving artist, then the lines of the read-out."""
        with self._lock:
            lines = self.readout(values)
            for index, artist in enumerate(self.artists):
                if artist.stale or not _marks_itself_stale(artist):
                    self._pieces[index] = self._read(artist)
                    artist.stale = False
            return [*self._pieces, *lines]

    def batch(self, places: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The frame for each set of values, with each distinct part stored once.

        Where `update` fails, the error's message stands in place of the frame.
        """
        parts: dict[Line, int] = {}
        frames: list[list[int] | str] = []
        for values in places:
            try:
                frame = self.frame(values)
                frames.append([parts.setdefault(part, len(parts)) for part in frame])
            except Exception as error:
                frames.append(f"{type(error).__name__}: {error}")
        return {"parts": list(parts), "frames": frames}

    def still(self, values: Mapping[str, Any]) -> bytes:
        """The whole picture as a PNG, for places where nothing can move."""
        png = io.BytesIO()
        with self._lock:
            self.readout(values)
            self._save(png, format="png", dpi=_STILL_DPI, metadata={"Software": None})
            self._after_drawing()
        return png.getvalue()


def _needs_outlines(text: Text) -> bool:
    """Whether it is maths or in a special font, which a browser would not draw as it should."""
    is_maths = text.get_parse_math() and is_math_text(text.get_text())
    return text.get_visible() and (is_maths or not is_usual(text.get_fontproperties()))


def _marks_itself_stale(artist: Any) -> bool:
    """Whether any change sets its `stale`, so that its last piece will do until then."""
    ax, kind = artist.axes, type(artist)
    is_boxed_text = kind is Text and artist.get_bbox_patch()
    if ax is None or kind not in (Line2D, Rectangle, Text) or is_boxed_text:
        return False
    return Artist.get_transform(artist) is ax.transData  # any other may be changed in place


def packed(message: Any) -> bytes:
    return zlib.compress(json.dumps(message, separators=(",", ":"), allow_nan=False).encode(), 3)
