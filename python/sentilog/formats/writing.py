"""Writes an output file so that it appears whole or not at all."""

import gzip
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from sentilog.formats import results, semeval, tables
from sentilog.formats.opening import format_of
from sentilog.system.errors import SentilogError

OUTPUTS = ("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "xml")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private draft that takes the file's place, and its permissions, once it is complete."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(exist_ok=False)
        usual = draft.stat().st_mode
        draft.chmod(0o600)
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        else:
            draft.chmod(usual)
        draft.replace(target)
    except OSError as error:
        raise SentilogError(f"{path}: cannot write it: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def check_new(path: Path, cure: str = "Name a new folder.") -> None:
    if path.exists():
        raise SentilogError(f"{path}: it exists, and may hold your edits. {cure}")


def write_folder(path: Path, files: Mapping[str, str]) -> None:
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.resolve().parent, prefix=".") as holder:
            draft = Path(holder, "draft")
            draft.mkdir()
            for name, text in files.items():
                (draft / name).write_text(text, encoding="utf-8")
            check_new(path)
            draft.rename(path)
    except OSError as error:
        raise SentilogError(f"{path}: cannot write it: {error.strerror}.") from error


def output_format(path: Path, xml: semeval.Element | None) -> str:
    kind = format_of(path.name)
    if kind not in OUTPUTS:
        raise SentilogError(f"{path}: name the output with one of: .{', .'.join(OUTPUTS)}.")
    if kind == "xml" and xml is None:
        raise SentilogError(f"{path}: XML is written only when the input is SemEval XML.")
    return kind


def write(path: Path, lines: Callable[[], Iterable[bytes]], xml: semeval.Element | None) -> None:
    """`lines` gives the results as JSON Lines, as often as it is called."""

    def analyses() -> Iterator[Any]:
        return map(results.from_line, lines())

    def rows() -> Iterator[dict[str, Any]]:
        return tables.rows(analyses())

    kind, packed = output_format(path, xml), path.name.lower().endswith(".gz")
    with replacing(path) as file:
        stream: Any
        with gzip.GzipFile("", "wb", fileobj=file, mtime=0) if packed else nullcontext(file) as stream:
            if kind == "jsonl":
                stream.writelines(lines())
            elif kind == "json":
                stream.write(b"[\n")
                stream.writelines(b"," * (number > 0) + line for number, line in enumerate(lines()))
                stream.write(b"]\n")
            elif kind == "xlsx":
                tables.write_xlsx(rows, stream)
            elif kind == "parquet":
                tables.write_parquet(rows, stream)
            elif kind == "xml" and xml is not None:
                semeval.write(xml, analyses(), stream)
            else:
                tables.write_delimited(rows, stream, "\t" if kind == "tsv" else ",")
