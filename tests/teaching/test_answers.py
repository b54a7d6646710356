from functools import cache

import numpy as np
import pytest
from bs4 import BeautifulSoup

import tutorial_lib as tl
from tutorial_lib._util.markup import markdown_to_html
from tutorial_lib.catalogue import CHAPTERS
from tutorial_lib.practice.kinds import Number
from tutorial_lib.teaching.pages import answers


@cache
def key():
    return BeautifulSoup(answers(), "html.parser")


def plain(markdown):
    return BeautifulSoup(markdown_to_html(markdown), "html.parser").text.strip()


@pytest.fixture(params=CHAPTERS)
def chapter(request):
    return CHAPTERS[request.param]


def test_everything_is_there_in_order_and_linked(chapter):
    section = key().find(id=f"chapter-{chapter.number}")
    items = [*chapter.questions, *chapter.exercises]
    assert [article["id"] for article in section.select("article")] == [i.id for i in items]
    assert key().nav.find(href=f"#{section['id']}").text == section.h2.text


def test_the_checker_accepts_each_printed_answer(chapter):
    for exercise in chapter.exercises:
        working = key().find(id=exercise.id).select_one(".working")
        if working.pre:
            names = {"tl": tl, "np": np}
            exec(working.pre.text, names)
            assert exercise.check(names[exercise.variable]).solved, exercise.id
        else:
            assert exercise.check(working.strong.text).solved, exercise.id


def test_every_reason_hint_and_diagnosis_is_printed(chapter):
    for item in [*chapter.questions, *chapter.exercises]:
        wanted = [option.why for option in getattr(item, "options", [])]
        wanted += [mistake.diagnosis for mistake in getattr(item, "mistakes", [])]
        wanted += [condition.advice for condition in getattr(item, "conditions", [])]
        wanted.append(getattr(item, "hint", ""))
        text = key().find(id=item.id).text
        assert [words for words in wanted if plain(words) not in text] == []


def test_a_printed_wrong_number_draws_the_diagnosis_beside_it(chapter):
    for exercise in chapter.exercises:
        if isinstance(exercise, Number):
            listed = key().find(id=exercise.id).select(".working > ul:last-child > li")
            for line, mistake in zip(listed, exercise.mistakes, strict=True):
                assert mistake.diagnosis in exercise.check(eval(line.code.text)).message
