"""What the sample gives, pinned. After a change that is meant, run with REWRITE_GOLDEN=1 and read the diff."""

import os
import re
from pathlib import Path

import pytest

from conftest import cli, records
from sentilog.system import paths

GOLDEN = Path(__file__).parent / "golden"


def pinned(name, text):
    """Without line numbers, which every edit moves, and confidences, which depend on the processor."""
    text = re.sub(r"(?<=\.pl):\d+| \(confidence [\d.]+\)|(?<=chance of )[\d.]+", "", text)
    if os.environ.get("REWRITE_GOLDEN"):
        (GOLDEN / name).write_text(text, encoding="utf-8")
    assert text == (GOLDEN / name).read_text(encoding="utf-8")


def outline(record):
    yield f"{record['id']}: {record.get('skipped') or record['polarity']}"
    for aspect in record["aspects"]:
        fields = ("target", "start", "concept", "category", "polarity", "decided_by", "undecided", "found_by")
        yield "  " + " ".join(str(aspect.get(name) or "-") for name in fields)
        for evidence in aspect["evidence"]:
            rules = " ".join(step["rule"] for step in evidence["proof"])
            yield f'    "{evidence["text"]}" {evidence["polarity"] or "-"}: {rules}'


@pytest.mark.parametrize("method", ["hybrid", "rules"])
@pytest.mark.parametrize("sample", ["reviews.csv", "restaurants.jsonl"])
def test_classify(sample, method):
    output = cli("classify", paths.SAMPLES / sample, "--domain", "restaurant", "--method", method).stdout
    pinned(
        f"{Path(sample).stem}-{method}.txt",
        "".join(f"{line}\n" for r in records(output) for line in outline(r)),
    )


def test_explain():
    text = "The soup was not very good, but the staff were lovely. The bao was bussin."
    pinned("explain.txt", cli("explain", text, "--domain", "restaurant").stdout)
