"""Counts of rows along the line between two centroids."""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel

BINS, WINDOW = 16, 4  # per distance between two centroids


@kernel
def pair_valleys(along: Floats, starts: Labels, apart: Floats) -> Floats:
    """For each pair of clusters, the depth of the dip between them.

    Rows are sorted by cluster. `along[i, j]` over `apart` is how far row i lies from its centroid towards centroid j.
    The depth is the most that a window's root count falls short of the fullest window's on either side: Anscombe's
    root, so that chance moves it by about 1.
    """
    k, width = len(apart), BINS + 2 * WINDOW
    depths = np.zeros((k, k))
    counts, roots, rims = np.zeros(width), np.zeros(width - WINDOW + 1), np.zeros(width - WINDOW + 1)
    for first in range(k):
        depths[first, first] = np.inf
        for second in range(first):
            if not apart[first, second] > 0:
                continue
            for place in range(width):
                counts[place] = 0
            for own, other in ((first, second), (second, first)):
                for row in range(starts[own], starts[own + 1]):
                    position = along[row, other] * BINS / apart[first, second] + WINDOW
                    if 0 <= position < width:
                        counts[int(position) if own == first else width - 1 - int(position)] += 1
            highest = 0.0
            for place in range(len(roots)):
                total = counts[place] + counts[place + 1] + counts[place + 2] + counts[place + 3]
                roots[place] = np.sqrt(2 * (total + 0.375))
                rims[place] = highest = max(highest, roots[place])
            depth = highest = 0.0
            for place in range(len(roots) - 1, -1, -1):
                highest = max(highest, roots[place])
                depth = max(depth, min(highest, rims[place]) - roots[place])
            depths[first, second] = depths[second, first] = depth
    return depths
