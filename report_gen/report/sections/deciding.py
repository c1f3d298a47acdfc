"""The figure that decided, drawn and tabulated term by term."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import isfinite, nan

from markupsafe import Markup

from report_gen.engine.results import Candidate
from report_gen.engine.verdict import rules
from report_gen.engine.verdict.given import merit
from report_gen.report.figures.curves import Series, curve
from report_gen.report.figures.picture import Picture
from report_gen.report.subject import Subject
from report_gen.report.tables import Cell, Head, Row, Table
from report_gen.report.text.numbers import number, percent, score

SIZE = (2.9, 1.75)
TABLE_ROWS = 8


def _hundredths(value: float | None) -> Markup:
    return number(value, place=-2)


@dataclass(frozen=True)
class Term:
    key: str  # of its head in the catalogues
    value: Callable[[Candidate], float | None]
    printed: Callable[[float | None], Markup] = _hundredths


def _share(value: float | None) -> Markup:
    return percent(value or 0, 1)


class DecidingSection:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.words = subject.words
        self.evidence = subject.analysis.evidence
        self.basis = subject.verdict.basis
        self.decider = subject.verdict.decider
        self.is_among_methods = self.basis in ("gaps", "silhouette") or len(self._own_curve()) < 2

    def _own_curve(self) -> list[Candidate]:
        own = [found for found in self.evidence.candidates if found.algorithm == self.decider.algorithm]
        own = [found for found in own if found.k > 1 and (found.k in self.evidence.ks or found is self.decider)]
        return [found for found in own if self._terms[-1].value(found) is not None]

    @cached_property
    def _candidates(self) -> list[Candidate]:
        if not self.is_among_methods:
            return self._own_curve()
        return [
            self.decider if found.algorithm == self.decider.algorithm else found for found in self.evidence.own_picks
        ]

    @cached_property
    def _terms(self) -> Sequence[Term]:
        """The last is the figure itself."""
        stability = self.evidence.stability
        thousandths = partial(number, place=-3)
        return {
            "score": [
                Term("sharpness", lambda found: found.sharpness, score),
                Term("valley", lambda found: found.valley),
                Term("score", lambda found: found.score if found.sharpness else None, score),
            ],
            "modularity": [
                Term("inside", lambda found: found.inside, thousandths),
                Term("chance", lambda found: found.chance, thousandths),
                Term("modularity", rules.modularity, thousandths),
            ],
            "valleys": [Term("level", lambda found: found.level), Term("valley", lambda found: found.valley)],
            "bic": [Term("bic", lambda found: found.values.get("bic"), partial(number, place=0))],
            "gaps": [
                Term("noise", lambda found: found.noise, _share),
                Term("path", lambda f: f.path_silhouette, thousandths),
            ],
            "silhouette": [
                Term("noise", lambda found: found.noise, _share),
                Term("merit", partial(merit, self.evidence), thousandths),
            ],
            "stability": [
                Term("smallest", lambda found: found.shares.min(), _share),
                Term("lowest_stability", lambda found: stability[found].min() if found in stability else None),
                Term("mean_stability", lambda found: stability[found].mean() if found in stability else None),
            ],
        }[self.basis]

    @property
    def explanation(self) -> Markup:
        resolution = f"{rules.resolution(self.decider):g}"
        return self.words(f"deciding.{self.basis}", name=self.subject.algorithm(self.decider), resolution=resolution)

    @property
    def name(self) -> Markup:
        return self.words(f"heads.{self._terms[-1].key}")

    @cached_property
    def picture(self) -> Picture | None:
        if self.is_among_methods:
            return None
        values = [self._terms[-1].value(found) for found in self._candidates]
        drawn = [value if value is not None and isfinite(value) else nan for value in values]
        if not any(map(isfinite, drawn)):
            return None
        ruled_out = [found.k for found in self._candidates if self._is_ruled_out(found)]
        line = Series([found.k for found in self._candidates], drawn, [], self.decider.k, 0, ruled_out)
        alt = self.words("choosing.alt", name=self.name, pick=self.subject.title(self.decider))
        return Picture(partial(curve, [line], self.decider.k, False), SIZE, alt)

    @property
    def table(self) -> Table:
        heads = [Head(self.words("heads.k")), *(Head(self.words(f"heads.{term.key}")) for term in self._terms)]
        if self.is_among_methods:
            heads.insert(0, Head(self.words("heads.algorithm"), prose=True))
        nearest = sorted(self._candidates, key=lambda found: abs(found.k - self.decider.k))[:TABLE_ROWS]
        rows = [self._row(found) for found in self._candidates if found in nearest]
        return Table(None, heads, rows)

    def _row(self, found: Candidate) -> Row:
        cells: list[object] = [found.k, *(term.printed(term.value(found)) for term in self._terms)]
        if self.is_among_methods:
            cells.insert(0, self.subject.algorithm(found))
        if found is self.decider:
            return Row([*cells[:-1], Cell(cells[-1], "rg-pick")], "rg-best")
        if self._is_ruled_out(found):
            cells[-1] = Markup("({})").format(cells[-1])
        return Row(cells)

    def _is_ruled_out(self, found: Candidate) -> bool:
        return found is not self.decider and not rules.is_eligible(self.evidence, found, self.basis)
