"""Run a function on an input, and compare what comes back."""

import contextlib
import copy
import io
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

Draw = Callable[[np.random.Generator, int], Sequence[object] | None]

# Small inputs are drawn most, since they hold the edges and are the ones to show a learner.
_DRAWS_BY_SIZE = {1: 40, 2: 60, 3: 50, 4: 30, 5: 15, 6: 15, 8: 10, 12: 10}


class Case:
    """Arguments to try, and words that finish the sentence "It fails ..."."""

    def __init__(self, when: str, *arguments: object) -> None:
        self.when = when
        self.arguments = arguments

    def run(self, function: Callable[..., object], *, on_arrays: bool = False) -> object:
        """What the function returns on fresh copies of the arguments, or the error it raises."""
        arguments = copy.deepcopy(self.arguments)
        if on_arrays:
            arguments = tuple(np.array(it) if isinstance(it, list) else it for it in arguments)
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            return error


def random_cases(draw: Draw) -> list[Case]:
    """The same on every run, and with no repeats."""
    rng = np.random.default_rng(0)
    drawn = (draw(rng, size) for size, times in _DRAWS_BY_SIZE.items() for _ in range(times))
    plain = (_as_lists(each) for each in drawn if each is not None)
    return list({repr(each): Case("on another input", *each) for each in plain}.values())


def _as_lists(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return type(value)(map(_as_lists, value)) if type(value) in (list, tuple) else value


def size_of(case: Case) -> tuple[int, int]:
    """How many values there are to read, then how long they are."""
    written = repr(case.arguments)
    return written.count(","), len(written)


def outcomes(
    function: Callable[..., object], cases: Sequence[Case], *, on_arrays: bool = False
) -> list[object]:
    """Each case's result, in a form for `same`. What the function prints is dropped."""
    with contextlib.redirect_stdout(io.StringIO()):
        return [_comparable(case.run(function, on_arrays=on_arrays)) for case in cases]


def _comparable(result: object) -> object:
    """A number of any type as a float, and several as a list of floats."""
    if isinstance(result, float | BaseException):
        return float(result) if isinstance(result, float) else result
    if isinstance(result, Mapping):
        return {key: _comparable(value) for key, value in result.items()}
    if isinstance(result, bool | np.bool_):
        return bool(result)
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        array = np.asarray(result)
        if array.dtype.kind in "biufO" and not any(isinstance(x, str | None) for x in array.flat):
            return array.astype(float).tolist()
    return _as_lists(result)


def same(result: object, expected: object) -> bool:
    if isinstance(result, float) and isinstance(expected, float):
        both_nan = math.isnan(result) and math.isnan(expected)
        return both_nan or math.isclose(result, expected, rel_tol=1e-6, abs_tol=1e-12)
    if isinstance(result, dict) and isinstance(expected, dict):
        return set(result) == set(expected) and all(same(result[k], expected[k]) for k in result)
    if isinstance(result, list | tuple) and isinstance(expected, list | tuple):
        return len(result) == len(expected) and all(map(same, result, expected))
    if isinstance(result, list) and len(result) == 1 and isinstance(expected, float):
        return same(result[0], expected)
    if type(result) is not type(expected):
        return False
    return isinstance(expected, BaseException) or bool(np.all(result == expected))


def is_defined(outcome: object) -> bool:
    """Whether it is made of finite numbers."""
    if isinstance(outcome, dict | list):
        return all(map(is_defined, outcome.values() if isinstance(outcome, dict) else outcome))
    return isinstance(outcome, float) and math.isfinite(outcome)
