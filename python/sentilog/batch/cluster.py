"""A Dask cluster as a pool of workers. The only module that imports Dask."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from typing import Any

from sentilog.batch.workers import Pool, require_version
from sentilog.system.errors import SentilogError

PATIENCE = 20  # seconds that a cluster may be without a worker


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool | None]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm import CommClosedError
    except ImportError as error:
        raise SentilogError("--scheduler needs Dask. Install sentilog with its `cluster` extra.") from error
    for name in ("distributed", "tornado"):  # they log a lost connection with its traceback
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=10, set_as_default=False)
        client.wait_for_workers(1, timeout=60)
    except (OSError, ValueError) as error:
        raise SentilogError(f"{address}: no Dask scheduler with a worker answers there ({error}).") from error
    try:
        for worker, theirs in client.run(version, "sentilog", on_error="return").items():
            require_version(version("sentilog"), theirs, f"the worker {worker}")
        start = partial(client.get_executor, pure=False)
        yield Pool(start, sum(client.nthreads().values()), (KilledWorker,), partial(_result, client))
    except (_LostError, CancelledError, ClosedClientError, CommClosedError) as error:
        raise SentilogError(
            f"{address}: the cluster has lost its scheduler or its last worker. "
            "Once it is back, run the same command again."
        ) from error
    finally:
        with suppress(OSError):
            client.close(timeout=5)


class _LostError(Exception):
    pass


def _result(client: Any, future: Future[list[bytes]]) -> list[bytes]:
    """Dask itself waits for a new worker for ever."""
    seen = time.monotonic()
    while not (wait([future], timeout=2).done or future.cancelled()):
        with suppress(OSError):
            seen = time.monotonic() if client.status == "running" and client.nthreads() else seen
        if time.monotonic() - seen > PATIENCE:
            raise _LostError
    return future.result()
