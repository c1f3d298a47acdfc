"""What every algorithm in the registry must do."""

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from report_gen import evaluate
from report_gen.engine.algorithms import ALGORITHMS
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline

pytestmark = pytest.mark.parametrize("name", ALGORITHMS)


def five_groups(seed):
    """They differ in two columns of twelve."""
    centers = np.zeros((5, 12))
    centers[:, :2] = [[0, 0], [20, 0], [0, 20], [20, 20], [40, 10]]
    X, classes = make_blobs([100, 90, 80, 70, 60], centers=centers, random_state=seed)
    return X - centers.mean(axis=0), classes


def test_it_fits_assigns_and_refits(name):
    (X, classes), (new, new_classes) = five_groups(0), five_groups(1)
    algorithm = ALGORITHMS[name]()
    fits = algorithm.fit(Sample.whole(X, EUCLIDEAN, 0), [2, 5], Inline())
    assert [fit.k for fit in fits] == ([2, 5] if algorithm.takes_k else [5])
    fit = fits[-1].numbered()
    assert (fit.labels == classes).all() and (fit.model.assign(X) == fit.labels).all()
    assert (fit.model.assign(new) == new_classes).all()
    (again,) = algorithm.refit(Sample.whole(new, EUCLIDEAN, 0), [fit])
    assert adjusted_rand_score(new_classes, again) == 1 and algorithm.most_rows(12) >= 2000


def test_alone_it_selects_the_five_groups(name):
    found = evaluate(five_groups(0)[0], algorithms=[name], k="2..8", scale="none").recommendation
    assert (found.algorithm, found.k) == (name, 5)
