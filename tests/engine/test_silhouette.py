import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_samples

from report_gen import silhouette_sweep
from report_gen.engine.indices import silhouette_sweep as silhouette
from report_gen.engine.indices.estimate import stratified


@pytest.mark.parametrize("metric", ["euclidean", "cosine", "manhattan", "precomputed"])
@given(rows=st.integers(9, 700), columns=st.sampled_from([2, 3, 6, 7, 33]), seed=st.integers(0, 99))
def test_equals_scikit_learn(metric, rows, columns, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, columns))
    X = cdist(X, X) if metric == "precomputed" else X
    labelings = [rng.permutation(np.arange(rows) % k) for k in (2, 3, 8)]
    expected = [silhouette_samples(X, labels, metric=metric) for labels in labelings]
    np.testing.assert_allclose(silhouette_sweep(X, labelings, metric), expected, atol=1e-8, rtol=0)


@pytest.mark.parametrize("columns", [2, 20])
def test_blocks_threads_and_the_low_memory_path_agree(rng, monkeypatch, columns):
    X, labelings = rng.normal(size=(2500, columns)), rng.integers(0, 7, (30, 2500))
    found = silhouette_sweep(X, labelings, jobs=1)
    assert found.tobytes() == silhouette_sweep(X, labelings, jobs=3).tobytes()
    np.testing.assert_allclose(found[-1], silhouette_samples(X, labelings[-1]), atol=1e-10)
    monkeypatch.setattr(silhouette, "MIRRORED_SUMS", 0)
    np.testing.assert_allclose(silhouette_sweep(X, labelings), found, atol=1e-12)


def test_tight_clusters_far_apart_keep_their_digits(rng):
    X = rng.normal(size=(300, 20)) * 1e-3 + np.repeat([0, 1e6, 1e6 + 0.002], 100)[:, None]
    labels = np.repeat([0, 1, 2], 100)
    expected = silhouette_samples(cdist(X, X), labels, metric="precomputed")
    np.testing.assert_allclose(silhouette_sweep(X, [labels])[0], expected, atol=1e-8)


def test_a_lone_point_scores_zero():
    assert silhouette_sweep([0, 2, 9], [[4, 4, 7]])[0] == pytest.approx([7 / 9, 5 / 7, 0])


def test_text_labels_noise_and_single_clusters():
    X = [0, 1, 2, 10, 11, 12, -40, 50]
    widths = silhouette_sweep(X, [[*"aaabbb", "", None], [0, 0, 0, 1, 1, 1, -1, -1], [1] * 8])
    assert widths[:2, :6].mean(axis=1) == pytest.approx([0.8656566] * 2)
    assert np.isnan(widths[:2, 6:]).all() and np.isnan(widths[2]).all()


def test_the_estimates_interval_covers_the_exact_mean_95_times_in_100(rng):
    sizes = [3000, 900, 90, 10]
    X = np.vstack([rng.normal(3 * j, 1 + j / 2, (size, 2)) for j, size in enumerate(sizes)])
    labelings = [np.repeat(np.arange(4), sizes).astype(np.int32), (X[:, 0] > 1).astype(np.int32)]
    exact, covered = silhouette_sweep(X, labelings), []
    for seed in range(500):
        sample = stratified(labelings, seed, size=400)
        assert set(labelings[0][sample.rows]) == {0, 1, 2, 3}
        for widths in exact:
            mean, margin = sample.mean(widths[sample.rows])
            covered.append(abs(mean - widths.mean()) <= margin)
    assert 0.93 <= np.mean(covered) <= 0.97
