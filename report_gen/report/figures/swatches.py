"""One colour, marker and name for each cluster, the same in every figure and table."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np
from markupsafe import Markup

from report_gen.engine.arrays import Ints

INK, FAINT, ACCENT = "#3d444e", "#b4bac3", "#2f78c4"
# Okabe and Ito's colour-blind safe set and six more, all light enough for a dark page and dark enough for a white one.
COLOURS = (
    *("#1480c4", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#8a76e0", "#a5a028", "#d0467a", "#35b5b0", "#a9764a", "#7fb84a"),
)
MIXED = "#7b828c"
_SHAPES = (("●", "○", "o"), ("■", "□", "s"), ("▲", "△", "^"), ("◆", "◇", "D"), ("▼", "▽", "v"))
MARKERS = [(shape[hollow], shape[2], not hollow) for hollow in (0, 1) for shape in _SHAPES]  # for algorithms
MOSTLY = 0.75
TAG_LETTERS = 16


@dataclass(frozen=True)
class Swatch:
    name: str
    colour: str
    marker: str
    place: int = 0  # where it stands among the described clusters

    @property
    def tag(self) -> str:
        """Short enough for a drawing."""
        return _shortened(self.name, TAG_LETTERS)

    def __html__(self) -> Markup:
        return Markup('<span class="rg-swatch" style="border-color:{}">{}</span>').format(self.colour, self.name)


def _shortened(name: str, letters: int) -> str:
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"


def swatches(names: Sequence[str]) -> list[Swatch]:
    return [Swatch(name, COLOURS[place % len(COLOURS)], "os^Dv"[place % 5], place) for place, name in enumerate(names)]


def related_swatches(overlap: Ints, described: Sequence[Swatch]) -> list[Swatch]:
    """For a second clustering: a piece of 1 is 1a in a shade of its colour; a union 2+3 or a mix 2/3 is grey."""
    holder = np.where(overlap.max(axis=0) > MOSTLY * overlap.sum(axis=0), overlap.argmax(axis=0), -1)
    unions = [np.flatnonzero(holder == cluster).tolist() for cluster in range(len(overlap))]
    parents = [
        int(row.argmax()) if len(held) < 2 and row.max() >= MOSTLY * row.sum() else -1
        for row, held in zip(overlap, unions, strict=True)
    ]
    found: list[Swatch] = []
    for cluster, parent in enumerate(parents):
        turn = parents[:cluster].count(parent)
        if parent < 0:
            swatch = _mixed(unions[cluster], overlap[cluster], described, turn)
        elif parents.count(parent) > 1 or holder[parent] != cluster:
            swatch = _piece(described[parent], turn)
        else:
            swatch = described[parent]
        while any(other.name == swatch.name for other in found):
            swatch = Swatch(swatch.name + "′", swatch.colour, swatch.marker, swatch.place)
        found.append(swatch)
    return found


def _piece(whole: Swatch, turn: int) -> Swatch:
    space = "" if whole.name.isdecimal() else " "
    return Swatch(
        _shortened(whole.name, TAG_LETTERS - 2) + space + ascii_lowercase[turn % 26],
        _shaded(whole.colour, turn),
        whole.marker,
        whole.place,
    )


def _mixed(held: list[int], counts: Ints, described: Sequence[Swatch], turn: int) -> Swatch:
    sign, parts = ("+", held) if len(held) > 1 else ("/", np.argsort(-counts, kind="stable")[:2].tolist())
    name = sign.join(described[part].name for part in parts)
    if len(name) > TAG_LETTERS:  # or only the first would show
        name = sign.join(_shortened(described[part].name, max(3, TAG_LETTERS // len(parts) - 1)) for part in parts)
    return Swatch(name, _shaded(MIXED, turn), "osD"[turn % 3], parts[0])


def _shaded(colour: str, turn: int) -> str:
    """A little towards black or towards white, by turns."""
    amount, target = ((0.15, 0), (0.35, 255), (0.1, 255), (0.28, 0))[turn % 4]
    return "#" + bytes(round(part + amount * (target - part)) for part in bytes.fromhex(colour[1:])).hex()
