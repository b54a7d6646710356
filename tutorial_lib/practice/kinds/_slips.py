"""Mistakes that any exercise can meet, by id. An exercise's own mistakes are tried first."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from ._source import returns_inside_a_loop, uses_a_caret
from ._trials import is_defined, same

_IN_ANY_ANSWER = {
    "rounded-too-soon": "Close. Round only at the end, if at all.",
    "percentage-for-decimal": "That is 100 times too large. Give a decimal, not a percentage.",
    "wrong-sign": "The size is right, but the sign is wrong.",
}
IN_A_NUMBER = _IN_ANY_ANSWER | {
    "numbers-in-the-wrong-places": "Those are the right numbers, but under the wrong names.",
}
IN_A_FUNCTION = _IN_ANY_ANSWER | {
    "rounded-too-soon": "You round the result. Return it as it is, and round only to show it.",
    "missing-return": "It gives nothing back: is `return` missing? Printing a value is not enough.",
    "returned-inside-the-loop": "Your `return` is inside the loop, so the loop stops after one "
    "turn. Move it to the left, in line with `for`.",
    "text-for-a-number": "It returns text. Return the number itself, with no quotes round it.",
    "caret-for-a-power": "In Python, `^` is not a power. Write `x ** 2` for a square.",
    "condition-on-a-whole-array": "`and`, `or` and `if` need one truth value, not an array of "
    "them. Join conditions on arrays with `&`, each in brackets: `(a == 1) & (b == 1)`.",
    "many-numbers-for-one": "It returns several values. Bring them to one, with a sum or a mean.",
    "undefined-too-readily": "It returns NaN for an input that has a value. Check when you return "
    "NaN, and whether a step divides 0 by 0 or takes the root of a negative number.",
    "divided-by-zero": "You divide by zero there. Test for that before you divide.",
    "number-for-undefined": "There is no right number for that input, and one that is made up "
    'would pass for a real score. Return `float("nan")`.',
    "undefined-but-not-nan": "You are right that there is no value for that input. Say so by "
    'returning `float("nan")`, so that the result is always a float.',
}


def slip_in_a_function(function: Callable[..., object], failures: list[tuple[Any, Any]]) -> str:
    """The id, or "", from pairs of a wrong result and the right one that all fail in one way."""
    result, expected = failures[0]
    error = str(result) if isinstance(result, Exception) else ""
    if same(expected, math.nan):
        if isinstance(result, ZeroDivisionError) or (
            isinstance(result, float) and math.isinf(result)
        ):
            return "divided-by-zero"
        if isinstance(result, str | ValueError | None) or "name 'nan'" in error.lower():
            return "undefined-but-not-nan"
        if is_defined(result):
            return "number-for-undefined"

    def is_always(change: Callable[[float], float]) -> bool:
        return all(isinstance(right, float) and same(got, change(right)) for got, right in failures)

    wants_a_number = isinstance(expected, float)
    signs = {
        "missing-return": result is None,
        "returned-inside-the-loop": returns_inside_a_loop(function),
        "caret-for-a-power": uses_a_caret(function),
        "divided-by-zero": isinstance(result, ZeroDivisionError),
        "condition-on-a-whole-array": "truth value of an array" in error,
        "text-for-a-number": wants_a_number and isinstance(result, str),
        "many-numbers-for-one": wants_a_number and isinstance(result, list),
        "undefined-too-readily": same(result, math.nan),
        "percentage-for-decimal": is_always(lambda right: 100 * right),
        "wrong-sign": is_always(lambda right: -right),
        "rounded-too-soon": any(is_always(partial(round, ndigits=n)) for n in range(1, 7)),
    }
    return next((id for id in signs if signs[id]), "")
