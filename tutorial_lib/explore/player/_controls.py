"""A control as the player sees it: a name, a finite list of stops, and perhaps typed numbers.

The player knows a value by its key: a slider's number, or else the index of the stop.
"""

import math
from collections.abc import Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import ipywidgets

MOST_STOPS = 501


class Control:
    def __init__(self, name: str, widget: Any, limits: tuple[float, float] | None) -> None:
        """`limits` are those of the numbers that it takes beside its stops."""
        if isinstance(widget, ipywidgets.IntSlider | ipywidgets.FloatSlider):
            kind, (stops, labels) = "slider", _slider_stops(name, widget)
        elif isinstance(widget, ipywidgets.SelectionSlider | ipywidgets.Dropdown):
            kind = "menu" if isinstance(widget, ipywidgets.Dropdown) else "slider"
            stops, labels = widget._options_values, widget._options_labels
            _refuse_too_many(name, len(stops))
        elif isinstance(widget, ipywidgets.Checkbox):
            kind, stops, labels = "checkbox", [False, True], ["off", "on"]
        else:
            raise TypeError(
                f"The control {name!r} is a {type(widget).__name__}. Use an IntSlider, "
                "FloatSlider, SelectionSlider, Dropdown or Checkbox from ipywidgets."
            )
        self.name, self.widget, self.kind = name, widget, kind
        self.stops, self.labels, self.limits = tuple(stops), tuple(labels), limits
        self.is_numeric = kind == "slider" and all(isinstance(stop, Real) for stop in stops)
        self.is_whole = all(isinstance(stop, Integral) for stop in stops)
        self.keys: list[float] = [*map(float, stops)] if self.is_numeric else [*range(len(stops))]
        if limits is not None and not self._lies_between(*limits):
            raise ValueError(
                f"`typed` needs {name!r} to be a slider of numbers, and two finite limits that "
                f"take in both its ends. The limits given are {limits!r}."
            )

    def _lies_between(self, low: float, high: float) -> bool:
        are_finite = math.isfinite(low) and math.isfinite(high)
        return self.is_numeric and are_finite and low <= min(self.stops) and max(self.stops) <= high

    def key_of(self, value: Any) -> float:
        return float(value) if self.is_numeric else self.stops.index(value)

    def value_of(self, key: float) -> Any:
        return self.stops[self.keys.index(key)] if key in self.keys else self.checked(key)

    def nearest(self, value: Any) -> Any:
        """The stop that shows `value` on screen."""
        if value in self.stops or not self.is_numeric:
            return self.stops[self.stops.index(value)]
        return min(self.stops, key=lambda stop: abs(stop - value))

    def checked(self, value: Any) -> Any:
        """`value` as `update` gets it, or an error if this control cannot take it."""
        if value in self.stops:
            return self.nearest(value)
        number = float(value) if isinstance(value, Real) else math.nan
        if not self.is_numeric:
            advice = f"Its values are {', '.join(map(repr, self.stops))}."
        elif self.limits is not None:
            low, high = self.limits
            if low <= number <= high and (number.is_integer() or not self.is_whole):
                return int(number) if self.is_whole else number
            advice = f"It takes a {'whole ' * self.is_whole}number from {low:,} to {high:,}."
        elif math.isfinite(number):
            stop = self.nearest(number)
            if abs(stop - number) <= 1e-9 * abs(self.stops[-1] - self.stops[0]):
                return stop
            advice = (
                f"It runs from {self.labels[0]} to {self.labels[-1]}, "
                f"and its nearest value is {self.labels[self.stops.index(stop)]}."
            )
        else:
            advice = f"It takes a number from {self.labels[0]} to {self.labels[-1]}."
        raise ValueError(f"The control {self.name!r} cannot be set to {value!r}. {advice}")

    def describe(self, keys: Sequence[float]) -> dict[str, Any]:
        """For a player that offers these `keys`: some of its stops, and perhaps typed numbers."""
        labels = dict(zip(self.keys, self.labels, strict=True))
        return {
            "name": self.widget.description or self.name,
            "kind": self.kind,
            "labels": [labels[key] if key in labels else f"{self.checked(key):,}" for key in keys],
            "keys": keys,
            "numeric": self.is_numeric,
            "whole": self.is_whole,
            "limits": self.limits and [*map(float, self.limits)],
        }


def _refuse_too_many(name: str, count: int) -> None:
    if count > MOST_STOPS:
        raise ValueError(
            f"The control {name!r} has {count:,} positions, and a picture is made for each. "
            f"Use a larger step, so that it has at most {MOST_STOPS}."
        )


def _slider_stops(name: str, slider: Any) -> tuple[list[Any], list[str]]:
    # In decimal, so that three steps of 0.1 are the same 0.3 that a learner types.
    low, high, step = (Decimal(f"{value:.14g}") for value in (slider.min, slider.max, slider.step))
    if step <= 0 or (high - low) % step:
        raise ValueError(
            f"The slider {name!r} cannot get from {slider.min} to {slider.max} "
            f"in whole steps of {slider.step}."
        )
    count = int((high - low) / step) + 1
    _refuse_too_many(name, count)
    exact = [low + index * step for index in range(count)]
    number = int if isinstance(slider, ipywidgets.IntSlider) else float
    return [number(stop) for stop in exact], [f"{stop:f}" for stop in exact]
