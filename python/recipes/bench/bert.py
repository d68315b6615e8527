"""BERT-base as neural tools use it: a tagger that finds the targets, and a classifier of each pair.

Their heads are untrained, which changes no time.
"""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from recipes.bench.timing import Timing, timed
from recipes.bench.work import Work
from sentilog.annotate.runtime import one_core_session

BERT = "google-bert/bert-base-uncased"
BATCH = 16
HEADS = {"tagger": "AutoModelForTokenClassification", "classifier": "AutoModelForSequenceClassification"}


def _model(head: str) -> Any:
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return getattr(transformers, HEADS[head]).from_pretrained(BERT, num_labels=3).eval()


def _tokenizer() -> Any:
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(BERT)


def _pipeline(work: Work, tensors: str, run: Callable[[str, dict[str, Any]], object]) -> Timing:
    """Batched by length, so that there is little padding."""
    tokenizer = _tokenizer()
    inputs: dict[str, list[Any]] = {"tagger": work.sentences, "classifier": work.pairs}
    for head in HEADS:
        run(head, dict(tokenizer(["warm"], return_tensors=tensors)))
    with timed() as timing:
        for head, texts in inputs.items():
            todo = sorted(
                texts, key=lambda one: len(tokenizer(*[one] if isinstance(one, str) else one).input_ids)
            )
            for start in range(0, len(todo), BATCH):
                batch = tokenizer(
                    todo[start : start + BATCH], padding=True, truncation=True, return_tensors=tensors
                )
                run(head, dict(batch))
    return timing


def in_torch(work: Work) -> Timing:
    import torch

    models = {head: _model(head) for head in HEADS}
    with torch.inference_mode():
        return _pipeline(work, "pt", lambda head, batch: models[head](**batch))


def export(folder: Path) -> None:
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    names = ["input_ids", "attention_mask", "token_type_ids"]
    sample = _tokenizer()(["a b c", "a"], ["d", "d"], padding=True, return_tensors="pt")
    axes = {name: {0: "batch", 1: "length"} for name in names}
    logging.disable(logging.WARNING)
    for head in HEADS:
        path, given = folder / f"{head}.onnx", tuple(sample[name] for name in names)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(_model(head), given, path, input_names=names, dynamic_axes=axes, dynamo=False)
        quantize_dynamic(path, path, weight_type=QuantType.QInt8)


def in_int8(work: Work, folder: Path) -> Timing:
    sessions = {head: one_core_session(folder / f"{head}.onnx") for head in HEADS}
    return _pipeline(work, "np", lambda head, batch: sessions[head].run(None, batch))
