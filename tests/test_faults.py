"""A fault of the machine stops the run with one line, and no command destroys a file."""

import errno
import resource
import subprocess
from pathlib import Path

import pytest

from conftest import PROGRAM, cli, program, records, write
from sentilog import Analyzer
from sentilog.batch.run import Run
from sentilog.formats.reading import open_input
from sentilog.svm.model import BUNDLED
from sentilog.system.errors import SentilogError

REVIEWS = "review,stars\nThe soup was cold.,1\nGreat bread.,5\n"
LINES = "\n".join(f"The soup was cold on day {n}." for n in range(400))


def test_after_a_full_disk_the_same_command_finishes_with_no_error():
    write("in.txt", LINES + "\nLa comida estaba muy buena pero el servicio fue lento.")
    arguments = ["classify", "in.txt", "-o", "out.jsonl"]
    stopped = program(
        *arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2)
    )
    assert (stopped.returncode, stopped.stderr.count("\n"), "File too large" in stopped.stderr) == (
        1,
        1,
        True,
    )
    assert "0 errors" in cli(*arguments).stderr
    assert len(records(Path("out.jsonl").read_text())) == 401


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (MemoryError(), "not enough memory"),
        (RuntimeError("DefaultCPUAllocator: can't allocate memory"), "not enough memory"),
        (OSError(errno.EMFILE, "Too many open files"), "Too many open files"),
        (ImportError("a library is gone"), "no review can be judged"),
    ],
)
def test_a_fault_of_the_machine_is_stored_against_no_review(monkeypatch, error, told):
    def failing(*_):
        raise error

    arguments = ["classify", write("in.txt", "Great bread."), "-o", "out.jsonl"]
    with monkeypatch.context() as patch:
        patch.setattr(Analyzer, "judge", failing)
        assert told in cli(*arguments, status=1).stderr
    assert "1 aspect" in cli(*arguments).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_standard_output_gives_one_line():
    with Path("/dev/full").open("wb") as full:
        command = [*PROGRAM, "classify", write("in.txt", "Great bread.")]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr.count("\n"), "No space left" in result.stderr) == (1, 1, True)


@pytest.mark.parametrize("start", [0, 100, 5000, 40_000])
def test_a_damaged_model_is_refused(start):
    whole = BUNDLED.read_bytes()
    write("m.npz", whole[:start] + b"\xff" * 50 + whole[start + 50 :])
    assert "m.npz: it is damaged" in cli("explain", "Good.", "--model", "m.npz", status=1).stderr


@pytest.mark.parametrize("lost", ["workers", "scheduler"])
def test_a_lost_cluster_stops_the_run(monkeypatch, lost):
    from distributed import LocalCluster

    monkeypatch.setattr("sentilog.batch.cluster.PATIENCE", 1)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1, "silence_logs": 60}
    write("in.txt", LINES * 3)
    with LocalCluster(n_workers=1, **options) as cluster, open_input("in.txt") as source:
        run = Run(Analyzer(method="rules"), source, scheduler=cluster.scheduler_address)
        with pytest.raises(SentilogError, match="has lost its scheduler or its last worker"):
            run.to_stream(lambda _: cluster.scale(0) if lost == "workers" else cluster.close())


@pytest.mark.parametrize(
    "arguments",
    [
        "train in.csv --rules mine.pl -o mine.pl",
        "train in.csv --domain pack -o pack/more.pl",
        "train in.csv -o mine.pl",
        "report in.csv -o reviews.csv",
        "report in.csv -o reviews.json",
        "report in.csv -o site.html",
        "classify in.csv -o reviews.csv",
        "classify in.csv -o reviews.json",
        "classify in.xml -o gold.xml",
    ],
)
def test_no_command_overwrites_what_it_reads_or_a_file_of_another_kind(arguments):
    files = {
        "in.csv": REVIEWS,
        "reviews.csv": REVIEWS,
        "reviews.json": '[{"text": "Great bread.", "stars": 5}]',
        "site.html": "<!doctype html><p>Our menu",
        **dict.fromkeys(
            ["in.xml", "gold.xml"], "<sentences><sentence><text>Good.</text></sentence></sentences>"
        ),
        "mine.pl": "sentiment(zany, positive).",
        "pack/more.pl": "sentiment(zany, positive).",
    }
    for name, content in files.items():
        write(name, content)
    assert "Choose another name" in cli(*arguments.split(), status=1).stderr
    assert {name: Path(name).read_text() for name in files} == files


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"classify in.csv -o out.{kind}" for kind in ("csv", "json", "jsonl.gz", "xlsx", "parquet")),
        *(f"report in.csv -o out.{kind}" for kind in ("html", "json", "xlsx")),
    ],
)
def test_an_output_replaces_an_earlier_one(arguments):
    write("in.csv", REVIEWS)
    cli(*arguments.split())
    Path(arguments.split()[-1]).touch()
    assert "2 reviews" in cli(*arguments.split()).stderr
