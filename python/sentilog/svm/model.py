"""A fitted linear SVM with its calibration. On disk it is arrays and JSON; nothing is unpickled."""

import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import IO

import numpy as np

from sentilog.annotate.encoder import Scores, encoder, softmax
from sentilog.records import POLARITIES, Conclusion, Document, Polarity
from sentilog.svm.features import Describer, Features
from sentilog.system import paths
from sentilog.system.errors import SentilogError

FORMAT = 1
BUNDLED = paths.MODELS / "svm"
ARRAYS = ("weights", "bias", "calibration", "calibration_bias")


@dataclass(frozen=True)
class Svm:
    """`weights` and `bias` give margins; `calibration` turns those into the logits of `classes`."""

    names: tuple[str, ...]
    classes: tuple[Polarity, ...]
    weights: Scores
    bias: Scores
    calibration: Scores
    calibration_bias: Scores

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def predict(self, features: Features) -> tuple[Polarity, float]:
        known = sorted((self._rows[n], value) for n, value in features.items() if n in self._rows)
        rows, values = [row for row, _ in known], np.array([value for _, value in known])
        margins = values @ self.weights[rows] + self.bias
        chances = softmax(margins @ self.calibration + self.calibration_bias)
        return self.classes[chances.argmax()], round(float(chances.max()), 3)

    def settle(self, document: Document, *, overrule: bool = False) -> Document:
        """Gives a verdict to each aspect that has none, or with `overrule` to every aspect."""
        describer = Describer(document, lambda question: encoder().answer(question))

        def settled(conclusion: Conclusion) -> Conclusion:
            if conclusion.verdict.polarity and not overrule:
                return conclusion
            polarity, confidence = self.predict(describer.features(conclusion))
            verdict = replace(
                conclusion.verdict,
                polarity=polarity,
                decided_by="svm",
                confidence=confidence,
                undecided=conclusion.verdict.undecided or "not_asked",
            )
            return replace(conclusion, verdict=verdict)

        return replace(document, conclusions=tuple(map(settled, document.conclusions)))

    def save(self, stream: IO[bytes]) -> None:
        header = json.dumps({"format": FORMAT, "classes": self.classes, "features": self.names})
        arrays = {name: getattr(self, name) for name in ARRAYS}
        np.savez_compressed(stream, header=np.frombuffer(header.encode(), np.uint8), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Svm":
        try:
            with np.load(path, allow_pickle=False) as stored:
                header = json.loads(stored["header"].tobytes())
                if header["format"] != FORMAT:
                    raise SentilogError(
                        f"{path}: this model has format {header['format']}, and this version of "
                        f"sentilog reads format {FORMAT}. Upgrade sentilog."
                    )
                svm = cls(
                    tuple(header["features"]),
                    tuple(header["classes"]),
                    *(stored[n] for n in ARRAYS),
                )
            if len(svm.weights) != len(svm.names) or svm.predict({})[0] not in POLARITIES:
                raise ValueError
        except OSError as error:
            raise SentilogError(f"{path}: cannot read the model: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, IndexError, EOFError, zipfile.BadZipFile) as error:
            raise SentilogError(f"{path}: not a model that `sentilog train` wrote.") from error
        return svm


def pack_model(packs: Sequence[Path]) -> Path:
    """The model of the highest pack that has one: its own model.npz, or the one bundled for it."""
    candidates = (
        BUNDLED / f"{pack.name}.npz" if pack.parent == paths.RULES else pack / "model.npz"
        for pack in reversed(packs)
    )
    return next((path for path in candidates if path.is_file()), BUNDLED / "general.npz")
