"""The distance of two rows, written out term by term."""

from collections.abc import Callable, Sequence
from decimal import Decimal, localcontext

import numpy as np
from markupsafe import Markup

from report_gen.engine.arrays import Floats
from report_gen.engine.metrics import Metric
from report_gen.report.text.arithmetic import WRITTEN_COLUMNS, Term, bracketed, sign_between, solve
from report_gen.report.text.numbers import EXACT, place_of, printed, rounded

GOWER_COLUMNS = 8


def distance_line(x: Floats, y: Floats, metric: Metric, distance: float) -> Markup:
    if metric.is_table:
        return Markup("{}").format(Term.of(distance))
    result = Term.of(round(distance, 14) if metric.by_direction else distance)
    written = len(x) if len(x) <= WRITTEN_COLUMNS else WRITTEN_COLUMNS - 1
    return {"root": _euclidean, "sum": _manhattan, "angle": _cosine}[metric.measure](x, y, written, result)


def _euclidean(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    def squared(*shown: Decimal) -> Decimal:
        exact = _combined(shown, written, lambda first, second: (first - second) ** 2)
        for digits in range(4, 30):  # the root of the rounded sum must round as that of the exact sum does
            short = rounded(exact, place_of(float(exact), digits))
            if rounded(short.sqrt(), result.place) == rounded(exact.sqrt(), result.place):
                break
        return short

    operands = _operands(x, y, written, result.place, (x - y) ** 2, place_of(result.value**2, 4))
    shown, end = solve(lambda *shown: squared(*shown).sqrt(), operands, result)
    with localcontext(EXACT, prec=60):
        total = squared(*shown)
        exact = total == _combined(shown, written, lambda first, second: (first - second) ** 2)
    total = Term(float(total), int(total.as_tuple().exponent)).shown() if exact else total
    relation = sign_between(operands, shown) if exact else "≈"
    under = Markup("({})").format(printed(total)) if "×" in printed(total) else printed(total)
    return Markup("√({}) {}\xa0√{}\xa0{}").format(_terms("({}−{})²", shown, written), relation, under, end)


def _manhattan(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    operands = _operands(x, y, written, result.place, abs(x - y), result.place)
    shown, end = solve(lambda *shown: _combined(shown, written, lambda a, b: abs(a - b)), operands, result)
    return Markup("{} {}").format(_terms("|{}−{}|", shown, written), end)


def _cosine(x: Floats, y: Floats, written: int, result: Term) -> Markup:
    def distance(first: Decimal, second: Decimal, *shown: Decimal) -> Decimal:
        return 1 - _combined(shown, written, lambda a, b: a * b) / (first * second)

    lengths = [Term.of(float(np.linalg.norm(row)), 4) for row in (x, y)]
    place = place_of(min(abs(x).max(), abs(y).max()))
    operands = _operands(x, y, written, place, x * y, place_of(lengths[0].value * lengths[1].value, 4))
    (first, second, *shown), end = solve(distance, [*lengths, *operands], result)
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
    terms = [unbroken.format(printed(shown[2 * j]), bracketed(shown[2 * j + 1])) for j in range(written)]
    rest = [Markup('<span class="rg-rest">{}</span>').format(bracketed(value)) for value in shown[2 * written :]]
    return Markup("\xa0+ ").join([*terms, *rest])


def gower_line(terms: Sequence[tuple[float, float, float] | int], distance: float) -> Markup:
    """A number's term is two values and their column's range. A category's is 1 for a mismatch, or 0."""
    written = terms if len(terms) <= GOWER_COLUMNS else terms[: GOWER_COLUMNS - 1]
    operands = [Term(value, place_of(term[2])) for term in written if isinstance(term, tuple) for value in term]
    rest = [abs(term[0] - term[1]) / term[2] if isinstance(term, tuple) else term for term in terms[len(written) :]]
    if rest:
        operands.append(Term(float(sum(rest)), -2))

    def parts(shown: Sequence[Decimal]) -> list[tuple[Decimal, Markup]]:
        left = iter(shown)
        found = []
        for term in written:
            if isinstance(term, int):
                found.append((Decimal(term), Markup(term)))
                continue
            x, y, span = next(left), next(left), next(left)
            text = Markup('<span class="rg-term">|{}−{}|/{}</span>').format(printed(x), bracketed(y), printed(span))
            found.append((abs(x - y) / span, text))
        return found + [(value, Markup('<span class="rg-rest">{}</span>').format(printed(value))) for value in left]

    def mean(*shown: Decimal) -> Decimal:
        return sum((value for value, _ in parts(shown)), Decimal()) / len(terms)

    shown, end = solve(mean, operands, Term.of(round(distance, 14)))
    return Markup("({}) / {} {}").format(Markup("\xa0+ ").join(text for _, text in parts(shown)), len(terms), end)
