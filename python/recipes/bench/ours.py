"""sentilog: the whole of `classify`, and its reader alone."""

import json
import tempfile
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from recipes.bench.timing import Timing, timed
from recipes.bench.work import Work
from sentilog.analyzer import Analyzer
from sentilog.batch.run import Run
from sentilog.formats.reading import open_input
from sentilog.system import paths

STAGES = {"parse": "parsing", "read": "reader", "prove": "rules", "settle": "settling"}
WARM_UP = ["Is this warm yet, and is the soup any good?", "La sopa estaba fría y el camarero tardó mucho."]


def classify(work: Work, topics: bool = False) -> Timing:
    """From a file of reviews to a file of results."""
    analyzer = Analyzer(work.domain, topics=paths.SAMPLES / "fabsa-topics.csv" if topics else None)
    list(analyzer.analyze_many([*WARM_UP, "The soup was cold."]))
    records = ({"text": r.text, "aspects": r.aspects and [*map(asdict, r.aspects)]} for r in work.reviews)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "in.jsonl")
        path.write_text("\n".join(map(json.dumps, records)))
        with timed() as timing, open_input(str(path)) as source:
            for stage in STAGES:
                _watch(analyzer, stage, timing)
            Run(analyzer, source, jobs=1).to_file(Path(folder, "out.jsonl"), print)
    return timing


def _watch(analyzer: Analyzer, stage: str, timing: Timing) -> None:
    method = getattr(analyzer, stage)

    def watched(*arguments: Any) -> Any:
        started = time.process_time()
        result = method(*arguments)
        timing.stages[stage] += time.process_time() - started  # type: ignore[assignment]
        return result

    setattr(analyzer, stage, watched)
