"""What a learner did is there in the next kernel, whatever befalls the file."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tutorial_lib as tl
from tutorial_lib.catalogue import BY_NUMBER, CHAPTERS
from tutorial_lib.practice import _store, check, hint, progress, question, solution, tally
from tutorial_lib.practice.kinds import Mistake, Number, Option, Question
from tutorial_lib.practice.records import Progress

ID, RIGHT, ERROR_RATE = "first-accuracy", 34 / 40, 6 / 40
VERSION_1 = Path(__file__).with_name("progress-version-1.json")


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    path = tmp_path / "José" / "progress.json"
    path.parent.mkdir()
    monkeypatch.setenv("METRICS_COURSE_PROGRESS", str(path))
    return path


def next_day():
    _store._store_named.cache_clear()


def stored(file, kind="exercises", id=ID):
    return json.loads(file.read_bytes())[kind][id]


def solve(exercise):
    names = {"np": np, "tl": tl}
    exec(exercise.solution_code(), names)
    assert check(exercise.id, names[exercise.variable]).solved


def test_tries_help_and_the_named_mistake_are_kept(file):
    mistake = check(ID, ERROR_RATE).mistake
    hint(ID)
    solution(ID)
    check(ID, RIGHT)
    record = stored(file)
    assert record["right_at"] > record["wrong_at"] > "2026"
    assert (record["tries"], record["hint_seen"], record["solution_seen"]) == (2, True, True)
    assert mistake and record["mistakes"] == {mistake: 1}


def test_solved_stays_solved_on_another_day():
    assert tally(0).heading == "Solved 0 of 1"
    assert "**not attempted**" in tally(0).message
    check(ID, ERROR_RATE)
    assert "**not yet**" in tally(0).message
    check(ID, RIGHT)
    for later in (..., ERROR_RATE):
        next_day()
        check(ID, later)
        assert repr(tally(0)) == "Solved 1 of 1\n1. Your first metric: **solved**"


def test_running_a_notebook_again_is_no_new_try(file):
    def day():
        next_day()
        check(ID, ERROR_RATE)
        check("precision-as-a-function", lambda *_: 0.123)
        return file.read_bytes()

    assert day() == day()
    check(ID, 7)
    check(ID, 8)
    assert stored(file)["tries"] == 3


def test_reading_and_untouched_starters_write_nothing(file):
    for exercise in BY_NUMBER[3].exercises:
        names = {"tl": tl}
        exec(exercise.starter_code(), names)
        check(exercise.id, names[exercise.variable])
    tally(3), progress(), question("where-f1-peaks"), tl.practice.review()
    assert list(file.parent.iterdir()) == []


def test_the_file_is_in_the_home_folder_unless_named(tmp_path, monkeypatch):
    monkeypatch.delenv("METRICS_COURSE_PROGRESS")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    next_day()
    check(ID, RIGHT)
    next_day()
    assert stored(tmp_path / "metrics-course-progress.json")["tries"] == 1


def test_deleting_the_file_starts_afresh_at_once(file):
    check(ID, RIGHT)
    file.unlink()
    assert tally(0).heading == "Solved 0 of 1"


def test_kernels_that_write_at_once_lose_nothing(file):
    code = (
        "import sys; from tutorial_lib.practice import check\n"
        "check('first-accuracy', ...); print(flush=True); input()\n"
        "for n in range(25): check('first-accuracy', f'{sys.argv[1]}{n}')"
    )
    kernels = [
        subprocess.Popen(
            [sys.executable, "-c", code, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        for name in "12"
    ]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    assert [kernel.communicate()[0] for kernel in kernels] == [b"", b""]
    assert stored(file)["tries"] == 50


HEAD = '{"format": "metrics-course-progress", "version": 1, '
DAMAGED = {
    "empty": b"",
    "cut short": VERSION_1.read_bytes()[:200],
    "binary": bytes(range(256)),
    "a list": b"[]",
    "another kind of JSON": b'{"cells": []}',
    "deeply nested": b"[" * 100_000,
    "no version": b'{"format": "metrics-course-progress"}',
    "a list of exercises": (HEAD + '"exercises": []}').encode(),
    "a number for a name": (HEAD + '"name": 3}').encode(),
    "text for a count": (HEAD + '"exercises": {"a": {"tries": "3"}}}').encode(),
    "text for a mistake's count": (HEAD + '"problems": {"a": {"mistakes": {"b": "c"}}}}').encode(),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_file_is_set_aside_each_time(file, name, capsys):
    for time in (1, 2):
        file.write_bytes(DAMAGED[name])
        assert check(ID, RIGHT).solved
        assert f"progress.json.damaged-{time}" in capsys.readouterr().out
    assert [path.read_bytes() for path in file.parent.glob("*.damaged-*")] == [DAMAGED[name]] * 2
    assert stored(file)["tries"] == 1


@pytest.mark.parametrize("trouble", ["a later version", "a folder", "no such place"])
def test_a_file_that_cannot_be_written_gives_one_note(file, trouble, capsys):
    later = b'{"format": "metrics-course-progress", "version": 2}'
    if trouble == "a later version":
        file.write_bytes(later)
    elif trouble == "a folder":
        file.mkdir()
    else:
        file.parent.rmdir()
        file.parent.touch()
    check(ID, ERROR_RATE), check(ID, RIGHT), hint(ID)
    assert tally(0).heading == "Solved 1 of 1"
    assert capsys.readouterr().out.count("Your progress is not being saved") == 1
    assert trouble != "a later version" or file.read_bytes() == later


def test_trouble_goes_to_the_browser_only_while_a_widget_answers_it(file, capsys):
    widget, sent = question("where-f1-peaks"), []
    widget.send = sent.append
    file.write_bytes(b"{")
    widget._reply(widget, {"letter": "A", "at": ""}, [])
    assert "damaged-1" in sent[0]["trouble"] and capsys.readouterr().out == ""
    file.write_bytes(b"{")
    tally(0)
    assert "damaged-2" in capsys.readouterr().out and len(sent) == 1


def test_what_could_not_be_saved_is_saved_when_it_can_be(file):
    file.mkdir()
    check(ID, RIGHT)
    file.rmdir()
    hint(ID)
    next_day()
    assert tally(0).heading == "Solved 1 of 1"


def test_a_version_1_file_opens_whole_and_keeps_ids_that_we_do_not_know(file):
    file.write_bytes(VERSION_1.read_bytes())
    assert tally(0).heading == "Solved 1 of 1"
    assert question("perfect-on-seen-cases")._answer == "A"
    hint("precision-by-hand")
    now = json.loads(file.read_bytes())
    assert now["exercises"].pop("precision-by-hand") == {"hint_seen": True}
    assert now == json.loads(VERSION_1.read_bytes())


def test_merging_loses_nothing_in_either_order_and_can_be_repeated():
    def both():
        other = Progress()
        other.exercises[ID].add_try("later", right=False, mistake="slip")
        return Progress.from_json(VERSION_1.read_bytes()), other

    (first, second), (third, fourth) = both(), both()
    third.exercises[ID].wrong_at = first.exercises[ID].wrong_at = "2000"
    fourth.exercises[ID].wrong_at = second.exercises[ID].wrong_at = "3000"
    first.merge(second), first.merge(second), fourth.merge(third)
    assert first == fourth
    assert first.exercises[ID].solved
    assert first.exercises[ID].mistakes == {"error-rate-for-accuracy": 1, "slip": 1}


def test_the_overview_counts_each_chapter_and_says_where_to_go():
    assert "**Next:** begin chapter 0, *Start here* (`00_start_here.ipynb`)." in progress().message
    first, second, *rest = BY_NUMBER[3].core_exercises
    solve(first)
    assert "chapter 3, *Precision, recall and F1*" in progress().message
    assert f"Exercise 2, *{second.title}*, is still to solve." in progress().message
    assert f"| 3. Precision, recall and F1 | 1 of {len(rest) + 2} | 0 of " in progress().message
    assert tally(3).heading == f"Solved 1 of {len(rest) + 2} in the core"
    for exercise in [second, *rest]:
        solve(exercise)
    assert "begin chapter 4" in progress().message
    assert "| 3. Precision, recall and F1 | finished | 0 of " in progress().message
    assert progress().heading == f"You have solved {len(rest) + 2} exercises"
    assert tally(3).heading == "You have finished this chapter's core"


def test_whoever_has_done_the_first_six_cores_is_told_that_they_have_finished(file):
    *most, last = [each for number in range(1, 7) for each in BY_NUMBER[number].core_exercises]
    done = Progress()
    for exercise in most:
        done.exercises[exercise.id].add_try("x", right=True)
    file.write_text(done.to_json())
    assert "finished" not in progress().heading
    solve(last)
    assert progress().heading.startswith("You have finished the core of the course")
    assert "begin chapter 7" in progress().message


def test_an_answer_that_cannot_be_read_is_no_try(file):
    assert "Write decimals with a point" in check(ID, "0,85").message
    assert not file.exists()


@pytest.mark.parametrize(("solution_first", "marked"), [(True, [ID]), (False, [])])
def test_a_solve_that_came_after_the_solution_is_marked(file, solution_first, marked):
    if not solution_first:
        check(ID, RIGHT)
    solution(ID), check(ID, "34 / 40"), check(ID, RIGHT)
    assert Progress.from_json(file.read_bytes()).solved_after_solution == marked


def test_a_name_and_typed_answers_are_kept_and_the_later_answer_wins(file, tmp_path):
    def export(text, at):
        site = Progress(name="Bo", answers={ID: text})
        site.exercises[ID].add_try(text, right=False, at=at)
        (tmp_path / "site.json").write_text(site.to_json())
        progress(add=tmp_path / "site.json")
        kept = Progress.from_json(file.read_bytes())
        return kept.name, kept.answers[ID]

    assert [export("b", "2"), export("a", "1"), export("c", "3")] == [
        ("Bo", "b"),
        ("Bo", "b"),
        ("Bo", "c"),
    ]


if os.name == "posix":

    def test_progress_is_saved_on_a_disk_without_locks(file, monkeypatch, capsys):
        def refuse(*_):
            raise OSError(errno.ENOLCK, "No locks available")

        monkeypatch.setattr("fcntl.flock", refuse)
        check(ID, RIGHT)
        assert stored(file)["tries"] == 1
        assert capsys.readouterr().out == ""


def test_a_finished_course_points_to_review(file):
    done = Progress()
    for chapter in CHAPTERS.values():
        for exercise in chapter.exercises:
            done.exercises[exercise.id].add_try("x", right=True)
    file.write_text(done.to_json())
    assert "you have finished the course" in progress().message


def test_a_teachers_own_items_work_like_ours_and_are_filed_apart(capsys):
    own = Number(
        id=ID,
        prompt="Half of 9?",
        hint="Divide.",
        answer=4.5,
        mistakes=[Mistake(18, "You doubled it.", id="doubled")],
    )
    assert check(own, 18).mistake == "doubled"
    hint(own), solution(own)
    assert "Divide." in capsys.readouterr().out
    assert check(own, "9/2").solved
    assert (tally([own, ID]).heading, tally(0).heading) == ("Solved 1 of 2", "Solved 0 of 1")
    options = [Option("Up", "It rises.", right=True), Option("Down", "It does not fall.")]
    asked = Question(id="way", prompt="Which way?", options=options)
    assert "Which way?" in repr(question(asked))
    with pytest.raises(ValueError, match=r"use tl.practice.question\("):
        check(asked, "A")
