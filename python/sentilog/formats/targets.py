"""Refuses, before any work is done, an output that could not or must not be written."""

import os
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from sentilog.formats import semeval
from sentilog.formats.reading import open_input
from sentilog.system.errors import SentilogError

Kind = Literal["results", "a report", "a model", "other data"]


def check_target(path: Path, inputs: Iterable[str | Path], kind: Kind) -> None:
    """An output replaces only an earlier one of its kind."""
    if path.exists() and any(Path(one).exists() and path.samefile(one) for one in map(_as_path, inputs)):
        raise SentilogError(f"{path}: this is also the input. Choose another name for the output.")
    if path.exists() and not path.is_file():
        raise SentilogError(f"{path}: this is not a file. Name a file for the output.")
    if not os.access(path.resolve().parent, os.W_OK):
        raise SentilogError(f"{path}: its folder does not exist, or cannot be written to.")
    if path.exists() and path.stat().st_size:
        held = _kind(path) or ("other data" if kind == "a model" else kind)
        if held != kind:
            raise SentilogError(
                f"{path}: it holds {held}, not {kind}. Choose another name, or delete it first."
            )


def _as_path(name: str | Path) -> str | Path:
    return "/dev/stdin" if name == "-" else name


def _kind(path: Path) -> Kind | None:
    """None where there is nothing in it that sentilog knows."""
    with path.open("rb") as stream:
        start = stream.read(4000)
    if zipfile.is_zipfile(path):
        with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(path) as archive:
            if "header.npy" in archive.namelist():
                return "a model"
            if b'name="Opinions"' in (book := archive.read("xl/workbook.xml")) or b'name="Topics"' in book:
                return "a report" if b'name="Summary"' in book else "other data"
    if start.lstrip().lower().startswith((b"<!doctype html", b"<html")):
        return "a report" if b"sentilog" in path.read_bytes() else "other data"
    if start.startswith(b'{\n "title":') and b'"left_out":' in start:
        return "a report"
    try:
        with open_input(str(path), stored=True) as source:
            first = None if source.stored else next(source.reviews(), None)
            if source.xml is not None:
                return "results" if semeval.written_here(source.xml) else "other data"
            if source.stored or (first and "decided_by" in first.meta):
                return "results"
            return "other data" if first and (first.meta or start.count(b"\n") > 1) else None
    except SentilogError:
        return "other data" if start.count(b"\n") > 1 or zipfile.is_zipfile(path) else None
