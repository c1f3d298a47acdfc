"""What was used and left out, in words. The terminal shows the same sentences."""

from collections.abc import Iterator

import numpy as np
from markupsafe import Markup

from report_gen.features.prepare import Prepared
from report_gen.reading.table import Note
from report_gen.report.subject import Subject
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.numbers import number, percent, place_of, ranges

SHOWN_COLUMNS = 14


def terminal_notes(data: Prepared, words: Catalogue) -> list[str]:
    private = [_said(note, words) for note in data.notes if note.private]
    dwarfing = [dwarfing_caution(data, words)] if len(data.dwarfing) else []
    return [note.striptags() for note in (*private, *data_notes(data, words), *dwarfing)]


def dwarfing_caution(data: Prepared, words: Catalogue) -> Markup:
    return words("cautions.dwarfing", count=len(data.dwarfing), rows=words.listed(map(str, data.dwarfing)))


def _said(note: Note, words: Catalogue) -> Markup:
    values = dict(note.values)
    if isinstance(names := values.get("names"), list):
        values["names"] = words.listed(words("names.quoted", name=name) for name in names)
    return words(f"notes.{note.key}", **values)


def data_notes(data: Prepared, words: Catalogue) -> Iterator[Markup]:
    yield from (_said(note, words) for note in data.notes if not note.private)
    for reason in dict.fromkeys(data.left_out.values()):
        names = [words("names.quoted", name=name) for name, why in data.left_out.items() if why == reason]
        yield words("data.left_out", names=words.listed(names, 40), reason=words(f"left_out.{reason}"))
    for reason, rows in data.dropped.items():
        numbers = words.listed(ranges(rows.tolist()), 15)
        yield words("data.dropped", count=len(rows), rows=numbers, reason=words(f"dropped.{reason}"))


class DataSection:
    def __init__(self, subject: Subject) -> None:
        self.words, self.data, self.profile = subject.words, subject.data, subject.analysis.profile
        self.notes = list(data_notes(self.data, self.words))

    @property
    def scaling(self) -> Markup:
        scaling, words = self.data.scaling, self.words
        reason = words(f"scaling.{scaling.reason}", ratio=number(scaling.range_ratio, digits=2))
        return words.sentences([words(f"scales.{scaling.method}"), reason])

    @property
    def columns(self) -> list[dict[str, object]]:
        """All of them in their order, or else those with the most variance."""
        profile = self.profile
        shown = np.sort(np.argsort(-profile.variance_share.round(12), kind="stable")[:SHOWN_COLUMNS])
        return [
            {
                "name": self.data.columns[j],
                "mean": number(profile.overall[j], place_of(profile.spread[j])),
                "spread": number(profile.spread[j]),
                "share": percent(float(f"{profile.variance_share[j]:.12g}"), 1),  # equal shares must round alike
                "bar": round(100 * profile.variance_share[j], 1),
            }
            for j in shown
        ]
