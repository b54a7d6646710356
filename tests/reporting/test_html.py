"""Users' text stays text, and no file is lost."""

import ast
import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import tutorial_lib as tl
from tutorial_lib.reporting.layout import plots as _plots

pytestmark = pytest.mark.filterwarnings("error")
LABELS = ["<b>R&D", r"$\x$", "猫"]


def picture(found, number=0):
    return [section.picture for section in found._document() if section.picture][number](_plots)


@pytest.mark.parametrize("k", [2, 3])
def test_labels_and_column_names_are_escaped(read, k):
    rows = "".join(f"{label},{LABELS[0]}\n" for label in LABELS[:k])
    file = read("<i>truth,predicted\n" + rows, actual="<i>truth")
    html = tl.report(file, pos_label=LABELS[0] if k == 2 else None).to_html()
    assert "&lt;b&gt;R&amp;D" in html
    assert "&lt;i&gt;truth" in html
    assert "<b>" not in html
    assert "<i>" not in html


def test_plots_show_labels_as_typed_or_else_number_them():
    def ticks(labels):
        figure = picture(tl.report(labels, labels))
        figure.draw_without_rendering()
        return [tick.get_text() for tick in figure.axes[0].get_yticklabels()]

    assert ticks([r"$\x$", "<b>", "a&b"]) == [r"$\x$", "<b>", "a&b"]
    assert ticks(LABELS) == ["#1", "#2", "#3"]


def test_chapters_are_linked_only_where_they_lie(tmp_path, monkeypatch):
    found = tl.report([1, 0], [0, 0])
    monkeypatch.chdir(tmp_path)
    assert "href" not in found._still_html()
    (tmp_path / "11_your_own_model.ipynb").touch()
    assert 'href="02_accuracy.ipynb"' in found._still_html()
    assert "href" not in found.to_html()
    assert "chapter 2 (Accuracy)" in found.to_html()


def test_save_replaces_a_report_but_nothing_else(tmp_path):
    page, notes = tmp_path / "report.html", tmp_path / "notes.html"
    notes.write_text("mine", encoding="utf-8")
    tl.report([1, 0], [0, 0]).save(page)
    second = tl.report([1, 0, 1], [0, 0, 1])
    second.save(page)
    assert "Report on 3 cases" in page.read_text(encoding="utf-8")
    with pytest.raises(FileExistsError, match="not an earlier report"):
        second.save(notes)
    assert notes.read_text(encoding="utf-8") == "mine"


def test_save_replaces_a_page_from_the_first_release(tmp_path):
    page = tmp_path / "report.html"
    page.write_bytes(
        b'<!doctype html><html lang="en"><head><meta name="generator" content="metrics-course">'
        b'<meta charset="utf-8"><meta name="viewport" content="width=device-width, '
        b'initial-scale=1"><link rel="icon" href="data:,"><title>Report on 2 cases</title>'
    )
    tl.report([1, 0, 1], [0, 0, 1]).save(page)
    assert "<title>Report on 3 cases</title>" in page.read_text(encoding="utf-8")


