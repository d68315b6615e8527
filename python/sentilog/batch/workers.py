"""Judges batches in order: here, in local processes, or on a Dask cluster, through the same code."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from sentilog.analyzer import Analyzer
from sentilog.formats.results import to_line
from sentilog.records import Document, Review
from sentilog.svm.overall import summed_up
from sentilog.system.errors import SentilogError, machine_fault

Batch = Sequence[Review]
PLAIN = (Review("The soup was good, but they say so."),)


def judge(analyzer: Analyzer, batch: Batch) -> list[bytes]:
    """A review that makes the program fail gets an error record, and costs the others nothing.

    It is to blame only if the machine has what it needs and a plain review can be judged.
    """
    try:
        return [to_line(analysis) for analysis in analyzer.judge(batch)]
    except Exception as error:
        if isinstance(error, SentilogError) or machine_fault(error):
            raise
        cause = f"{type(error).__name__}: {error}"[:300]
        if batch == PLAIN:
            raise SentilogError(f"no review can be judged here: {cause}") from error
        judge(analyzer, PLAIN)
        return _halved(analyzer, batch, partial(judge, analyzer), cause)


def _halved(
    analyzer: Analyzer, batch: Batch, retry: Callable[[Batch], list[bytes]], cause: str
) -> list[bytes]:
    if len(batch) == 1:
        failed = Document(batch[0], error=f"review {batch[0].id}: {cause}")
        return [to_line(summed_up(failed, analyzer.knowledge.stack.domain))]
    return retry(batch[: len(batch) // 2]) + retry(batch[len(batch) // 2 :])


def work(client_version: str, packed: bytes, batch: Batch) -> list[bytes]:
    """Runs on a worker. The rules and the model come from the client, inside `packed`."""
    require_version(client_version, version("sentilog"), "a worker")
    return judge(_unpacked(packed), batch)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Analyzer:
    analyzer: Analyzer = pickle.loads(packed)
    return analyzer


def require_version(ours: str, theirs: object, worker: str) -> None:
    if theirs != ours:
        has = f"sentilog {theirs}" if isinstance(theirs, str) else "no sentilog"
        raise SentilogError(
            f"{worker} has {has}, and this client has {ours}. Install the same version on both."
        )


@dataclass(frozen=True)
class Pool:
    """`start` makes an executor, again after each of the `crashes`. `result` waits for a future."""

    start: Callable[[], Executor]
    size: int
    crashes: tuple[type[BaseException], ...]
    result: Callable[[Future[list[bytes]]], list[bytes]] = Future.result


def judge_all(analyzer: Analyzer, batches: Iterable[Batch], pool: Pool | None) -> Iterator[list[bytes]]:
    if pool is None:
        yield from (judge(analyzer, batch) for batch in batches)
        return
    task = partial(work, version("sentilog"), pickle.dumps(analyzer))
    executor = pool.start()
    waiting: deque[tuple[Batch, Future[list[bytes]]]] = deque()

    def submit(batch: Batch) -> Future[list[bytes]]:
        try:
            return executor.submit(task, batch)
        except BrokenExecutor as error:
            lost: Future[list[bytes]] = Future()
            lost.set_exception(error)
            return lost

    def restart() -> None:
        nonlocal executor
        executor = pool.start()
        try:
            pool.result(submit(PLAIN))
        except pool.crashes:
            raise SentilogError(
                "the workers stop on any review, perhaps for lack of memory. Try --jobs 1."
            ) from None

    def alone(batch: Batch) -> list[bytes]:
        """With nothing else running, a crash can only be this batch's doing."""
        try:
            return pool.result(submit(batch))
        except pool.crashes:
            restart()
            return _halved(analyzer, batch, alone, "the worker crashed on it")

    def finish_oldest() -> list[bytes]:
        nonlocal waiting
        batch, future = waiting.popleft()
        try:
            return pool.result(future)
        except pool.crashes:
            restart()
            lines = alone(batch)
            waiting = deque((later, submit(later)) for later, _ in waiting)
            return lines

    try:
        for batch in batches:
            waiting.append((batch, submit(batch)))
            if len(waiting) > 2 * pool.size:
                yield finish_oldest()
        while waiting:
            yield finish_oldest()
    finally:
        for _, future in waiting:
            future.cancel()
        executor.shutdown(wait=False)


class _Spawner(SpawnContext):
    """Remembers its processes, so that no other child of the host program is ended with them."""

    def __init__(self) -> None:
        self.started: list[SpawnProcess] = []

    def Process(self, *arguments: Any, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.started.append(SpawnProcess(*arguments, **options))
        return self.started[-1]


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool | None]:
    """Workers are spawned, since neither Prolog nor torch survives a fork."""
    context = _Spawner()
    start = partial(ProcessPoolExecutor, jobs, context, _follow_parent)
    try:
        yield Pool(start, jobs, (BrokenExecutor,)) if jobs > 1 else None
    finally:
        for worker in context.started:
            if worker.is_alive():
                worker.terminate()


def _follow_parent() -> None:
    """Ctrl-C is for the parent to handle, and a worker does not outlive it even after `kill -9`."""

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
