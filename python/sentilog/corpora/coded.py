"""Feedback that people have filed under topics: FABSA, and Banking77."""

import ast
import csv

from sentilog.corpora.development import lot
from sentilog.corpora.manifest import fetch
from sentilog.records import Filed


def _rows(file: str) -> list[dict[str, str]]:
    with fetch(file).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def fabsa(*, test: bool) -> list[Filed]:
    """Its test fifth is the ids divisible by 5. Each part comes in a fixed shuffle."""
    rows = [row for row in _rows("topics/fabsa.csv") if (int(row["id"]) % 5 == 0) == test]
    return [
        Filed(row["text"], frozenset(_name(label) for label in ast.literal_eval(row["labels"])))
        for row in sorted(rows, key=lambda row: lot(row["id"], 2**32))
    ]


def _name(label: str) -> str:
    return label.split(".")[1].replace("-", " ").capitalize()


def banking77(*, test: bool) -> list[Filed]:
    """Every third query is for scoring."""
    rows = _rows("topics/banking77-train.csv")
    return [
        Filed(row["text"], frozenset([row["category"]])) for n, row in enumerate(rows) if (n % 3 == 0) == test
    ]
