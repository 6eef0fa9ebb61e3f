"""Seasons on a real Dask cluster, on loopback."""

import json
import shutil
import socket
import subprocess
import sys
import time

import pytest

import hardwood
from hardwood_season import workers
from tests.season.small_league import files, small_league

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address and its two workers' processes."""
    distributed = pytest.importorskip("distributed")
    found, processes = tmp_path / "scheduler.json", []

    def start(*arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen([sys.executable, "-m", "dask", *arguments, *local], cwd=tmp_path))

    try:
        start("scheduler", "--port", "0", "--scheduler-file", found)
        while not (found.exists() and found.read_text().rstrip().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.1)
        address = json.loads(found.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "1", "--no-nanny")
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_bytes_without_our_files_and_with_a_worker_killed(cluster, tmp_path):
    address, (doomed, _) = cluster
    terms = {"season": small_league(tmp_path / "league"), "seed": 7, "runs": 16}
    hardwood.season("itp", workers=1, store=False, csv=tmp_path / "here", **terms)

    def progress(done, total):
        if done == 0:
            shutil.rmtree(terms["season"])
        if done == 18:
            doomed.kill()

    hardwood.season("itp", scheduler=address, csv=tmp_path / "there", progress=progress, **terms)
    assert doomed.wait(10) != 0
    assert files(tmp_path / "there") == files(tmp_path / "here")
    assert len(hardwood.games()) == 96
    assert hardwood.verify(hardwood.games()[-1].id)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(hardwood.InputError, match="no Dask scheduler answers at"):
            workers.Workers(scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
