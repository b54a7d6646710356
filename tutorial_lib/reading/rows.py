"""Step 3: the other columns can change what a row is, so each must be accounted for."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._util.wording import listed, quoted
from .cells import is_missing, label_key
from .column import Column
from .limits import MAX_ROWS
from .names import suggests
from .options import Options
from .roles import Model
from .table import Table

_NAME_A_CASE = ("id", "case", "occasion")
_FEWEST_GROUPS = 5  # an ID with fewer values may as well be the code of a category


def select_rows(table: Table, options: Options) -> None:
    """Keep the rows that are cases, and that `only` asks for."""
    is_kept = ~table.bad
    for name, wanted in (options.only or {}).items():
        column = table.column(str(name))
        values = [*map(str, wanted if isinstance(wanted, list | tuple | set) else [wanted])]
        is_kept &= np.isin(column.map(label_key), [*map(label_key, values)])
        if not is_kept.any() or not {*map(label_key, values)} <= {*map(label_key, column.counts)}:
            asked = f"`only=` asks for {listed(values)} in column {column}"
            raise ValueError(f"{asked}, but finds no rows. It holds {listed([*column.counts])}.")
        table.summary.append(f"Only rows with {listed(values)} in column {column} were read.")
    if not is_kept.all():
        table.keep(np.flatnonzero(is_kept))


def check_not_pooled(model: Model, others: list[Column]) -> None:
    """Stop at a column that stacks several models, or that splits training rows from test rows."""
    if stack := _stacking_column(model, others):
        raise ValueError(
            f"Column {stack} seems to stack several models: {listed([*stack.counts])}. Choose one, "
            f"as in `only={{{stack}: {quoted(stack.cells[0])}}}`, or compare them, case by case."
        )
    for column in others:
        if len(set(column.cells[:1000])) > 6 or not 2 <= len(column.labels) <= 6:
            continue
        values = sorted(cell for cell in column.counts if cell)
        held_out = [value for value in values if suggests(value, "held out")]
        is_flag = suggests(column.name, "split flag") and len(column.labels) == 2
        if is_flag or (held_out and sum(suggests(label, "split") for label in column.labels) > 1):
            flagged = values[0] if "train" in column.name.casefold() else values[-1]
            test = min(held_out, key=lambda value: "test" not in value.casefold(), default=flagged)
            raise ValueError(
                f"Column {column} splits the rows into {listed(values)}. Training rows flatter a "
                f"model. Choose the rows to judge, as in `only={{{column}: {quoted(test)}}}`."
            )


def _stacking_column(model: Model, others: list[Column]) -> Column | None:
    """A column of models' names, under each of which the same cases come again."""
    ids = [c for c in others if suggests(c.name, "id", "case")]
    for column in others:
        if suggests(column.name, "model") and 2 <= len(column.labels) <= 100:
            has_same_ids = any(len(c.labels) > 2 and _overlap(c, column) > 0.5 for c in ids)
            if has_same_ids or not model.actual or _overlap(model.actual, column) >= 0.9:
                return column
    return None


def _overlap(column: Column, stack: Column) -> float:
    """The share of the commonest model's values in this column that the next model has too."""
    cells, names = np.array(column.cells, dtype=object), stack.map(label_key)
    first, second = (Counter(cells[names == name]) for name, _ in stack.labels.most_common(2))
    return (first & second).total() / first.total()


def unstack(table: Table, model: Model, options: Options) -> dict[str, Model]:
    """If models are stacked, the columns of each, paired by case. The table keeps the first's."""
    import pandas as pd

    others = [column for column in table.columns if column not in model.columns]
    if not (stack := _stacking_column(model, others)):
        return {}
    ids = [c for c in others if c.name == options.groups or suggests(c.name, *_NAME_A_CASE)]
    ids = [column for column in ids if _overlap(column, stack) > 0.5]
    keys = [stack.map(str.strip), *(column.map(str.strip) for column in ids)]
    places = pd.Series(np.arange(len(table.rows)))
    turns = places.groupby(keys).cumcount()  # tells apart the cases that have the same IDs
    paired = places.set_axis([*keys, turns]).unstack(level=0).dropna().astype(int)
    names = list(dict.fromkeys(keys[0]))
    parts = {name: paired.sort_values(names[0])[name].to_numpy() for name in names}
    truths = [model.actual.take(part).cells for part in parts.values() if model.actual]
    # With no ID, the same truth in the same order shows the pairs, unless it was sorted.
    is_sorted = not truths or sum(map(str.__ne__, truths[0], truths[0][1:])) < len(set(truths[0]))
    if paired.empty or (is_sorted and not ids) or any(each != truths[0] for each in truths):
        raise ValueError(
            f"Column {stack} stacks several models, but nothing shows which rows are the same "
            "case, with the same actual value. Choose a column of the cases' IDs with `groups=`."
        )
    table.reject(~np.isin(places, paired), "a case that not every model has")
    how = f"by {listed(ids, str)}" if ids else "in order"
    table.summary.append(f"The models are named in column {stack}, and were paired {how}.")
    table.keep(parts[names[0]])
    return {
        name: replace(
            model,
            actual=model.actual and model.actual.take(part),
            predicted=model.predicted and model.predicted.take(part),
            score=model.score and model.score.take(part),
            class_scores=tuple(column.take(part) for column in model.class_scores),
        )
        for name, part in parts.items()
    }


