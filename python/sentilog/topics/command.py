"""Discovers the topics of a file of reviews or of results, showing how far it has come."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from sentilog.analyzer import Analyzer
from sentilog.batch.run import Run
from sentilog.formats import results, topics
from sentilog.formats.given import Row
from sentilog.formats.reading import Input
from sentilog.records import Analysis
from sentilog.system.terminal import percent, progress, table
from sentilog.topics.discovery import Counted, discover
from sentilog.topics.opinions import Sample, gather
from sentilog.topics.stock import OVERALL

SHOWN = 10


def sample_of_results(analyses: Iterable[Analysis]) -> Sample:
    with progress(" reviews", iterable=analyses) as counted:
        return gather(((analysis.text, analysis) for analysis in counted), iter)


def sample_of_reviews(source: Input, analyzer: Analyzer, jobs: int | None) -> Sample:
    with ExitStack() as stack:

        def analysed(rows: list[Row]) -> Iterator[Analysis]:
            batches = Run(analyzer, replace(source, rows=rows.__iter__), jobs).batches()
            return (
                results.from_line(line) for lines in stack.enter_context(closing(batches)) for line in lines
            )

        return gather(((row.review.text, row) for row in source.rows()), analysed)


def discovered(sample: Sample, number: int | None = None) -> list[Counted]:
    with progress(" opinions", total=len(sample.opinions)) as bar:
        return discover(sample, number, bar.update)


def write(path: Path, found: list[Counted]) -> None:
    def counts(one: Counted) -> dict[str, Any]:
        share = one.blamed / (one.blamed + one.praised or 1)
        return {
            "reviews": one.reviews,
            "blamed": one.blamed,
            "praised": one.praised,
            "% blame": round(100 * share),
        }

    topics.write(path, ((one.topic, counts(one)) for one in found))


def summary(found: list[Counted], sample: Sample) -> str:
    parents = {one.topic.parent for one in found}
    leaves = [one for one in found if one.topic.name not in {*parents, OVERALL}]
    ranked = sorted((one for one in leaves if one.blamed > one.praised), key=lambda one: -one.blamed)[:SHOWN]
    rows = ([one.topic.name, f"{one.blamed:,}", percent(one.blamed / sample.total)] for one in ranked)
    sampled = f", estimated from {sample.reviews:,} of them" * (sample.reviews < sample.total)
    title = f"{len(leaves)} topics in {sample.total:,} distinct reviews{sampled}."
    return table(title, ["Most blamed", "reviews", "%"], rows) if ranked else title
