import re

import pytest

from tutorial_lib.practice.problems.variants import chapters_with_problems
from tutorial_lib.teaching.pages import answers, worksheet

ALL = chapters_with_problems()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_prints_with_a_heading_on_every_page(page, paper):
    page.set_content(worksheet(1, ALL)[0])
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
    assert pages == page.locator("section").count() >= len(ALL)


def test_the_pages_are_accessible_and_need_no_other_file(page, serious_violations):
    for html in [*worksheet(1, ALL), answers()]:
        page.set_content(html)
        assert page.locator("[src], [href]:not([href^='#'], [href^='data:'])").count() == 0
        assert serious_violations("section:first-of-type, section:nth-of-type(4)") == []
