"""A saved explorer in Chromium, with no Python behind it."""

from pathlib import Path

import ipywidgets as w
import pytest
from playwright.sync_api import expect

import tutorial_lib as tl
from tools.jupyter_driver import Player
from tools.site import any_counts
from tools.site.worker.sketch import sketch


@pytest.fixture
def show(page, tmp_path):
    def show(explorer):
        explorer.save(tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        return Player.on(page)

    return show


def saying(controls, **options):
    figure, _ = tl.plots.new_figure()
    return tl.Explorer(
        figure,
        lambda **values: " ".join(map(str, values.values())),
        controls=controls,
        moving=[],
        description="Nothing.",
        **options,
    )


def test_an_action_works_from_the_present_settings(show):
    controls = {"x": w.IntSlider(1, max=10), "k": w.IntSlider(2, max=10)}
    actions = {"Double": lambda k, **_: {"x": 2 * k}}
    player = show(saying(controls, actions=actions, presets={"Nine": {"x": 9}}))
    player.type("k", 4)
    player.press("Double")
    assert player.readout == "8 4"
    player.type("k", 6)
    player.press("Double")
    expect(player.root).to_contain_text("cannot be set to 12")
    player.press("Nine")
    assert player.readout == "9 2"
    expect(player.root).not_to_contain_text("cannot be set")


def test_a_value_that_cannot_be_taken_is_never_changed_in_silence(show):
    player = show(saying({"x": w.FloatSlider(0.5, min=0, max=1, step=0.1)}))
    for typed, value, note in [
        ("0.33", "0.3", "Moved from 0.33 to 0.3, the nearest value that has a picture."),
        ("0,7", "0.7", ""),
        ("9", "1.0", "Moved from 9 to 1.0, the most that it takes."),
        ("-1", "0.0", "Moved from -1 to 0.0, the least that it takes."),
        ("half", "0.0", "Type a number, such as 0.0."),
    ]:
        player.type("x", typed)
        assert player.readout == value
        expect(player.root.locator(".mc-control .mc-note")).to_have_text(note)
    player.slider("x").press("ArrowRight")
    expect(player.root.locator(".mc-control .mc-note")).to_have_text("")


def test_a_checkbox_has_a_label_to_click_and_a_slider_shows_all_its_words(show):
    words = "a rather long description of the second choice"
    player = show(saying({"on": w.Checkbox(), "how": w.SelectionSlider(options=[words, "b"])}))
    player.root.get_by_text("on", exact=True).click()
    assert player.readout == f"True {words}"
    shown = player.root.get_by_text(words, exact=True)
    assert shown.evaluate("node => node.scrollWidth <= node.clientWidth")


def offer_python(page, in_turn="(name, options) => sketch(options)", why_not=""):
    """The site's script, with this process's Python in place of the site's own."""
    page.expose_function("sketch", lambda options: sketch(**options))
    script = Path(any_counts.__file__).with_name("browser") / "sketch.js"
    stand_ins = f"const inTurn = {in_turn}, whyNoPython = () => {why_not!r};"
    page.add_init_script(stand_ins + script.read_text(encoding="utf-8"))


def drawn(player):
    player.wait_until("current")
    parts = player.root.locator(".mc-moving :is(text, path)")
    widths = parts.evaluate_all("parts => parts.map(part => part.getBoundingClientRect().width)")
    return player.readout, parts.all_text_contents(), widths


@pytest.fixture(scope="module")
def counts_page(tmp_path_factory):
    actions = {"No misses": {"fn": 0}, "Twice": lambda fp, **_: {"fp": 2 * fp}}
    file = tmp_path_factory.mktemp("counts") / "page.html"
    explorer = any_counts.counts(metrics=["mcc", "precision"], actions=actions)
    file.write_text(f'<!doctype html><meta charset="utf-8">{explorer.to_html()}', encoding="utf-8")
    return file.as_uri()


def test_with_python_a_learners_counts_are_drawn_as_in_a_notebook(page, counts_page, as_sent):
    offer_python(page)
    for cells in [(30, 25, 5, 95), (0, 0, 1234, 7), (3, 170, 41, 1)]:
        counts = dict(zip(["tp", "fp", "fn", "tn"], cells, strict=True))
        explorer = tl.explore.counts(metrics=["mcc", "precision"])
        explorer.set(**counts)
        *words, widths = drawn(as_sent(explorer))
        page.goto(counts_page)
        player = Player.on(page)
        for cell, count in counts.items():
            player.type(cell.upper(), count)
        assert drawn(player) == (*words, pytest.approx(widths, abs=0.3))
    player.press("Twice")
    expect(player.root).to_contain_text("works only while every slider is on one of its steps")
    player.press("No misses")
    assert "3 of 3 positive cases and wrongly flags 170 of 171" in player.readout


@pytest.mark.parametrize(
    "python", [{"why_not": "There is none."}, {"in_turn": "() => Promise.reject(new Error())"}]
)
def test_with_no_python_a_count_is_moved_and_the_page_says_so(page, counts_page, python):
    offer_python(page, **python)
    page.goto(counts_page)
    player = Player.on(page)
    player.type("TN", 97)
    expect(player.root).to_contain_text("Moved from 97 to 100")
    assert "10 of 110 negative cases" in player.readout


def test_an_action_changes_all_that_it_should_or_nothing(show):
    twice = {"Twice": lambda tp, fn, **_: {"tp": 2 * tp, "fn": 2 * fn}}
    player = show(tl.explore.counts(tp=40, fn=10, fp=35, tn=65, metrics=["tpr"], actions=twice))
    for caught in (80, 160, 160):
        player.press("Twice")
        assert f"{caught} / ({caught} + {caught // 4}) = 0.800" in player.readout
    expect(player.root).to_contain_text("Press Reset")


def test_where_scripts_are_barred_a_saved_page_says_what_to_press(browser, tmp_path):
    saying({"n": w.IntSlider()}).save(tmp_path / "page.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "page.html").as_uri())
        said = page.locator("main").inner_text()
    assert said.count("Nothing.") == 1 and "Trust HTML" in said
