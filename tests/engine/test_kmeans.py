import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, make_blobs

from report_gen import kmeans_sweep
from report_gen.engine.algorithms import kmeans_search
from report_gen.parallel.runner import Inline

BEST_KNOWN_IRIS = [152.347952, 78.851441, 57.228473, 46.446182, 39.039987, 34.298230, 29.988944, 27.786092, 25.834055]


@pytest.mark.parametrize("seed", range(3))
def test_iris_reaches_the_best_known_sse(seed):
    fits = kmeans_sweep(load_iris().data, range(2, 11), seed)
    assert [fit.sse for fit in fits] == pytest.approx(BEST_KNOWN_IRIS, rel=1e-3)


def test_mean_sse_is_no_higher_than_ten_scikit_learn_starts():
    X, ks = make_blobs(1500, n_features=5, centers=8, cluster_std=2.5, random_state=3)[0], range(2, 16)
    theirs = [KMeans(k, n_init=10, random_state=0).fit(X).inertia_ for k in ks]
    assert np.mean([fit.sse for fit in kmeans_sweep(X, ks)]) <= np.mean(theirs)


def test_large_data_finds_the_best_merges_below_the_true_k():
    X, ks = make_blobs(12_000, n_features=64, centers=10, cluster_std=2, random_state=74)[0], range(2, 10)
    theirs = [KMeans(k, n_init=10, random_state=0).fit(X).inertia_ for k in ks]
    assert (np.array([fit.sse for fit in kmeans_sweep(X, ks)]) <= np.array(theirs) * (1 + 1e-9)).all()


@given(arrays(float, st.tuples(st.integers(1, 40), st.integers(1, 4)), elements=st.integers(-9, 9)))
def test_fits_are_consistent_and_sse_never_rises(X):
    ks = list(range(1, min(len(np.unique(X, axis=0)), 8) + 1))
    fits = kmeans_sweep(X, ks)
    assert [fit.k for fit in fits] == ks
    assert (np.diff([fit.sse for fit in fits]) <= 1e-9).all()
    for fit in fits:
        sizes = np.bincount(fit.labels)
        assert len(sizes) == fit.k and sizes.min() > 0 and (np.diff(sizes) <= 0).all()
        assert fit.centers == pytest.approx(np.array([X[fit.labels == j].mean(axis=0) for j in range(fit.k)]))
        assert fit.sse == pytest.approx(((X - fit.centers[fit.labels]) ** 2).sum())


def test_the_same_clusters_get_the_same_numbers_from_any_seed():
    X = make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)[0]
    first, *others = (kmeans_sweep(X, [3], seed)[0].labels.tolist() for seed in range(4))
    assert others == [first] * 3


def test_threads_do_not_change_a_bit_and_a_sampled_search_keeps_a_far_trio(rng):
    X = np.vstack([rng.normal(size=(40_000, 3)), rng.normal(500, 1, (3, 3))])
    one, many = (kmeans_sweep(X, range(2, 5), jobs=jobs) for jobs in (1, 4))
    assert [(fit.sse, fit.labels.tobytes()) for fit in one] == [(fit.sse, fit.labels.tobytes()) for fit in many]
    assert np.bincount(one[0].labels).tolist() == [40_000, 3]


def test_sse_never_rises_even_if_the_search_is_misled(monkeypatch):
    X = make_blobs(400, centers=[[0, 0], [50, 0], [0, 50], [900, 900]], random_state=0)[0]
    finish = kmeans_search._finish
    poor = iter([np.array([[0, 0], [900, 899], [900, 901], [899, 900.0]])])

    def misled(points, start):
        return finish(points, next(poor, start) if len(start) == 4 else start)

    monkeypatch.setattr(kmeans_search, "_finish", misled)
    fits = kmeans_search.fit_kmeans(X, [3, 4], 0, Inline())
    assert np.bincount(fits[4][0].labels).tolist() == [100] * 4


def test_structure_far_finer_than_the_range_is_found(rng):
    centers = np.array([0, 1, 2, 1e9, 1e9 + 1, 1e9 + 2])
    X = np.repeat(centers, 50)[:, None] + rng.normal(0, 0.01, (300, 2))
    assert np.bincount(kmeans_sweep(X, [6])[0].labels).tolist() == [50] * 6


def test_an_impossible_k_is_skipped_with_the_reason():
    with pytest.warns(UserWarning, match="3 distinct rows"):
        assert [fit.k for fit in kmeans_sweep([0, 5, 9] * 4, range(2, 6))] == [2, 3]


@pytest.mark.parametrize(
    ("X", "ks", "message"), [([[1], [np.nan]], [1], r"X\[1, 0\]"), ([1, 2], [0], "at least 1"), ([], [1], "shape")]
)
def test_bad_input_is_named(X, ks, message):
    with pytest.raises(ValueError, match=message):
        kmeans_sweep(X, ks)


@pytest.mark.parametrize("shape", [(60, 900), (250, 400), (600, 150)])
def test_a_search_in_components_ends_in_an_optimum_of_all_columns(shape):
    X, ks = make_blobs(shape[0], n_features=shape[1], centers=5, cluster_std=14, random_state=1)[0], range(2, 10)
    fits = kmeans_sweep(X, ks)
    for fit in fits:
        distances = ((X[:, None] - fit.centers) ** 2).sum(axis=2)
        assert (distances.argmin(axis=1) == fit.labels).all() and fit.sse == pytest.approx(distances.min(axis=1).sum())
    assert sum(fit.sse for fit in fits) <= sum(KMeans(k, n_init=10, random_state=0).fit(X).inertia_ for k in ks)
