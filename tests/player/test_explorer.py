import base64
import json
import re
import zlib
from pathlib import Path

import ipywidgets as w
import pytest
from matplotlib import pyplot

import tutorial_lib as tl


def build(update=None, **changes):
    figure, (ax,) = tl.plots.new_figure()
    ax.set(xlim=(0, 1), ylim=(0, 1))
    label = ax.text(0.5, 0.5, "")

    def show(**values):
        label.set_text(repr(values))
        return update(ax, **values) if update else repr(values)

    options = {
        "controls": {"x": w.FloatSlider(0.5, min=0, max=1, step=0.1)},
        "moving": [label],
        "description": "A label.",
    }
    return tl.Explorer(figure, show, **options | changes)


def opening(explorer):
    return json.loads(zlib.decompress(explorer._opening))


def on_page(explorer):
    payload = re.search(r'data-explorer="([^"]+)"', explorer.to_html())[1]
    return json.loads(zlib.decompress(base64.b64decode(payload)))


def test_the_example_in_the_docs_works_and_leaves_no_pyplot_figure():
    page = Path(__file__).parents[2] / "docs/writing-an-explorer.md"
    code = re.search(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S)[1]
    names, before = {}, pyplot.get_fignums()
    exec(code.replace("tl.Explorer(", "explorer = tl.Explorer("), names)
    assert names["explorer"].readout == "MAE = 2.25 days"
    names["explorer"].set(guess=0)
    assert names["explorer"].readout == "MAE = 4.75 days"
    assert pyplot.get_fignums() == before


def test_update_gets_the_decimal_that_the_slider_shows():
    explorer = build()
    explorer.controls["x"].value = 0.1 + 0.1 + 0.1
    assert explorer.values == {"x": 0.3}
    assert "{'x': 0.3}" in opening(explorer)["batches"][0]["parts"]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"x": 0.33}, "nearest value is 0.3"),
        ({"x": 7}, "runs from 0.0 to 1.0"),
        ({"x": "high"}, "takes a number"),
        ({"x": float("nan")}, "takes a number"),
        ({"x": 0.2, "y": 1}, "no control called 'y'"),
    ],
)
def test_a_refused_value_moves_nothing(values, message):
    explorer = build()
    with pytest.raises(ValueError, match=message):
        explorer.set(**values)
    assert explorer.values == {"x": 0.5}


@pytest.mark.parametrize(
    ("control", "message"),
    [
        (w.Text(), "is a Text"),
        (w.IntSlider(max=10_000), "10,001 positions"),
        (w.IntSlider(max=10, step=3), "whole steps of 3"),
        (w.FloatSlider(0.25, max=1, step=0.1), "cannot be set to 0.25"),
    ],
)
def test_unusable_controls_are_named(control, message):
    with pytest.raises((TypeError, ValueError), match=message):
        build(controls={"x": control})


@pytest.mark.parametrize(
    "change",
    [lambda ax, x: ax.set_title(x), lambda ax, x: ax.set_xlim(0, x), lambda ax, x: ax.plot([x])],
)
def test_changing_a_still_part_is_an_error(change):
    with pytest.raises(ValueError, match="not in `moving`"):
        build(change)


def test_an_error_at_one_position_spoils_only_that_frame():
    frames = opening(build(lambda ax, x: f"{1 / x}"))["batches"][0]["frames"]
    assert frames[0].startswith("ZeroDivisionError")
    assert all(isinstance(frame, list) for frame in frames[1:])


def test_frames_sent_are_a_sum_of_steps_and_not_a_product():
    controls = {name: w.IntSlider(5, max=20) for name in "abc"}
    assert [len(batch["frames"]) for batch in opening(build(controls=controls))["batches"]] == [
        21
    ] * 3


def test_a_page_thins_sliders_but_keeps_ends_start_and_presets():
    controls = {name: w.IntSlider(37, max=100) for name in "abc"}
    controls |= {"menu": w.Dropdown(options=["p", "q", "r"]), "box": w.Checkbox()}
    scene = on_page(build(controls=controls, presets={"Odd": {"b": 83}}))
    assert 3000 < len(scene["batches"][0]["frames"]) <= 8000
    assert {"0", "37", "83", "100"} <= set(scene["controls"][1]["labels"])
    assert scene["controls"][3]["labels"] == ["p", "q", "r"]


