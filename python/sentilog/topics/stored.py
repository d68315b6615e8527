"""Files stored results under other topics, and leaves their verdicts as they are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from sentilog.analyzer import Analyzer
from sentilog.annotate import meaning
from sentilog.annotate.annotator import BATCH_REVIEWS
from sentilog.engine.contents import has_topic_rules
from sentilog.engine.reasoner import checked
from sentilog.records import Analysis, Aspect, Conclusion, Document, Parse, Proposal, Reading, Review, Verdict
from sentilog.svm.topics import Filer


class Refiler:
    def __init__(self, filer: Filer | None, analyzer: Analyzer | None = None) -> None:
        """The analyzer is for keywords and clauses, where there are any."""
        self._filer = filer
        self._analyzer = analyzer if analyzer and has_topic_rules(analyzer.knowledge) else None

    def refiled(self, analyses: Iterator[Analysis]) -> Iterator[Analysis]:
        while batch := list(islice(analyses, BATCH_REVIEWS)):
            documents = [*map(_document, batch)]
            if self._analyzer:
                documents = _with_keywords(self._analyzer, documents)
            if self._filer:
                meaning.prepare(v.quoted(d.review.text) for d in documents for v in d.verdicts if not v.topic)
                documents = [*map(self._filer.settle, documents)]
            yield from (
                replace(old, aspects=tuple(new.verdicts)) for old, new in zip(batch, documents, strict=True)
            )


def _with_keywords(analyzer: Analyzer, stored: list[Document]) -> list[Document]:
    """The rules see the stored aspects as the reader's proposals. Keywords and clauses need a parse."""
    parsed = analyzer.annotator.parse(stored)
    proposing = [
        replace(one, reading=Reading(()), proposals=(*map(_proposal, one.verdicts),)) for one in parsed
    ]
    return [_merged(analyzer, *pair) for pair in zip(parsed, analyzer.prove(proposing), strict=True)]


def _merged(analyzer: Analyzer, stored: Document, proved: Document) -> Document:
    if stored.judgeable:
        checked([proved])
    verdicts = {id(one.proposal): one.verdict for one in reversed(proved.conclusions) if one.verdict.topic}
    kept = [
        replace(old, verdict=_filed_as(old.verdict, verdicts.get(id(proposal))))
        for old, proposal in zip(stored.conclusions, proved.proposals, strict=True)
    ]
    counted = {(one.verdict.topic, one.verdict.sentence) for one in kept}
    added = [
        one
        for one in proved.conclusions
        if one.verdict.topic and not one.proposal and (one.verdict.topic, one.verdict.sentence) not in counted
    ]
    if not all(one.verdict.polarity for one in added):
        read = replace(analyzer.read(proved), conclusions=tuple(added))
        added = list(analyzer.settle([read])[0].conclusions)
    return replace(proved, conclusions=(*kept, *added))


def _document(analysis: Analysis) -> Document:
    """Without the neutral mentions that only the keywords of other topics had made."""
    kept = (verdict for verdict in analysis.aspects if not _only_a_keyword(verdict))
    conclusions = (Conclusion(Aspect(), _filed_as(verdict, None)) for verdict in kept)
    parse = Parse(sentences=tuple(dict.fromkeys(verdict.sentence for verdict in analysis.aspects)))
    review = Review(analysis.text, analysis.id, answers=analysis.answers)
    return Document(review, analysis.skipped, analysis.error, parse, conclusions=tuple(conclusions))


def _only_a_keyword(verdict: Verdict) -> bool:
    return any(step.rule == "keyword" for evidence in verdict.evidence for step in evidence.proof)


def _filed_as(verdict: Verdict, other: Verdict | None) -> Verdict:
    if other is None:
        return replace(verdict, topic=None, topic_by=None, topic_proof=())
    return replace(verdict, topic=other.topic, topic_by=other.topic_by, topic_proof=other.topic_proof)


def _proposal(verdict: Verdict) -> Proposal:
    return Proposal(
        verdict.sentence,
        verdict.span,
        verdict.polarity or "neutral",
        1,
        1,
        verdict.quote or verdict.sentence,
        (),
    )
