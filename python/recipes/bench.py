"""`make bench`: `classify` beside a BERT-base classifier and VADER, on one core and the same text.

Each system runs in a process of its own, so that its peak memory is its own. Start-up is left out.
Other work on the machine can only slow a run, so the systems take turns and each one's fastest counts.
"""

import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from sentilog.annotate.runtime import one_core_session
from sentilog.corpora.documents import documents
from sentilog.corpora.files import CORPORA, load
from sentilog.corpora.manifest import fetch
from sentilog.system.terminal import table

BERT = "google-bert/bert-base-uncased"
TEST = str(CORPORA["restaurants-2016"].test)
STAGES = {"parse": "parsing", "read": "reader", "prove": "rules", "settle": "SVM"}
BATCH, RAW_REVIEWS = 32, 300


@dataclass
class Timing:
    seconds: float = 0
    stages: Counter[str] = field(default_factory=Counter)
    sentences: int = 0
    megabytes: float = 0


@contextmanager
def timed() -> Iterator[Timing]:
    timing, started = Timing(), time.process_time()
    yield timing
    timing.seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    timing.megabytes = peak / (1 << (20 if sys.platform == "darwin" else 10))


def pairs() -> list[tuple[str, str]]:
    """Sentence and aspect, the shortest first, so that batches need little padding."""
    found = (
        (item.review.text[slice(*aspect.sentence or (None,))], aspect.target or str(aspect.category))
        for item in load(TEST)
        for aspect, _ in item.pairs
    )
    return sorted(found, key=lambda pair: len(pair[0]) + len(pair[1]))


def sentilog(path: Path, output: Path) -> Timing:
    from sentilog.analyzer import Analyzer
    from sentilog.batch.run import Run
    from sentilog.formats.reading import open_input

    analyzer = Analyzer("restaurant")
    analyzer.analyze("Is this warm yet, and is the soup any good?")
    with timed() as timing:

        def watch(name: str) -> None:
            method = getattr(analyzer, name)

            def watched(*arguments: Any) -> Any:
                started = time.process_time()
                result = method(*arguments)
                timing.stages[name] += time.process_time() - started  # type: ignore[assignment]
                timing.sentences += sum(len(one.parse.sentences) for one in result) if name == "parse" else 0
                return result

            setattr(analyzer, name, watched)

        for stage in STAGES:
            watch(stage)
        with open_input(str(path)) as source:
            Run(analyzer, source, jobs=1).to_file(output, print)
    return timing


def _bert() -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer, logging

    torch.set_num_threads(1)
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    model = AutoModelForSequenceClassification.from_pretrained(BERT, num_labels=3)
    return model.eval(), AutoTokenizer.from_pretrained(BERT)


def _batched(tokenizer: Any, tensors: str, run: Callable[[dict[str, Any]], object]) -> Timing:
    todo = pairs()
    run(dict(tokenizer(["warm"], ["up"], return_tensors=tensors)))
    with timed() as timing:
        for start in range(0, len(todo), BATCH):
            sentences, aspects = map(list, zip(*todo[start : start + BATCH], strict=True))
            run(dict(tokenizer(sentences, aspects, padding=True, return_tensors=tensors)))
    return timing


def bert_torch() -> Timing:
    import torch

    model, tokenizer = _bert()
    with torch.inference_mode():
        return _batched(tokenizer, "pt", lambda batch: model(**batch))


def export_bert(path: Path) -> None:
    import logging
    import warnings

    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    model, tokenizer = _bert()
    names = ["input_ids", "attention_mask", "token_type_ids"]
    sample = tokenizer(["a b c", "a"], ["d", "d"], padding=True, return_tensors="pt")
    with warnings.catch_warnings(action="ignore"):
        axes = {name: {0: "batch", 1: "length"} for name in names}
        torch.onnx.export(
            model, tuple(sample[n] for n in names), path, input_names=names, dynamic_axes=axes, dynamo=False
        )
    logging.disable(logging.WARNING)
    quantize_dynamic(path, path, weight_type=QuantType.QInt8)


def bert_int8(path: Path) -> Timing:
    from transformers import AutoTokenizer

    session = one_core_session(path)
    return _batched(AutoTokenizer.from_pretrained(BERT), "np", lambda batch: session.run(None, batch))


def vader() -> Timing:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyzer, todo = SentimentIntensityAnalyzer(), pairs()
    with timed() as timing:
        for sentence, _ in todo:
            analyzer.polarity_scores(sentence)
    return timing


def apart(job: Callable[..., Any], *arguments: Path) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


@click.command()
@click.option("--turns", default=3, help="How often each system runs.")
def main(turns: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        model, raw, output = (Path(name, file) for file in ("bert.onnx", "raw.jsonl", "out.jsonl"))
        raw.write_text(
            "\n".join(json.dumps({"text": text}) for text, _ in documents("restaurant")[:RAW_REVIEWS])
        )
        apart(export_bert, model)
        rounds = [
            {
                "sentilog classify": apart(sentilog, fetch(TEST), output),
                "BERT-base, int8 ONNX": apart(bert_int8, model),
                "BERT-base, PyTorch": apart(bert_torch),
                "VADER": apart(vader),
            }
            for _ in range(turns)
        ]
        timings = {name: min((one[name] for one in rounds), key=lambda t: t.seconds) for name in rounds[0]}
        ours, on_raw = timings["sentilog classify"], apart(sentilog, raw, output)

    count = len(pairs())
    rows = (
        [name, f"{count / t.seconds:,.1f}", f"{t.seconds / ours.seconds:.2f}x", f"{t.megabytes:.0f}"]
        for name, t in timings.items()
    )
    header = ["", "aspects per CPU second", "sentilog's speed against it", "peak MB"]
    print(table(f"The {count} given aspects of SemEval-2016 restaurants", header, rows))
    stages = (
        [name, *(f"{s:.2f}" for s in (*(t.stages[stage] for stage in STAGES), t.seconds - t.stages.total()))]
        for name, t in {"given aspects": ours, "raw Yelp reviews": on_raw}.items()
    )
    print(table("CPU seconds by stage", ["", *STAGES.values(), "reading and writing"], stages))
    rates = (
        f"{RAW_REVIEWS / on_raw.seconds:.1f} reviews and {on_raw.sentences / on_raw.seconds:.0f} sentences"
    )
    print(f"{RAW_REVIEWS} raw Yelp reviews: {rates} per CPU second, peak {on_raw.megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