def test_a_full_disk_leaves_the_earlier_report(tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    found, page = tl.report([1, 0], [0, 0]), tmp_path / "report.html"
    found.save(page)
    earlier = page.read_bytes()
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(OSError, match="Could not write .*report.html: No space left"):
        tl.report([1, 0, 1], [0, 0, 1]).save(page)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [earlier]


def test_text_and_json_do_not_load_matplotlib():
    code = """
import sys, tutorial_lib as tl
for found in [
    tl.report([1, 0, 1], y_score=[0.9, 0.2, 0.4]),
    tl.report(list("abc"), list("abb")),
    tl.report([0.5, 2, 9], [1, 2, 8]),
    tl.compare([0.5, 2, 9], {"a": [1, 2, 8], "b": [0, 4, 4]}),
]:
    repr(found), found.to_json()
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "tutorial_lib.reporting.layout.text" in run.stdout.split()
    assert "matplotlib" not in run.stdout.split()


def test_subgroups_are_shown_with_their_sizes_and_intervals():
    by = ["<i>north"] * 4 + ["south"] * 2
    found = tl.report([1, 1, 0, 0, 0, 0], [1, 0, 0, 0, 0, 1], by=by)
    recall = found.subgroups["<i>north"].intervals["recall"]
    text = " ".join(repr(found).split())
    assert "Subgroup Cases Positive <i>north 4 2 (50.0%) south 2 0 (0.0%)" in text
    assert f"{recall.low:.3f} to {recall.high:.3f}" in text
    assert "Among 2 subgroups, luck could explain the gaps" in text
    assert 'For "south": Recall is undefined because there are no actual positives' in repr(found)
    html = found._still_html()
    assert "&lt;i&gt;north" in html
    assert html.count("<img") == 2
    north, south = json.loads(found.to_json())["subgroups"]
    assert (north["subgroup"], north["n"], north["metrics"]["recall"]) == ("<i>north", 4, 0.5)
    assert south["intervals"]["recall"] is None


def test_a_doubtful_interval_is_starred_and_explained():
    found = tl.report([0.5, 2, 9], [1, 2, 8])
    assert f"to {found.intervals['mae'].high:.4g}*" in repr(found)
    assert "* MAE, RMSE, MSE, R² and Mean error. It may be too narrow" in repr(found)


def test_a_real_gap_is_not_called_luck():
    found = tl.report([1, 0] * 100, [1, 0] * 50 + [0, 0] * 50, by=np.repeat(["a", "b"], 100))
    assert "At least one gap here is more than luck explains" in repr(found)
    assert "luck could explain" not in repr(found)


def test_a_threshold_from_costs_is_short_and_gives_the_same_counts_when_typed():
    actual, scores = [0, 0, 1, 1], [0.1, 0.2512345678, 0.26016219024574012, 0.9]
    found = tl.report(actual, y_score=scores, fp_cost=1, fn_cost=3)
    assert "is at least 0.26, which" in json.loads(found.to_json())["summary"]
    assert found.confusion == tl.report(actual, y_score=scores, threshold=0.26).confusion


def test_on_a_phone_the_names_of_many_classes_do_not_overlap():
    labels = ["heed", "hid", "head", "had", "hard", "hud", "hod", "hoard", "hood", "who'd", "heard"]
    figure = picture(tl.report(labels, labels))
    _plots.stack_for_a_phone(figure)
    figure.draw_without_rendering()
    boxes = [label.get_window_extent() for label in figure.axes[0].get_xticklabels()]
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * len(labels)


def test_small_risks_are_spread_over_the_reliability_diagram():
    scores = np.linspace(0.001, 0.01, 1000)
    ax = picture(tl.report(np.arange(1000) % 100 == 0, y_score=scores)).axes[2]
    assert ax.get_xlim() == (0, 0.01)
    assert ax.lines[-1].get_xdata()[[0, -1]] == pytest.approx([0.0015, 0.0095], abs=0.0006)


def test_each_cause_of_doubt_has_one_footnote_that_names_its_metrics():
    random = np.random.default_rng(0)
    risk, people = random.random(900), np.arange(900) // 5
    found = tl.report(random.random(900) < risk, y_score=risk, groups=people, by=people % 9)
    (main,) = (section for section in found._document() if section.heading == "Subgroups")
    (note,) = (block for block in main.blocks if str(block).startswith("*"))
    assert note.startswith("* Recall, Specificity, Precision and ROC AUC")
    assert "fewer than 30 groups" in note


def test_an_end_next_to_1_is_rounded_but_a_narrow_interval_keeps_its_digits():
    truth = np.arange(120) % 2
    nearly = np.append(1, truth[1:])
    assert "0.9999" not in str(tl.report(truth, nearly, groups=np.arange(120) // 10))
    truth = np.arange(200_000) % 2
    assert "0.99997 to " in str(tl.report(truth, np.append(1, truth[1:])))


@pytest.mark.parametrize(
    "names", [["-3", "-1", "2", "2.5", "10"], ["5-9", "10-14", "100+"], ["ward 9", "ward 10"]]
)
def test_subgroups_named_by_numbers_are_in_their_order(names):
    by = np.repeat(names[::-1], np.arange(len(names)) + 2)
    found = tl.report(np.arange(len(by)) / 3, np.zeros(len(by)), by=by)
    assert list(found.subgroups) == names
    assert found.subgroups[names[-1]].n == 2


def test_no_control_character_reaches_a_terminal():
    labels = pd.Series(["a\x1b[2J", "b\x07\r", "c\x9b"] * 4, name="x\x1b]0;")
    found = tl.report(labels, labels[::-1].to_numpy(), by=labels)
    for text in (str(found), repr(found.confusion), found.to_json()):
        assert text.replace("\n", "").isprintable()
    assert r"a\x1b[2J" in str(found)


def test_on_a_phone_no_caption_is_clipped():
    risk = np.linspace(0.01, 0.99, 40)
    found = tl.report(np.arange(40) % 2, y_score=risk, prevalence=0.01, by=risk > 0.5)
    for figure in (picture(found), picture(found, 1)):
        _plots.stack_for_a_phone(figure)
        figure.draw_without_rendering()
        (caption,) = figure.texts
        assert caption.get_window_extent().width < figure.bbox.width


def test_what_lays_out_does_not_judge_and_the_reverse():
    def imports(folder):
        files = (Path(tl.reporting.__file__).parent / folder).glob("*.py")
        nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
        return {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}

    for module in imports("judging") | imports("comparing"):
        assert not module.startswith(("layout", "explore", "plots", "matplotlib"))
    assert {module for module in imports("layout") if module.startswith("judging")} == {
        "judging.cases",
        "judging.findings",
    }
