"""One colour, marker and tag for each cluster, the same in every figure and table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np
from markupsafe import Markup

from report_gen.engine.arrays import Ints

INK, FAINT, ACCENT = "#3d444e", "#b4bac3", "#b3364b"
# Okabe and Ito's colour-blind safe set, then Paul Tol's, in an order that alternates dark and light for grey print.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#5c4bb0", "#b5b036", "#9c3a6b", "#44aa99")
_SHAPES = (("●", "○", "o"), ("■", "□", "s"), ("▲", "△", "^"), ("◆", "◇", "D"), ("▼", "▽", "v"))
MARKERS = [(shape[hollow], shape[2], not hollow) for hollow in (0, 1) for shape in _SHAPES]  # for algorithms
MOSTLY = 0.75


@dataclass(frozen=True)
class Swatch:
    name: str
    tag: str  # short and plain, for use inside a drawing
    colour: str
    marker: str

    def __html__(self) -> Markup:
        label = self.name if self.name == self.tag else f"{self.tag}\xa0{self.name}"
        return Markup('<span class="rg-swatch" style="border-color:{}">{}</span>').format(self.colour, label)


def is_tag(name: str, longest: int = 4) -> bool:
    return bool(re.fullmatch(rf"[A-Za-z0-9_.-]{{1,{longest}}}", name))


def swatches(names: Sequence[str]) -> list[Swatch]:
    plain = all(map(is_tag, names))
    return [
        Swatch(
            name, name if plain else str(place + 1), COLOURS[place % len(COLOURS)], "os^Dv"[(place + place // 10) % 5]
        )
        for place, name in enumerate(names)
    ]


def related_swatches(overlap: Ints, detailed: Sequence[Swatch]) -> list[Swatch]:
    """For a second clustering: a piece of 1 is 1a in a shade of its colour; a union 2+3 or a mix 2/3 is grey."""
    holder = np.where(overlap.max(axis=0) > MOSTLY * overlap.sum(axis=0), overlap.argmax(axis=0), -1)
    unions = [np.flatnonzero(holder == cluster).tolist() for cluster in range(len(overlap))]
    parents = [
        int(row.argmax()) if len(held) < 2 and row.max() >= MOSTLY * row.sum() else -1
        for row, held in zip(overlap, unions, strict=True)
    ]
    found: list[Swatch] = []
    for cluster, (parent, held) in enumerate(zip(parents, unions, strict=True)):
        turn = parents[:cluster].count(parent)
        if parent < 0:
            sign, parts = ("+", held) if len(held) > 1 else ("/", np.argsort(-overlap[cluster], kind="stable")[:2])
            tag = sign.join(detailed[part].tag for part in parts)
            tag, colour = tag if len(tag) <= 6 else f"{detailed[parts[0]].tag}{sign}…", "#7b828c"
        else:
            is_piece = parents.count(parent) > 1 or int(holder[parent]) != cluster
            tag = detailed[parent].tag + ascii_lowercase[turn % 26] * is_piece
            colour = detailed[parent].colour
        shade = 0 if parent >= 0 and tag == detailed[parent].tag else (-0.3, 0.45, 0.15, -0.55)[turn % 4]
        tag += "′" * sum(swatch.tag.rstrip("′") == tag for swatch in found)
        marker = detailed[parent].marker if parent >= 0 else "osD"[turn % 3]
        found.append(Swatch(tag, tag, _shaded(colour, shade), marker))
    return found


def _shaded(colour: str, amount: float) -> str:
    """Towards white for a positive amount, and towards black for a negative one."""
    mixed = (round(part + abs(amount) * (255 * (amount > 0) - part)) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(mixed).hex()}"
