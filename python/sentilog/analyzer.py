"""The main path, which every command and the Python API take: annotate, prove, settle."""

import os
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any, Literal, get_args

from sentilog.annotate.annotator import Annotator, batches
from sentilog.annotate.given import review_of
from sentilog.annotate.screening import screened
from sentilog.annotate.syntax.parser import Parser
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import Cues, prove
from sentilog.engine.sources import Stack, check_inside, stack
from sentilog.engine.topics import rule_file, stated_topics
from sentilog.formats import frames
from sentilog.formats import topics as topic_tables
from sentilog.formats.topics import Table
from sentilog.records import Analysis, Aspect, Document, Review
from sentilog.svm.model import BUNDLED, Model, pack_model
from sentilog.svm.overall import summed_up
from sentilog.svm.topics import Filer
from sentilog.system.errors import SentilogError

Method = Literal["hybrid", "rules", "svm"]
PathLike = str | os.PathLike[str]
CUES: dict[Method, Cues] = {"hybrid": "undecided", "svm": "all", "rules": "none"}


class Analyzer:
    """Judges reviews by a domain's pack, any rules of your own, the reader and an SVM.

    `topics` is a table of them, as a path or a DataFrame. `cache=True` keeps the parses on disk,
    which spares a rule author from parsing a file again.
    """

    def __init__(
        self,
        domain: PathLike = "general",
        rules: PathLike | Iterable[PathLike] = (),
        *,
        method: Method = "hybrid",
        model: PathLike | Model | None = None,
        strategy: str = "english",
        parser: PathLike = "bundled",
        topics: "Table | None" = None,
        cache: bool = False,
    ) -> None:
        if method not in get_args(Method):
            raise SentilogError(f"unknown method `{method}`. Choose from: {', '.join(get_args(Method))}.")
        files = [rules] if isinstance(rules, str | os.PathLike) else rules
        self.method = method
        stanza = Parser(os.fspath(parser), cached=cache)
        rule_files = with_topics(stack(os.fspath(domain), [*map(Path, files)], strategy), topics)
        self.model: Model | None = None
        if method != "rules":
            if not model:
                model = pack_model(rule_files.packs)
                if model != BUNDLED:
                    check_inside(model, model.parent)
            self.model = model if isinstance(model, Model) else Model.load(Path(model))
        self.annotator = Annotator(stanza, bool(self.model), bool(self.model and self.model.finder.heads))
        self._load(rule_files)

    def _load(self, rule_files: Stack) -> None:
        self.knowledge = Knowledge(rule_files)
        self.topics = stated_topics(self.knowledge)
        learnt = self.model.topics if self.model else {}
        self.filer = Filer(self.topics, **learnt) if self.model and (self.topics or learnt) else None

    def under(self, rule_files: Stack) -> "Analyzer":
        """The same models, with other rules or topics."""
        other = copy(self)
        other._load(rule_files)
        return other

    def analyze(
        self, text: str, aspects: Iterable[str | Aspect] | None = None, *, question: str | None = None
    ) -> Analysis:
        """Judges the given aspects, each a word of the text or an `Aspect`, or else finds them."""
        return self.judge([review_of(text, aspects, question)])[0]

    def analyze_many(self, texts: Iterable[Any], text_column: str | Iterable[str] = ()) -> Iterator[Analysis]:
        """Lazy, and in order. Takes strings or `Review`s, a Series, or a DataFrame as it would a file."""
        return (one for batch in batches(frames.reviews(texts, text_column)) for one in self.judge(batch))

    def judge(self, reviews: Sequence[Review]) -> list[Analysis]:
        """One analysis for each review, even for one that is skipped or fails."""
        return [summed_up(document, self.knowledge.stack.domain) for document in self.examine(reviews)]

    def examine(self, reviews: Sequence[Review]) -> list[Document]:
        return self.settle(self.prove(self.annotate(reviews)))

    def annotate(self, reviews: Sequence[Review]) -> list[Document]:
        return [*map(self.read, self.parse(reviews))]

    def parse(self, reviews: Sequence[Review]) -> list[Document]:
        return self.annotator.parse([*map(screened, reviews)])

    def read(self, parsed: Document) -> Document:
        document = self.annotator.read(parsed)
        return self.model.finder.propose(document) if self.model else document

    def prove(self, documents: Sequence[Document], cues: Cues | None = None) -> list[Document]:
        return prove(self.knowledge, documents, cues or CUES[self.method])

    def settle(self, documents: Sequence[Document]) -> list[Document]:
        svm, overrule = self.model and self.model.svm, self.method == "svm"
        return self.file([svm.settle(one, overrule=overrule) if svm else one for one in documents])

    def file(self, documents: Sequence[Document]) -> list[Document]:
        """Settles the topics alone."""
        return [self.filer.settle(one) if self.filer else one for one in documents]


def with_topics(rules: Stack, table: "Table | None") -> Stack:
    return (
        rules
        if table is None
        else rules.adding(rule_file(topic_tables.name_of(table), topic_tables.read(table)))
    )
