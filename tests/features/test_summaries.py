"""A row is a summary because its numbers are."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

STATISTICS = ["sum", "mean", "std"]


def with_rows(frame, rows, place):
    added = pd.DataFrame(rows, columns=frame.columns)
    return pd.concat([frame[:place], added, frame[place:]]).to_csv(index=False)


@pytest.mark.parametrize("place", [0, 40, 90])
@pytest.mark.parametrize("label", ["", "Ensemble"])
@pytest.mark.parametrize("statistics", [["sum"], ["mean"], ["std"], STATISTICS])
def test_wherever_it_stands_and_whatever_its_label(read, people, place, label, statistics):
    rows = [[label, *people.iloc[:, 1:].agg(statistic).round(2)] for statistic in statistics]
    data = read(with_rows(people, rows, place))
    assert data.dropped["total"].tolist() == list(range(place + 1, place + 1 + len(rows))) and len(data.rows) == 90


def test_a_whole_block_of_descriptive_statistics(read, people):
    assert len(read(with_rows(people, people.describe().reset_index().to_numpy(), 90)).rows) == 90


@pytest.mark.parametrize("label", ["Average", "Total"])
def test_a_label_alone_drops_nothing(read, people, label):
    people.loc[89, "name"] = label
    assert len(read(people.to_csv(index=False)).rows) == 90


@pytest.mark.parametrize("order", [1, -1])
def test_unlabelled_subtotals_and_their_total(read, people, order):
    rows = []
    for part in (people[:20], people[20:55], people[55:]):
        rows += [*part.to_numpy(), ["East", *part.iloc[:, 1:].sum()]]
    rows.append(["", *people.iloc[:, 1:].sum()])
    data = read(with_rows(people[:0], rows[::order], 0))
    assert data.values.tolist() == people.iloc[::order, 1:].to_numpy().tolist()


def test_a_label_in_a_column_of_numbers_goes_with_its_row(read):
    body = "1,1,5\n2,2,9\nEast Total,3,14\n3,8,1\n4,9,4\n5,3,3\n6,7,7\nWest Total,27,15\n7,1,1\n8,2,6\n"
    assert read("Kunde,a,b\n" + body + "Summe,33,36\n").dropped["total"].tolist() == [3, 8, 11]


@settings(max_examples=300)
@given(seed=st.integers(0, 9999), rows=st.integers(5, 300), columns=st.integers(1, 5), digits=st.integers(0, 2))
def test_records_are_not_summaries_by_chance(read, seed, rows, columns, digits):
    rng = np.random.default_rng(seed)
    values = rng.choice([rng.normal(3, 1, (rows, columns)), rng.lognormal(1, 1, (rows, columns))]).round(digits)
    values[0] += 50
    assert "total" not in read(pd.DataFrame(values).add_prefix("c").to_csv(index=False), k=2).dropped


def test_a_row_that_dwarfs_the_rest_is_named_on_page_one(command, people):
    table = with_rows(people, [["World", *people.iloc[:, 1:].sum() * 1.3]], 16)
    page = command("datasets: [{path: t.csv}]", formats="html", files={"t.csv": table}).read("html")
    assert "Row 17 dwarfs" in page[: page.index('id="data"')]
