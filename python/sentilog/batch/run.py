"""One run of `classify`."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from itertools import islice
from pathlib import Path

from sentilog.analyzer import Analyzer
from sentilog.annotate.annotator import batches
from sentilog.batch import workers
from sentilog.batch.cluster import cluster_pool
from sentilog.batch.journal import Journal, journal_for
from sentilog.formats import writing
from sentilog.formats.reading import Input
from sentilog.system.terminal import counted, progress

CHARACTERS_PER_WORKER = 150_000  # less than this is judged before a worker has started


@dataclass
class Summary:
    reviews: int = 0
    aspects: int = 0
    by_rules: int = 0
    skipped: int = 0
    errors: int = 0
    first_error: str = ""

    def count(self, lines: Iterable[bytes]) -> None:
        for record in map(json.loads, lines):
            self.reviews += 1
            self.aspects += len(record["aspects"])
            self.by_rules += sum(aspect["decided_by"] == "rules" for aspect in record["aspects"])
            self.skipped += "skipped" in record
            self.errors += "error" in record
            self.first_error = self.first_error or record.get("error", "")

    def __str__(self) -> str:
        share = f" ({self.by_rules / self.aspects:.0%} decided by rules)" if self.aspects else ""
        first = f"\nThe first error: {self.first_error}" if self.errors else ""
        return (
            f"{counted(self.reviews, 'review')}, {counted(self.aspects, 'aspect')}{share}, "
            f"{self.skipped:,} skipped, {counted(self.errors, 'error')}.{first}"
        )


@dataclass(frozen=True)
class Run:
    analyzer: Analyzer
    source: Input
    jobs: int | None = None
    scheduler: str | None = None

    def batches(self) -> Generator[list[bytes], None, None]:
        return self._results(Summary(), skip=0)

    def to_stream(self, emit: Callable[[list[bytes]], object]) -> Summary:
        summary = Summary()
        with closing(self._results(summary, skip=0)) as results:
            for lines in results:
                emit(lines)
        return summary

    def to_file(self, output: Path, tell: Callable[[str], object]) -> Summary:
        writing.output_format(output, self.source.xml)
        with self.kept(output, tell) as (journal, summary):
            writing.write(output, journal.lines, self.source.xml)
        return summary

    @contextmanager
    def kept(self, output: Path, tell: Callable[[str], object]) -> Iterator[tuple[Journal, Summary]]:
        """All the results, in a journal beside the output that stays if the block does not end well."""
        summary = Summary()
        with journal_for(output, self._fingerprint()) as journal:
            summary.count(journal.lines())
            if journal.restarted:
                tell("The input, rules or model changed since the run that was stopped. Starting afresh.")
            elif journal.batches:
                tell(f"Carrying on after the {summary.reviews:,} reviews of the run that was stopped.")
            with closing(self._results(summary, skip=journal.batches)) as results:
                for lines in results:
                    journal.append(lines)
            yield journal, summary

    def _results(self, summary: Summary, skip: int) -> Generator[list[bytes], None, None]:
        count = size = 0
        for batch in islice(batches(self.source.reviews()), skip, None):
            count += len(batch)
            size += sum(len(review.text) for review in batch)
        pool = cluster_pool(self.scheduler) if self.scheduler else workers.local_pool(self._jobs(size))
        total = summary.reviews + count
        with (
            pool as started,
            progress(" reviews", total=total, initial=summary.reviews) as bar,
        ):
            todo = islice(batches(self.source.reviews()), skip, None)
            for lines in workers.judge_all(self.analyzer, todo, started):
                summary.count(lines)
                bar.update(len(lines))
                yield lines

    def _jobs(self, characters: int) -> int:
        worthwhile = characters // CHARACTERS_PER_WORKER
        if self.jobs or worthwhile < 2:
            return self.jobs or 1
        from joblib import cpu_count  # heeds the affinity mask and a container's quota

        return min(worthwhile, int(cpu_count()))

    def _fingerprint(self) -> str:
        analyzer = self.analyzer
        arrays = analyzer.model.contents() if analyzer.model else {}
        model = [hashlib.sha256(array.tobytes()).hexdigest() for array in arrays.values()]
        rules = [[(file.name, file.text) for file in layer] for layer in analyzer.knowledge.stack.layers]
        job = [version("sentilog"), self.source.digest(), self.source.reading, analyzer.method]
        job += [analyzer.knowledge.stack.domain, analyzer.annotator.parser.version()]
        return hashlib.sha256(json.dumps([job, rules, model]).encode()).hexdigest()
