"""The bundled aspect-aware encoder. The only module that imports onnxruntime."""

from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentilog.annotate.questions import Question, pieces
from sentilog.system import paths

BUNDLED = paths.MODELS / "encoder"
Scores = NDArray[np.float64]


def one_core_session(model: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # That fused operator takes several times as long as the two that it replaces.
    return onnxruntime.InferenceSession(model, options, disabled_optimizers=["SkipLayerNormFusion"])


class Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._folder = folder
        self._session = one_core_session(folder / "encoder.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.answer = lru_cache(maxsize=16_384)(self._answer)

    def _answer(self, question: Question) -> Scores:
        """The probability of each polarity.

        One question a call: int8 arithmetic is scaled to the whole input, so in a batch an answer
        would depend on the others.
        """
        given = pieces(self._tokenizer, [question])
        (logits,) = self._session.run(None, {"pieces": np.array([given], dtype=np.int64)})
        return softmax(logits[0, [number for _, _, number in given].index(1)])

    def fresh_answer(self, question: Question) -> Scores:
        """For fitting an SVM: an answer such as the encoder gives to text that it has not learnt from.

        For its SemEval training sentences, that is the stored answer of a copy trained without them.
        """
        stored = self._cross_fitted.get(question.key)
        return self.answer(question) if stored is None else softmax(stored)

    @cached_property
    def _cross_fitted(self) -> dict[int, Scores]:
        with np.load(self._folder / "cross_fitted.npz") as stored:
            return dict(zip(stored["keys"].tolist(), stored["logits"], strict=True))


def softmax(logits: Scores) -> Scores:
    raised = np.exp(logits.astype(np.float64) - logits.max())
    return np.asarray(raised / raised.sum())


@cache
def encoder() -> Encoder:
    return Encoder(BUNDLED)
