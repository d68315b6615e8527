"""`sentilog report`: classifies what is not yet, files it under topics, and writes the findings."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sentilog.analyzer import Analyzer
from sentilog.batch.run import Run
from sentilog.formats import results, writing
from sentilog.formats.columns import Choices
from sentilog.formats.reading import Input, open_input
from sentilog.records import Analysis, Topic
from sentilog.report import figures, page, workbook
from sentilog.report.entries import OTHER, Entry, Opinion
from sentilog.report.findings import Findings
from sentilog.report.selection import Scope, check, select
from sentilog.svm.topics import Filer
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import progress
from sentilog.topics import command as topics
from sentilog.topics.discovery import TooFewError
from sentilog.topics.naming import proper_names
from sentilog.topics.stock import OVERALL
from sentilog.topics.stored import Refiler

WRITERS = {".html": page.write, ".htm": page.write, ".xlsx": workbook.write, ".json": figures.write}
Results = Callable[[], Iterator[Analysis]]


@dataclass
class Report:
    """`make_analyzer` is called only for reviews to classify, or `own_topics` to file results under."""

    make_analyzer: Callable[[], Analyzer]
    own_topics: bool
    choices: Choices
    scope: Scope
    jobs: int | None
    tell: Callable[[str], object]

    @cached_property
    def analyzer(self) -> Analyzer:
        return self.make_analyzer()

    def write(self, paths: Sequence[str], output: Path, title: str) -> None:
        """What is classified is kept until the report is written, so an interruption loses none of it."""
        if not (writer := WRITERS.get(output.suffix.lower())):
            raise SentilogError(f"{output}: name the report with one of: .html, .xlsx, .json.")
        with ExitStack() as closing:
            sources = {
                n: closing.enter_context(open_input(p, self.choices, stored=True))
                for n, p in _named(paths).items()
            }
            check({name: source.reviews() for name, source in sources.items()}, self.scope)
            inputs = {
                name: self._results(source, output.with_stem(f"{output.stem}.{number}"), closing)
                for number, (name, source) in enumerate(sources.items(), 1)
            }
            filed, listed = self._filed(inputs)
            selection = select(
                {name: progress(" reviews", iterable=each) for name, each in filed.items()}, self.scope
            )
            if listed is None:
                _file_under_aspects(selection.covered)
            findings = Findings(selection, {topic.name: topic.parent for topic in listed or ()})
            with writing.replacing(output) as stream:
                writer(findings, title, stream)

    def _results(self, source: Input, journal_name: Path, closing: ExitStack) -> Results:
        if source.stored:
            refiler = Refiler(self.analyzer.filer, self.analyzer) if self._has_topics else None
            return lambda: refiler.refiled(source.results()) if refiler else source.results()
        for note in source.notes:
            self.tell(note)
        journal, summary = closing.enter_context(
            Run(self.analyzer, source, self.jobs).kept(journal_name, self.tell)
        )
        self.tell(str(summary))
        return lambda: results.read(journal.lines(), source.name)

    @cached_property
    def _has_topics(self) -> bool:
        return self.own_topics and bool(self.analyzer.topics or self.analyzer.filer)

    def _filed(
        self, inputs: dict[str, Results]
    ) -> tuple[dict[str, Iterator[Analysis]], Sequence[Topic] | None]:
        """Under the user's topics, or those that all the results have, or else any that can be discovered."""
        as_they_are = {name: each() for name, each in inputs.items()}
        if self._has_topics:
            return as_they_are, self.analyzer.topics
        filed = [any(verdict.topic for one in each() for verdict in one.aspects) for each in inputs.values()]
        if all(filed):
            return as_they_are, ()
        if any(filed):
            raise SentilogError(
                "only some of the inputs have topics. Give --topics, so that all are filed alike."
            )
        try:
            sample = topics.sample_of_results(one for each in inputs.values() for one in each())
            found = [one.topic for one in topics.discovered(sample)]
        except TooFewError as error:
            self.tell(f"There are {error} The report counts aspects instead.")
            return as_they_are, None
        refiler = Refiler(Filer(found))
        return {name: refiler.refiled(each) for name, each in as_they_are.items()}, found


def _named(paths: Sequence[str]) -> dict[str, str]:
    """Each input by the shortest end of its path that tells it from the others."""
    if len({Path(path).resolve() for path in paths}) < len(paths):
        raise SentilogError("an input is given twice.")
    depths = range(1, max(len(Path(path).resolve().parts) for path in paths) + 1)
    ends = ({"/".join(Path(path).resolve().parts[-depth:]): path for path in paths} for depth in depths)
    return next(named for named in ends if len(named) == len(paths))


def _file_under_aspects(entries: Sequence[Entry]) -> None:
    """A word that no pack knows counts only if it recurs and is no name of a brand or a person."""
    proper = proper_names([entry.text for entry in entries])
    uses = Counter(path for entry in entries for path in {one.path for one in entry.opinions})

    def topic(opinion: Opinion) -> str | None:
        name = opinion.path[-1]
        plain = uses[opinion.path] > 1 and name.replace(" ", "").isalpha() and proper.isdisjoint(name.split())
        return (
            OVERALL
            if not opinion.target
            else name[:1].upper() + name[1:]
            if opinion.path[0] != OTHER or plain
            else None
        )

    for entry in entries:
        entry.opinions = [one._replace(topic=topic(one)) for one in entry.opinions]
