import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import rankdata
from sklearn import preprocessing
from sklearn.metrics import adjusted_rand_score

from report_gen import InputError, evaluate
from report_gen.features.transforms import TRANSFORMS


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def transforms(data):
    return [step.transform.name for step in data.encoder.steps]


@pytest.fixture
def groups(rng):
    classes = np.arange(600) % 3
    return rng.normal(size=(600, 3)) + 8 * np.eye(3)[classes], classes


@pytest.mark.parametrize("name", TRANSFORMS)
@given(st.lists(st.floats(-1e9, 1e9).map(lambda value: round(value, 3)), min_size=2, max_size=30))
def test_every_transform_keeps_the_order(name, values):
    values = np.sort(values)
    found = TRANSFORMS[name].fit(values).apply(values)
    assert np.isfinite(found).all() and (np.diff(found) >= 0).all()


def test_ranks_match_scipy(rng):
    values = rng.poisson(3, 200).astype(float)
    assert TRANSFORMS["rank"].fit(values).apply(values) == pytest.approx((rankdata(values) - 0.5) / 200)


def test_skewed_amounts_are_logged_with_their_zeros_and_refunds(read, rng):
    spend = rng.lognormal(5, 1.5, 500).round(2)
    table = csv(
        spend=spend,
        zeros=np.where(rng.random(500) < 0.2, 0, spend[::-1]),
        refunds=rng.permutation(spend) * rng.choice([1, -0.1], 500, p=[0.9, 0.1]),
        age=rng.normal(40, 9, 500),
    )
    assert transforms(read(table)) == ["log", "log", "log", "none"]
    assert transforms(read(table, scale="standard")) == transforms(read(table, transform="none")) == ["none"] * 4
    assert transforms(read(table, transform={"spend": "rank"}))[0] == "rank"
    with pytest.raises(InputError, match="Did you mean 'spend'"):
        read(table, transform={"spent": "log"})


def test_one_bad_cell_decides_nothing_and_its_row_keeps_a_cluster(groups):
    X, classes = groups
    X[7, 1] = 1e6
    report = evaluate(X)
    assert report.recommendation.k == 3 and adjusted_rand_score(classes, report.labels) > 0.98
    assert report.labels[7] > 0 and report.to_dict()["datasets"][0]["transforms"]["x2"]["pulled_in"] == 1


def test_a_small_distant_group_survives(groups, rng):
    labels = evaluate(np.vstack([groups[0], rng.normal(60, 1, (12, 3))])).labels
    assert len(set(labels[600:])) == 1 and labels[600] not in labels[:600]


@pytest.mark.parametrize("apart", [8, 40, 400])
def test_better_separation_is_not_taken_for_a_unit(rng, apart):
    X = rng.normal(size=(450, 6))
    X[:, 0] += apart * (np.arange(450) % 3)
    found = evaluate(X).recommendation
    assert (found.k, found.confidence) == (3, "clear")


@pytest.mark.parametrize(
    ("source", "scale"),
    [
        ({"builtin": "wine"}, "standard"),
        ({"builtin": "breast_cancer"}, "standard"),
        ({"builtin": "iris"}, "none"),
        ({"builtin": "digits"}, "none"),
        ({"points": {"a": [0, 1], "b": [1, 900], "c": [2, 5]}}, "none"),
    ],
)
def test_automatic_scaling(read, source, scale):
    assert read(**source).fitted.scale == scale


@pytest.mark.parametrize(("unit", "scale"), [(2, "none"), (30, "standard")])
def test_columns_in_other_units_are_standardised(read, rng, unit, scale):
    assert read(csv(a=rng.normal(size=200), b=unit * rng.normal(size=200))).fitted.scale == scale


@pytest.mark.parametrize(
    ("scale", "scaler"), [("standard", "StandardScaler"), ("robust", "RobustScaler"), ("minmax", "MinMaxScaler")]
)
def test_scalings_match_scikit_learn(read, scale, scaler):
    data = read(builtin="digits", scale=scale)
    expected = getattr(preprocessing, scaler)().fit_transform(data.values)
    np.testing.assert_allclose(data.encoder.apply(data.values), expected, atol=1e-12)


@pytest.mark.parametrize(("gaps", "left_out"), [(49, {}), (51, {"b": "mostly_empty"})])
def test_a_column_that_is_over_half_empty_is_left_out(read, rng, gaps, left_out):
    b = np.where(np.arange(100) < gaps, np.nan, rng.normal(size=100))
    assert read(csv(a=rng.normal(size=100), b=b)).left_out == left_out
