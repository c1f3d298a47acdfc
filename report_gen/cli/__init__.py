"""The command line."""

import argparse
import gc
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext, suppress
from pathlib import Path

from report_gen import __version__
from report_gen.cli.progress import StatusLine
from report_gen.errors import InputError, OutputError
from report_gen.parallel.drawing import drawing_process

DONE, EXPECTATION_FAILED, BAD_INPUT, OUTPUT_FAILED, INTERRUPTED = 0, 1, 2, 3, 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="report-gen",
        description="Choose a number of clusters and defend it, in one HTML page and one PDF.",
        epilog="Exit codes: 0 done; 1 an `expect` failed; 2 bad config or data; 3 an output could not be made.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a YAML config, or a data file to run with default settings")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="where to write (default: output/)")
    parser.add_argument("--format", metavar="LIST", help="any of html,pdf,json,fragment (default: the first three)")
    parser.add_argument("--language", metavar="en|zh", help="the report's language")
    parser.add_argument("--jobs", type=int, metavar="N", help="threads to compute on (default: all cores)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="compute on a Dask cluster")
    parser.add_argument("--quiet", action="store_true", help="show no progress and no notes")
    parser.add_argument("--init", action="store_true", help="print a commented config that fits the data file")
    parser.add_argument("--schema", action="store_true", help="print the config's JSON Schema")
    parser.add_argument("--version", action="version", version=f"report-gen {__version__}")
    return parser


def main(argv: Sequence[str] | None = None, own_process: bool = False) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if not (arguments.file or arguments.schema):
        parser.error("name a config or a data file")
    if arguments.jobs is not None and not 1 <= arguments.jobs <= 1024:
        parser.error("--jobs must be from 1 to 1024")
    if arguments.init and arguments.file and arguments.file.suffix.lower() in (".yaml", ".yml"):
        parser.error("--init takes a data file, and prints a config: report-gen --init DATA.csv > CONFIG.yaml")
    if arguments.output and arguments.output.suffix.lower() in (".pdf", ".html") and not arguments.output.is_dir():
        parser.error("-o takes a folder. The files in it are named after the config")
    try:
        if arguments.schema:
            from report_gen.config.schema import Config

            print(json.dumps(Config.model_json_schema(), indent=2, ensure_ascii=False))
            return DONE
        if arguments.init:
            from report_gen.cli.starter import starter_config

            print(starter_config(arguments.file), end="")
            return DONE
        return _report(arguments, own_process and arguments.jobs != 1)
    except InputError as error:
        return _fail(error, BAD_INPUT)
    except (OutputError, OSError) as error:
        return _fail(error, OUTPUT_FAILED)
    except MemoryError:
        return _fail("there is not enough memory for this table. Use fewer rows, columns or K's.", BAD_INPUT)
    except KeyboardInterrupt:
        return _fail("interrupted.", INTERRUPTED)


def _fail(error: object, code: int) -> int:
    for line in str(error).splitlines():
        print(f"error: {line}", file=sys.stderr)
    return code


def _report(arguments: argparse.Namespace, overlap: bool) -> int:
    shown = sys.stderr.isatty() and not arguments.quiet
    with drawing_process() if overlap else nullcontext() as studio, StatusLine(shown) as status:
        from report_gen.cli.one_run import make_report

        run = make_report(arguments, status, studio)
    print(*run.verdicts, *(f"wrote {path}" for path in run.written), sep="\n")
    for line in run.failed_checks:
        print(line, file=sys.stderr)
    if run.errors:
        return _fail("\n".join(run.errors), OUTPUT_FAILED)
    return EXPECTATION_FAILED if run.failed_checks else DONE


def run() -> None:
    """The installed command, which owns its process.

    Collecting garbage and tearing down modules would take a fifth of a small run, so it does little of the first and
    none of the second. Libraries then never remove their temporary files, so those go in a folder of ours.
    """
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # Each would reserve much address space, which a memory cap counts, for threads and pools that we do not need.
    os.environ.update(OPENBLAS_NUM_THREADS="1", ARROW_DEFAULT_MEMORY_POOL="system")
    gc.set_threshold(500_000, 50, 50)
    with ExitStack() as stack:
        with suppress(OSError):
            tempfile.tempdir = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        code = main(own_process=True)
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(code)
