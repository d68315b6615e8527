"""Writes a parsed review as Prolog: a term for the engine, or facts for a person to read."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from sentilog.engine.bridge import quote
from sentilog.records import Aspect, Review, Span
from sentilog.syntax.trees import Parse

_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,6})?", re.ASCII)
_FRACTION = re.compile(r"(?<![\d/.])(\d{1,3}(?:\.\d{1,2})?) ?/ ?(\d{1,3})(?![\d/])", re.ASCII)
_BREAK = re.compile(r"[\r\n\u2028\u2029]|<")


class Facts:
    def __init__(self, review: Review, parse: Parse) -> None:
        self.review, self.parse = review, parse
        self._starts = [word.start for word in parse.words]
        self._ends = [word.end for word in parse.words]

    def positions(self, span: Span) -> Span | None:
        """The first and last word that the characters touch."""
        first, last = bisect_right(self._ends, span[0]) + 1, bisect_left(self._starts, span[1])
        return (first, last) if first <= last else None

    def characters(self, first: int, last: int) -> Span:
        return self._starts[first - 1], self._ends[last - 1]

    def sentence_of(self, aspect: Aspect) -> Span:
        """An implicit aspect that names no sentence is judged on the whole review."""
        if aspect.sentence or aspect.span is None:
            return aspect.sentence or (0, len(self.review.text))
        start, end = aspect.span
        touched = [span for span in self.parse.sentences if span[0] < end and span[1] > start]
        return (min(start, touched[0][0]), max(end, touched[-1][1])) if touched else (start, end)

    def term(self) -> str:
        """The review as prolog/judge.pl describes it. An aspect with no words to judge is left out."""
        words = ",".join(
            f"w({i},{quote(w.form)},{quote(w.lemma)},{quote(w.upos)},{quote(w.xpos)},"
            f"{w.head},{quote(w.relation)},[{','.join(self._marks(i))}])"
            for i, w in enumerate(self.parse.words, 1)
        )
        sentences = ",".join(self._range(span) for span in self.parse.sentences if self.positions(span))
        if self.review.aspects is None:
            return f"review([{words}],[{sentences}],find)"
        aspects = ",".join(
            f"aspect({self._range(self.sentence_of(aspect))},{self._range(aspect.span)},"
            f"{quote(aspect.category.upper()) if aspect.category else 'none'})"
            for aspect in self.review.aspects
            if self.positions(self.sentence_of(aspect))
        )
        return f"review([{words}],[{sentences}],[{aspects}])"

    def _range(self, span: Span | None) -> str:
        found = self.positions(span) if span else None
        return f"{found[0]}-{found[1]}" if found else "none"

    def _marks(self, position: int) -> Iterator[str]:
        word = self.parse.words[position - 1]
        previous_end = self._ends[position - 2] if position > 1 else -1
        if word.start <= previous_end:
            yield "glued"
        elif position == 1 or _BREAK.search(self.review.text, previous_end, word.start):
            yield "line_start"
        if _NUMBER.fullmatch(word.form):
            yield word.form.replace(",", "")
        if word.form[0].isdigit() and (match := _FRACTION.match(self.review.text, word.start)):
            yield "/".join(match.groups())

    def listing(self) -> str:
        """Facts that swipl loads as they stand."""
        words = list(enumerate(self.parse.words, 1))
        lines = [
            f"{name}({i}, {_atom(getattr(word, field))})."
            for name, field in {
                "word": "form",
                "lemma": "lemma",
                "upos": "upos",
                "xpos": "xpos",
            }.items()
            for i, word in words
        ]
        lines += [f"dep({w.head}, {_atom(w.relation)}, {i})." for i, w in words if w.head]
        lines += [f"root({i})." for i, word in words if not word.head]
        lines += [f"number({i}, {m})." for i, _ in words for m in self._marks(i) if _NUMBER.fullmatch(m)]
        return "\n".join(lines)


def _atom(text: str) -> str:
    return text if re.fullmatch("[a-z]+", text) else quote(text).replace("\\x27\\", "\\'")
