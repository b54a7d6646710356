"""`metrics-course answers`: the key to the notebooks' questions and exercises."""

import argparse
from pathlib import Path
from typing import Any


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "answers",
        help="write the answers to every question and exercise",
        description="Write one web page with the answer to every question and exercise, and the "
        "mistakes that the checker knows. No different file is replaced.",
    )
    parser.add_argument(
        "--out",
        metavar="FILE",
        type=Path,
        default="answers.html",
        help="the page to write (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from ..teaching.pages import answers
    from ..teaching.saving import save

    if arguments.out.suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"The answers are a web page, so give --out a name that ends in .html, not "
            f"{arguments.out}. For a PDF, print the page from a browser."
        )
    save({arguments.out: answers()})
