"""Cuts texts into sentences and words with stanza's tokenizer, keeping the offsets of the text as given."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice
from typing import Any

import torch
from stanza import Document
from stanza.models.tokenization.utils import output_predictions

from sentilog.annotate.cleaning import PARAGRAPH, clean, paragraphs
from sentilog.annotate.syntax.characters import dataset

LONGEST_TREE = 80  # words; time and memory grow with the square of a sentence's length

_NO_END = re.compile(r"(?:[a-z]\.|\b(?:e\. ?g|i\. ?e)\. |\b(?:[Dd]r|Prof|Mrs?|Ms) (?:[A-Z]\. )?)\Z")
_IN_DOTTED = re.compile(r"(?<=\w\w)\.[a-z]{2}|(?<=\w\w\.)[a-z]{2}")
_RUN = re.compile(r"\S+")

Token = tuple[int, int, str]
Entry = dict[str, Any]  # a CoNLL-U line, as stanza holds it


def tokenise(processors: Mapping[str, Any], texts: Sequence[str]) -> list[list[list[Token]]]:
    cleaned = [clean(text, anonymous=True) for text in texts]
    parts = [(i, *part) for i, one in enumerate(cleaned) for part in paragraphs(one.text)]
    found: list[list[list[Token]]] = [[] for _ in texts]
    if not parts:
        return found
    joined = PARAGRAPH.join(text for _, _, text in parts)
    offsets = [0, *accumulate(len(text) + len(PARAGRAPH) for _, _, text in parts)]
    sentences: list[list[Token]] = []
    for sentence in _sentences(processors, joined):
        if not _runs_on(joined, sentence[0]["start_char"]):
            sentences.append([])
        sentences[-1] += _words(sentence, joined)
    for tokens in sentences:
        part = bisect_right(offsets, tokens[0][0]) - 1
        owner, shift = parts[part][0], parts[part][1] - offsets[part]
        origin = cleaned[owner]
        found[owner] += _in_pieces(
            [
                (origin.starts[start + shift], origin.ends[end + shift - 1], form)
                for start, end, form in _dotted(tokens, joined)
            ]
        )
    return found


def _dotted(tokens: list[Token], text: str) -> list[Token]:
    """ "shop.ca" is one word. Cleaning has put a space after any other stop between two words."""
    whole: list[Token] = []
    for start, end, form in tokens:
        if whole and _IN_DOTTED.match(text, start):
            start = whole.pop()[0]
            form = text[start:end]
        whole.append((start, end, form))
    return whole


def _runs_on(text: str, start: int) -> bool:
    """The tokenizer ends a sentence at the stop in "shop.ca", "J. Wright" or "e.g. soup"."""
    return bool(_NO_END.search(text, max(0, start - 12), start)) and text[start].isalnum()


def _sentences(processors: Mapping[str, Any], text: str) -> list[list[Entry]]:
    """A `Document` costs as much to build as the network does to run, so one is made only if needed."""
    tokenizer = processors["tokenize"]
    data = dataset(tokenizer, text)
    sentences: list[list[Entry]]
    with torch.inference_mode():
        *_, sentences = output_predictions(
            None, tokenizer.trainer, data, tokenizer.vocab, None, orig_text=text
        )
    if "mwt" in processors:
        sentences = processors["mwt"].process(Document(sentences, text)).to_dict()
    return sentences


def _words(sentence: Sequence[Entry], text: str) -> Iterator[Token]:
    """A multi-word token ("don't") gives its words. One that is not spelt there takes the token's place."""
    entries = iter(sentence)
    for token in entries:
        if isinstance(token["id"], tuple) and len(token["id"]) == 2:
            first, last = token["id"]
            for word in islice(entries, last - first + 1):
                placed = word if "start_char" in word else token
                yield placed["start_char"], placed["end_char"], word["text"]
        else:
            for run in _RUN.finditer(text, token["start_char"], token["end_char"]):
                yield run.start(), run.end(), run.group()


def _in_pieces(tokens: list[Token]) -> Iterator[list[Token]]:
    """Cuts an overlong sentence, after punctuation where there is any."""
    start = 0
    while len(tokens) - start > LONGEST_TREE:
        ends = range(start + LONGEST_TREE // 2, start + LONGEST_TREE)
        end = max(ends, key=lambda i: (tokens[i - 1][2] in {",", ";", "..."}, i))
        yield tokens[start:end]
        start = end
    yield tokens[start:]
