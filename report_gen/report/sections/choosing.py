"""The curves over K, and the table behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import isfinite, nan

from markupsafe import Markup

from report_gen.engine.indices import INDICES
from report_gen.engine.indices.base import Index
from report_gen.engine.results import Clustering
from report_gen.report.figures import charts
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.swatches import MARKERS
from report_gen.report.subject import Subject
from report_gen.report.text.formulas import typeset
from report_gen.report.text.numbers import UNDEFINED, column, number, percent, score

CURVE_SIZE = (3.55, 1.2)
TABLE_ROWS = 24
SCORE = Index("score", "high", r"score = sharpness × valley")


@dataclass(frozen=True)
class Curve:
    key: str
    formula: Markup
    pick: Markup
    picture: Picture | None


@dataclass(frozen=True)
class Row:
    clustering: Clustering
    cells: list[tuple[Markup, bool]]  # each with whether its index picks this K
    shown: bool  # in the shortened table


class ChoosingSection:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.words, self.analysis = subject, subject.words, subject.analysis
        self.indices = [
            index
            for index in (SCORE, *INDICES)
            if any(_value(index, found) is not None for found in self.analysis.clusterings)
        ]
        self.unfit = [index.key for index in INDICES if index.needs_centroids and not subject.metric.has_centroids]
        self.has_noise = any(found.noise for found in self.analysis.clusterings)

    @property
    def legend(self) -> list[tuple[str, Markup]]:
        firsts = [curve[0] for curve in self.subject.curves.values()]
        return [(MARKERS[n % len(MARKERS)][0], self.subject.algorithm(first)) for n, first in enumerate(firsts)]

    @cached_property
    def curves(self) -> list[Curve]:
        return [self._curve(index) for index in self.indices]

    def _curve(self, index: Index) -> Curve:
        series, picks, best = [], [], self.subject.verdict.best
        for style, (name, curve) in enumerate(self.subject.curves.items()):
            values = [_drawable(_value(index, found)) for found in curve]
            pick = self._pick(index, name)
            if any(map(isfinite, values)):
                errors = [found.errors.get(index.key, 0.0) for found in curve]
                series.append(charts.Series([found.k for found in curve], values, errors, pick, style))
            if pick:
                picks.append(next(found for found in curve if found.k == pick))
        ks = sorted({found.k for found in self.analysis.clusterings})
        text = self.words("choosing.picks", names=self.words("list.semicolon").join(map(self.subject.title, picks)))
        if len(picks) > 1 and len({found.k for found in picks}) == 1:
            text = self.words("choosing.picks_alike", k=picks[0].k)
        elif not picks:
            lack = "no_elbow" if index.best == "elbow" else "no_pick"
            text = self.words(f"choosing.{lack}") if self.analysis.picks else Markup()
        chosen = None if self.subject.verdict.confidence == "none" else best.k
        draw = partial(charts.curve, series, ks, chosen, index.key in ("sse", "score"))
        alt = self.words("choosing.alt", name=self.words(f"indices.{index.key}.name"), pick=text)
        formula = self.words("indices.score.formula") if index is SCORE else typeset(index.formula)
        return Curve(index.key, formula, text, Picture(draw, CURVE_SIZE, alt) if series and len(ks) > 1 else None)

    def _pick(self, index: Index, algorithm: str) -> int | None:
        if index is not SCORE:
            return self.analysis.picks.get(algorithm, {}).get(index.key)
        if self.subject.verdict.confidence == "none" or algorithm not in self.analysis.picks:
            return None
        return index.pick({found.k: _value(index, found) for found in self.subject.curves[algorithm]})

    @cached_property
    def rows(self) -> list[Row]:
        clusterings = self.analysis.clusterings
        cells = [self._cells(index, clusterings) for index in self.indices]
        picks = {name: [self._pick(index, name) for index in self.indices] for name in self.subject.curves}
        kept = {name: self._kept(curve, picks[name]) for name, curve in self.subject.curves.items()}
        rows = []
        for found, *texts in zip(clusterings, *cells, strict=True):
            marked = [(text, pick == found.k) for text, pick in zip(texts, picks[found.algorithm], strict=True)]
            noise = [(percent(found.noise), False)] * self.has_noise
            rows.append(Row(found, [*marked, *noise], found.k in kept[found.algorithm]))
        return rows

    def _cells(self, index: Index, clusterings: Sequence[Clustering]) -> list[Markup]:
        values = [_value(index, found) for found in clusterings]
        if index.key == "silhouette":
            return [self.subject.silhouette(found) for found in clusterings]
        if index.key == "gap":
            margins = [number(found.errors.get("gap"), -3) for found in clusterings]
            return [
                UNDEFINED if value is None else Markup("{}\xa0±\xa0{}").format(number(value, -3), margin)
                for value, margin in zip(values, margins, strict=True)
            ]
        if index is SCORE:
            return [score(value) for value in values]
        return column(values)

    def _kept(self, curve: Sequence[Clustering], picks: Sequence[int | None]) -> set[int]:
        """The K's that matter to the verdict, then the first few, then a spread of the rest."""
        ks, analysis = [found.k for found in curve], self.analysis
        room = TABLE_ROWS // max(1, sum(len(other) > 1 for other in self.subject.curves.values()))
        if len(ks) <= room:
            return set(ks)
        named = [analysis.detailed, analysis.verdict.runner_up, *(found.clustering for found in analysis.contenders)]
        around = [found.k + step for found in curve if found in named for step in (-1, 0, 1)]
        spread = [k for k in ks if k % 10 == 0]
        return {*ks[: room // 3], *spread[:: len(spread) * 3 // room + 1], ks[-1], *around, *filter(None, picks)}


def _drawable(value: float | None) -> float:
    return value if value is not None and isfinite(value) else nan


def _value(index: Index, clustering: Clustering) -> float | None:
    if index is SCORE:
        return clustering.full_score.value if clustering.full_score else None
    return clustering.values.get(index.key)
