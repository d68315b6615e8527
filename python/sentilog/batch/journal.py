"""Keeps the finished results beside the output, so that a run that was stopped can carry on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import portalocker

from sentilog.system.errors import SentilogError, machine_fault


class Journal:
    """Its first line is the job's fingerprint. Each batch's lines are followed by an empty one."""

    def __init__(self, stream: IO[bytes], fingerprint: str) -> None:
        self._stream = stream
        header = f"{fingerprint}\n".encode()
        first = stream.readline()
        self.restarted = first not in {header, b""}
        self.batches, complete = 0, len(header)
        if first != header:
            stream.seek(0)
            stream.write(header)
        for line in iter(stream.readline, b"") if first == header else ():
            if line == b"\n":
                self.batches, complete = self.batches + 1, stream.tell()
        stream.truncate(complete)

    def append(self, lines: Iterable[bytes]) -> None:
        self._stream.seek(0, os.SEEK_END)
        self._stream.writelines([*lines, b"\n"])
        self._stream.flush()

    def lines(self) -> Iterator[bytes]:
        self._stream.seek(0)
        self._stream.readline()
        yield from (line for line in self._stream if line != b"\n")


@contextmanager
def journal_for(output: Path, fingerprint: str) -> Iterator[Journal]:
    """Readable by its owner only, and removed once the block has ended without an error.

    Its name leaves out the output's extension, so results that Excel cannot hold need not be
    worked out again for another format.
    """
    path = output.resolve().with_name(f".{output.stem}.partial")
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    try:
        with os.fdopen(os.open(path, flags, 0o600), "r+b") as stream:
            portalocker.lock(stream, portalocker.LOCK_EX | portalocker.LOCK_NB)
            yield Journal(stream, fingerprint)
        path.unlink()
    except portalocker.LockException as error:
        raise SentilogError(f"{output}: another run is writing to this name.") from error
    except OSError as error:
        raise SentilogError(
            f"{output}: stopped: {machine_fault(error)}. The same command will carry on from here."
        ) from error
