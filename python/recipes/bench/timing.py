"""CPU time and peak memory, of a job in a process of its own."""

import multiprocessing
import platform
import re
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Timing:
    seconds: float = 0
    stages: Counter[str] = field(default_factory=Counter)
    megabytes: float = 0


@contextmanager
def timed() -> Iterator[Timing]:
    timing, started = Timing(), time.process_time()
    yield timing
    timing.seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    timing.megabytes = peak / (1 << (20 if sys.platform == "darwin" else 10))


def apart(job: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def processor() -> str:
    """With the instructions on which the speed of int8 arithmetic depends."""
    described = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = re.search(r"model name\s*: (.*)", described)
    features = sorted(
        set(re.findall(r"\b(?:avx2|avx512f|avx512_vnni|avx_vnni|amx_int8|asimddp)\b", described))
    )
    return ", ".join([name[1] if name else platform.processor(), *features])
