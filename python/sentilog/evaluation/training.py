"""`sentilog train`: fits a model to labelled reviews. `make eval` trains through it too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sentilog.analyzer import Analyzer
from sentilog.annotate.annotator import batches
from sentilog.annotate.screening import screened
from sentilog.engine.reasoner import checked
from sentilog.records import Document, Labelled
from sentilog.svm import finder_training, training
from sentilog.svm.model import Model
from sentilog.system.terminal import printable


def proved(analyzer: Analyzer, items: Sequence[Labelled], *, states: bool = False) -> Iterator[Document]:
    """Each review as the SVM would meet it, whatever the rules decide."""
    annotator = replace(analyzer.annotator, reads=True, states=states)
    for batch in batches(item.review for item in items):
        yield from checked(analyzer.prove(annotator.annotate([*map(screened, batch)]), "all"))


def train(analyzer: Analyzer, items: Sequence[Labelled]) -> Model:
    cases: list[training.Case] = []
    lessons = finder_training.Lessons()
    for item, document in zip(items, proved(analyzer, items, states=True), strict=True):
        cases += training.cases(item, document)
        lessons.add(item, document)
    return Model(training.fit(cases), finder_training.fit(lessons))


def summary(model: Model, items: Sequence[Labelled]) -> Iterator[str]:
    """What was learnt, and what there was too little of."""
    pairs, finder = [pair for item in items for pair in item.pairs], model.finder
    yield f"Polarities: learnt from {len(pairs):,} aspects."
    for polarity in sorted({label.polarity for _, label in pairs} - set(model.svm.classes)):
        yield f"  It will never say {polarity}: that needs at least {training.FEWEST} examples."
    targets = sum(bool(aspect.target) for aspect, _ in pairs)
    needed = f"not learnt, since that needs {finder_training.FEWEST_TARGETS} and there are {targets}"
    yield f"Targets: {f'learnt from {targets:,}' if finder.tagger else needed}."
    learnt = finder.sentences.classes if finder.sentences else ()
    yield f"Categories: {f'{len(learnt)} learnt' if learnt else 'left to the rules'}."
    if rare := sorted({aspect.category.upper() for aspect, _ in pairs if aspect.category} - set(learnt)):
        yield printable(
            f"  Under {finder_training.FEWEST_OF_A_CATEGORY} examples, so not learnt: {', '.join(rare)}"
        )
