"""What an earlier run left in the output folder. Its results file says which labels are its own."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from report_gen.files import SUFFIXES, is_one_of, slugs

_LABELS_HEADER = re.compile(rb"row,(.+,)?cluster,silhouette(,name)?\n")


@dataclass(frozen=True)
class EarlierRun:
    folder: Path
    stem: str
    datasets: list[dict[str, Any]]  # from its results; empty if there are none that report-gen wrote

    @classmethod
    def find(cls, folder: Path, stem: str) -> "EarlierRun":
        with suppress(OSError, ValueError, LookupError, TypeError):
            results = json.loads((folder / f"{stem}.json").read_bytes())
            if results["versions"]["report-gen"] and all(found["rows"] for found in results["datasets"]):
                return cls(folder, stem, results["datasets"])
        return cls(folder, stem, [])

    @property
    def sources(self) -> set[str]:
        return {found["file"] for found in self.datasets if found.get("file")}

    def _own_files(self) -> list[Path]:
        """The results, and the labels files that still have the columns and rows that they were written with."""
        if not self.datasets:
            return []
        own = [self.folder / f"{self.stem}.json"]
        for found, slug in zip(self.datasets, slugs([found["name"] for found in self.datasets]), strict=True):
            with suppress(OSError):
                content = (path := self.folder / f"{self.stem}.{slug}.labels.csv").read_bytes()
                if _LABELS_HEADER.match(content) and content.count(b"\n") > found["rows"]:
                    own.append(path)
        return own

    def leftovers(
        self, written: Collection[Path], makers: Mapping[Path, Callable[[], bytes]], inputs: Collection[Path]
    ) -> tuple[list[Path], list[Path]]:
        """The files that no longer fit: our own labels and results, to remove, and any others, to name.

        `makers` give what this run's labels and results hold, whether or not it writes them.
        """

        def is_current(path: Path) -> bool:
            return path in makers and path.is_file() and path.read_bytes() == makers[path]()

        suffixes = "|".join(map(re.escape, SUFFIXES.values()))
        ours = re.compile(rf"{re.escape(self.stem)}({suffixes}|\.[^.]+(\.labels\.csv|\.xlsx))")
        found = sorted(self.folder.iterdir()) if self.folder.is_dir() else []
        found = [path for path in found if ours.fullmatch(path.name) and path not in written]
        found = [path for path in found if not is_one_of(path, inputs) and not is_current(path)]
        if not found:
            return [], []
        removed = [path for path in self._own_files() if path in found]
        if is_current(self.folder / f"{self.stem}.json"):  # the same results, so the earlier pages still show them
            found = [path for path in found if path.suffix == ".csv"]
        return removed, [path for path in found if path not in removed]
