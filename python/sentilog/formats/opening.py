"""From a path or standard input to bytes or text that can be read more than once."""

import gzip
import sys
import tempfile
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from sentilog.system.errors import SentilogError

LARGEST_UNPACKED = 1_000_000_000  # bytes, of a gzip file or a workbook
FORMATS = ("csv", "tsv", "xlsx", "xls", "ods", "json", "jsonl", "parquet", "txt", "xml")
ALIASES = {"ndjson": "jsonl", "tab": "tsv", "xlsm": "xlsx", "pq": "parquet", "text": "txt"}


def format_of(name: str) -> str:
    """What the extension says; empty where there is none."""
    extension = Path(name.lower().removesuffix(".gz")).suffix[1:]
    return ALIASES.get(extension, extension)


def seekable(path: str, closing: ExitStack) -> IO[bytes]:
    """Standard input, a pipe or a gzip file is copied to a private file that has no name."""
    try:
        stream: IO[bytes] = sys.stdin.buffer if path == "-" else closing.enter_context(Path(path).open("rb"))  # noqa: SIM115
        if path == "-" or not stream.seekable():
            stream = _copied(stream, path, closing)
        if peek(stream, 2) == b"\x1f\x8b":
            stream = _copied(gzip.GzipFile(fileobj=stream), path, closing)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SentilogError(f"{path}: the gzip file is damaged: {error}.") from error
    except OSError as error:
        raise SentilogError(f"{path}: cannot read it: {error.strerror}.") from error
    return stream


def peek(stream: IO[bytes], size: int) -> bytes:
    stream.seek(0)
    start = stream.read(size)
    stream.seek(0)
    return start


def _copied(stream: IO[bytes] | gzip.GzipFile, name: str, closing: ExitStack) -> IO[bytes]:
    copy = closing.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    while chunk := stream.read(1 << 20):
        copy.write(chunk)
        refuse_if_huge(name, copy.tell())
    return copy


def refuse_if_huge(name: str, size: int) -> None:
    if size > LARGEST_UNPACKED:
        raise SentilogError(
            f"{name}: unpacks to more than the limit of {LARGEST_UNPACKED:,} bytes. Split it."
        )


def decoded(stream: IO[bytes], name: str, closing: ExitStack) -> IO[str]:
    """The text waits in a private file, so that it takes no memory while the reviews are judged."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(stream.read(), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if text.count("\0", 0, 1000) > 20:
        raise SentilogError(f"{name}: this is not a text file. sentilog reads: {', '.join(FORMATS)}.")
    copy = closing.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8", newline=""))  # noqa: SIM115
    copy.write(text)
    return copy
