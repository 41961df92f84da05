import os
import socket

import pytest

from foiltalk.data import InvalidValueError
from foiltalk.studies import runner
from foiltalk.studies.runner import ClusterError, Runner


def test_results_keep_their_order_and_progress_goes_to_stderr(capsys):
    assert Runner(progress=True).map(abs, [-3, 1, -2], label="[Sizes]") == [3, 1, 2]
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "[Sizes]" in printed.err


def test_several_jobs_run_in_other_processes():
    assert os.getpid() not in Runner(jobs=2).map(lambda _: os.getpid(), range(4), label="")


@pytest.mark.parametrize("jobs", [0, -2, 10**6])
def test_senseless_job_counts_are_refused(jobs):
    with pytest.raises(InvalidValueError, match="Jobs"):
        Runner(jobs=jobs)


def test_work_runs_on_a_dask_cluster_and_an_empty_one_is_refused():
    distributed = pytest.importorskip("distributed")
    local = {
        "host": "127.0.0.1",
        "protocol": "tcp://",
        "processes": False,
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(n_workers=0, **local) as cluster:
        on_cluster = Runner(dask=cluster.scheduler_address)
        with pytest.raises(ClusterError, match="no workers"):
            on_cluster.map(abs, [1], label="")
        cluster.scale(1)
        cluster.wait_for_workers(1)
        results = on_cluster.map(lambda n: (n * n, distributed.get_worker().address), range(5), label="")
        assert results == [(n * n, cluster.workers[0].address) for n in range(5)]


def test_an_address_without_a_scheduler_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(runner, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(ClusterError, match=address):
            Runner(dask=address).map(abs, [1], label="")
