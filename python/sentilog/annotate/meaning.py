"""Gives a short text a vector, so that texts on one topic lie close together."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np

from sentilog.annotate.runtime import network
from sentilog.records import Array
from sentilog.system import paths

BUNDLED = paths.MODELS / "meaning" / "meaning.onnx"
WIDTH = 384
CALL = 160  # pieces
MOST_THREADS = 8


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9))


def _pieces(text: str) -> list[int]:
    """Of a long text, its beginning."""
    _, cutter = network(BUNDLED)
    return cutter.whole(text)


def _run(same_length: Sequence[list[int]]) -> Array:
    session, _ = network(BUNDLED)
    return unit(session.run(None, {"pieces": np.array(same_length, dtype=np.int64)})[0])


@lru_cache(maxsize=8192)
def vector(text: str) -> Array:
    """One text a call: int8 arithmetic is scaled to the whole call, so others would move its vector."""
    return np.asarray(_run([_pieces(text)])[0])


def vectors(texts: Sequence[str]) -> Array:
    return np.array([*map(vector, texts)]).reshape(len(texts), WIDTH)


def prepare(texts: Iterable[str]) -> None:
    """Works out on all cores what `vector` is about to be asked."""
    network(BUNDLED)
    with _all_cores() as pool:
        list(pool.map(vector, set(texts)))


def _all_cores() -> ThreadPoolExecutor:
    from joblib import cpu_count

    return ThreadPoolExecutor(min(MOST_THREADS, cpu_count()))


def vectors_together(texts: Sequence[str], advance: Callable[[int], object] = int) -> Array:
    """Faster, for a job whose result depends on the whole file anyway."""
    by_length: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
    for row, pieces in enumerate(map(_pieces, texts)):
        by_length[len(pieces)].append((row, pieces))
    calls = []
    for length, same in by_length.items():
        size = max(1, CALL // length)
        calls += [[*zip(*same[start : start + size], strict=True)] for start in range(0, len(same), size)]
    found = np.zeros((len(texts), WIDTH), np.float32)
    with _all_cores() as pool:
        for (rows, _), some in zip(calls, pool.map(_run, (pieces for _, pieces in calls)), strict=True):
            found[list(rows)] = some
            advance(len(rows))
    return found
