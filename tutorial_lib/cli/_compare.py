"""`metrics-course compare`: several models, from a file with a column for each."""

import argparse
from typing import Any

from ._report import add_output_flags, add_reading_flags, deliver, reading_options


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "compare",
        help="find out whether one of your models is better than the others",
        description="Compare models on a file with one row for each case, and a column for each "
        "model, or a column that names each row's model.",
    )
    add = add_reading_flags(parser).add_argument
    several: dict[str, Any] = {"metavar": "COL", "nargs": "+", "action": "extend", "default": []}
    add("--predicted", **several, help="each model's predicted classes or quantities")
    add("--score", **several, help="each model's scores for the positive class")
    parser.add_argument(
        "--metric", metavar="NAME", help="what the verdict is on, such as recall, f1 or rmse"
    )
    add_output_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from ..reading.files import read_models
    from ..reporting import ModelComparison
    from ..reporting.comparing.models import judge_files
    from ..reporting.judging.request import Request

    def find() -> ModelComparison:
        options = reading_options(arguments)
        files = read_models(arguments.file, options, arguments.predicted, arguments.score)
        request = Request(
            pos_label=arguments.positive, task=options.task, prevalence=arguments.prevalence
        )
        return ModelComparison(judge_files(files, request, arguments.metric))

    deliver(arguments, find)