def test_the_output_has_a_still_picture_and_stable_text():
    explorer = build()
    data, _ = explorer._repr_mimebundle_()
    assert data["text/plain"] == "Explorer: A label."
    assert base64.b64decode(data["image/png"]).startswith(b"\x89PNG")
    explorer.set(x=1)
    assert explorer._repr_mimebundle_()[0]["image/png"] != data["image/png"]


def test_closing_leaves_no_widget_behind():
    before = set(w.widgets.widget._instances)
    explorer = build()
    explorer.close()
    assert set(w.widgets.widget._instances) <= before
    with pytest.raises(RuntimeError, match="closed"):
        explorer.to_html()


def two_sliders():
    return {"x": w.FloatSlider(0.5, min=0, max=1, step=0.1), "n": w.IntSlider(2, max=10)}


def test_an_action_works_from_the_present_settings_and_a_preset_replaces_them():
    explorer = build(
        controls=two_sliders(),
        actions={"Match": lambda n, **_: {"x": n / 10}, "Top": {"x": 1}},
        presets={"Low": {"x": 0}},
    )
    explorer.set(n=7)
    for label, x, n in [("Match", 0.7, 7), ("Top", 1, 7), ("Low", 0, 2), ("Reset", 0.5, 2)]:
        explorer.press(label)
        assert explorer.values == {"x": x, "n": n}
    with pytest.raises(ValueError, match="'Match', 'Top', 'Low', 'Reset'"):
        explorer.press("match")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": {"Go": lambda x: 0.3}}, "must give a dict"),
        ({"actions": {"Go": {"x": 0.33}}}, "nearest value is 0.3"),
        ({"actions": {"Reset": {"x": 0}}}, "Two buttons"),
        ({"typed": {"y": (0, 1)}}, "no control called 'y'"),
        ({"typed": {"x": (0, 0.5)}}, "take in both its ends"),
        ({"typed": {"x": (0, float("inf"))}}, "finite limits"),
        ({"keep": {"x": [0.33]}}, "cannot be set to 0.33"),
    ],
)
def test_unusable_options_are_named(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        build(**options)


def test_a_typed_slider_takes_any_number_within_its_limits_until_it_is_moved():
    explorer = build(controls=two_sliders(), typed={"x": (0, 2), "n": (0, 1000)})
    explorer.set(x=0.333)
    explorer.set(n=130)
    assert explorer.readout == "{'x': 0.333, 'n': 130}"
    assert on_page(explorer)["position"] == [0.333, 130]
    assert on_page(explorer)["controls"][1]["labels"][-2:] == ["10", "130"]
    for refused in (2.5, -1, 1001, "7"):
        with pytest.raises(ValueError, match="whole number from 0 to 1,000"):
            explorer.set(n=refused)
    explorer.controls["n"].value = 9
    explorer.controls["n"].value = 10
    assert explorer.values == {"x": 0.333, "n": 10}


def test_a_thinned_page_keeps_round_values_and_those_asked_for():
    controls = {name: w.FloatSlider(0.5, min=0.01, max=0.99, step=0.01) for name in "abc"}
    explorer = build(controls=controls, keep={"a": [0.37]}, actions={"Go": {"b": 0.83}})
    a, b, _ = (set(control["labels"]) for control in on_page(explorer)["controls"])
    assert {"0.01", "0.10", "0.37", "0.90", "0.99"} <= a
    assert "0.83" in b - a


def test_a_thinned_slider_of_words_shows_the_frame_of_each_word():
    words = w.SelectionSlider(options=[f"word {n}" for n in range(150)], value="word 77")
    explorer = build(lambda ax, word, n: word, controls={"word": words, "n": w.IntSlider()})
    scene = on_page(explorer)
    (batch,), (offered, numbers) = scene["batches"], scene["controls"]
    shown = [batch["parts"][frame[-1]] for frame in batch["frames"][:: len(numbers["keys"])]]
    assert shown == offered["labels"] and len(shown) < 150
    assert shown[offered["keys"].index(scene["position"][0])] == "word 77"


def test_saving_replaces_a_saved_explorer_and_nothing_else(tmp_path):
    page, notes = tmp_path / "page.html", tmp_path / "notes.html"
    build().save(page)
    build(description="</title><script>é").save(str(page))
    assert "<title>&lt;/title&gt;&lt;script&gt;é</title>" in page.read_text(encoding="utf-8")
    notes.write_text("<!doctype html>My notes")
    with pytest.raises(FileExistsError, match="not a saved explorer"):
        build().save(notes)
    with pytest.raises(IsADirectoryError, match="is a folder"):
        build().save(tmp_path)
    assert notes.read_text() == "<!doctype html>My notes"
