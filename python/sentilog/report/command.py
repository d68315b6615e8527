"""`sentilog report`: classifies what is not yet, files it under topics, and writes the findings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sentilog.analyzer import Analyzer
from sentilog.batch.run import Run
from sentilog.formats import results, writing
from sentilog.formats.reading import Choices, open_input
from sentilog.records import Analysis, Topic, Verdict
from sentilog.report import figures, page, workbook
from sentilog.report.findings import Findings
from sentilog.report.selection import Scope, check, select
from sentilog.svm.topics import Filer
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import progress
from sentilog.topics import command as topics
from sentilog.topics.discovery import TooFewError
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
            inputs = {
                name: self._results(path, output.with_stem(f"{output.stem}.{number}"), closing)
                for number, (name, path) in enumerate(_named(paths).items(), 1)
            }
            filed, listed = self._filed(inputs)
            shown = {name: progress(" reviews", iterable=each) for name, each in filed.items()}
            findings = Findings(select(shown, self.scope), {topic.name: topic.parent for topic in listed})
            with writing.replacing(output) as stream:
                writer(findings, title, stream)

    def _results(self, path: str, journal_name: Path, closing: ExitStack) -> Results:
        source = closing.enter_context(open_input(path, self.choices, stored=True))
        if source.stored:
            refiler = Refiler(self.analyzer.filer, self.analyzer) if self._has_topics else None
            return lambda: refiler.refiled(source.results()) if refiler else source.results()
        if source.columns:
            self.tell(f"{source.name}: {source.columns}")
        check(source.name, source.reviews(), self.scope)
        journal, summary = closing.enter_context(
            Run(self.analyzer, source, self.jobs).kept(journal_name, self.tell)
        )
        self.tell(str(summary))
        return lambda: map(results.from_line, journal.lines())

    @cached_property
    def _has_topics(self) -> bool:
        return self.own_topics and bool(self.analyzer.topics or self.analyzer.filer)

    def _filed(self, inputs: dict[str, Results]) -> tuple[dict[str, Iterable[Analysis]], Sequence[Topic]]:
        """Under the user's topics, or those that all the results have, or else those that are discovered."""
        if self._has_topics or all(
            any(v.topic for one in each() for v in one.aspects) for each in inputs.values()
        ):
            return {
                name: each() for name, each in inputs.items()
            }, self.analyzer.topics if self._has_topics else ()
        try:
            sample = topics.sample_of_results(one for each in inputs.values() for one in each())
            found = [one.topic for one in topics.discovered(sample)]
        except TooFewError as error:
            self.tell(f"There are {error} The report counts aspects instead.")
            return {name: map(_under_aspects, each()) for name, each in inputs.items()}, ()
        return {name: Refiler(Filer(found)).refiled(each()) for name, each in inputs.items()}, found


def _named(paths: Sequence[str]) -> dict[str, str]:
    """Each input by the shortest end of its path that tells it from the others."""
    if len({Path(path).resolve() for path in paths}) < len(paths):
        raise SentilogError("an input is given twice.")
    depths = range(1, max(len(Path(path).resolve().parts) for path in paths) + 1)
    ends = ({"/".join(Path(path).resolve().parts[-depth:]): path for path in paths} for depth in depths)
    return next(named for named in ends if len(named) == len(paths))


def _under_aspects(analysis: Analysis) -> Analysis:
    """A name, which may be a brand's or a person's, and what has no target count as verdicts on the whole."""

    def topic(verdict: Verdict) -> str:
        target = verdict.target or ""
        if target and verdict.concept:
            return verdict.concept.replace("_", " ").capitalize()
        return target.capitalize() if target.replace(" ", "").isalpha() and target.islower() else OVERALL

    return replace(analysis, aspects=tuple(replace(one, topic=topic(one)) for one in analysis.aspects))
