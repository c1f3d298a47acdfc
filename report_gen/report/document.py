"""The whole report, in each of its formats."""

import json
import re
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, get_args

from report_gen.config.schema import ReportOptions, Section
from report_gen.errors import OutputError
from report_gen.files import slugs
from report_gen.report import exports
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.plane import Plane
from report_gen.report.house_style import HouseStyle
from report_gen.report.pdf import render_pdf
from report_gen.report.sections.choosing import ChoosingSection
from report_gen.report.sections.clusters import ClustersSection
from report_gen.report.sections.data import DataSection
from report_gen.report.sections.method import MethodSection
from report_gen.report.sections.verdict import VerdictSection, check_line
from report_gen.report.sections.worked import WorkedSection
from report_gen.report.subject import Subject
from report_gen.report.summary import Summary
from report_gen.report.text import numbers
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.formulas import typeset

MANY_PICTURES = 36


class Chapter:
    """All that the templates show of one dataset."""

    def __init__(self, summary: Summary, words: Catalogue, slug: str) -> None:
        self.subject, self.name, self.slug = Subject(summary, words), summary.data.name, slug
        self.plane = Plane(self.subject)
        self.verdict = VerdictSection(self.subject)
        self.data = DataSection(self.subject)
        self.choosing = ChoosingSection(self.subject)
        self.clusters = ClustersSection(self.subject, self.plane)
        self.worked = WorkedSection(self.subject, self.plane)
        self.checks = [(check.passed, check_line(check, words)) for check in summary.checks]

    def pictures(self, sections: Sequence[str]) -> Iterator[Picture | None]:
        if "choosing" in sections:
            yield from (curve.picture for curve in self.choosing.curves)
        if "clusters" in sections:
            yield from (picture for panels in self.clusters.panels for picture in (panels.scatter, panels.silhouettes))
            yield self.clusters.splits
        if "worked" in sections:
            yield from (example.picture for example in self.worked.examples)


@dataclass(frozen=True)
class Heading:
    level: int
    number: str
    title: str
    anchor: str
    section: str | None = None  # the template that follows it
    chapter: Chapter | None = None


class Document:
    def __init__(self, options: ReportOptions, summaries: Sequence[Summary], style: HouseStyle, stem: str) -> None:
        self.options, self.summaries, self.words = options, summaries, Catalogue(options.language)
        self._style, self._stem = style, stem

    @cached_property
    def chapters(self) -> list[Chapter]:
        names = slugs([summary.data.name for summary in self.summaries])
        return [Chapter(summary, self.words, slug) for summary, slug in zip(self.summaries, names, strict=True)]

    def start_drawing(self, studio: Executor) -> None:
        """Of many pictures this process draws the first half, which repays it for loading matplotlib."""
        pictures = [
            found for chapter in self.chapters for found in chapter.pictures(self.options.style.sections) if found
        ]
        for picture in pictures[len(pictures) // 2 :] if len(pictures) > MANY_PICTURES else pictures:
            picture.start(studio)

    def results(self) -> dict[str, Any]:
        return exports.results(self.options, self.summaries)

    def render(self, kind: str) -> bytes:
        if kind == "json":
            return self._json
        if kind == "pdf":
            settings = exports.settings_yaml(self.options, self.summaries)
            return render_pdf(self._html("pdf"), {"settings.yaml": settings, "results.json": self._json})
        if kind == "fragment":
            # Markdown ends an HTML block at a blank or indented line, and many sites run pages through templates.
            text = "\n".join(line.strip() for line in self._html(kind).splitlines() if line.strip())
            style, _, body = text.rpartition("</style>")
            return (re.sub(r"\{(?=[{%#])", "{ ", style) + "</style>" + body.replace("{", "&#123;") + "\n").encode()
        return self._html(kind).encode()

    @cached_property
    def _json(self) -> bytes:
        return (json.dumps(self.results(), indent=1, ensure_ascii=False, allow_nan=False) + "\n").encode()

    def _outline(self) -> list[Heading]:
        """Sections in page order. With several datasets, each has a chapter between the verdict and the method."""
        sections = [section for section in get_args(Section) if section in self.options.style.sections]
        own = [section for section in sections if section not in ("verdict", "method")]
        outline: list[Heading] = []
        numbers = map(str, count(1))
        for section in sections:
            if section not in own or len(self.chapters) == 1:
                outline.append(
                    Heading(2, next(numbers), self.words(f"sections.{section}"), section, section, self.chapters[0])
                )
                continue
            for chapter in self.chapters if section == own[0] else ():
                number = next(numbers)
                outline.append(Heading(2, number, chapter.name, f"dataset-{chapter.slug}"))
                outline += [
                    Heading(
                        3, f"{number}.{place}", self.words(f"sections.{part}"), f"{chapter.slug}-{part}", part, chapter
                    )
                    for place, part in enumerate(own, 1)
                ]
        return outline

    def _html(self, kind: str) -> str:
        counts: Counter[str] = Counter()

        def numbered(what: str) -> str:
            counts[what] += 1
            return self.words(f"names.{what}", number=counts[what])

        context = {
            "kind": kind,
            "options": self.options,
            "chapters": self.chapters,
            "style": self._style,
            "prefix": f"rg-{slugs([self._stem])[0]}-" if kind == "fragment" else "",
            "outline": self._outline(),
            "method": MethodSection([chapter.subject for chapter in self.chapters]),
            "t": self.words,
            "numbered": numbered,
            "typeset": typeset,
            "number": numbers.number,
            "score": numbers.score,
            "percent": numbers.percent,
            "ranges": numbers.ranges,
        }
        try:
            return self._style.templates.get_template("fragment.html" if kind == "fragment" else "page.html").render(
                context
            )
        except Exception as error:
            theirs = {str(path) for path in self._style.files}
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in theirs]
            if not frames:
                raise
            raise OutputError(f"{frames[-1].filename}:{frames[-1].lineno}: the template failed ({error!r}).") from None
