"""Runs the reader: one pass over each sentence, with its neighbours in view."""

from collections.abc import Iterator, Sequence

import numpy as np

from sentilog.annotate.pieces import calls
from sentilog.annotate.runtime import network
from sentilog.records import Passage, Reading, Span
from sentilog.system import paths

BUNDLED = paths.MODELS / "reader" / "reader.onnx"


def read(text: str, answers: Sequence[Sequence[Span]], *, states: bool) -> Reading:
    """Each answer's sentences are read apart. The `states` are large, and only a trained model needs them."""
    return Reading(tuple(one for sentences in answers for one in _passages(text, sentences, states)))


def _passages(text: str, sentences: Sequence[Span], with_states: bool) -> Iterator[Passage]:
    session, cutter = network(BUNDLED)
    for call in calls(cutter.stretches(text, sentences)):
        ids, places = cutter.joined(call)
        scores, links, states = session.run(None, {"pieces": np.array(ids, dtype=np.int64)})
        for stretch, place in zip(call, places, strict=True):
            _, starts, ends, first = np.array(stretch.pieces).T
            own = (
                scores[place],
                links[place, place].astype(np.float16),
                states[place] if with_states else None,
            )
            yield Passage(stretch.sentence, starts, ends, np.flatnonzero(first), *own)
