"""The whole report, in each of its formats."""

import json
import re
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, get_args

from report_gen.config.schema import ReportOptions, Section
from report_gen.errors import OutputError
from report_gen.files import slugs
from report_gen.report.chapter import Chapter
from report_gen.report.house_style import HouseStyle
from report_gen.report.pdf import render_pdf
from report_gen.report.results import results
from report_gen.report.sections.method import MethodSection
from report_gen.report.sections.overview import overview
from report_gen.report.settings import settings_yaml
from report_gen.report.summary import Summary
from report_gen.report.text import numbers
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.formulas import typeset

MANY_PICTURES = 36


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
        sections = self.options.style.sections
        return [Chapter(each, self.words, slug, sections) for each, slug in zip(self.summaries, names, strict=True)]

    def start_drawing(self, studio: Executor) -> None:
        """Of many pictures this process draws the first half, which repays it for loading matplotlib."""
        pictures = [found for chapter in self.chapters for found in chapter.pictures() if found]
        for picture in pictures[len(pictures) // 2 :] if len(pictures) > MANY_PICTURES else pictures:
            picture.start(studio)

    def results(self) -> dict[str, Any]:
        return results(self.options, self.summaries)

    def render(self, kind: str) -> bytes:
        if kind == "json":
            return self._json
        if kind == "pdf":
            settings = settings_yaml(self.options, self.summaries)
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
        numbers = map(str, count(1))
        first = self.chapters[0]
        if len(self.chapters) == 1:
            return [Heading(2, next(numbers), first.title(each), each, each, first) for each in first.sections_in_order]
        outline = []
        if "verdict" in sections:
            outline.append(Heading(2, next(numbers), first.title("verdict"), "verdict", "verdict", first))
        for chapter in self.chapters:
            if own := [section for section in chapter.sections_in_order if section not in ("verdict", "method")]:
                number = next(numbers)
                outline.append(Heading(2, number, chapter.name, f"dataset-{chapter.slug}"))
                for place, part in enumerate(own, 1):
                    outline.append(
                        Heading(3, f"{number}.{place}", chapter.title(part), f"{chapter.slug}-{part}", part, chapter)
                    )
        if "method" in sections:
            outline.append(Heading(2, next(numbers), first.title("method"), "method", "method", first))
        return outline

    def _context(self, kind: str) -> dict[str, Any]:
        counts: Counter[str] = Counter()

        def numbered(what: str) -> str:
            counts[what] += 1
            return self.words(f"names.{what}", number=counts[what])

        def once(explanation: str) -> bool:
            counts[f"once {explanation}"] += 1
            return counts[f"once {explanation}"] == 1

        is_one = len(self.chapters) == 1
        return {
            "kind": kind,
            "options": self.options,
            "default_title": self.words("title.one" if is_one else "title.several", name=self.chapters[0].name),
            "chapters": self.chapters,
            "style": self._style,
            "prefix": f"rg-{slugs([self._stem])[0]}-" if kind == "fragment" else "",
            "outline": self._outline(),
            "overview": None if is_one else overview(self.summaries, self.words),
            "method": MethodSection([chapter.subject for chapter in self.chapters], self.words, False),
            "t": self.words,
            "numbered": numbered,
            "once": once,
            "typeset": typeset,
            "number": numbers.number,
            "score": numbers.score,
            "percent": numbers.percent,
            "ranges": numbers.ranges,
        }

    def _html(self, kind: str) -> str:
        context = self._context(kind)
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
