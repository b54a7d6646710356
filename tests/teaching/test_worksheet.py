"""Each key is marked by solving the sheet again, from its printed text, with scikit-learn."""

import hashlib
import math
import re
from functools import cache

import numpy as np
import pytest
from bs4 import BeautifulSoup

from tests.teaching.solutions import SOLUTIONS
from tests.teaching.solutions.printed import NUMBER, Printed, read_number
from tutorial_chapters.working import as_by_hand
from tutorial_lib.practice.problems.variants import chapters_with_problems
from tutorial_lib.teaching.pages import worksheet

SEEDS = [*range(37), -1, 2026, 10**30]
ALL = chapters_with_problems()


def articles(page):
    found = BeautifulSoup(page, "html.parser").select("article")
    return {article["id"].removeprefix("problem-"): article for article in found}


@cache
def printed(seed):
    return tuple(map(articles, worksheet(seed, ALL)))


def test_chapters_one_to_ten_have_problems_and_all_are_marked():
    assert list(range(1, 11)) == ALL[:10]
    assert list(printed(0)[0]) == list(printed(0)[1]) == list(SOLUTIONS)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("label", SOLUTIONS)
def test_the_key_agrees_with_an_independent_solution(label):
    for seed in SEEDS:
        sheet, key = (page[label] for page in printed(seed))
        results = [bold.text for bold in key.select("strong")]
        results = [read_number(text) if NUMBER.fullmatch(text) else text for text in results]
        assert results == pytest.approx(SOLUTIONS[label](Printed(sheet)), abs=0.000501), seed


def calculate(written):
    for printed_as, python in {"×": "*", "−": "-", ",": ""}.items():
        written = written.replace(printed_as, python)
    written = re.sub(r"(√|ln) ?([\d.]+)", r"\1(\2)", written).replace("√", "sqrt")
    return eval(written, {"sqrt": math.sqrt, "ln": math.log})


def test_the_working_comes_to_the_result():
    sums = [
        found
        for seed in SEEDS
        for article in printed(seed)[1].values()
        for line in article.select(".working p")
        for found in re.findall(
            rf"(?:^|= )((?:[-−+×/√()\d., ]|ln)+) = ({NUMBER.pattern})", line.text
        )
    ]
    assert len(sums) > 50 * len(SEEDS)
    for written, result in sums:
        assert calculate(written) == pytest.approx(read_number(result), abs=0.0015), written


def test_the_key_repeats_the_sheet_and_the_sheet_gives_nothing_away():
    for label, sheet in printed(0)[0].items():
        key = articles(worksheet(0, [int(label.split(".")[0])])[1])[label]
        for working in key.select(".working"):
            working.decompose()
        assert sheet.text == key.text
        assert not sheet.select("strong, .working, polyline")
        assert all(part.select(".line, svg") for part in sheet.select("li"))


def test_the_drawn_curve_has_the_area_that_the_key_gives():
    for seed in SEEDS:
        key = printed(seed)[1]["4.1"]
        x, y = np.array([p.split(",") for p in key.polyline["points"].split()], dtype=float).T
        area = np.trapezoid((y[0] - y) / np.ptp(y), (x - x[0]) / np.ptp(x))
        assert area == pytest.approx(float(key.select("strong")[1].text))


@pytest.mark.parametrize("label", SOLUTIONS)
def test_seeds_give_different_numbers(label):
    assert len({printed(seed)[0][label].text for seed in SEEDS}) > len(SEEDS) / 2


@pytest.mark.parametrize("label", ["2.1", "2.2", "3.1", "5.1", "6.1", "6.2", "8.2", "10.1", "10.2"])
def test_a_verdict_cannot_be_copied_from_another_seed(label):
    bold = [each.text for seed in SEEDS for each in printed(seed)[1][label].select("strong")]
    assert len({text for text in bold if not NUMBER.fullmatch(text)}) == 2


def test_a_chapter_is_the_same_whichever_others_are_chosen():
    for page, whole in zip(worksheet(5, [9, 4]), printed(5), strict=True):
        assert articles(page) == {label: whole[label] for label in ["9.1", "4.1", "4.2"]}


def test_a_seed_gives_the_numbers_that_it_always_has():
    """A teacher must be able to make the key to a sheet that was printed elsewhere."""
    released = [
        "1.1",
        "1.2",
        "2.1",
        "2.2",
        "3.1",
        "3.2",
        "4.1",
        "4.2",
        "5.1",
        "5.2",
        "6.1",
        "6.2",
        "7.1",
        "8.1",
        "8.2",
        "9.1",
        "10.1",
        "10.2",
    ]
    text = " ".join(printed(seed)[0][label].text for seed in range(5) for label in released)
    digest = hashlib.sha256(" ".join(NUMBER.findall(text)).encode()).hexdigest()
    assert digest[:12] == "47b6acae8fc0"


def test_every_chapter_of_both_pages_shows_the_seed():
    for page in worksheet(4711, ALL):
        assert page.count("seed 4711") == page.count("<section>") >= len(ALL)


@pytest.mark.parametrize(
    ("value", "written"),
    [(0.0625, "0.063"), (0.0625 - 1e-16, "0.063"), (-0.0001, "0"), (-1.5, "−1.5"), (1200, "1,200")],
)
def test_numbers_are_rounded_as_by_hand(value, written):
    assert as_by_hand(value) == written
