"""Lines of arithmetic that come out on a calculator exactly as printed.

A result is rounded from its true value. The operands then get as many digits as it takes to reach that result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext

import numpy as np
from markupsafe import Markup

from report_gen.engine.arrays import Floats
from report_gen.engine.metrics import Metric
from report_gen.report.text.formulas import typeset
from report_gen.report.text.numbers import EXACT, place_of, printed, rounded

WRITTEN_COLUMNS = 4  # beyond this, the first three terms are written and the rest is one number
MOST_EXTRA_DIGITS = 40

Calculation = Callable[..., Decimal]


@dataclass(frozen=True)
class Term:
    """A true value, and the power of ten to which it is usually rounded."""

    value: float
    place: int

    @classmethod
    def of(cls, value: float, digits: int = 3) -> "Term":
        return cls(float(value), place_of(value, digits))

    def shown(self, extra: int = 0) -> Decimal:
        """A value that needs no rounding is shown without trailing zeros."""
        short = rounded(self.value, self.place - extra)
        if not self.matches(short):
            return short
        short = short.normalize(EXACT)
        return short + 0 if abs(short) < 1e9 else short

    def matches(self, short: Decimal) -> bool:
        return abs(float(short) - self.value) <= 4e-16 * abs(self.value)

    def __html__(self) -> Markup:
        return printed(self.shown())


def _solve(calculate: Calculation, operands: Sequence[Term], result: Term) -> tuple[list[Decimal], Markup]:
    """The operands as they must be printed, and the end of the line: "= 2" or "≈ 1.41"."""
    with localcontext(EXACT, prec=60) as context:
        context.clear_traps()  # too few digits may divide by zero
        for extra in range(MOST_EXTRA_DIGITS):
            shown = [operand.shown(extra) for operand in operands]
            found = calculate(*shown)
            if found.is_finite() and rounded(found, result.place) == result.shown():
                break
    return shown, equals(result, found == result.shown())


def equals(result: Term, exactly: bool = True) -> Markup:
    return Markup("{}\xa0{}").format(_relation([result], [result.shown()]) if exactly else "≈", result)


def distance_line(x: Floats, y: Floats, metric: Metric, distance: float) -> Markup:
    if metric.is_table:
        return Markup("{}").format(Term.of(distance))
    result = Term.of(round(distance, 14) if metric.by_direction else distance)
    written = len(x) if len(x) <= WRITTEN_COLUMNS else WRITTEN_COLUMNS - 1
    return {"root": _euclidean, "sum": _manhattan, "angle": _cosine}[metric.measure](x, y, written, result)


def mean_line(first: Sequence[float], count: int, total: float) -> Markup:
    """The mean of `count` distances: from each of them if `first` has them all, and otherwise from their sum."""
    terms, whole = [Term.of(distance) for distance in first], len(first) == count
    operands = terms if whole else [Term.of(total, 4)]
    shown, end = _solve(lambda *parts: sum(parts, Decimal()) / count, operands, Term.of(total / count))
    line = Markup("({}) / {} {}" if len(shown) > 1 else "{} / {} {}").format(_added(shown), count, end)
    if whole or not first:
        return line
    start = _added([term.shown() for term in terms])
    return Markup("({} + ⋯) / {} {} {}").format(start, count, _relation(operands, shown), line)


def sum_line(terms: Sequence[Term], result: Term) -> Markup:
    shown, end = _solve(lambda *parts: sum(parts, Decimal()), terms, result)
    return Markup("{} {}").format(_added(shown), end)


def silhouette_line(a: float, b: float, silhouette: float) -> Markup:
    result = Term(silhouette, -3)
    terms = [Term.of(a), Term.of(b)]
    shown, end = _solve(lambda a, b: (b - a) / max(a, b), terms, result)
    line = typeset(r"{start} \frac{{b} − {a}}{{larger}} {end}")
    numbers = {"a": printed(shown[0]), "b": printed(shown[1]), "larger": printed(max(shown))}
    return line.format(start=_relation(terms, shown), end=end, **numbers)


def calinski_harabasz_line(ssb: Term, sse: Term, count: int, k: int, index: float) -> Markup:
    shown, end = _solve(lambda ssb, sse: ssb / sse * (count - k) / (k - 1), [ssb, sse], Term.of(index, 4))
    line = typeset(r"{start} \frac{{ssb}}{{sse}} × \frac{{count} − {k}}{{k} − 1} {end}")
    numbers = {"ssb": printed(shown[0]), "sse": printed(shown[1]), "count": count, "k": k}
    return line.format(start=_relation([ssb, sse], shown), end=end, **numbers)


def product_line(count: int, factor: Term, result: Term) -> Markup:
    (shown,), end = _solve(lambda factor: count * factor, [factor], result)
    return Markup("{} × {} {}").format(count, printed(shown), end)


def _euclidean(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    def squared(*shown: Decimal) -> Decimal:
        exact = _combined(shown, written, lambda first, second: (first - second) ** 2)
        for digits in range(4, 30):  # the root of the rounded sum must round as that of the exact sum does
            short = rounded(exact, place_of(float(exact), digits))
            if rounded(short.sqrt(), result.place) == rounded(exact.sqrt(), result.place):
                break
        return short

    operands = _operands(x, y, written, result.place, (x - y) ** 2, place_of(result.value**2, 4))
    shown, end = _solve(lambda *shown: squared(*shown).sqrt(), operands, result)
    with localcontext(EXACT, prec=60):
        total = squared(*shown)
        exact = total == _combined(shown, written, lambda first, second: (first - second) ** 2)
    total = Term(float(total), int(total.as_tuple().exponent)).shown() if exact else total
    relation = _relation(operands, shown) if exact else "≈"
    under = Markup("({})").format(printed(total)) if "×" in printed(total) else printed(total)
    return Markup("√({}) {}\xa0√{}\xa0{}").format(_terms("({}−{})²", shown, written), relation, under, end)


def _manhattan(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    operands = _operands(x, y, written, result.place, abs(x - y), result.place)
    shown, end = _solve(lambda *shown: _combined(shown, written, lambda a, b: abs(a - b)), operands, result)
    return Markup("{} {}").format(_terms("|{}−{}|", shown, written), end)


def _cosine(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    def distance(first: Decimal, second: Decimal, *shown: Decimal) -> Decimal:
        return 1 - _combined(shown, written, lambda a, b: a * b) / (first * second)

    lengths = [Term.of(float(np.linalg.norm(row)), 4) for row in (x, y)]
    place = place_of(min(abs(x).max(), abs(y).max()))
    operands = _operands(x, y, written, place, x * y, place_of(lengths[0].value * lengths[1].value, 4))
    (first, second, *shown), end = _solve(distance, [*lengths, *operands], result)
    products = _terms("{}\xa0×\xa0{}", shown, written)
    return Markup("1 − ({}) / ({}\xa0×\xa0{}) {}").format(products, printed(first), printed(second), end)


def _operands(x: Floats, y: Floats, written: int, place: int, terms: Floats, rest_place: int) -> list[Term]:
    """The written coordinates in pairs, then the sum of the other columns' terms."""
    pairs = [Term(value, place) for j in range(written) for value in (float(x[j]), float(y[j]))]
    return [*pairs, Term(float(terms[written:].sum()), rest_place)] if written < len(x) else pairs


def _combined(shown: Sequence[Decimal], written: int, term: Callable[[Decimal, Decimal], Decimal]) -> Decimal:
    return sum((term(shown[2 * j], shown[2 * j + 1]) for j in range(written)), sum(shown[2 * written :], Decimal()))


def _terms(form: str, shown: Sequence[Decimal], written: int) -> Markup:
    unbroken = Markup(f'<span class="rg-term">{form}</span>')
    terms = [unbroken.format(printed(shown[2 * j]), _bracketed(shown[2 * j + 1])) for j in range(written)]
    rest = [Markup('<span class="rg-rest">{}</span>').format(_bracketed(value)) for value in shown[2 * written :]]
    return Markup("\xa0+ ").join([*terms, *rest])


def _bracketed(value: Decimal) -> Markup:
    return Markup("({})").format(printed(value)) if value < 0 else printed(value)


def _added(shown: Sequence[Decimal]) -> Markup:
    return Markup("\xa0+ ").join(map(printed, shown))


def _relation(terms: Sequence[Term], shown: Sequence[Decimal]) -> str:
    return "=" if all(term.matches(short) for term, short in zip(terms, shown, strict=True)) else "≈"
