"""Expectation and maximisation for Gaussian mixtures.

A component's log density is linear in (1, z, z zᵀ), and its mean and covariance follow from the weighted sums of the
same terms. They are laid out once, and serve every K and every start.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.mixtures import CHUNK, Flags, expect, inverse_roots, label_sums

type Shape = Literal["full", "tied", "diag", "spherical"]

SHORT_SIGHTED_STEPS = 8  # in a row, before every row meets every component again


@dataclass(frozen=True)
class Components:
    means: Floats
    whiteners: Floats
    offsets: Floats
    coefficients: Floats  # of the terms, in each one's log density


@dataclass(frozen=True)
class Mixture:
    components: Components
    sums: Floats  # of the terms, by component: all that the next step needs
    is_near: Flags  # by row and component
    likelihood: float


class Em:
    """`blur` is a covariance that every row is taken to be spread over: that of its steps, and a floor.

    With `prior` rows' worth of the pooled covariance in each component's own, a small one cannot collapse.
    """

    def __init__(self, points: Floats, shape: Shape, blur: Floats, prior: float) -> None:
        self.count, self.width = points.shape
        self._shape, self._blur, self._prior = shape, blur, prior
        self._scatter = points.T @ points
        first, second = {
            "full": np.triu_indices(self.width),
            "tied": np.triu_indices(0),
        }.get(shape, np.diag_indices(self.width))
        self._cells = first * self.width + second  # of each product, in a flattened matrix
        self._mirrored = second * self.width + first
        self._halves = np.where(first == second, -0.5, -1)
        self._terms = np.ones((self.count, 1 + self.width + len(first)))
        self._terms[:, 1 : 1 + self.width] = points
        for start in range(0, self.count, CHUNK):
            part = points[start : start + CHUNK]
            self._terms[start : start + CHUNK, 1 + self.width :] = part[:, first] * part[:, second]

    def parameters(self, k: int) -> int:
        whole = self.width * (self.width + 1) // 2
        covariances = {"full": k * whole, "tied": whole, "diag": k * self.width, "spherical": k}[self._shape]
        return int(covariances + k * self.width + k - 1)

    def start(self, labels: Labels, k: int) -> Mixture:
        return self.met(self._maximised(label_sums(self._terms, labels, k)))

    def run(self, mixture: Mixture, steps: int, tolerance: float) -> Mixture:
        """Until a step gains less than `tolerance` for each row. The likelihood may lack remote components' parts."""
        for step in range(1, steps + 1):
            is_near = mixture.is_near if step % SHORT_SIGHTED_STEPS else None
            before, mixture = mixture, self.met(self._maximised(mixture.sums), is_near)
            if mixture.likelihood - before.likelihood < tolerance * self.count:
                break
        return mixture

    def met(self, components: Components, is_near: Flags | None = None) -> Mixture:
        """The rows' shares of these components, or of those among them that were near."""
        sums = np.zeros(components.coefficients.shape)
        near = np.ones((self.count, len(sums)), dtype=bool) if is_near is None else is_near.copy()
        likelihood = expect(self._terms, components.coefficients, near, sums)
        if self._shape == "tied":  # its quadratic term is the same for all components, and so is not among the terms
            likelihood -= np.vdot(self._scatter @ components.whiteners[0], components.whiteners[0]) / 2
        return Mixture(components, sums, near, likelihood)

    def labels(self, mixture: Mixture) -> Labels:
        return np.asarray((self._terms @ mixture.components.coefficients.T).argmax(axis=1), dtype=np.int32)

    def _maximised(self, sums: Floats) -> Components:
        sizes = sums[:, 0] + 1e-9
        means = sums[:, 1 : 1 + self.width] / sizes[:, None]
        whiteners = inverse_roots(self._covariances(sums, sizes, means))
        precisions = whiteners @ whiteners.transpose(0, 2, 1)
        flat = precisions.reshape(len(precisions), -1)
        heights = np.log(whiteners.diagonal(0, 1, 2)).sum(axis=1) - self.width * np.log(2 * np.pi) / 2
        offsets = np.log(sizes / self.count) + heights - flat @ self._blur.ravel() / 2
        linear = (precisions @ means[:, :, None])[:, :, 0]
        coefficients = np.empty(sums.shape)
        coefficients[:, 0] = offsets - np.vecdot(linear, means) / 2
        coefficients[:, 1 : 1 + self.width] = linear
        coefficients[:, 1 + self.width :] = flat.take(self._cells, 1) * self._halves
        return Components(means, whiteners, offsets, coefficients)

    def _covariances(self, sums: Floats, sizes: Floats, means: Floats) -> Floats:
        totals = sums[:, 1 : 1 + self.width]
        pooled = (self._scatter - totals.T @ means) / self.count
        if self._shape == "tied":
            return np.asarray(pooled + self._blur)[None]
        scatters = np.zeros((len(means), self.width**2))
        of_means = (totals[:, :, None] * means[:, None, :]).reshape(scatters.shape)
        own = sums[:, 1 + self.width :] - of_means.take(self._cells, 1)
        scatters[:, self._cells] = scatters[:, self._mirrored] = own
        scatters = scatters.reshape(-1, self.width, self.width) + self._prior * pooled
        covariances = scatters / (sizes + self._prior)[:, None, None] + self._blur
        if self._shape == "spherical":
            return np.asarray(np.einsum("kii->k", covariances)[:, None, None] / self.width * np.eye(self.width))
        return np.asarray(covariances)
