"""The statistics behind page one, as three questions. Every sentence names the K that it is about."""

from collections.abc import Iterator
from math import inf

from markupsafe import Markup

from report_gen.engine.indices import INDICES
from report_gen.engine.results import Clustering, Rerun
from report_gen.engine.verdict import thresholds as at
from report_gen.engine.verdict.cautions import Dissent, dissent, reproducibility
from report_gen.engine.verdict.rules import modularity
from report_gen.report.subject import Subject
from report_gen.report.tables import Cell, Head, Row, Table
from report_gen.report.text.numbers import number, p_value, percent

WEAK_SILHOUETTE, STRONG_SILHOUETTE = 0.25, 0.5  # Kaufman and Rousseeuw's bands


class EvidenceSection:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.words = subject.words
        self.analysis = subject.analysis
        self.verdict = subject.verdict

    @property
    def answers(self) -> list[tuple[Markup, Markup]]:
        parts = {
            "structure": list(self._structure()),
            "which": [*self._reason(), *self._dissent()],
            "returns": [*self._stability(), *self._reruns()],
            "silhouette": list(self._silhouette()),
        }
        return [(self.words(f"evidence.{key}"), self.words.sentences(found)) for key, found in parts.items() if found]

    def _structure(self) -> Iterator[Markup]:
        test = self.analysis.evidence.structure
        if test is None:
            return
        if test.p_value > at.SIGNIFICANT:
            yield self.words("structure.none", p=p_value(test.p_value))
            return
        sign = min(test.tests, key=lambda each: each.p_value).sign
        yield self.words("structure.found", p=p_value(test.p_value), sign=self.words(f"structure.signs.{sign}"))

    def _reason(self) -> Iterator[Markup]:
        verdict, decider = self.verdict, self.verdict.decider
        key: str = verdict.basis
        if verdict.beyond:
            key = "edge"
        elif decider.sharpness == inf and key == "score":
            key = "perfect"
        elif len(self.analysis.evidence.own_picks) == 1 and key in ("gaps", "silhouette"):
            key = "gaps_alone" if key == "gaps" else "silhouette_alone"
        yield self.words(
            f"reason.{key}",
            title=self.subject.title(decider),
            k=decider.k,
            before=decider.k - 1,
            after=decider.k + 1,
            times=number(decider.sharpness, digits=2),
            inside=percent(decider.inside),
            chance=percent(decider.chance),
            modularity=number(modularity(decider), -2),
            valley=number(decider.valley, -1),
            path=number(decider.path_silhouette, -2),
        )
        if verdict.best is not decider:
            yield self.words("reason.same", name=self.subject.algorithm(verdict.best), k=verdict.best.k)

    def _dissent(self) -> Iterator[Markup]:
        if self.verdict.confidence == "none" or self.verdict.beyond:
            return
        k = self.verdict.best.k
        if found := dissent(self.analysis):
            name = self.words(f"indices.{found.index}.subject")
            yield self.words(f"reason.{_relation(found, k)}", index=name, other=found.k, k=k, pieces=sum(found.splits))
        elif ("gap", 1) in self._votes():
            yield self.words("reason.gap_stops")
        elif len(self._votes()) > 1 and all(pick == k for _, pick in self._votes()):
            yield self.words("reason.agree", k=k)

    def _shown(self) -> list[Clustering]:
        return list(dict.fromkeys([self.subject.summary.described, self.subject.summary.best]))

    def _stability(self) -> Iterator[Markup]:
        for found in self._shown():
            jaccard = self.analysis.evidence.stability.get(found.candidate)
            if jaccard is not None:
                weakest = self.subject.summary.names_of(found)[int(jaccard.argmin())]
                values = {"title": self.subject.title(found), "lowest": number(jaccard.min(), -2), "name": weakest}
                yield self.words(f"holds.{reproducibility(jaccard)}", **values)

    def _reruns(self) -> Iterator[Markup]:
        for change, rerun in self.analysis.sensitivity.reruns.items() if self.analysis.sensitivity else ():
            if change == "scaling":
                change = "standard" if self.subject.data.fitted.scale == "none" else "raw"
            values = {"k": rerun.k, "best": self.verdict.best.k, "agreement": number(rerun.agreement, -2)}
            yield self.words(f"holds.{self._outcome(rerun)}", change=self.words(f"holds.changes.{change}"), **values)

    def _outcome(self, rerun: Rerun) -> str:
        if rerun.k != self.verdict.best.k:
            return "other_k"
        return "same" if (rerun.agreement or 0) >= at.SAME else "same_k"

    def _silhouette(self) -> Iterator[Markup]:
        found = self.subject.summary.described
        value = found.values["silhouette"]
        if value is None:
            return
        yield self.words("silhouette.value", title=self.subject.title(found), value=self.subject.silhouette(found))
        is_real = self.verdict.confidence != "none" and found is self.subject.summary.best
        if value >= STRONG_SILHOUETTE:
            yield self.words("silhouette.high" if is_real else "silhouette.high_anyway")
        elif not is_real:
            yield self.words("silhouette.low")
        elif self.verdict.basis == "gaps":
            yield self.words("silhouette.not_round")
        else:
            yield self.words("silhouette.many_columns" if len(self.subject.data.columns) > 3 else "silhouette.low")

    @property
    def _voted_on(self) -> str:
        """The algorithm whose curve the indices pick from."""
        own = self.verdict.best.algorithm
        return own if self.analysis.picks.get(own) else next(iter(self.analysis.picks), own)

    def _votes(self) -> list[tuple[str, int | None]]:
        picks = self.analysis.picks.get(self._voted_on, {})
        return [(index.key, picks[index.key]) for index in INDICES if index.votes and index.key in picks]

    @property
    def tables(self) -> list[Table]:
        if not (votes := self._votes()):
            return []
        heads = [
            Head(self.words("heads.index"), prose=True),
            *(Head(self.words(f"indices.{key}.vote")) for key, _ in votes),
        ]
        key = "evidence.vote_of" if len(self.subject.curves) > 1 else "evidence.vote"
        row = Row(
            [
                self.words(key, name=self.subject.algorithm(self.subject.curves[self._voted_on][0])),
                *(self._vote(*vote) for vote in votes),
            ]
        )
        return [Table(None, heads, [row], "rg-votes")]

    def _vote(self, key: str, k: int | None) -> Cell:
        if k is None:
            return Cell(self.words("choosing.no_elbow" if key == "sse" else "choosing.no_pick"))
        if k == self.verdict.best.k:
            return Cell(k, "rg-pick")
        return Cell(self.words("evidence.at_edge", k=k) if k == self.subject.curves[self._voted_on][-1].k else k)


def _relation(found: Dissent, k: int) -> str:
    if not found.splits:
        return "crossing"
    several = len(found.splits) > 1
    if found.k < k:
        return "coarser_several" if several else "coarser"
    return "finer_several" if several else "finer"
