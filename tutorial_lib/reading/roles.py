"""Step 2: a column gets a role unaided only if it is the one whose name and values both fit."""

import warnings
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._util.wording import listed
from ..metrics import roc_auc
from .cells import label_key, squeezed, unwrapped
from .column import Column
from .limits import MAX_CELLS, MAX_CLASSES
from .names import class_in, model_in, suggests
from .options import Options
from .table import Table

FOLLOWS = 0.9  # the least AUC of a model's scores for its own predicted classes


@dataclass(frozen=True)
class Model:
    """The columns to read for one model."""

    actual: Column | None  # None where `predicted` says only whether the model was right
    predicted: Column | None = None
    score: Column | None = None
    class_scores: tuple[Column, ...] = ()  # such as prob_spam and prob_ham
    was_named: bool = False  # the user chose the scores, so they must be used

    @property
    def columns(self) -> list[Column]:
        return [*filter(None, [self.actual, self.predicted, self.score]), *self.class_scores]


def choose_model(table: Table, options: Options) -> Model:
    score_name = options.confidence or options.score
    free = unnamed_columns(
        table, options, [options.predicted, score_name, *(options.classes or ())]
    )
    actual = choose_actual(table, options, free)
    free = [column for column in free if column is not actual]
    families = _class_columns(free, actual) if options.task != "regression" else []
    free = [c for c in free if not any(c in family for family in families)]
    free = [c for c in free if not suggests(c.name, "id", "about a prediction")]
    outputs = [table.column(options.predicted)] if options.predicted else []
    outputs = outputs or [c for c in free if suggests(c.name, "predicted") and not c.is_row_counter]
    scores = [column for column in outputs if holds_scores(column, actual, options)]
    answers = [column for column in outputs if column not in scores and options.predicted != ""]
    predicted = _the_one(table, answers, "the predictions", "`predicted=`")
    score = table.column(score_name) if score_name else None
    class_scores = tuple(map(table.column, options.classes or ()))
    if score_name is None and options.classes is None:
        scores += [c for c in free if c not in outputs and _fits_score(c, predicted)]
        scores = [c for c in scores if not any(_repeats(c, family) for family in families)]
        scores = scores if predicted is None or actual.has_two_classes else []
        if predicted and (model := model_in(predicted.name)):  # pred_svm goes with prob_svm
            scores = [column for column in scores if model_in(column.name) == model] or scores
        firsts = [*scores, *(family[0] for family in families)]
        score = _the_one(table, firsts, "the scores", "`score=`, or a set with `classes=`")
        score, class_scores = (None, families[0]) if families else (score, ())
    if score and (parts := _places_in_lists(score)):
        score, class_scores = None, parts
    if not (predicted or score or class_scores):
        raise ValueError(
            f"Which column holds the model's output? {table.describe()} Choose classes or "
            "quantities with `predicted=`, scores with `score=`, or each class's with `classes=`."
        )
    return Model(actual, predicted, score, class_scores, bool(score_name or options.classes))


def unnamed_columns(table: Table, options: Options, outputs: list[str | None]) -> list[Column]:
    """The columns that have something in them, and that the user has given no role."""
    chosen = [table.column(name) for name in [options.actual, *outputs] if name]
    if len(set(chosen)) < len(chosen):
        raise ValueError(f"One column was chosen twice. {table.describe()}")
    chosen += [table.column(name) for name in (options.groups, options.count) if name]
    return [column for column in table.columns if column not in chosen and any(column.cells)]


def choose_actual(table: Table, options: Options, free: list[Column]) -> Column:
    if options.actual:
        return table.column(options.actual)
    fitting = [c for c in free if suggests(c.name, "actual") and not c.is_row_counter]
    if actual := _the_one(table, fitting, "the actual values", "`actual=`"):
        return actual
    raise ValueError(
        f"Which column holds the actual values? {table.describe()} Choose it with `actual=`, "
        "and the model's column with `predicted=` or `score=`."
    )


def _the_one(table: Table, fitting: list[Column], meaning: str, option: str) -> Column | None:
    """Copies of one column have one reading, so they need no question."""
    if any(column.cells != fitting[0].cells for column in fitting):
        choices = f"More than one column could hold {meaning}: {listed(fitting, str)}."
        raise ValueError(f"{choices} Choose one with {option}. {table.describe()}")
    return fitting[0] if fitting else None


