"""Page one, in plain words: the answer, what the clusters are, how sure it is, and what should worry the reader."""

from collections.abc import Iterator
from functools import cached_property

from markupsafe import Markup

from report_gen.engine.arrays import cluster_sizes
from report_gen.engine.verdict.cautions import reproducibility
from report_gen.engine.verdict.doubts import outlier_clusters
from report_gen.engine.verdict.rules import are_same
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.plane import Plane
from report_gen.report.sections.wording import caution_text, check_line, describe
from report_gen.report.subject import Subject
from report_gen.report.tables import Head, Row, Table
from report_gen.report.text.numbers import percent

LISTED_CLUSTERS = 12
FEW_ROWS = 20


class VerdictSection:
    def __init__(self, subject: Subject, plane: Plane, shows_clusters: bool) -> None:
        """Without the section on the clusters, page one shows neither their values nor their rows."""
        self.subject = subject
        self.words = subject.words
        self.verdict = subject.verdict
        self.plane = plane
        self.choose = subject.data.settings.choose
        self.shows_clusters = shows_clusters
        self.confidence = self.verdict.confidence
        self.checks = [(check.passed, check_line(check, self.words)) for check in subject.summary.checks]

    @property
    def state(self) -> str:
        if self.confidence == "none":
            return "unsupported" if self.verdict.best.family == "given" else "none"
        if "shape" in self.verdict.doubts:
            return "shape"
        return "overlapping" if "overlap" in self.verdict.doubts else "found"

    @property
    def recommendation(self) -> Markup:
        best = self.verdict.best
        return self.words(f"verdict.headline.{self.state}", count=best.k, name=self.subject.algorithm(best))

    @property
    def headline(self) -> Markup:
        return self.words("verdict.chosen", count=self.choose.k) if self.choose else self.recommendation

    @property
    def has_badge(self) -> bool:
        return self.confidence != "none" and not self.choose

    @property
    def lead(self) -> list[Markup]:
        """The paragraphs under the headline."""
        if not self.choose:
            return [self._meaning()]
        paragraphs = []
        if self.choose.reason:
            paragraphs.append(self.words("verdict.reason", reason=self.choose.reason.strip().rstrip(".。")))
        return [*paragraphs, self.words.sentences([self._finding(), self._meaning()])]

    def _finding(self) -> Markup:
        """Ours, beside the author's choice."""
        described, best = self.subject.summary.described, self.subject.summary.best
        key = "ours"
        if self.confidence != "none" and described is best:
            key = "ours_agrees"
        elif self.confidence != "none" and described.k == best.k and not are_same(described.candidate, best.candidate):
            key = "ours_differs"
        name = self.subject.algorithm(best)
        return self.words(f"verdict.{key}", headline=self.recommendation, name=name, key=best.algorithm)

    def _meaning(self) -> Markup:
        key = self.state
        if key == "found":
            key = self.confidence
        elif key == "none" and len(self.subject.data.rows) < FEW_ROWS:
            key = "few"
        best = self.verdict.best
        groups = self.verdict.shape.k if self.verdict.shape else 0
        values = {"rows": len(self.subject.data.rows), "k": best.k, "name": self.subject.algorithm(best)}
        return self.words(f"verdict.meaning.{key}", groups=groups, **values)

    @property
    def line(self) -> str:
        """For the terminal."""
        subject, verdict = self.subject, self.verdict
        notes = [self.words("verdict.line.silhouette", value=subject.silhouette(subject.summary.best))]
        if verdict.runner_up and self.confidence != "none":
            notes.append(self.words("verdict.line.runner_up", name=subject.title(verdict.runner_up)))
        if verdict.beyond:
            notes.append(self.words("verdict.line.beyond", k=verdict.beyond))
        if self.choose:
            notes.append(self.words("verdict.line.chosen", name=subject.title(subject.summary.described)))
        return self.words(
            f"verdict.line.{self.state}",
            name=subject.data.name,
            best=subject.title(verdict.best),
            confidence=self.words(f"confidence.{self.confidence}"),
            notes=self.words("list.semicolon").join(notes),
        ).striptags()

    @cached_property
    def table(self) -> Table:
        words, found, data = self.words, self.subject.description, self.subject.data
        heads = [Head(words("heads.cluster"), prose=True), Head(words("heads.rows")), Head(words("heads.share"))]
        is_described = self.shows_clusters and bool(data.columns)
        if is_described:
            has_numbers = len(data.categories) < len(data.columns)
            heads.append(Head(words("heads.description" if has_numbers else "heads.description_shares"), prose=True))
        rows = []
        for j, swatch in enumerate(self.subject.swatches[:LISTED_CLUSTERS]):
            cells: list[object] = [swatch, f"{found.sizes[j]:,}", percent(found.sizes[j] / len(data.rows))]
            if is_described:
                cells.append(describe(found.traits[j], data, words, (found.profile, j)))
            rows.append(Row(cells))
        if rest := found.sizes[LISTED_CLUSTERS:].sum():
            others = words("worked.others", count=len(found.sizes) - LISTED_CLUSTERS)
            rows.append(Row([others, f"{rest:,}", percent(rest / len(data.rows)), ""][: len(heads)]))
        return Table(None, heads, rows, "rg-groups")

    @cached_property
    def picture(self) -> Picture | None:
        return (
            self.plane.scatter(self.subject.summary.described, self.subject.swatches) if self.shows_clusters else None
        )

    @property
    def caption(self) -> Markup:
        return self.plane.caption(self.subject.summary.described)

    @property
    def sureness(self) -> Markup:
        """About the clusters in the table, which are the author's if there is a choice."""
        described = self.subject.summary.described
        key: str = "unsupported" if self.state == "unsupported" else self.confidence
        if self.confidence != "none" and described is not self.subject.summary.best:
            key = "chosen_alike" if described.k == self.verdict.best.k else "chosen"
        parts = [self.words(f"sure.{key}", k=described.k, best=self.subject.title(self.verdict.best))]
        jaccard = self.subject.analysis.evidence.stability.get(described.candidate)
        if jaccard is not None:
            grade = reproducibility(jaccard)
            if self.confidence == "none":
                grade = "reproducible" if grade == "stable" else "arbitrary"
            parts.append(self.words(f"sure.{grade}", k=described.k))
        return self.words.sentences(parts)

    @property
    def worries(self) -> list[Markup]:
        return [*self._doubts(), *(caution_text(caution, self.words) for caution in self.subject.summary.cautions)]

    def _doubts(self) -> Iterator[Markup]:
        verdict, best = self.verdict, self.subject.summary.best
        names = self.subject.summary.names_of(best)
        outliers = [names[cluster] for cluster in outlier_clusters(cluster_sizes(best.labels))]
        for doubt in ("shape",) if self.state == "shape" else verdict.doubts:
            if doubt == "beyond" and self.subject.analysis.ks[0] < verdict.best.k < self.subject.analysis.ks[-1]:
                doubt = "skipped"
            yield self.words(
                f"doubts.{doubt}",
                best=self.subject.title(best),
                beyond=verdict.beyond,
                runner_up=verdict.runner_up and self.subject.title(verdict.runner_up),
                count=len(outliers),
                names=self.words.listed(outliers, 6),
                share=percent(best.noise),
            )
