"""`sentilog explain`: each verdict with its proof, and for the rest, why not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sentilog.analyzer import Analyzer
from sentilog.authoring import lines
from sentilog.authoring.cases import CONTENT
from sentilog.engine.facts import Facts
from sentilog.engine.inspection import Inspected, inspect
from sentilog.engine.sources import EVERY_CANDIDATE
from sentilog.records import UNDECIDED, Conclusion, Document, Parse, Review, Step, Verdict
from sentilog.system.errors import SentilogError
from sentilog.system.terminal import printable

MOST_TRIALS = 6  # each one loads the rules again


def explanation(analyzer: Analyzer, review: Review, *, facts: bool, tree: bool) -> Iterator[str]:
    analyzer = analyzer.under(analyzer.knowledge.stack.adding(EVERY_CANDIDATE))
    (document,) = analyzer.examine([review])
    if document.error:
        raise SentilogError(document.error)
    if document.skipped:
        yield f"Nothing to judge: the text is {document.skipped}."
        return
    (inspection,) = inspect(analyzer.knowledge, [document])
    trials = iter(range(1, MOST_TRIALS + 1))
    pairs = zip(document.conclusions, inspection.aspects, strict=True)
    for number, (conclusion, inspected) in enumerate(pair for pair in pairs if pair[0].reported):
        verdict = conclusion.verdict
        yield from map(printable, _verdict(verdict, inspected))
        yield from map(printable, _finding(conclusion, review.text))
        yield from map(printable, _topic(analyzer, verdict, review.text))
        proposed = _proposals(verdict, inspected) if _open(verdict) else ()
        yield from _trials(analyzer, document, number, (line for line in proposed if next(trials, None)))
        yield ""
    for conclusion in (
        one for one in document.conclusions if not one.reported and _worth_a_word(one, document)
    ):
        yield printable(f"{_name(conclusion.verdict)}: left out")
        yield from map(printable, _finding(conclusion, review.text))
        yield ""
    if document.proof:
        yield "The review as a whole:"
        yield from (printable(f"    {step.says}  ({_cited(step)})") for step in document.proof)
    if not document.verdicts:
        yield "No aspect was found. Name one with --aspect.\n"
    if tree or not document.verdicts or any(map(_open, document.verdicts)):
        if unknown := dict.fromkeys(word.form for word in inspection.unknown if word.upos in CONTENT):
            yield printable(f"No pack knows: {', '.join(unknown)}") + "\n"
        yield from map(printable, _tree(document.parse))
    if facts:
        yield "\n% The facts; each number is a word's position."
        yield Facts(document).listing()


def _open(verdict: Verdict) -> bool:
    return verdict.undecided not in {None, "not_asked"}


def _name(verdict: Verdict) -> str:
    return verdict.target or f"({verdict.concept or 'implicit'})"


def _worth_a_word(dropped: Conclusion, document: Document) -> bool:
    """An implicit aspect that was left out only clutters a sentence that has another."""
    others = (verdict.sentence for verdict in document.verdicts)
    return bool(dropped.verdict.target or (dropped.finding and dropped.verdict.sentence not in others))


def _finding(conclusion: Conclusion, text: str) -> Iterator[str]:
    verdict = conclusion.verdict
    if verdict.found_by == "given":
        return
    if conclusion.reported and verdict.quote:
        yield f'  Found by the {verdict.found_by}, in "{text[slice(*verdict.quote)]}":'
    yield from (f"    {step.says}  ({_cited(step)})" for step in conclusion.finding)
    if not conclusion.reported and len(conclusion.finding) < 2:
        yield "    no rule keeps it, or another aspect already stands for this opinion"


def _topic(analyzer: Analyzer, verdict: Verdict, text: str) -> Iterator[str]:
    if verdict.topic_by == "rules":
        yield f"  Topic: {verdict.topic}, by the rules:"
        yield from (f"    {step.says}  ({_cited(step)})" for step in verdict.topic_proof)
    elif analyzer.filer:
        yield f"  Topic: {verdict.topic}, by the model" if verdict.topic else "  Topic: none is near enough"
        yield from (
            f"    {nearness:.2f} near: {name}"
            for name, nearness in analyzer.filer.nearest.ranked(verdict.quoted(text), verdict.polarity)[:3]
        )
    elif analyzer.topics:
        yield "  Topic: no keyword or clause gives one"


def _verdict(verdict: Verdict, inspected: Inspected) -> Iterator[str]:
    name, place = _name(verdict), ", ".join(filter(None, [" > ".join(verdict.path), verdict.category]))
    if verdict.decided_by == "svm":
        result = f"{verdict.polarity}, by the SVM (confidence {verdict.confidence:.2f})"
    else:
        result = f"{verdict.polarity}, by the rules" if verdict.polarity else "undecided"
    yield f"{name}: {result}" + f"  [{place}]" * bool(place)
    if verdict.undecided:
        why = UNDECIDED.get(verdict.undecided, "a clause of yours says so")
        yield f"  The rules abstain ({verdict.undecided}): {why}."
    for evidence in verdict.evidence:
        yield f'  "{evidence.wording}" ' + (
            f"is {evidence.polarity}:" if evidence.polarity else "leaves it open:"
        )
        yield from (f"    {step.says}  ({_cited(step)})" for step in evidence.proof)
    for lost, won in inspected.beaten:
        yield f"  Overridden: {lost.says} ({_cited(lost)}), by {won.file}:{won.line}"


def _cited(step: Step) -> str:
    return f"{step.rule}, {step.file}:{step.line}"


def _proposals(verdict: Verdict, inspected: Inspected) -> Iterator[str]:
    polarity = verdict.polarity if verdict.polarity in {"positive", "negative"} else "positive"
    for missing, stated in lines.missing_axioms(inspected, polarity):
        yield missing.line(str(stated))


def _trials(analyzer: Analyzer, document: Document, number: int, proposed: Iterable[str]) -> Iterator[str]:
    """The first line that decides it, or else what stood in the way of each."""
    in_vain = []
    for line in proposed:
        (after,) = lines.tried(analyzer.knowledge, [line], [document])
        verdict = next((new for old, _, new in lines.paired(document, after) if old == number), None)
        if verdict and verdict.polarity:
            yield f"  This line would make it {verdict.polarity}:  {line}"
            return
        in_vain += [f"  This line would not decide it:  {line}", f"    {printable(_obstacle(verdict))}"]
    yield from in_vain


def _obstacle(verdict: Verdict | None) -> str:
    if verdict is None:
        return "the aspect would be left out"
    causes = [step for one in verdict.evidence if not one.polarity for step in one.proof[-1:]]
    why = UNDECIDED.get(str(verdict.undecided), "a clause of yours says so")
    sides = ", ".join(f'"{one.wording}" is {one.polarity}' for one in verdict.evidence if one.polarity)
    return f"{causes[0].says}  ({_cited(causes[0])})" if causes else why + f": {sides}" * bool(sides)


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
