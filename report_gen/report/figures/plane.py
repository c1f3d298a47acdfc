"""The plane in which rows are drawn, and the names of its axes."""

from functools import partial

import numpy as np
from markupsafe import Markup, escape

from report_gen.engine.arrays import cluster_sizes
from report_gen.engine.indices.estimate import stratified
from report_gen.engine.results import Clustering
from report_gen.report.figures import charts
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.swatches import Swatch
from report_gen.report.subject import Subject
from report_gen.report.text.numbers import percent

SCATTER_SIZE = (5.2, 3.1)
MAPPED_ROWS = 1_000


class Plane:
    """The drawn rows, moved near zero if their offset would leave the ticks without distinct digits."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        projection = subject.description.projection
        self.rows = projection.rows
        self.flat = projection.kind == "line"
        self.is_bare = projection.kind not in ("line", "columns")
        low = projection.xy.min(axis=0)
        offsets = np.where(abs(low) > 300 * np.ptp(projection.xy, axis=0).max(), np.floor(low), 0)
        self.xy = projection.xy - offsets
        labels = [self._label(axis) for axis in range(2)]
        for axis in np.flatnonzero(offsets):
            sign = "+" if offsets[axis] < 0 else "−"
            labels[axis] += Markup(" {} {}").format(sign, f"{abs(offsets[axis]):,.17g}")
        self.across = labels[0]
        self.up = None if self.flat else labels[1]

    def _label(self, axis: int) -> Markup:
        words, projection = self._subject.words, self._subject.description.projection
        if projection.kind == "contrasts":
            return words("plane.contrasts", number=axis + 1)
        if projection.shares:
            return words(f"plane.{projection.kind}", number=axis + 1, share=percent(projection.shares[axis]))
        steps = self._subject.data.encoder.steps
        step = steps[min(axis, len(steps) - 1)]
        name = self._subject.data.shown_as(step.name)
        is_changed = step.changes_values and not self._subject.metric.by_direction
        return words("plane.scaled", name=name) if is_changed else escape(name)

    def scatter(self, found: Clustering, swatches: list[Swatch]) -> Picture:
        sizes = cluster_sizes(found.labels)
        extremes = {"smallest": int(sizes.min()), "largest": int(sizes.max())}
        alt = self._subject.words("plane.alt", title=self._subject.title(found), k=found.k, **extremes)
        labels, components = found.labels[self.rows], self._subject.description.projection.components
        if components is None:
            return Picture(
                partial(charts.scatter, self.xy, labels, swatches, self.flat, self.is_bare), SCATTER_SIZE, alt
            )
        rows = stratified([labels], 0, MAPPED_ROWS).rows if len(labels) > MAPPED_ROWS else slice(None)
        return Picture(partial(charts.neighbour_map, components[rows], labels[rows], swatches), SCATTER_SIZE, alt)

    def caption(self, found: Clustering) -> Markup:
        words, projection = self._subject.words, self._subject.description.projection
        is_map = projection.components is not None
        notes = [words(f"plane.caption.{'map' if is_map else projection.kind}")]
        if (MAPPED_ROWS if is_map else len(self.rows)) < len(self._subject.data.rows):
            notes.append(words("plane.sampled"))
        if found.noise:
            notes.append(words("plane.noise"))
        return words.sentences(notes)
