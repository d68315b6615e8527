"""A fitted linear SVM with its calibration."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sentilog.annotate.proposals import softmax
from sentilog.records import Array, Conclusion, Document, Polarity
from sentilog.svm.features import Describer, Features


@dataclass(frozen=True)
class Svm:
    """`weights` and `bias` give margins; `calibration` turns those into the logits of `classes`."""

    names: tuple[str, ...]
    classes: tuple[Polarity, ...]
    weights: Array
    bias: Array
    calibration: Array
    calibration_bias: Array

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
        """Gives a verdict to each reported aspect that has none, or with `overrule` to them all."""
        describer = Describer(document)

        def settled(conclusion: Conclusion) -> Conclusion:
            if not conclusion.reported or (conclusion.verdict.polarity and not overrule):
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
