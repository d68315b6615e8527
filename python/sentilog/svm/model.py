"""A trained model on disk: arrays and JSON, so nothing is unpickled.

Format 1 holds the SVM. Format 2 adds the heads that find and that file under topics, and features
that format 1 does not know.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import numpy as np

from sentilog.records import POLARITIES
from sentilog.svm.finder import Finder, Head
from sentilog.svm.polarity import Svm
from sentilog.system import paths
from sentilog.system.errors import SentilogError

FORMAT = 2
BUNDLED = paths.MODELS / "svm.npz"
SVM_ARRAYS = ("weights", "bias", "calibration", "calibration_bias")
HEAD_ARRAYS = ("weights", "bias")


@dataclass(frozen=True, eq=False)
class Model:
    svm: Svm
    finder: Finder = field(default_factory=Finder)
    topics: Mapping[str, Head] = field(default_factory=dict)  # as Filer takes them

    def contents(self) -> dict[str, Any]:
        heads = {**self.finder.heads, **self.topics}
        header = {"format": FORMAT, "classes": self.svm.classes, "features": self.svm.names}
        header["heads"] = {name: [head.names, head.classes] for name, head in heads.items()}
        return (
            {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
            | {part: getattr(self.svm, part) for part in SVM_ARRAYS}
            | {f"{name} {part}": getattr(head, part) for name, head in heads.items() for part in HEAD_ARRAYS}
        )

    def save(self, stream: IO[bytes]) -> None:
        np.savez_compressed(stream, **self.contents())

    @classmethod
    def load(cls, path: Path) -> "Model":
        try:
            with np.load(path, allow_pickle=False) as stored:
                header = json.loads(stored["header"].tobytes())
                if header["format"] > FORMAT:
                    raise SentilogError(
                        f"{path}: this model has format {header['format']}, and this version of "
                        f"sentilog reads up to format {FORMAT}. Upgrade sentilog."
                    )
                svm = Svm(
                    tuple(header["features"]), tuple(header["classes"]), *(stored[n] for n in SVM_ARRAYS)
                )
                heads = {
                    name: Head(tuple(names), tuple(classes), *(stored[f"{name} {n}"] for n in HEAD_ARRAYS))
                    for name, (names, classes) in header.get("heads", {}).items()
                }
            if len(svm.weights) != len(svm.names) or svm.predict({})[0] not in POLARITIES:
                raise ValueError
            topics = {name: heads.pop(name) for name in ("by_quote", "by_review") if name in heads}
            return cls(svm, Finder(**heads), topics)
        except OSError as error:
            raise SentilogError(f"{path}: cannot read the model: {error.strerror or error}.") from error
        except (SentilogError, MemoryError):
            raise
        except Exception as error:  # a damaged archive fails in zlib, in zipfile, or in numpy's parser
            raise SentilogError(
                f"{path}: it is damaged, or not a model that `sentilog train` wrote."
            ) from error


def pack_model(packs: Sequence[Path]) -> Path:
    """The model.npz of the highest pack that has one, or else the bundled model."""
    return next((path for pack in reversed(packs) if (path := pack / "model.npz").is_file()), BUNDLED)
