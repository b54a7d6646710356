"""Numbers and phrases as text."""

import math
import re
from collections.abc import Callable, Sequence

# For each rate, why it is 0/0 when it is. Each completes "... is undefined because".
WHY_UNDEFINED = {
    **dict.fromkeys(["accuracy", "error_rate", "prevalence"], "there are no cases"),
    **dict.fromkeys(["recall", "fnr"], "there are no actual positives"),
    **dict.fromkeys(["specificity", "fpr"], "there are no actual negatives"),
    **dict.fromkeys(["f1", "fbeta"], "there are no positives, actual or predicted"),
    "precision": "there are no predicted positives",
    "npv": "there are no predicted negatives",
    "balanced_accuracy": "the truth does not hold two classes",
    "mcc": "the truth or the predictions do not hold two classes",
}
# Other names for those rates. A clinic's other two, specificity and NPV, are among them already.
_SAME_AS = {"sensitivity": "recall", "tpr": "recall", "tnr": "specificity", "ppv": "precision"}


def usual_name(metric: str) -> str:
    """A metric's name in this library, given any of its names in any letter case."""
    return _SAME_AS.get(metric.lower(), metric.lower()) if isinstance(metric, str) else metric


def as_rate(value: float, digits: int = 3) -> str:
    """A rate for display: "undefined" for NaN, and never rounded to a perfect 0 or 1."""
    if math.isnan(value):
        return "undefined"
    while digits < 9 and round(value, digits) in (0, 1) and value not in (0, 1):
        digits += 1
    return f"{value:z.{digits}f}".replace("-", "−")


def as_four_figures(value: float) -> str:
    """A quantity of any size, to four figures."""
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "infinite"
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value:z.4g}"


def as_exact(value: float) -> str:
    """With just the digits that tell this number from every other."""
    return repr(float(value) + 0.0).removesuffix(".0").replace("-", "−", int(value < 0))


def as_plain_rate(value: float) -> str:
    """A number without units for a report, whose minus sign any terminal can show."""
    return as_four_figures(value) if abs(value) >= 100 else as_rate(value).replace("−", "-")


def as_level(level: float) -> str:
    """A confidence level, with the decimals that keep it from reading as 100%."""
    return f"{round(100 * level, max(1, 1 - math.floor(math.log10(100 - 100 * level)))):g}%"


def roundest(above: float, at_most: float) -> float:
    """A number in that range with few digits, such as a threshold between two scores."""
    rounded = (float(f"{(above + at_most) / 2:.{digits}e}") for digits in range(17))
    return next((value for value in rounded if above < value <= at_most), at_most)


def printable(value: object, limit: int = 60) -> str:
    """A user's text on one short line, with control characters spelled out."""
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(value)[: limit + 1])
    return text if len(text) <= limit else text[: limit - 3] + "..."


def quoted(value: object) -> str:
    return f'"{printable(value)}"' if isinstance(value, str) else printable(value)


def listed(items: Sequence[object], show: Callable[..., str] = quoted, limit: int = 12) -> str:
    """The items as a phrase: 'a, b and c', or 'a, b and 7 more'."""
    words = [show(item) for item in items[:limit]]
    if len(items) > limit:
        words.append(f"{len(items) - limit:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, one: str, many: str | None = None) -> str:
    """A count with its noun, such as "1 false alarm" or "1,200 false alarms"."""
    plural = many or one + ("es" if one.endswith("s") else "s")
    return f"{count:,} {one if count == 1 else plural}"


def row_list(numbers: Sequence[int]) -> str:
    return ("row " if len(numbers) == 1 else "rows ") + listed(numbers, str)


def natural_order(name: str) -> list[float | str]:
    """A key under which "9" comes before "10", and "5-9" before "10-14"."""
    pieces = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", name)
    return [float(piece) if place % 2 else piece for place, piece in enumerate(pieces)]
