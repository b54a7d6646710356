"""Long files take shortcuts, which must change nothing."""

import gc

import pytest

HEADER, ROWS = "actual,predicted\n", "ham,spam\nspam,spam\n" * 1500


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("no_case", ["\n", " ,\t\n", HEADER, "\ufeff" + HEADER])
def test_rows_keep_their_numbers_past_one_that_is_no_case(read, ending, no_case):
    file = read((HEADER + ROWS + no_case + ROWS).replace("\n", ending))
    assert file.rows.tolist() == [*range(2, 3002), *range(3003, 6003)]
    assert file.y_true.tolist() == ["ham", "spam"] * 3000


@pytest.mark.parametrize(
    ("rows", "message"),
    [("ham,ham,ham\nham\n", "row 3002: more cells than names"), ('"a"b,c\n', "Row 3002 cannot")],
)
def test_a_fault_far_down_is_named_by_its_row(read, rows, message):
    with pytest.raises(ValueError, match=message):
        read(HEADER + ROWS + rows + ROWS)


def test_a_quoted_cell_may_hold_many_lines_that_look_like_rows(read):
    note = "ham,ham,x\n" * 3000
    file = read(f'actual,predicted,note\nham,spam,"{note}"\nspam,spam,x\n')
    assert file.y_true.tolist() == ["ham", "spam"]


def test_one_repeat_among_very_many_ids_is_found(read):
    rows = "".join(f"{i},{i % 2},1\n" for i in [*range(12_000), 11_999])
    assert read("id,actual,predicted\n" + rows)._groups is not None


def test_the_garbage_collector_runs_again_after_a_refusal(read):
    with pytest.raises(ValueError, match="another order"):
        read(HEADER + ROWS + "predicted,actual\n")
    assert gc.isenabled()
