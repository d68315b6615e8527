"""Fetches the files that the manifest lists, from their URLs or from a mirror folder."""

import csv
import hashlib
import os
import re
import shutil
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sentilog.system import paths
from sentilog.system.errors import SentilogError

CONTENTS = "contents:"  # before the hash of an archive that mirrors pack anew


class MissingCorpusError(SentilogError):
    """The file can be had neither from the mirror nor from its URL."""


@dataclass(frozen=True)
class Source:
    path: str
    url: str
    sha256: str
    licence: str
    credit: str

    def fetch(self) -> Path:
        """The verified local copy. A transfer that fails or has another hash leaves nothing."""
        target = paths.download_folder() / self.path
        mirror = os.environ.get("SENTILOG_MIRROR")
        origin = str(Path(mirror, self.path)) if mirror else self.url
        by_contents = self.sha256.startswith(CONTENTS)
        import pooch

        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.retrieve(
                origin,
                known_hash=None if by_contents else self.sha256,
                fname=target.name,
                path=target.parent,
                downloader=_copy if mirror else pooch.HTTPDownloader(timeout=20),
            )
            if by_contents and contents_digest(target) != self.sha256:
                target.unlink()
                raise ValueError
        except OSError as error:
            cause = error.strerror if mirror else f"download failed: {type(error).__name__}"
            raise MissingCorpusError(f"{self.path}: cannot get {origin} ({cause})") from error
        except ValueError as error:
            raise SentilogError(
                f"{self.path}: {origin} does not have the sha256 that the manifest pins "
                f"({self.sha256}). It was not kept."
            ) from error
        return target


def contents_digest(archive: Path) -> str:
    """Of the data in a zip file, without its notices, however it was packed."""
    digest = hashlib.sha256()
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(archive) as files:
        for name in sorted(
            name for name in files.namelist() if not re.search("README|LICENSE|citation|/$", name)
        ):
            digest.update(name.encode() + files.read(name))
    return CONTENTS + digest.hexdigest()


def _copy(origin: str, target: str, _pooch: object) -> None:
    shutil.copyfile(origin, target)


@cache
def sources() -> dict[str, Source]:
    with paths.MANIFEST.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row["path"]: Source(**row) for row in rows}


def fetch(path: str) -> Path:
    return sources()[path].fetch()
