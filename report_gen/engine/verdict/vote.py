"""Every candidate gets a weight from its merits, and is supported by the weight of those that agree with it."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine import grid
from report_gen.engine.arrays import Floats
from report_gen.engine.results import Candidate, Evidence
from report_gen.engine.verdict import thresholds as at


def weights(evidence: Evidence) -> Floats:
    """Each view of the rows has an equal say, and the most likely mixture a share of its own. They sum to 1."""
    candidates = evidence.candidates
    votes = _votes(candidates)
    is_roomy = np.array([candidate.k * at.ROWS_PER_CLUSTER <= evidence.rows for candidate in candidates])
    if votes[is_roomy].any():
        votes = votes * is_roomy
    if not votes.any():
        return np.full(len(votes), 1 / len(votes))
    shares = _by_merit(np.array([candidate.merits for candidate in candidates]), votes)
    # Silhouettes join groups that overlap. BIC tells them apart, but cuts up any that are not Gaussian.
    bics = np.where(votes > 0, [candidate.bic for candidate in candidates], np.inf)
    if bics.min() < min((single.bic for single in evidence.unsplit), default=np.inf):
        shares *= 1 - at.MIXTURE_SHARE
        shares[bics.argmin()] += at.MIXTURE_SHARE
    return shares


def _by_merit(merits: Floats, votes: Floats) -> Floats:
    best = merits[votes > 0].max(axis=0)
    # Relative to the best, since silhouettes shrink as columns are added.
    shortfalls = np.maximum(best - merits, 0) / np.maximum(abs(best), 1e-9)
    by_view = votes[:, None] * np.exp(-np.array(at.FOCUS) * shortfalls)
    return np.asarray((by_view / by_view.sum(axis=0)).mean(axis=1))


def _votes(candidates: Sequence[Candidate]) -> Floats:
    names = {candidate.algorithm for candidate in candidates}
    widths = {name: grid.widths([each.k for each in candidates if each.algorithm == name]) for name in names}
    return np.array([each.votes * widths[each.algorithm][each.k] * _evenness(each.shares) for each in candidates])


def _evenness(shares: Floats) -> float:
    """Simpson's: 1 for equal sizes. Silhouettes flatter a few tight clusters beside one that holds all the rest."""
    return float(shares.sum() ** 2 / (shares**2).sum() / len(shares))
