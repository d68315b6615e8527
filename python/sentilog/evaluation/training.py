"""`sentilog train`: fits a model to labelled reviews. `make eval` trains through it too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sentilog.analyzer import Analyzer
from sentilog.annotate.annotator import batches
from sentilog.annotate.screening import screened
from sentilog.engine.reasoner import checked
from sentilog.records import Document, Filed, Labelled
from sentilog.svm import finder_training, topic_training, training
from sentilog.svm.model import Model
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import printable, progress


def proved(analyzer: Analyzer, items: Sequence[Labelled], *, states: bool = False) -> Iterator[Document]:
    """Each review as the SVM would meet it, whatever the rules decide."""
    annotator = replace(analyzer.annotator, reads=True, states=states)
    for batch in batches(item.review for item in items):
        yield from checked(analyzer.prove(annotator.annotate([*map(screened, batch)]), "all"))


def train(analyzer: Analyzer, items: Sequence[Labelled], filed: Sequence[Filed] = ()) -> Model:
    """What the labels do not teach stays as the analyzer's own model has it."""
    listed = {topic.name.casefold() for topic in analyzer.topics}
    if listed and (unlisted := {n for one in filed for n in one.topics if n.casefold() not in listed}):
        raise SentilogError(
            f"the labels use topics that the table lacks: {', '.join(sorted(unlisted))}. Add a row for each."
        )
    topics = topic_training.fit(filed, analyzer.topics)
    if analyzer.model and filed and not _teaches_polarity(items):
        if not topics:
            raise SentilogError(
                f"training needs two topics with at least {topic_training.FEWEST} texts each."
            )
        return replace(analyzer.model, topics=topics)
    cases: list[training.Case] = []
    lessons = finder_training.Lessons()
    documents = progress(" reviews", iterable=proved(analyzer, items, states=True), total=len(items))
    for item, document in zip(items, documents, strict=True):
        cases += training.cases(item, document) if document.judgeable else ()
        lessons.add(item, document)
    return Model(training.fit(cases), finder_training.fit(lessons), topics)


def _teaches_polarity(items: Sequence[Labelled]) -> bool:
    return training.enough(Counter(label.polarity for item in items for label in item.labels))


def summary(model: Model, items: Sequence[Labelled], filed: Sequence[Filed]) -> Iterator[str]:
    """What was learnt, and what there was too little of."""
    for head in model.topics.values():
        yield f"Topics: {len(head.classes)} learnt, from {len(filed):,} texts."
        learnt = {name.casefold() for name in head.classes}
        yield from _too_rare(
            {n for one in filed for n in one.topics if n.casefold() not in learnt}, topic_training.FEWEST
        )
    if _teaches_polarity(items):
        yield from _of_aspects(model, items)
    elif items:
        yield f"Polarities and targets: not learnt. That needs {training.FEWEST} of each of two polarities."


def _too_rare(names: set[str], fewest: int) -> Iterator[str]:
    if names:
        yield printable(f"  Under {fewest} examples, so not learnt: {', '.join(sorted(names))}")


def _of_aspects(model: Model, items: Sequence[Labelled]) -> Iterator[str]:
    pairs, finder = [pair for item in items for pair in item.pairs], model.finder
    yield f"Polarities: learnt from {len(pairs):,} aspects."
    for polarity in sorted({label.polarity for _, label in pairs} - set(model.svm.classes)):
        yield f"  It will never say {polarity}: that needs at least {training.FEWEST} examples."
    targets = sum(bool(aspect.target) for aspect, _ in pairs)
    needed = f"not learnt, since that needs {finder_training.FEWEST_TARGETS} and there are {targets}"
    yield f"Targets: {f'learnt from {targets:,}' if finder.tagger else needed}."
    learnt = finder.sentences.classes if finder.sentences else ()
    yield f"Categories: {f'{len(learnt)} learnt' if learnt else 'left to the rules'}."
    rare = {aspect.category.upper() for aspect, _ in pairs if aspect.category} - set(learnt)
    yield from _too_rare(rare, finder_training.FEWEST_OF_A_CATEGORY)
