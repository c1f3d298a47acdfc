"""t-SNE (van der Maaten and Hinton 2008), with equal links to the nearest rows (Böhm, Berens and Kobak 2022).

For a picture's few rows, summing over all pairs is far quicker than loading and running scikit-learn's.
"""

import numpy as np
from numpy.typing import NDArray

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import summing_kernel
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample

PHASES = ((100, 12.0, 0.5), (200, 1.0, 0.8))  # steps, exaggeration and momentum


def laid_out(components: Floats) -> Floats:
    """Places in a plane, with neighbours near each other. It knows nothing of the clusters."""
    sample = Sample.whole(components, EUCLIDEAN, 0)
    links = np.ascontiguousarray(sample.links)
    start = np.pad(sample.components, ((0, 0), (0, 1)))[:, :2]
    places = np.ascontiguousarray(1e-4 * start.T / (start.std() or 1))
    velocity = np.zeros(places.shape)
    for steps, exaggeration, momentum in PHASES:
        for _ in range(steps):
            pulls, pushes = _forces(places.astype(np.float32), links)
            velocity = momentum * velocity + len(links) * (pulls + pushes / exaggeration)
            places += velocity
    return places.T


@summing_kernel
def _forces(places: NDArray[np.float32], links: Labels) -> tuple[Floats, Floats]:
    """On each row: the pull of its links, and the push of all rows. Single precision is twice as fast."""
    xs, ys, one = places[0], places[1], np.float32(1)
    pulls, pushes, total = np.zeros(places.shape), np.zeros(places.shape), 0.0
    for row in range(len(xs)):
        across = up = own = np.float32(0)
        for other in range(len(xs)):
            x, y = xs[row] - xs[other], ys[row] - ys[other]
            nearness = one / (one + x * x + y * y)
            own += nearness
            across += nearness * nearness * x
            up += nearness * nearness * y
        pushes[0, row], pushes[1, row] = across, up
        total += float(own)
        for other in links[row]:
            x, y = xs[row] - xs[other], ys[row] - ys[other]
            pull = 0.5 / links.size / (1 + x * x + y * y)
            pulls[0, row] -= pull * x
            pulls[1, row] -= pull * y
            pulls[0, other] += pull * x
            pulls[1, other] += pull * y
    return pulls, pushes / (total - len(xs))
