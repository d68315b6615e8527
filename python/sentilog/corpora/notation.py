"""The notation of corpora/labels/guide.md: a sentence, then `## + target | opinion words | quote`."""

import re
from collections.abc import Iterator
from pathlib import Path

from sentilog.records import Aspect, Label, Labelled, Polarity, Review, Span
from sentilog.system.errors import SentilogError

SIGNS: dict[str, Polarity] = {"+": "positive", "-": "negative", "=": "neutral"}
BARE, IMPLICIT, WHOLE = "0", "_", "*"


def read(path: Path) -> Iterator[Labelled]:
    lines = enumerate([*path.read_text(encoding="utf-8").splitlines(), ""], 1)
    text, sentences, pairs = "", list[Span](), list[tuple[Aspect, Label]]()
    for number, line in lines:
        words, *marks = (part.strip() for part in line.split("##"))
        if words:
            text += " " * bool(text) + words
            sentences.append((len(text) - len(words), len(text)))
            try:
                pairs += [marked(mark, text, sentences[-1]) for mark in marks if mark]
            except ValueError as error:
                raise SentilogError(f"{path}:{number}: {error}") from error
        elif text:
            review = Review(text, f"{path.stem}:{number}", tuple(a for a, _ in pairs), tuple(sentences))
            yield Labelled(review, tuple(label for _, label in pairs))
            text, sentences, pairs = "", [], []


def marked(mark: str, text: str, sentence: Span) -> tuple[Aspect, Label]:
    """Words that stand twice in the sentence are taken where they are nearest to the quote."""

    def aspect(span: Span | None) -> Aspect:
        return Aspect(text[slice(*span)], *span, sentence=sentence) if span else Aspect(sentence=sentence)

    sign, parts = mark[0], [part.strip() for part in mark[1:].split("|")]
    if sign == BARE:
        return aspect(_places(parts[0], text, sentence)[0]), Label("neutral", bare=True)
    if sign not in SIGNS or len(parts) != 3:
        raise ValueError(f'"{mark}" is not `+ target | opinion words | quote`')
    targets = [] if parts[0] == IMPLICIT else [_places(parts[0], text, sentence)]
    opinions = [_places(words, text, sentence) for words in parts[1].split(" & ")]
    start, end = quote = _quote(parts[2], text, sentence, targets + opinions)

    def nearest(places: list[Span]) -> Span:
        return min(places, key=lambda place: max(0, start - place[0], place[1] - end))

    return aspect(nearest(targets[0]) if targets else None), Label(
        SIGNS[sign], (*map(nearest, opinions),), quote
    )


def _quote(words: str, text: str, sentence: Span, held: list[list[Span]]) -> Span:
    """The shortest of its readings that holds the most of the mark's other words."""
    if words == WHOLE:
        return sentence
    opening, _, closing = words.partition("~")
    readings = [
        (first[0], last[1])
        for first in _places(opening, text, sentence)
        for last in _places(closing or opening, text, sentence)
        if first[0] <= last[0] and first[1] <= last[1]
    ]
    if not readings:
        raise ValueError(f'the quote "{words}" ends before it starts')

    def missed(quote: Span) -> int:
        return sum(not any(quote[0] <= start and end <= quote[1] for start, end in places) for places in held)

    return min(readings, key=lambda quote: (missed(quote), quote[1] - quote[0]))


def _places(words: str, text: str, sentence: Span) -> list[Span]:
    """Whatever the letter case, the spacing and the kind of apostrophe; as whole words if they can be."""
    letters = r"\s*".join("['\u2019]" if c in "'\u2019" else re.escape(c) for c in words if not c.isspace())
    for pattern in (rf"(?<!\w){letters}(?!\w)", letters) if letters else ():
        if found := [match.span() for match in re.compile(pattern, re.IGNORECASE).finditer(text, *sentence)]:
            return found
    raise ValueError(f'"{words.strip()}" is not in the sentence')