def read_groups(table: Table, options: Options, model: Model, others: list[Column]) -> Any:
    """Whose each row is: the column that was named, or else the ID that repeats."""
    if options.groups:
        column = table.column(options.groups)
        gaps = column.map(lambda cell: is_missing(cell, options.keep_na), bool)
        table.reject(gaps, "has no value", column)
        return column.map(str.strip)
    repeating = [column for column in others if _is_repeating_id(column, model.actual)]
    if options.groups == "" or not repeating:
        return None
    column, advice = repeating[0], 'If the rows are independent, set `groups=""`.'
    are_one = all(_determines(column, c) and _determines(c, column) for c in repeating[1:])
    if not are_one or len(column.labels) < _FEWEST_GROUPS:
        raise ValueError(
            f"Values repeat in {listed(repeating, str)}. If a patient, customer or case has "
            f"several rows, choose the column that names it with `groups=`. {advice}"
        )
    table.summary.append(f"Column {column} repeats, so it was used as the groups. {advice}")
    alone = np.char.add("row ", column.rows.astype(str))  # for rows that have no ID
    return np.where(column.map(is_missing, bool), alone, column.map(str.strip))


def _is_repeating_id(column: Column, actual: Column | None) -> bool:
    if not suggests(column.name, "id", "case") or not column.may_repeat or len(column.labels) < 2:
        return False
    if not any(n > 1 and not is_missing(cell) for cell, n in column.counts.items()):
        return False
    # An index also repeats where tables were joined, but then the truth differs.
    is_same_case = not actual or _determines(column, actual)
    return suggests(column.name, "id") or (is_same_case and len(column.labels) >= _FEWEST_GROUPS)


def _determines(first: Column, second: Column) -> bool:
    return len(set(zip(first.cells, second.cells, strict=True))) == len(first.counts)


def read_counts(table: Table, options: Options, model: Model, others: list[Column]) -> NDArray[Any]:
    """How many cases each row stands for."""
    column = table.column(options.count) if options.count else None
    if not (column := _count_column(table, model, others) if options.count is None else column):
        return np.ones(len(table.rows), dtype=np.int64)
    counts = table.numbers(column)
    table.reject((counts < 0) | (counts % 1 > 0), "is not a count", column)
    if not 0 < (total := counts[~table.bad].sum()) <= MAX_ROWS:
        raise ValueError(f"Column {column} adds up to {total:,.0f}. It must be 1 to {MAX_ROWS:,}.")
    table.summary.append(f'Column {column} counts each row\'s cases. If not, set `count=""`.')
    return np.where(table.bad, 0, counts).astype(np.int64)


def _count_column(table: Table, model: Model, others: list[Column]) -> Column | None:
    """In a table of counts, no two rows are the same but for their counts."""
    found = [
        c for c in others if suggests(c.name, "count") and c.is_numeric and not c.has_fractions
    ]
    if not found or any(suggests(column.name, "id") for column in others):
        return None
    rest = [c for c in table.columns if c not in found and c.name and not c.is_row_counter]
    if len(set(zip(*(column.cells for column in rest), strict=True))) < len(table.rows):
        return None
    if found[1:] or len(rest) > len(model.columns) or any(c.has_fractions for c in rest):
        raise ValueError(
            f"Does {listed(found, str)} say how many cases each row stands for? If so, choose it "
            'with `count=`. If each row is one case, set `count=""`.'
        )
    return found[0]
