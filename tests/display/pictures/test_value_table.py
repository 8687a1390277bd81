import csv
import math
import re
from fractions import Fraction

import pytest

import memorylib as ml


@pytest.mark.parametrize("rules", [ml.CLASSIC, ml.SURVIVOR, ml.Rules(memory=2)], ids=repr)
def test_the_rows_and_the_array_hold_every_position(rules):
    table = ml.value_table(8, rules=rules)
    array = table.to_numpy()
    assert array.shape == (9, 9) and len(table) == sum(not math.isnan(x) for x in array.flat)
    assert len(table) == (24 if rules.memory else 45)
    for n, k, value, best in table:
        assert (value, best) == (ml.value(n, k, rules=rules), ml.best_moves(n, k, rules=rules))
        assert array[n, k] == pytest.approx(float(value), rel=1e-15)


def test_the_file_is_exact_and_holds_nothing_that_looks_like_a_date(tmp_path):
    table = ml.value_table(30)
    path = table.save(tmp_path / "mes données.CSV")
    with path.open(newline="", encoding="ascii") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["n", "k", "value", "best", "numerator", "denominator"]
    for row, (n, k, value, _) in zip(rows, table, strict=True):
        assert (int(row["n"]), int(row["k"])) == (n, k)
        assert Fraction(int(row["numerator"]), int(row["denominator"])) == ml.value(n, k)
        assert float(row["value"]) == pytest.approx(float(value), rel=1e-15)
        assert not any(re.search(r"\d[/:-]\d", cell) for cell in row.values())
    assert rows[13]["best"] == "pass or 2-move"


def test_a_short_table_is_shown_whole_and_a_long_one_by_its_ends():
    assert "3 | 1 | −1/5 = −0.2 | 1-move" in repr(ml.value_table(8))
    assert ml.value_table(8)._repr_html_().count("<tr>") == 46
    assert "476 more rows" in repr(ml.value_table(30))


def test_a_file_that_cannot_be_saved_says_why_and_leaves_nothing_behind(tmp_path):
    table = ml.value_table(2)
    (tmp_path / "folder.csv").mkdir()
    for name, words in [
        ("values.xlsx", "must end in .csv"),
        ("nowhere/values.csv", "there is no folder"),
        ("folder.csv", "cannot save .*folder.csv: "),
    ]:
        with pytest.raises((ValueError, OSError), match=words):
            table.save(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["folder.csv"]


@pytest.mark.parametrize("n", [-1, 2.5, "3", True, 10**9])
def test_a_size_that_is_out_of_range_is_refused(n):
    with pytest.raises((TypeError, ValueError), match="from 0 to 200"):
        ml.value_table(n)
