"""No review is lost, and the output is the same however the work is shared out."""

import multiprocessing
import os
import signal
import stat
import subprocess
import time
from pathlib import Path

import pytest

from conftest import PROGRAM, analyzer, cli, program, records, write
from sentilog import Analysis, Analyzer, Review
from sentilog.batch import workers
from sentilog.batch.run import Run
from sentilog.formats.reading import open_input
from sentilog.system.errors import SentilogError

LINES = [f"The soup was zany on day {n}, and the staff took {n % 7} minutes." for n in range(700)]
ARGUMENTS = ["classify", "in.txt", "--rules", "mine.pl"]
_expected = []


@pytest.fixture
def expected():
    write("in.txt", "\n".join(LINES))
    write("mine.pl", "sentiment(zany, positive).")
    if not _expected:
        _expected.append(cli(*ARGUMENTS, "--jobs", 1).stdout_bytes)
    return _expected[0]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_a_batch():
    return Path(".out.partial").exists() and b"\n\n" in Path(".out.partial").read_bytes()


def test_after_kill_9_two_jobs_carry_on_to_the_same_bytes(expected):
    write("out.jsonl", "old")
    with subprocess.Popen([*PROGRAM, *ARGUMENTS, "-o", "out.jsonl", "--jobs", "1"]) as first:
        wait_for(has_a_batch)
        first.kill()
    assert Path("out.jsonl").read_text() == "old"
    assert stat.S_IMODE(Path(".out.partial").stat().st_mode) == 0o600
    assert "Carrying on after" in cli(*ARGUMENTS, "-o", "out.jsonl", "--jobs", 2).stderr
    assert Path("out.jsonl").read_bytes() == expected
    assert sorted(path.name for path in Path().iterdir()) == ["in.txt", "mine.pl", "out.jsonl"]


def test_a_stopped_run_starts_afresh_if_the_rules_changed(monkeypatch):
    write("in.txt", "The soup was zany.")

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        write("mine.pl", "sentiment(zany, positive).")
        assert "No space left" in cli(*ARGUMENTS, "-o", "out.jsonl", status=1).stderr
    assert not Path("out.jsonl").exists()
    write("mine.pl", "sentiment(zany, negative).")
    assert "Starting afresh" in cli(*ARGUMENTS, "-o", "out.jsonl").stderr
    assert records(Path("out.jsonl").read_text())[0]["polarity"] == "negative"


class Crashing(Analyzer):
    """Ends its process on one review, and raises on another, without loading the parser."""

    def judge(self, reviews):
        if any(review.text == "crash" for review in reviews):
            os.kill(os.getpid(), signal.SIGKILL)
        return [Analysis(one.id, one.text, "", skipped=str(1 // (one.text != "raise"))) for one in reviews]


def test_a_crash_or_an_exception_costs_one_review():
    batches = [[Review("fine"), Review("crash")], [Review("raise"), Review("fine")]]
    with workers.local_pool(2) as pool:
        lines = [
            line for batch in workers.judge_all(Crashing(method="rules"), batches, pool) for line in batch
        ]
    errors = [record.get("error", "")[10:20] for record in records(b"".join(lines).decode())]
    assert errors == ["", "the worker", "ZeroDivisi", ""]


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(expected):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1, "silence_logs": 60}
    with LocalCluster(n_workers=2, **options) as cluster, open_input("in.txt") as source:
        lines = []

        def collect(batch):
            if not lines:
                os.kill(cluster.workers[0].pid, signal.SIGKILL)
            lines.extend(batch)

        judge = Analyzer(rules=["mine.pl"])
        Path("mine.pl").unlink()
        Run(judge, source, scheduler=cluster.scheduler_address).to_stream(collect)
    assert b"".join(lines) == expected


def test_a_worker_of_another_version_is_refused():
    with pytest.raises(SentilogError, match=r"this client has 0\.0\.0"):
        workers.work("0.0.0", b"", [])


def test_a_closed_pipe_ends_quietly(expected):
    with subprocess.Popen([*PROGRAM, *ARGUMENTS], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == expected.splitlines(keepends=True)[0]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_classify_leaves_no_copy_of_the_reviews(monkeypatch, tmp_path):
    monkeypatch.setenv("SENTILOG_CACHE", str(tmp_path / "cache"))
    cli("classify", write("in.txt", LINES[0]))
    assert not (tmp_path / "cache").exists()
    assert analyzer().analyze(LINES[0]).error is None


def test_a_missing_prolog_gives_the_command_that_installs_it():
    write("home/boot.prc", "")
    result = program(
        "explain", "Good soup.", env=os.environ | {"LIBSWIPL_PATH": "none.so", "SWI_HOME_DIR": "home"}
    )
    assert (result.returncode, "swi-prolog-nox" in result.stderr, "Traceback" in result.stderr) == (
        1,
        True,
        False,
    )


def test_classify_leaves_nothing_in_the_home_folder():
    """No parse of a user's review, and no library's telemetry."""
    home = Path("home").absolute()
    home.mkdir()
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "ORT_", "SENTILOG_"))}
    result = program(
        "classify", write("in.txt", "The soup was good but tiny."), env=inherited | {"HOME": str(home)}
    )
    assert "svm" in [aspect["decided_by"] for aspect in records(result.stdout)[0]["aspects"]]
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_a_run_ends_only_the_workers_that_it_started():
    bystander = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(60,))
    bystander.start()
    with workers.local_pool(2) as pool:
        worker = pool.start().submit(os.getpid).result()
    bystander.join(0.5)
    assert [
        child.pid for child in multiprocessing.active_children() if child.pid in {worker, bystander.pid}
    ] == [bystander.pid]
    bystander.kill()
