"""Keeps parses on disk, so that an edit to a rule is not followed by parsing again."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from sentilog.records import Tree, Word
from sentilog.system import paths

LARGEST = 200_000_000  # bytes; past it the older half is dropped
T = TypeVar("T")


class ParseCache:
    """Never fails a run: a damaged file is replaced, and one that cannot be used is done without."""

    def __init__(self, version: str) -> None:
        self._version = version
        self._path = paths.cache_folder() / "parses.sqlite"

    def get(self, texts: Sequence[str]) -> dict[str, list[Tree]]:
        def read(database: sqlite3.Connection) -> dict[str, list[Tree]]:
            found = {}
            for text in texts:
                query = database.execute("SELECT trees FROM parses WHERE key = ?", [self._key(text)])
                for (stored,) in query:
                    trees = json.loads(zlib.decompress(stored))
                    found[text] = [tuple(map(Word._make, tree)) for tree in trees]
            return found

        return self._use(read) or {}

    def put(self, parses: Mapping[str, list[Tree]]) -> None:
        def write(database: sqlite3.Connection) -> None:
            rows = [
                (self._key(text), time.time(), zlib.compress(json.dumps(trees).encode()))
                for text, trees in parses.items()
            ]
            database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?, ?)", rows)
            if self._path.stat().st_size > LARGEST:
                database.execute(
                    "DELETE FROM parses WHERE key IN (SELECT key FROM parses ORDER BY made"
                    " LIMIT (SELECT count(*) / 2 FROM parses))"
                )

        self._use(write)

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(ascii((self._version, text)).encode()).digest()

    def _use(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            with closing(sqlite3.connect(self._path, timeout=10)) as database, database:
                database.execute("PRAGMA auto_vacuum = FULL")
                database.execute("CREATE TABLE IF NOT EXISTS parses (key PRIMARY KEY, made, trees)")
                return job(database)
        except (OSError, sqlite3.OperationalError):
            return None
        except (sqlite3.DatabaseError, zlib.error):
            with suppress(OSError):
                self._path.unlink()
            return None
