"""Each rule of the verdict, on evidence that is written out by hand."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from report_gen.engine.indices.agreement import agreements
from report_gen.engine.results import Candidate, Evidence, Structure
from report_gen.engine.verdict import judge, vote, with_stability

ROWS = 1200
GOOD = (0.8, 0.8, 0.8)
THIN = {"merits": GOOD, "crossing": 0.1}
APART = {"gap": 0.6, "crossing": 0.0}


def runs(k):
    return np.arange(ROWS) * k // ROWS


def stripes(k):
    return np.arange(ROWS) % k


def candidate(algorithm, k, labels=None, **figures):
    """By default an arbitrary cut of one cloud."""
    labels = runs(k) if labels is None else labels
    plain = {"merits": (0.05, 0.05, 0.05), "path_silhouette": 0.0, "gap": 0.0, "crossing": 1.0, "votes": True}
    return Candidate(algorithm, np.bincount(labels[labels >= 0]) / ROWS, labels, **plain | figures)


def curve(algorithm="kmeans", cut=runs, **by_k):
    return [candidate(algorithm, k, **{"labels": cut(k)} | by_k.get(f"k{k}", {})) for k in range(2, 10)]


def evidence(*candidates, p=0.001, rows=ROWS, allows=lambda candidate: True):
    agreement = agreements([each.labels for each in candidates])
    return Evidence(rows, candidates, frozenset(filter(allows, candidates)), agreement, Structure(p, [], ROWS, 0))


def answer(*candidates, **rest):
    verdict = judge(evidence(*candidates, **rest))
    return verdict.best.algorithm, verdict.best.k, verdict.basis, verdict.confidence


def with_few(k, count):
    """The last cluster has only `count` rows."""
    return np.r_[runs(k - 1)[: ROWS - count], np.full(count, k - 1)]


@given(st.lists(st.lists(st.integers(-1, 4), min_size=12, max_size=12), min_size=2, max_size=4))
def test_agreement_is_the_adjusted_rand_index(labelings):
    expected = [[adjusted_rand_score(first, second) for second in labelings] for first in labelings]
    assert agreements([np.array(labels) for labels in labelings]) == pytest.approx(np.array(expected))


def test_support_is_the_weighted_agreement_with_all():
    found = evidence(*curve(k3={"merits": GOOD}, k6={"merits": (0.7, 0.8, 0.75)}))
    weights, verdict = vote.weights(found), judge(found)
    indices = [adjusted_rand_score(verdict.best.labels, each.labels) for each in found.candidates]
    assert weights.sum() == pytest.approx(1) and weights.argmax() == 1
    assert verdict.support[verdict.best] == pytest.approx(weights @ indices) == max(verdict.support.values())


def test_weights_do_not_depend_on_the_size_of_silhouettes():
    candidates = curve(k3={"merits": GOOD}, k6={"merits": (0.7, 0.8, 0.75)})
    shrunk = [replace(each, merits=tuple(np.array(each.merits) / 10)) for each in candidates]
    assert vote.weights(evidence(*shrunk)) == pytest.approx(vote.weights(evidence(*candidates)))


def test_trying_more_ks_between_two_points_of_the_grid_adds_no_weight_there():
    sparse = [candidate("kmeans", k) for k in (10, 12, 14, 17, 20, 24)]
    dense = [candidate("kmeans", k) for k in (10, 12, 14, 15, 16, 17, 18, 19, 20, 24)]
    # Not every K divides the rows evenly.
    assert vote.weights(evidence(*dense))[0] == pytest.approx(vote.weights(evidence(*sparse))[0], rel=1e-4)


def test_a_stand_in_for_a_flawed_winner_does_not_overrule_real_gaps():
    narrow = {"merits": (0.78,) * 3, "gap": 0.1, "crossing": 0.1}
    assert answer(*curve(k2=APART, k3=narrow, k6={"merits": GOOD}))[1:3] == (2, "gaps")


def test_many_that_agree_outvote_one_with_a_little_more_merit():
    loner = candidate("ward", 5, stripes(5), merits=(0.81, 0.81, 0.81))
    allies = [candidate(name, 3, merits=GOOD) for name in ("gmm", "spectral")]
    assert answer(*curve(k3={"merits": GOOD}), loner, *allies)[:3] == ("kmeans", 3, "vote")


def test_the_mixture_with_the_lowest_bic_has_a_tenth_of_the_vote():
    plain = curve("gmm", k3={"merits": GOOD})
    fitted = [replace(each, bic=abs(each.k - 7)) for each in plain]
    expected = 0.9 * vote.weights(evidence(*plain)) + [0.1 * (each.k == 7) for each in plain]
    assert vote.weights(evidence(*fitted)) == pytest.approx(expected)
    assert vote.weights(evidence(*fitted, rows=48))[5] == 0  # K = 7 then has too few rows to vote
    one_gaussian = replace(evidence(*fitted), unsplit=[candidate("gmm", 1, bic=-1)])
    assert vote.weights(one_gaussian) == pytest.approx(vote.weights(evidence(*plain)))


def test_uneven_clusters_weigh_less():
    even, uneven = vote.weights(evidence(candidate("kmeans", 2), candidate("ward", 2, with_few(2, ROWS // 4))))
    assert uneven / even == pytest.approx(1 / (2 * (0.25**2 + 0.75**2)))


def test_clusters_of_a_few_rows_do_not_vote():
    candidates = curve(k2={"merits": GOOD}, k9={"merits": (0.99, 0.99, 0.99)})
    assert (answer(*candidates, rows=62)[1], answer(*candidates, rows=63)[1]) == (2, 9)


def test_kmeans_stays_where_another_algorithm_finds_its_clusters():
    assert answer(*curve(), candidate("ward", 4, np.roll(runs(4), 5), **THIN))[:2] == ("kmeans", 4)
    assert answer(*curve(), candidate("ward", 4, np.roll(runs(4), 30), **THIN))[:2] == ("ward", 4)


def test_the_finest_clustering_that_stands_apart_wins_whatever_the_vote():
    verdict = judge(evidence(*curve(k2=APART | {"gap": 0.9}, k4=APART, k8={"merits": GOOD})))
    assert (verdict.best.k, verdict.basis, verdict.confidence) == (4, "gaps", "clear")
    assert [reason.key for reason in verdict.reasons] == ["structure", "apart"]
    assert verdict.reasons[1].figures == {"k": 4, "gap": 0.6, "least": 0.25}


@pytest.mark.parametrize(("gap", "basis"), [(0.25, "gaps"), (0.24, "vote")])
def test_a_gap_must_be_wide_enough(gap, basis):
    assert answer(*curve(k4={"gap": gap}, k8={"merits": GOOD}))[2] == basis


@pytest.mark.parametrize(("count", "basis"), [(70, "gaps"), (50, "vote")])
def test_a_gap_around_outliers_decides_nothing(count, basis):
    assert answer(*curve(k2=APART | {"labels": with_few(2, count)}, k5={"merits": GOOD}))[2] == basis


@pytest.mark.parametrize(("crossing", "k"), [(0.25, 6), (0.26, 2)])
def test_thin_boundaries_inside_broad_groups_go_to_the_vote(crossing, k):
    assert answer(*curve(k2=APART, k6={"merits": GOOD, "crossing": crossing}))[1] == k


def test_the_vote_places_the_rows_that_dense_cores_leave_out():
    cores = candidate("hdbscan", 3, np.where(stripes(5) == 0, -1, runs(3)), votes=False, **APART)
    assert answer(*curve(k3=THIN), cores) == ("kmeans", 3, "vote", "clear")


def test_a_winner_that_only_adds_outliers_gives_way():
    strays = {"labels": np.r_[runs(3)[:-3], 3, 3, 3], "merits": GOOD}
    verdict = judge(evidence(*curve(k4=strays)))
    assert (verdict.best.k, verdict.reasons[-1].key, verdict.reasons[-1].figures["first"]) == (3, "strays", 4)


@pytest.mark.parametrize(("merit", "gap", "k"), [(0.78, 0.1, 3), (0.78, 0.09, 6), (0.05, 0.1, 6)])
def test_a_winner_that_cuts_through_narrow_gaps_gives_way_to_nearly_as_much_support(merit, gap, k):
    narrow = {"merits": (merit,) * 3, "gap": gap, "crossing": 0.1}
    assert answer(*curve(k3=narrow, k6={"merits": GOOD}))[1] == k


def test_without_structure_the_best_supported_split_of_useful_size_is_offered():
    uneven = {"labels": with_few(2, 10), "merits": GOOD}
    assert answer(*curve(k2=uneven, k4={"merits": (0.7, 0.7, 0.7)} | APART), p=0.051) == ("kmeans", 4, "vote", "none")
    assert answer(*curve(k4=THIN), p=0.05)[3] != "none"


def test_a_better_k_outside_the_range_is_named():
    verdict = judge(evidence(*curve(k2=APART, k8=APART), allows=lambda each: each.k < 6))
    assert (verdict.best.k, verdict.beyond, verdict.doubts) == (2, 8, ("beyond",))


@pytest.mark.parametrize(("labels", "is_doubt"), [(stripes(2), True), (runs(2), False)])
def test_dense_groups_that_no_listed_algorithm_fits_are_a_doubt(labels, is_doubt):
    dense = candidate("hdbscan", 2, labels, votes=False, **APART)
    verdict = judge(evidence(*curve(k5={"merits": GOOD}), dense, allows=lambda each: each is not dense))
    assert (verdict.best.k, "shape" in verdict.doubts, verdict.reasons[1].key == "shape") == (5, is_doubt, is_doubt)


def test_a_level_with_real_weight_is_a_view_unless_it_cuts_a_cluster():
    level = {"merits": (0.78, 0.78, 0.78), "crossing": 0.2}
    assert [view.k for view in judge(evidence(*curve(k2=level, k4=THIN, k8=level))).views] == [2, 8]
    assert [view.k for view in judge(evidence(*curve(k2=level, k4=THIN, k8=level | {"crossing": 1}))).views] == [2]
    assert judge(evidence(*curve(k4=THIN, k8={"crossing": 0.2}))).views == ()


def test_given_clusterings_alone_go_by_the_silhouette():
    given = [candidate("first", 2, silhouette=0.3), candidate("second", 3, silhouette=0.4)]
    assert answer(*given)[:3] == ("second", 3, "silhouette")
    assert answer(candidate("random", 2, silhouette=0.01))[3] == "none"


DOUBTS = {
    (): evidence(*curve(k4=THIN)),
    ("faint",): evidence(*curve(k4=THIN), p=0.03),
    ("overlap",): evidence(*curve(k4=THIN | {"crossing": 0.3})),
    ("narrow_gaps",): evidence(*curve(k4=THIN | {"crossing": 0.3, "gap": 0.4})),
    ("divided",): evidence(*curve(k2={"merits": (0.77, 0.77, 0.77)}, k4=THIN)),
    ("close",): evidence(candidate("kmeans", 2, **THIN), candidate("ward", 3, **THIN)),
    ("noise",): evidence(*curve(k4=THIN | {"labels": np.where(stripes(8) == 0, -1, runs(4))})),
    ("outliers",): evidence(*curve(k4=THIN | {"labels": with_few(4, 3)}, k3={"labels": stripes(3)})),
}


@pytest.mark.parametrize("doubts", DOUBTS, ids=str)
def test_each_doubt_alone_takes_clear_away(doubts):
    verdict = judge(DOUBTS[doubts])
    assert (verdict.doubts, verdict.confidence) == (doubts, "ambiguous" if doubts else "clear")


@pytest.mark.parametrize(("lowest", "confidence"), [(0.6, "clear"), (0.59, "ambiguous")])
def test_a_cluster_that_does_not_come_back_takes_clear_away(lowest, confidence):
    assert with_stability(judge(DOUBTS[()]), np.array([1, 1, 1, lowest]), ROWS).confidence == confidence


@pytest.mark.parametrize(("k", "doubts"), [(4, ()), (3, ("divided",))])
def test_gaps_confirm_a_divided_vote_only_at_its_own_k(k, doubts):
    cores = candidate("hdbscan", k, np.where(stripes(5) == 0, -1, runs(k)), votes=False, **APART)
    assert judge(evidence(*curve(k2={"merits": (0.77, 0.77, 0.77)}, k4=THIN), cores)).doubts == doubts


def test_refits_of_clusters_of_a_few_rows_cast_no_doubt():
    assert with_stability(judge(DOUBTS[()]), np.zeros(4), 27).confidence == "clear"


def test_a_narrow_gap_is_no_shape():
    dense = candidate("hdbscan", 2, stripes(2), votes=False, gap=0.4)
    assert judge(evidence(*curve(k5={"merits": GOOD}), dense, allows=lambda each: each is not dense)).shape is None
