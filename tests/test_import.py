"""Importing the library is cheap and changes nothing."""

import subprocess
import sys

import pytest

import tutorial_lib as tl

HEAVY = {"matplotlib", "pandas", "scipy", "sklearn", "ipywidgets", "anywidget", "IPython"}


def output_of(code):
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stderr == ""
    return run.stdout.split()


def test_importing_and_scoring_load_only_numpy():
    loaded = output_of(
        "import sys, tutorial_lib as tl; dir(tl); tl.f1([0, 1], [0, 1]); print(*sys.modules)"
    )
    assert "numpy" in loaded
    assert not HEAVY & set(loaded)


def test_importing_changes_no_global_setting():
    assert output_of(
        "import warnings, numpy as np\n"
        "state = lambda: repr((warnings.filters, np.geterr(), np.get_printoptions()))\n"
        "before = state()\n"
        "import tutorial_lib\n"
        "print(before == state())"
    ) == ["True"]


@pytest.mark.parametrize("name", tl.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(tl, name).__doc__
    assert name in dir(tl)


def test_every_metric_is_offered_at_the_top():
    assert set(tl.metrics.__all__) < set(tl.__all__)


def test_a_misspelt_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="acuracy"):
        _ = tl.acuracy


def test_every_checker_and_problem_needs_only_what_the_browser_has():
    loaded = output_of(
        "import sys\n"
        "from tutorial_lib.catalogue import CHAPTERS\n"
        "from tutorial_lib.practice.problems.variants import pools\n"
        "from tools.site.worker import requests\n"
        "for pool in pools([c.number for c in CHAPTERS.values() if c.problems]):\n"
        "    next(pool.variants(0)).check(1)\n"
        "exercises = [each for chapter in CHAPTERS.values() for each in chapter.exercises]\n"
        "[each.solution_markdown() for each in exercises if not each.needs_scikit_learn]\n"
        "print(*sys.modules)"
    )
    assert not HEAVY & set(loaded)
