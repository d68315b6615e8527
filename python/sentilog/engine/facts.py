"""Writes a parsed review as Prolog: a term for the engine, or facts for a person to read."""

import re
from collections.abc import Iterator
from functools import cached_property

from sentilog.annotate.proposals import blamed, judged
from sentilog.annotate.screening import judged_part
from sentilog.engine.bridge import quote
from sentilog.records import Document, Span, Word

_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,6})?", re.ASCII)
_FRACTION = re.compile(r"(?<![\d/.])(\d{1,3}(?:\.\d{1,2})?) ?/ ?(\d{1,3})(?![\d/])", re.ASCII)
_ASKED = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][a-z]*(?:['\u2019][a-z]+)?")  # "WhatWentWrong" has three words
LONGEST_QUESTION = 500  # characters that are read
_STARS = ("\u2605", "\u2606", "\u2b50")
_NOUNS = {"NOUN", "PROPN"}
_BREAK = re.compile(r"[\r\n\u2028\u2029]|<")


class Facts:
    def __init__(self, document: Document) -> None:
        self.document, self.review, self.parse = document, judged_part(document.review), document.parse

    def term(self) -> str:
        """The review as prolog/judge.pl describes it. An aspect with no words to judge is left out."""
        words = ",".join(
            f"w({i},{quote(w.form)},{quote(w.lemma)},{quote(w.upos)},{quote(w.xpos)},"
            f"{w.head},{quote(w.relation)},[{','.join(self._marks(i))}])"
            for i, w in enumerate(self.parse.words, 1)
        )
        sentences = ",".join(self._range(span) for span in self.parse.sentences if self.parse.positions(span))
        known = f"[{words}],[{sentences}],[{','.join(self._answers())}]"
        if self.review.aspects is None:
            return f"review({known},find({self._proposals()}))"
        aspects = ",".join(
            f"aspect({self._range(self.document.sentence_of(aspect))},{self._range(aspect.span)},"
            f"{_category(aspect.category)})"
            for aspect in self.review.aspects
            if self.parse.positions(self.document.sentence_of(aspect))
        )
        return f"review({known},[{aspects}])"

    def _answers(self) -> Iterator[str]:
        for answer in self.review.answers:
            if (span := self._range((answer.start, answer.end))) != "none":
                question = (answer.question or "")[:LONGEST_QUESTION]
                words = (quote(word.lower().replace("\u2019", "'")) for word in _ASKED.findall(question))
                yield f"answer({span},{quote(question)},[{','.join(words)}])"

    def _proposals(self) -> str:
        if self.document.reading is None:
            return "unread"
        terms = (
            f"p({number},{self._range(one.sentence)},{self._range(one.target)},{one.polarity},"
            f"{one.chance:.2f},{one.held:.2f},{self._range(one.quote)},"
            f"[{','.join(map(self._range, one.opinions))}],{_category(one.category)})"
            for number, one in enumerate(self.document.proposals)
            if self.parse.positions(one.target or one.quote)
        )
        return f"[{','.join(terms)}]"

    def _range(self, span: Span | None) -> str:
        found = self.parse.positions(span) if span else None
        return f"{found[0]}-{found[1]}" if found else "none"

    def _marks(self, position: int) -> Iterator[str]:
        word = self.parse.words[position - 1]
        previous_end = self.parse.words[position - 2].end if position > 1 else -1
        if word.start <= previous_end:
            yield "glued"
        elif position == 1 or _BREAK.search(self.review.text, previous_end, word.start):
            yield "line_start"
        if _NUMBER.fullmatch(word.form):
            yield word.form.replace(",", "")
        if word.form[0].isdigit() and (match := _FRACTION.match(self.review.text, word.start)):
            yield "/".join(match.groups())
        if word.form in _STARS and (drawn := self._drawn(word)):
            yield drawn
        if self.review.text[word.start].isupper() and not self.review.text[word.start : word.end].isupper():
            yield "capitalised"
        reading = self.document.reading
        if reading and word.start in self._given:
            yield f"blamed({blamed(reading, self._given[word.start]):.2f})"
        if reading and self.review.aspects is None and word.upos in _NOUNS:
            yield f"judged({judged(reading, (word.start, word.end)):.2f})"

    def _drawn(self, word: Word) -> str | None:
        """Stars in a row are a score where some are hollow, or where the review has rows of other lengths."""
        row = self.review.text[word.start : word.end].replace("\ufe0f", "")
        if "\u2606" in row or len(self._rows_of_stars) > 1:
            return f"{len(row) - row.count(_STARS[1])}/{10 if len(row) > 5 else 5}"
        return None

    @cached_property
    def _rows_of_stars(self) -> set[str]:
        return set(re.findall(f"[{''.join(_STARS)}]+", self.review.text.replace("\ufe0f", "")))

    @cached_property
    def _given(self) -> dict[int, Span]:
        """Each given target, by the start of its first word."""
        spans = (aspect.span for aspect in self.review.aspects or () if aspect.span)
        return {words[0].start: span for span in spans if (words := self.parse.within(span))}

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
        lines += [
            f"reader_proposal(p{number}, {self._range(one.target)}, {one.polarity}, {one.chance:.2f})."
            for number, one in enumerate(self.document.proposals)
        ]
        return "\n".join(lines)


def _category(category: str | None) -> str:
    return quote(category.upper()) if category else "none"


def _atom(text: str) -> str:
    return text if re.fullmatch("[a-z]+", text) else quote(text).replace("\\x27\\", "\\'")
