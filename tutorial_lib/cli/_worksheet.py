"""`metrics-course worksheet`: a sheet of problems to print, and its key."""

import argparse
from pathlib import Path
from typing import Any


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "worksheet",
        help="write a printable worksheet and its key",
        description="Write problems for pencil and calculator, a page for each chapter, and a "
        "separate key. Open them in a browser to print them. No different file is replaced.",
    )
    add = parser.add_argument
    add("--seed", metavar="N", type=int, required=True, help="each seed gives other numbers")
    add("--chapters", metavar="N", type=int, nargs="+", help="such as 1 2 3 (default: all)")
    add("--out", metavar="DIR", type=Path, default=".", help="the folder (default: this one)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from ..practice.problems.variants import chapters_with_problems
    from ..teaching.pages import worksheet
    from ..teaching.saving import save

    chapters = chapters_with_problems(arguments.chapters)
    name = f"worksheet-{arguments.seed}"
    if chapters != chapters_with_problems():
        name += "-ch" + "-".join(map(str, chapters))
    sheet, key = worksheet(arguments.seed, chapters)
    save({arguments.out / f"{name}.html": sheet, arguments.out / f"{name}-key.html": key})
