"""How far a default range of K should go."""

from math import log

import numpy as np

from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.arrays import random_stream
from report_gen.engine.evidence.valleys import sharpness, valleys
from report_gen.engine.sample import Sample
from report_gen.engine.verdict.thresholds import SHARP, VALLEY

REACHES = (32, 64, 128)
ROWS_PER_CLUSTER = 5
STEEPENING = 1.15
LEAST_FALL = 0.12  # in ln SSE as K doubles. Short of 128 separate groups it falls by at least ln(112 / 96) = 0.15


def distant_elbow(sample: Sample, top: int) -> int | None:
    """The largest K above `top` at which a quick K-means finds an elbow with valleys.

    On logarithmic axes SSE falls ever faster as K nears the number of groups, so the search goes on while it does.
    """
    points = np.ascontiguousarray(sample.components)
    for reach in REACHES:
        most = min(reach, len(points) // ROWS_PER_CLUSTER)
        if most <= top + 1:
            break
        fits = grow(points, np.ones(len(points)), most, 3, random_stream(sample.seed, "reach"))
        sse = {fit.k: fit.sse for fit in fits}
        bent = [k for k in sse if top < k < most and sharpness(sse, k) >= SHARP]
        for k in sorted(bent, key=lambda k: -sharpness(sse, k))[:3]:
            if valleys(sample.smooth_components, fits[k - 1].labels)[0].min() >= VALLEY:
                return k
        if not sse.get(reach):
            break
        earlier = log(sse[reach // 4] / sse[reach // 2])
        if log(sse[reach // 2] / sse[reach]) < max(STEEPENING * earlier, LEAST_FALL):
            break
    return None
