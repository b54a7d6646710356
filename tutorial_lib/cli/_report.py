"""`metrics-course report`: judge a file of predictions."""

from __future__ import annotations

import argparse
import io
import re
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..reading.options import Options
    from ..reporting import ModelComparison, Report

_FLAGS = {"pos_label": "positive"}


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "report",
        help="judge a file of your own model's predictions",
        description="Report on a file with one row for each case. Columns with usual names, such "
        "as actual, predicted and score, are found by themselves.",
    )
    add = add_reading_flags(parser).add_argument
    add("--predicted", metavar="COL", help='the predicted classes or quantities ("" for none)')
    add("--score", metavar="COL", help='the scores for the positive class ("" for none)')
    add("--confidence", metavar="COL", help="the probability of whichever class was predicted")
    add("--classes", metavar="COL", nargs="+", help="a column of probabilities for each class")
    add("--by", metavar="COL", help="also judge each subgroup in this column")
    add = parser.add_argument_group("from scores to decisions").add_argument
    add("--threshold", metavar="SCORE", type=float, help="flag cases that score at least this")
    add("--fp-cost", metavar="COST", type=float, help="the cost of a false alarm")
    add("--fn-cost", metavar="COST", type=float, help="the cost of a miss")
    add_output_flags(parser)
    parser.set_defaults(run=run)


def add_output_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--prevalence", metavar="SHARE", type=float, help="the share of positives in real use")
    add("--json", action="store_true", help="print JSON in place of text")
    add("--html", metavar="OUT", type=Path, help="also write the result as one web page")


def add_reading_flags(parser: argparse.ArgumentParser) -> Any:
    """Add the flags that `compare` has too. Gives the group for columns, to add more to."""
    about = "CSV or similar text, JSON Lines, either one gzipped, xlsx or Parquet"
    parser.add_argument("file", metavar="FILE", type=Path, help=about)
    columns = parser.add_argument_group("columns")
    add = columns.add_argument
    add("--actual", metavar="COL", help="the actual classes or quantities")
    add("--groups", metavar="COL", help='whose each row is ("" if the rows are independent)')
    add("--count", metavar="COL", help='how many cases each row stands for ("" for one)')
    add("--only", metavar="COL=VALUE", action="append", help="read only the rows with this value")
    add = parser.add_argument_group("how the file is read").add_argument
    add("--positive", metavar="LABEL", help="the positive class, unless it is 1 or True")
    add("--task", choices=["binary", "multiclass", "regression"], help="default: go by the values")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--separator", metavar="MARK", help="one character, or tab, semicolon, comma, bar or space")
    add("--encoding", metavar="NAME", help="such as utf-8, cp1250 or shift_jis")
    add("--decimal", metavar="MARK", choices=[".", ","], help="the decimal mark, . or ,")
    add("--keep-case", action=argparse.BooleanOptionalAction, help="Spam and spam are two classes")
    add("--keep-na", action="store_true", help="take NA, null and ? as classes, not as gaps")
    add("--missing-is-wrong", action="store_true", help="count a missing answer as a wrong one")
    add("--drop-bad-rows", action="store_true", help="leave out rows with a missing or odd value")
    return columns


def reading_options(arguments: argparse.Namespace) -> Options:
    """The options among the flags. Lists of several models' columns are not among them."""
    from ..reading.options import Options, selection

    if arguments.positive is not None and arguments.task is None:
        arguments.task = "binary"  # so that a stray third class is named with its row
    given: dict[str, Any] = {
        field.name: getattr(arguments, field.name, None) for field in fields(Options)
    }
    given |= {role: None for role in ("predicted", "score") if isinstance(given[role], list)}
    given["only"] = selection(arguments.only or [])
    return Options(**given)


def run(arguments: argparse.Namespace) -> None:
    from ..reporting import read_predictions, report

    deliver(
        arguments,
        lambda: report(
            read_predictions(arguments.file, **vars(reading_options(arguments))),
            pos_label=arguments.positive,
            threshold=arguments.threshold,
            fp_cost=arguments.fp_cost,
            fn_cost=arguments.fn_cost,
            prevalence=arguments.prevalence,
        ),
    )


def deliver(arguments: argparse.Namespace, find: Callable[[], Report | ModelComparison]) -> None:
    """Give a report or a comparison in the forms asked for, with its advice in terms of flags."""
    from ..reading.advice import reword_options
    from ..reporting.layout.html import check_report_destination

    if arguments.html:
        check_report_destination(arguments.html)  # before the slow part
    try:
        found = find()._with_options_reworded(as_flag)
    except ValueError as error:
        raise ValueError(reword_options(str(error), as_flag)) from None
    if arguments.html:
        found.save(arguments.html)
        print(f"Wrote {arguments.html}", file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a label's letters
    print(found.to_json() if arguments.json else found)


def as_flag(name: str, value: str | bool | None, _as_written: str) -> str:
    flag = ("--no-" if value is False else "--") + _FLAGS.get(name, name).replace("_", "-")
    if not isinstance(value, str):
        return flag
    return f"{flag} {value}" if re.fullmatch(r"[\w=]+", value) else f'{flag} "{value}"'
