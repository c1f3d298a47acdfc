import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

from report_gen.parallel.sharing import Sharing


def worker_after(seconds, _runner):
    time.sleep(seconds)
    return threading.get_ident()


def test_of_two_jobs_at_once_the_helper_takes_one():
    with ThreadPoolExecutor(1) as helper, ThreadPoolExecutor(2) as callers:
        theirs, sharing = helper.submit(threading.get_ident).result(), Sharing(helper)
        assert list(callers.map(sharing.run, [worker_after] * 2, [0.3] * 2)).count(theirs) == 1
        assert sharing.run(worker_after, 0) == theirs


def test_a_dead_helpers_jobs_are_done_here():
    with ProcessPoolExecutor(1) as helper:
        helper.submit(os._exit, 1).exception()
        assert Sharing(helper).run(worker_after, 0) == threading.get_ident()


def test_shared_datasets_give_the_same_bytes(tmp_path):
    blobs = ", ".join(f"{{blobs: {{n_samples: 90, centers: {k}}}, k: 2..6}}" for k in range(1, 6))
    (tmp_path / "c.yaml").write_text(f"datasets: [{blobs}]")
    for jobs in "12":
        flags = ["--jobs", jobs, "-o", jobs, "--format", "html,json"]
        subprocess.run([sys.executable, "-m", "report_gen", "c.yaml", *flags], cwd=tmp_path, check=True)
    alone, shared = ({path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()} for jobs in "12")
    assert len(alone) == 7 and alone == shared
