"""The verdict in words: the answer, its reasons, and what should worry the reader."""

from collections.abc import Iterator
from math import inf

from markupsafe import Markup

from report_gen.engine.evidence.stability import DISSOLVED, Rerun
from report_gen.engine.evidence.structure import REFERENCE_SETS
from report_gen.engine.evidence.valleys import DEEP, SHARP
from report_gen.engine.indices import INDICES
from report_gen.engine.verdict.selection import outlier_clusters
from report_gen.report.sections.data import dwarfing_caution
from report_gen.report.subject import Subject
from report_gen.report.summary import Check
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.numbers import number, percent, ranges, score

STABLE = 0.75  # Hennig's mark for a stable cluster
SAME_CLUSTERS = 0.9
FEW_ROWS = 20


class VerdictSection:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.words = subject, subject.words
        self.analysis, self.verdict, self.best = subject.analysis, subject.verdict, subject.verdict.best

    @property
    def state(self) -> str:
        if self.verdict.confidence == "none":
            return "unsupported" if self.best.given else "none"
        return "shape" if "shape" in self.verdict.doubts else "found"

    @property
    def headline(self) -> Markup:
        return self.words(f"verdict.headline.{self.state}", count=self.best.k, name=self.subject.algorithm(self.best))

    @property
    def line(self) -> str:
        """For the terminal."""
        runner_up = self.verdict.runner_up
        text = self.words(
            f"verdict.line.{self.state}",
            name=self.subject.data.name,
            best=self.subject.title(self.best),
            confidence=self.words(f"confidence.{self.verdict.confidence}"),
            silhouette=self.subject.silhouette(self.best),
            runner_up=self.words("verdict.line.runner_up", name=self.subject.title(runner_up)) if runner_up else "",
            beyond=self.words("verdict.line.beyond", k=self.verdict.beyond) if self.verdict.beyond else "",
        )
        return text.striptags()

    @property
    def reason(self) -> Markup:
        return self.words.sentences(self._reasons())

    def _reasons(self) -> Iterator[Markup]:
        words, best, subject = self.words, self.best, self.subject
        path = next(found.path_silhouette for found in self.analysis.contenders if found.clustering is best)
        values = {"k": best.k, "name": subject.algorithm(best), "path": number(path, -2)}
        if self.state == "shape" and self.analysis.shape:
            key = "shape_compared" if "hdbscan" in subject.curves else "shape"
            yield words(f"reason.{key}", groups=self.analysis.shape.groups, **values)
        elif self.state == "none" and len(subject.data.rows) < FEW_ROWS:
            yield words("reason.few", count=len(subject.data.rows), k=best.k)
        elif self.state != "found":
            yield words(f"reason.{self.state}", silhouette=subject.silhouette(best), **values)
        elif self.verdict.basis != "score" or not best.score:
            key = self.verdict.basis + "_alone" * (len(self.analysis.contenders) == 1)
            yield words(f"reason.{key}", silhouette=subject.silhouette(best), **values)
        else:
            sharpness, valley = best.score.sharpness, best.score.valley
            elbow = "perfect" if sharpness == inf else "sharp" if sharpness >= SHARP else "blunt"
            if self.verdict.beyond:
                yield words("reason.edge", k=best.k)
            steps = {"before": best.k - 1, "k": best.k, "after": best.k + 1}
            bend = words(f"reason.elbow.{elbow}", times=number(sharpness, digits=2), **steps)
            dip = words(f"reason.valley.{'deep' if valley >= DEEP else 'shallow' if valley >= 1 else 'flat'}")
            yield from (*self._backing(), dip, bend) if elbow == "blunt" else (bend, dip)
            yield from self._dissent()

    def _backing(self) -> Iterator[Markup]:
        """Without an elbow to lead with, say what does speak for this K."""
        if not self.verdict.beyond:
            names = self.words.listed(self.words(f"indices.{key}.vote") for key, k in self.votes if k == self.best.k)
            yield self.words("reason.backed" if names else "reason.highest", k=self.best.k, names=names)

    def _dissent(self) -> Iterator[Markup]:
        dissent, k = self.analysis.dissent, self.best.k
        if dissent is None:
            if ("gap", 1) in self.votes:
                yield self.words("reason.gap_stops")
            elif len(self.votes) > 1 and all(pick == k for _, pick in self.votes):
                yield self.words("reason.agree")
            return
        other, pieces = dissent.other.k, dissent.splits
        relation = "crossing" if not pieces else ("coarser" if other < k else "finer") + "_several" * (len(pieces) > 1)
        name = self.words(f"indices.{dissent.index}.subject")
        yield self.words(f"reason.{relation}", index=name, other=other, k=k, pieces=sum(pieces), split=len(pieces))

    @property
    def votes(self) -> list[tuple[str, int | None]]:
        picks = self.analysis.picks.get(self.best.algorithm, {})
        return [(index.key, picks[index.key]) for index in INDICES if index.votes and index.key in picks]

    @property
    def structure(self) -> Markup | None:
        test = self.analysis.structure
        if test is None:
            return None
        if self.state == "none":
            return self.words("structure.none")
        if self.analysis.shape or not test.found:
            return self.words("structure.gaps")
        if not test.beats_all:
            return self.words("structure.faint")
        key = max(("divide", "score"), key=lambda key: getattr(test.data, key) - getattr(test.highest, key))
        own, highest = (getattr(evidence, key) for evidence in (test.data, test.highest))
        return self.words(f"structure.{key}", own=score(own), highest=score(highest), sets=REFERENCE_SETS)

    @property
    def robustness(self) -> Markup:
        return self.words.sentences(self._robustness())

    def _robustness(self) -> Iterator[Markup]:
        stability, reruns = self.analysis.stability, self.analysis.sensitivity
        if stability:
            weak = [s.name for s, value in zip(self.subject.swatches, stability.jaccard, strict=True) if value < STABLE]
            lowest = stability.jaccard.min()
            key = "stable" if not weak else "dissolves" if lowest < DISSOLVED else "shifts"
            key = "noise" if self.state == "none" and not weak else key
            names, title = self.words.listed(weak, 6), self.subject.title(self.analysis.detailed)
            yield self.words(f"holds.{key}", count=len(weak), names=names, lowest=number(lowest, -2), title=title)
        if reruns and self.state != "none":
            yield self._rerun("seed", reruns.seed)
            if reruns.scaling:
                yield self._rerun("standard" if self.subject.data.scaling.method == "none" else "raw", reruns.scaling)

    def _rerun(self, change: str, rerun: Rerun) -> Markup:
        same = (rerun.agreement or 0) >= SAME_CLUSTERS
        summary = "other_k" if rerun.k != self.best.k else "same" if same else "same_k"
        agreement = number(rerun.agreement, -2)
        return self.words(f"holds.{summary}", change=self.words(f"holds.{change}"), k=rerun.k, agreement=agreement)

    @property
    def worries(self) -> list[Markup]:
        return [*self._doubts(), *self._cautions()]

    def _doubts(self) -> Iterator[Markup]:
        verdict, names = self.verdict, self.subject.summary.cluster_names(self.best)
        outliers = [names[cluster] for cluster in outlier_clusters(self.best)]
        for doubt in verdict.doubts if self.state not in ("none", "shape") else ():
            if doubt == "close" and not verdict.runner_up:
                continue
            yield self.words(
                f"doubts.{'skipped' if doubt == 'beyond' and not self._cut_short else doubt}",
                beyond=verdict.beyond,
                runner_up=verdict.runner_up and self.subject.title(verdict.runner_up),
                count=len(outliers),
                names=self.words.listed(outliers, 6),
                share=percent(self.best.noise),
            )

    @property
    def _cut_short(self) -> bool:
        """Whether the best K is the end of the range that a better one lies past."""
        tried, better = [found.k for found in self.subject.curves[self.best.algorithm]], self.verdict.beyond or 0
        return better < tried[0] == self.best.k or better > tried[-1] == self.best.k

    def _cautions(self) -> Iterator[Markup]:
        words, data, profile = self.words, self.subject.data, self.analysis.profile
        tried = [found.k for found in self.subject.curves[self.best.algorithm]]
        if self.state == "found" and not self.verdict.beyond and self.verdict.basis in ("score", "bic"):
            if self.best.k == tried[-1] and not self.analysis.skipped:
                yield words("cautions.top", k=self.best.k)
            elif self.best.k == tried[0] > 2:
                yield words("cautions.bottom", k=self.best.k)
        if profile.dominant is not None and not self.subject.metric.by_direction:
            share = percent(profile.variance_share[profile.dominant])
            yield words("cautions.dominant", column=data.columns[profile.dominant], share=share)
        if profile.code is not None:
            yield words("cautions.code", column=data.columns[profile.code])
        if len(data.dwarfing):
            yield dwarfing_caution(data, words)
        lost = len(data.dropped.get("missing", ()))
        if lost > 0.1 * (lost + len(data.rows)):
            yield words("cautions.dropped", count=lost, share=percent(lost / (lost + len(data.rows))))
        if self.best.noise and "noise" not in self.verdict.doubts:
            yield words("doubts.noise", share=percent(self.best.noise))
        if not self.analysis.scored.is_whole:
            yield words("cautions.estimate", rows=len(self.analysis.scored.rows))


def check_line(check: Check, words: Catalogue) -> Markup:
    found: object = check.found
    if isinstance(check.expected, tuple):
        allowed = ranges(check.expected) if check.key == "k" else check.expected  # type: ignore[arg-type]
        expected = words("list.or").join(map(str, allowed))
    else:
        expected = words("checks.least", value=str(check.expected).replace("-", "−"))
        if not isinstance(check.found, str):  # enough digits to show which side of the limit it is on
            places = (p for p in range(3, 17) if (round(check.found or 0, p) >= check.expected) == check.passed)
            found = number(check.found, -next(places, 3))
    return words("checks.line", key=check.key, expected=expected, found=found)
