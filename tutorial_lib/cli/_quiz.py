"""`metrics-course quiz`: the worksheets' problems, for Moodle or Canvas to mark."""

import argparse
from pathlib import Path
from typing import Any

_ENDINGS = {"moodle": ".xml", "qti": ".zip"}
_MOST_VARIANTS = 500


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "quiz",
        help="write a quiz to import into Moodle or Canvas",
        description="Write each problem as a pool of variants with different numbers, so that "
        "neighbours get different ones. No different file is replaced.",
    )
    add = parser.add_argument
    add("--format", choices=_ENDINGS, required=True, help="qti is for Canvas")
    add("--chapters", metavar="N", type=int, nargs="+", help="such as 1 2 3 (default: all)")
    add("--variants", metavar="N", type=int, default=20, help="of each problem (default: 20)")
    add("--seed", metavar="N", type=int, default=1, help="each gives other numbers (default: 1)")
    add("--test", choices=["before", "after"], help="one of two matched forms of a short test")
    add("--out", metavar="FILE", type=Path, help="default: quiz.xml, or quiz.zip for qti")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from ..practice.problems.variants import chapters_with_problems
    from ..teaching.quiz import Quiz
    from ..teaching.saving import save

    ending = _ENDINGS[arguments.format]
    out = arguments.out or Path(f"{arguments.test or 'quiz'}{ending}")
    if out.suffix.lower() != ending:
        raise ValueError(f"For {arguments.format}, give --out a name that ends in {ending}.")
    if not 1 <= arguments.variants <= _MOST_VARIANTS:
        raise ValueError(f"--variants must be from 1 to {_MOST_VARIANTS}.")
    chapters = chapters_with_problems(arguments.chapters)
    quiz = Quiz(arguments.seed, chapters, arguments.variants, arguments.test)
    save({out: quiz.to_moodle_xml() if arguments.format == "moodle" else quiz.to_qti_zip()})
