"""Expectation and maximisation for Gaussian mixtures, as two matrix products a step.

A component's log density is linear in (1, z, z zᵀ), and its mean and covariance follow from the weighted sums of the
same terms. They are laid out once, and serve every K and every start.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from report_gen.engine.arrays import Floats, Labels

Shape: TypeAlias = Literal["full", "tied", "diag", "spherical"]


@dataclass(frozen=True)
class Mixture:
    means: Floats
    whiteners: Floats
    offsets: Floats
    sums: Floats  # of the terms, by component: all that the next step needs
    likelihood: float


class Em:
    """`blur` is a covariance that every row is taken to be spread over: that of its steps, and a floor.

    With `prior` rows' worth of the pooled covariance in each component's own, a small one cannot collapse.
    """

    def __init__(self, points: Floats, shape: Shape, blur: Floats, prior: float) -> None:
        self.count, self.width = points.shape
        self._shape, self._blur, self._prior = shape, blur, prior
        self._scatter = points.T @ points
        self._pairs = {
            "full": np.triu_indices(self.width),
            "tied": np.triu_indices(0),
        }.get(shape, np.diag_indices(self.width))
        columns = np.ascontiguousarray(points.T)
        self._terms = np.vstack([np.ones(self.count), columns, columns[self._pairs[0]] * columns[self._pairs[1]]])

    def parameters(self, k: int) -> int:
        whole = self.width * (self.width + 1) // 2
        covariances = {"full": k * whole, "tied": whole, "diag": k * self.width, "spherical": k}[self._shape]
        return int(covariances + k * self.width + k - 1)

    def bic(self, mixture: Mixture) -> float:
        return float(self.parameters(len(mixture.means)) * np.log(self.count) - 2 * mixture.likelihood)

    def start(self, labels: Labels, k: int) -> Mixture:
        return self.step((labels == np.arange(k)[:, None]) @ self._terms.T)

    def run(self, mixture: Mixture, steps: int, tolerance: float) -> Mixture:
        """Until a step gains less than `tolerance` for each row."""
        for _ in range(steps):
            before, mixture = mixture, self.step(mixture.sums)
            if mixture.likelihood - before.likelihood < tolerance * self.count:
                break
        return mixture

    def step(self, sums: Floats) -> Mixture:
        sizes = sums[:, 0] + 1e-9
        means = sums[:, 1 : 1 + self.width] / sizes[:, None]
        roots = np.linalg.cholesky(self._covariances(sums, sizes, means))
        whiteners = np.linalg.inv(roots).transpose(0, 2, 1)
        precisions = whiteners @ whiteners.transpose(0, 2, 1)
        volumes = np.log(np.einsum("kii->ki", roots)).sum(axis=1) + self.width * np.log(2 * np.pi) / 2
        offsets = np.log(sizes / sizes.sum()) - volumes - (precisions * self._blur).sum(axis=(1, 2)) / 2
        linear = (precisions @ means[:, :, None])[:, :, 0]
        first, second = self._pairs
        quadratic = precisions[:, first, second] * np.where(first == second, -0.5, -1)
        quadratic = np.broadcast_to(quadratic, (len(means), len(first)))
        scores = np.column_stack([offsets - (linear * means).sum(axis=1) / 2, linear, quadratic]) @ self._terms
        likelihood = _to_shares(scores)
        if self._shape == "tied":  # its quadratic term is the same for all components, and so is left out above
            likelihood -= (precisions[0] * self._scatter).sum() / 2
        return Mixture(means, whiteners, offsets, scores @ self._terms.T, likelihood)

    def _covariances(self, sums: Floats, sizes: Floats, means: Floats) -> Floats:
        pooled = (self._scatter - (means.T * sizes) @ means) / self.count
        if self._shape == "tied":
            return np.asarray(pooled + self._blur)[None]
        first, second = self._pairs
        scatters = np.zeros((len(means), self.width, self.width))
        own = sums[:, 1 + self.width :] - sizes[:, None] * means[:, first] * means[:, second]
        scatters[:, first, second] = scatters[:, second, first] = own
        covariances = (scatters + self._prior * pooled) / (sizes + self._prior)[:, None, None] + self._blur
        if self._shape == "spherical":
            return np.asarray(np.einsum("kii->k", covariances)[:, None, None] / self.width * np.eye(self.width))
        return np.asarray(covariances)


def _to_shares(scores: Floats) -> float:
    """Turn (components, rows) log densities into each row's shares, in place. Returns the log likelihood."""
    highest = scores.max(axis=0)
    scores -= highest
    np.exp(np.maximum(scores, -60, out=scores), out=scores)  # smaller shares count for nothing, and slow the products
    totals = scores.sum(axis=0)
    scores /= totals
    return float(highest.sum() + np.log(totals).sum())
