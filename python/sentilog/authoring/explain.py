"""`sentilog explain`: each verdict with its proof, and for the rest, why not."""

from collections import defaultdict
from collections.abc import Iterator

from sentilog import screening
from sentilog.analyzer import Analyzer
from sentilog.authoring import lines
from sentilog.engine.facts import Facts
from sentilog.engine.inspection import Inspected, inspect
from sentilog.engine.reasoner import Reasoned
from sentilog.errors import SentilogError
from sentilog.records import UNDECIDED, Review, Step, Verdict
from sentilog.selecting import reported
from sentilog.syntax.trees import Parse
from sentilog.terminal import printable

CONTENT = {"NOUN", "PROPN", "ADJ", "VERB", "ADV", "INTJ", "X"}
MOST_TRIALS = 6  # each one loads the rules again


def explanation(analyzer: Analyzer, review: Review, *, facts: bool, tree: bool) -> Iterator[str]:
    if error := screening.refusal(review):
        raise SentilogError(error)
    if reason := screening.reason_to_skip(review):
        yield f"Nothing to judge: the text is {reason}."
        return
    (reasoned,) = analyzer.reason([review])
    if reasoned.error:
        raise SentilogError(reasoned.error)
    settled, (inspection,) = analyzer.settle(reasoned), inspect(analyzer.knowledge, [reasoned])
    kept = reported(settled)
    trials = iter(range(MOST_TRIALS))
    for number, (conclusion, inspected) in enumerate(
        zip(settled.conclusions, inspection.aspects, strict=True)
    ):
        verdict = conclusion.verdict
        yield from map(printable, _verdict(verdict, inspected, kept=kept[number]))
        for line in (
            _proposals(verdict, inspected) if not reasoned.conclusions[number].verdict.polarity else ()
        ):
            if next(trials, None) is not None and (polarity := _decides(analyzer, reasoned, number, line)):
                yield f"  This line would make it {polarity}:  {line}"
                break
        yield ""
    if reasoned.proof:
        yield "The review as a whole:"
        yield from (printable(f"    {step.says}  ({_cited(step)})") for step in reasoned.proof)
    if not settled.conclusions:
        yield "No aspect was found. Name one with --aspect.\n"
    if tree or not (reasoned.conclusions and all(c.verdict.polarity for c in reasoned.conclusions)):
        if unknown := dict.fromkeys(word.form for word in inspection.unknown if word.upos in CONTENT):
            yield printable(f"No pack knows: {', '.join(unknown)}") + "\n"
        yield from map(printable, _tree(reasoned.parse))
    if facts:
        yield "\n% The facts; each number is a word's position."
        yield Facts(review, reasoned.parse).listing()


def _verdict(verdict: Verdict, inspected: Inspected, *, kept: bool) -> Iterator[str]:
    name = verdict.target or f"({verdict.concept or 'implicit'})"
    place = ", ".join(filter(None, [" > ".join(verdict.path), verdict.category]))
    if not kept:
        result = "no clear opinion, so classify leaves it out"
    elif verdict.decided_by == "svm":
        result = f"{verdict.polarity}, by the SVM (confidence {verdict.confidence:.2f})"
    else:
        result = f"{verdict.polarity}, by the rules" if verdict.polarity else "undecided"
    yield f"{name}: {result}" + f"  [{place}]" * bool(place)
    if verdict.undecided:
        why = UNDECIDED.get(verdict.undecided, "a clause of yours says so")
        yield f"  The rules abstain ({verdict.undecided}): {why}."
    for evidence in verdict.evidence:
        yield f'  "{evidence.text}" ' + (
            f"is {evidence.polarity}:" if evidence.polarity else "leaves it open:"
        )
        yield from (f"    {step.says}  ({_cited(step)})" for step in evidence.proof)
    for lost, won in inspected.beaten:
        yield f"  Overridden: {lost.says} ({_cited(lost)}), by {won.file}:{won.line}"


def _cited(step: Step) -> str:
    return f"{step.rule}, {step.file}:{step.line}"


def _proposals(verdict: Verdict, inspected: Inspected) -> Iterator[str]:
    polarity = verdict.polarity if verdict.polarity in {"positive", "negative"} else "positive"
    for missing in lines.missing_axioms(inspected):
        yield missing.line(polarity)
    for evidence in verdict.evidence:
        doubts = [s.rule for s in evidence.proof if s.file.endswith(("doubts.pl", "abstention.pl"))]
        yield from (f"disable({rule})." for rule in doubts[-1:] if not evidence.polarity)


def _decides(analyzer: Analyzer, reasoned: Reasoned, number: int, line: str) -> str | None:
    (after,) = lines.tried(analyzer.knowledge, [line], [reasoned])
    return next(
        (new.polarity for old, _, new in lines.paired(reasoned, after) if old == number and new),
        None,
    )


def _tree(parse: Parse) -> Iterator[str]:
    children = defaultdict(list)
    for position, word in enumerate(parse.words, 1):
        children[word.head].append(position)

    def branch(position: int, depth: int) -> Iterator[str]:
        word = parse.words[position - 1]
        yield f"{'  ' * depth}{word.relation}: {word.form} ({position}, {word.upos})"
        for child in children[position]:
            yield from branch(child, depth + 1)

    yield "The parse:"
    for root in children[0]:
        yield from branch(root, 1)