def holds_scores(column: Column, actual: Column, options: Options) -> bool:
    """Whether a model's column has fractions, or lists of them, where the truth has classes."""
    if unwrapped(column.cells[0]):
        return not unwrapped(actual.cells[0])  # lists on both sides are labels, such as [0, 10]
    if options.task in ("regression", "multiclass") or not column.has_fractions:
        return False
    is_yes_or_no = {label for label, _ in actual.labels.most_common(2)} <= {"0", "1", "-1"}
    is_coded = len(actual.labels) == 2 and column.holds_probabilities and not actual.has_fractions
    return not actual.is_numeric or is_coded or (is_yes_or_no and actual.has_two_classes)


def _fits_score(column: Column, predicted: Column | None) -> bool:
    """A margin may be money and a score an exam's, so those must follow the predicted classes."""
    if not suggests(column.name, "score") or not column.is_numeric:
        return suggests(column.name, "score") and bool(unwrapped(column.cells[0]))
    if suggests(column.name, "probability") or column.holds_probabilities:
        return True
    if predicted is None or not predicted.has_two_classes:
        return suggests(column.name, "plain score") and not column.is_row_counter
    is_first = predicted.map(label_key) == next(iter(predicted.labels), "")
    return not 1 - FOLLOWS < separation(column.numbers, is_first) < FOLLOWS


def separation(scores: NDArray[Any], is_chosen: NDArray[np.bool_]) -> float:
    """The AUC of the scores for the chosen cases, or NaN if there are none or no others."""
    known = ~np.isnan(scores)
    with warnings.catch_warnings(action="ignore"):  # of one class, or of scores like labels
        return roc_auc(is_chosen[known], scores[known]) if known.any() else np.nan


def _repeats(score: Column, family: tuple[Column, ...]) -> bool:
    """Whether a score only repeats one class's column, or the likeliest class's."""
    own = [column.numbers for column in family] + [1 - family[0].numbers] * (len(family) == 1)
    each = [*own, np.max(own, axis=0)]
    return any(np.allclose(score.numbers, other, 0, 0.011, equal_nan=True) for other in each)


def _class_columns(free: list[Column], actual: Column) -> list[tuple[Column, ...]]:
    """Each set of columns named alike, as prob_cat and prob_dog are, that scores the classes."""
    labels, alike = set(map(squeezed, actual.labels)), defaultdict(list)
    for column in free if len(labels) <= MAX_CLASSES else []:
        stem = "" if squeezed(column.name) in labels else class_in(column.name)[0] or None
        if stem is not None and column.is_numeric:
            alike[stem].append(column)
    families = []
    for stem, columns in alike.items():
        names_a_class = stem and any(squeezed(class_in(c.name)[1]) in labels for c in columns)
        is_complete = len(columns) > 1 and add_up(columns).mean() > 0.9
        # Without fractions they are one-hot copies of the truth, or several models' classes.
        are_scores = suggests(stem, "score") or any(c.has_fractions for c in columns)
        if are_scores and (is_complete or (names_a_class and actual.has_two_classes)):
            families.append(tuple(columns))
    return families


@np.errstate(all="ignore")
def add_up(columns: Iterable[Column]) -> NDArray[np.bool_]:
    """For each row, whether these columns are probabilities that add up to 1."""
    matrix = np.array([column.numbers for column in columns])
    rounding = min(0.005 * len(matrix), 0.05) + 1e-9  # as if saved with two decimals
    return (matrix >= 0).all(axis=0) & (abs(matrix.sum(axis=0) - 1) <= rounding)


def _places_in_lists(column: Column) -> tuple[Column, ...]:
    """A column for each place in lists of scores, such as [0.6, 0.4]."""
    if (length := max(len(unwrapped(cell)) for cell in column.cells[:9])) < 2:
        return ()
    if length > MAX_CLASSES or length * len(column.cells) > MAX_CELLS:
        raise ValueError(f'The lists in column {column} are too long to read. Set `score=""`.')
    lists = [
        each if len(each) == length else [""] * length for each in map(unwrapped, column.cells)
    ]
    return tuple(
        replace(column, name=f"{column.name}[{place}]", cells=list(cells), given_mark=".")
        for place, cells in enumerate(zip(*lists, strict=True))
    )
