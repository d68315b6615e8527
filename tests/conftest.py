import json
import os
import subprocess
import sys
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import settings

from sentilog import Analyzer
from sentilog.cli import main
from sentilog.corpora.manifest import MissingCorpusError

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

PROGRAM = [sys.executable, "-m", "sentilog"]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["SENTILOG_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ.setdefault("SENTILOG_MIRROR", str(tmp_path_factory.mktemp("no-network")))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except MissingCorpusError as error:
        pytest.skip(f"public data is missing: {error}")


@cache
def analyzer(domain="restaurant", method="hybrid"):
    return Analyzer(domain, method=method)


def cli(*arguments, status=0, stdin=None):
    """The real command line, in this process, so that the parser is loaded once."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def program(*arguments, **options):
    return subprocess.run([*PROGRAM, *map(str, arguments)], capture_output=True, text=True, **options)


def records(text):
    return [json.loads(line) for line in text.split("\n") if line]


def verdicts(record):
    return {aspect["target"]: aspect["polarity"] for aspect in record["aspects"]}


def write(name, text):
    from pathlib import Path

    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
