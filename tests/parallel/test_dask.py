"""A real scheduler and two workers on loopback."""

import os
import signal
import socket

import numpy as np
import pytest
from distributed import Client, LocalCluster

from report_gen.parallel import dask_runner as dask_seam

CONFIG = """
defaults: {k: 2..6}
datasets:
  - {blobs: {n_samples: 11000, n_features: 9, centers: 4}}
  - {builtin: wine, algorithms: [kmeans, ward, gmm, hdbscan]}
"""


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, worker_dashboard_address="127.0.0.1:0", **options) as started:
        yield started


def test_results_are_identical_and_data_is_sent_once(command, cluster, monkeypatch):
    local, sent, submit = command(CONFIG).read("json"), [], Client.submit

    def noting(client, task, *arguments, **options):
        sent.extend(getattr(getattr(argument, "content", None), "shape", None) for argument in arguments)
        return submit(client, task, *arguments, **options)

    monkeypatch.setattr(Client, "submit", noting)
    run = command(CONFIG, "--scheduler", cluster.scheduler_address)
    assert run.code == 0 and run.read("json") == local
    assert sent.count((11000, 9)) == 1


def test_idle_copies_stay_on_the_workers(cluster):
    data = np.ones(100_000)
    with Client(cluster, set_as_default=False) as client:
        runner = dask_seam.DaskRunner(client)
        held = runner._on_workers(data)
        client.gather([client.submit(id, held, workers=[worker], pure=False) for worker in client.nthreads()])
        client.amm.run_once()
        assert list(runner.map(np.take, [0], data)) == [1]
        assert len(client.who_has([held])[held.key]) == 2


@pytest.mark.parametrize("moment", [2, 8])
def test_a_killed_worker_changes_nothing(command, cluster, monkeypatch, moment):
    local, calls, submit = command(CONFIG).read("json"), [], dask_seam.DaskRunner.map
    cluster.wait_for_workers(2)

    def killing(*arguments):
        pending = submit(*arguments)
        calls.append(1)
        if len(calls) == moment:
            os.kill(cluster.workers[0].pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        return pending

    monkeypatch.setattr(dask_seam.DaskRunner, "map", killing)
    run = command(CONFIG, "--scheduler", cluster.scheduler_address)
    assert len(calls) > moment and run.code == 0 and run.read("json") == local


def test_a_scheduler_that_is_down_is_named(command, monkeypatch):
    monkeypatch.setattr(dask_seam, "CONNECT_SECONDS", 1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        run = command(CONFIG, "--scheduler", address)
    assert run.code == 2 and f"no Dask scheduler answers at {address}" in run.err


def test_a_scheduler_without_report_gen_is_named(command, cluster, monkeypatch):
    def lacking(*_):
        raise ModuleNotFoundError("report_gen")

    monkeypatch.setattr(Client, "run_on_scheduler", lacking)
    run = command(CONFIG, "--scheduler", cluster.scheduler_address)
    assert run.code == 2 and "lacks report-gen" in run.err
