"""The main path, shared by the command line and the Python API: parse, prove, settle."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Literal, get_args

from sentilog import screening
from sentilog.backup.svm import Svm, pack_model
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.reasoner import Cues, Reasoned, prove
from sentilog.engine.sources import stack
from sentilog.errors import SentilogError
from sentilog.formats.given import located
from sentilog.overall import by_sign, overall
from sentilog.records import Analysis, Aspect, Review
from sentilog.selecting import reported
from sentilog.syntax.parser import Parser
from sentilog.syntax.trees import Parse

Method = Literal["hybrid", "rules", "svm"]
PathLike = str | os.PathLike[str]

BATCH_REVIEWS = 128
BATCH_CHARACTERS = 40_000


class Analyzer:
    """Judges reviews by a domain's pack, any rules of your own, and an SVM.

    `cache=True` keeps the parses on disk, which spares a rule author from parsing a file again.
    """

    def __init__(
        self,
        domain: PathLike = "general",
        rules: PathLike | Iterable[PathLike] = (),
        *,
        method: Method = "hybrid",
        model: PathLike | None = None,
        strategy: str = "english",
        parser: PathLike = "bundled",
        cache: bool = False,
    ) -> None:
        if method not in get_args(Method):
            raise SentilogError(f"unknown method `{method}`. Choose from: {', '.join(get_args(Method))}.")
        files = [rules] if isinstance(rules, str | os.PathLike) else rules
        self.method = method
        self.parser = Parser(os.fspath(parser), cached=cache)
        self.knowledge = Knowledge(stack(os.fspath(domain), [Path(file) for file in files], strategy))
        path = Path(model) if model else pack_model(self.knowledge.stack.packs)
        self.svm = None if method == "rules" else Svm.load(path)

    def analyze(self, text: str, aspects: Iterable[str | Aspect] | None = None) -> Analysis:
        """Judges the given aspects, each a word of the text or an `Aspect`, or else finds them."""
        return self.judge([review_of(text, aspects)])[0]

    def analyze_many(self, texts: Iterable[str | Review | None]) -> Iterator[Analysis]:
        """Lazy, and in order. A text's id is its number, from 1; a missing one counts as empty."""
        if isinstance(texts, str):
            raise TypeError("analyze_many takes several texts; for one, call analyze")
        reviews = (_numbered(text, number) for number, text in enumerate(texts, 1))
        return (analysis for batch in batches(reviews) for analysis in self.judge(batch))

    def judge(self, reviews: Sequence[Review]) -> list[Analysis]:
        """One analysis for each review, even for one that is skipped or fails."""
        screened = [self._screened(review) for review in reviews]
        todo = [r for r, blank in zip(reviews, screened, strict=True) if not (blank.error or blank.skipped)]
        results = map(self.settle, self.reason(todo))
        return [b if b.error or b.skipped else _filled(b, next(results)) for b in screened]

    def reason(self, reviews: Sequence[Review], cues: Cues | None = None) -> list[Reasoned]:
        """What the rules alone conclude."""
        needed: dict[Method, Cues] = {"hybrid": "undecided", "svm": "all", "rules": "none"}
        return prove(self.knowledge, reviews, self.parse(reviews), cues or needed[self.method])

    def parse(self, reviews: Sequence[Review]) -> list[Parse]:
        return [
            parse
            for batch in batches(map(screening.judged_part, reviews))
            for parse in self.parser.parse(batch)
        ]

    def settle(self, reasoned: Reasoned) -> Reasoned:
        return self.svm.settle(reasoned, overrule=self.method == "svm") if self.svm else reasoned

    def _screened(self, review: Review) -> Analysis:
        error = screening.refusal(review)
        skipped = None if error else screening.reason_to_skip(screening.judged_part(review))
        return self.blank(review, skipped=skipped, error=error)

    def blank(self, review: Review, *, skipped: str | None = None, error: str | None = None) -> Analysis:
        domain = self.knowledge.stack.domain
        return Analysis(review.id, review.text, domain, meta=review.meta, skipped=skipped, error=error)


def _filled(blank: Analysis, reasoned: Reasoned) -> Analysis:
    kept = list(compress(reasoned.conclusions, reported(reasoned)))
    polarity, score = overall(kept) if reasoned.total is None else by_sign(reasoned.total)
    verdicts = tuple(conclusion.verdict for conclusion in kept)
    return replace(
        blank,
        polarity=polarity,
        score=score,
        aspects=verdicts,
        proof=reasoned.proof or None,
        error=reasoned.error,
    )


def review_of(text: str, aspects: Iterable[str | Aspect] | None = None) -> Review:
    if aspects is None:
        return Review(text)
    given = [aspects] if isinstance(aspects, str) else aspects
    try:
        return Review(
            text,
            aspects=tuple(located(Aspect(a) if isinstance(a, str) else a, text) for a in given),
        )
    except ValueError as error:
        raise SentilogError(str(error)) from error


def _numbered(text: object, number: int) -> Review:
    if isinstance(text, Review):
        return text
    if isinstance(text, str):
        return Review(text, str(number))
    if text is None or str(text) in {"nan", "<NA>"}:  # how pandas holds an empty cell
        return Review("", str(number))
    return Review(str(text), str(number), error=f"item {number}: {type(text).__name__} is not text")


def batches(reviews: Iterable[Review]) -> Iterator[list[Review]]:
    """The cuts depend on the reviews alone, never on how many workers there are."""
    batch: list[Review] = []
    size = 0
    for review in reviews:
        batch.append(review)
        size += len(review.text)
        if len(batch) == BATCH_REVIEWS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
