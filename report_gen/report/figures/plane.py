"""The plane in which rows are drawn, and the names of its axes."""

import numpy as np
from markupsafe import Markup, escape

from report_gen.report.subject import Subject
from report_gen.report.text.numbers import percent


class Plane:
    """The drawn rows, moved near zero if their offset would leave the ticks without distinct digits."""

    def __init__(self, subject: Subject) -> None:
        projection, words = subject.analysis.projection, subject.words
        self.rows, self.flat = projection.rows, len(subject.data.columns) == 1
        low = projection.xy.min(axis=0)
        offsets = np.where(abs(low) > 300 * np.ptp(projection.xy, axis=0).max(), np.floor(low), 0)
        self.xy = projection.xy - offsets
        scaled = subject.data.scaling.method != "none" and not subject.metric.by_direction and not self.flat
        self.labels = [
            words("clusters.scaled", name=name) if scaled else escape(name) for name in subject.data.columns[:2]
        ]
        if projection.shares:
            key = "clusters.dimension" if subject.metric.is_table else "clusters.component"
            self.labels = [words(key, number=n, share=percent(share)) for n, share in enumerate(projection.shares, 1)]
        for axis in np.flatnonzero(offsets[: len(self.labels)]):
            self.labels[axis] += Markup(" {} {}").format("−+"[int(offsets[axis] < 0)], f"{abs(offsets[axis]):,.17g}")
