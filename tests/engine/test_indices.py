import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from report_gen.engine.indices import INDICES
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.engine.indices.base import terms_of

COMPUTED = [index for index in INDICES if index.compute]
INDEPENDENT = {
    "sse": lambda X, labels: sum(X[labels == j].var(axis=0).sum() * (labels == j).sum() for j in set(labels)),
    "calinski_harabasz": metrics.calinski_harabasz_score,
    "davies_bouldin": metrics.davies_bouldin_score,
}


@pytest.mark.parametrize("index", COMPUTED, ids=lambda index: index.key)
@given(seed=st.integers(0, 999), k=st.integers(2, 6), columns=st.integers(1, 9))
def test_equals_an_independent_value_whatever_the_order_rotation_and_noise(index, seed, k, columns):
    rng = np.random.default_rng(seed)
    X, labels = rng.normal(size=(30, columns)), np.arange(30, dtype=np.int32) % k
    expected = INDEPENDENT[index.key](X, labels)
    order, rotation = rng.permutation(33), np.linalg.qr(rng.normal(size=(columns, columns)))[0]
    moved = np.vstack([X @ rotation + 100, rng.normal(size=(3, columns))])[order]
    renamed = np.append(k - 1 - labels, [-1] * 3).astype(np.int32)[order]
    assert index.compute(terms_of(moved, renamed)) == pytest.approx(expected, rel=1e-6)


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3)), min_size=2))
def test_adjusted_rand_equals_scikit_learn(pairs):
    first, second = np.array(pairs).T
    assert adjusted_rand(first, second) == pytest.approx(metrics.adjusted_rand_score(first, second), abs=1e-12)
