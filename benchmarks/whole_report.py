"""The whole command beside the three-curve script, each from process start: python benchmarks/whole_report.py"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import COMMAND, blobs, run, table, write_csv

SCRIPT = [sys.executable, Path(__file__).with_name("three_curves.py")]


def case(folder, rows, high):
    data = write_csv(folder / f"{rows}.csv", blobs(rows, 16))
    config = folder / f"{rows}.yaml"
    config.write_text(f"datasets: [{{path: {data.name}, k: 2..{high}}}]")
    return [*SCRIPT, data, 2, high, folder], [*COMMAND, config, "-o", folder, "--format"]


def main(folder):
    row = table("Input", "Baseline", "report-gen", "Ratio", "Peak memory")

    def show(name, baseline, runs):
        ours, memory = median(one.seconds for one in runs), max(one.gigabytes for one in runs)
        row(name, f"{baseline:.2f} s", f"{ours:.2f} s", f"{baseline / ours:.2f}×", f"{memory:.2f} GB")

    script, command = case(folder, 1_000, 10)
    cache = {"NUMBA_CACHE_DIR": str(folder / "cache")}
    cold, warm = (run([*command, "html,pdf"], **cache).seconds for _ in range(2))
    run(script), run([*command, "html,pdf"])
    theirs, html, both = zip(
        *((run(script), run([*command, "html"]), run([*command, "html,pdf"])) for _ in range(7)), strict=True
    )
    show("1,000 × 16, K = 2..10, HTML", median(one.seconds for one in theirs), html)
    show("1,000 × 16, K = 2..10, HTML and PDF", median(one.seconds for one in theirs), both)

    script, command = case(folder, 20_000, 20)
    show("20,000 × 16, K = 2..20, HTML and PDF", run(script).seconds, [run([*command, "html,pdf"]) for _ in range(3)])

    script, command = case(folder, 100_000, 20)
    theirs = run([*script, "--one-silhouette"])
    name = "100,000 × 16, exact, HTML and PDF (baseline: one K's silhouette × 19)"
    show(name, theirs.seconds + float(theirs.output), [run([*command, "html,pdf"])])

    script, command = case(folder, 1_000_000, 20)
    name = "1,000,000 × 16, HTML and PDF (baseline: the bare fits, without start-up or reading)"
    show(name, float(run([*script, "--fits-only"]).output), [run([*command, "html,pdf"]) for _ in range(3)])
    print(f"\nThe first run takes {cold - warm:.1f} s more than a warm one.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
