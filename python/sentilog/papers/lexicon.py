"""The second paper's polarity lexicon, and its contextual lexicon (section 4.4 and Algorithm 2)."""

import csv
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from sentilog.corpora.resources import licensed, nltk_corpus
from sentilog.records import Parse

AMBIGUOUS_FROM = 0.75  # standard deviation
WEAKEST = 0.02  # a merged score below this is no opinion
RAREST = 3  # documents, for a term to count as context
SMOOTHING = 4
CONTEXT_TAGS = {"NOUN", "PROPN", "ADJ", "ADV", "VERB"}


@cache
def polarity_lexicon() -> dict[str, float]:
    """The paper does not say how to merge the three: this is their mean, counting 0 for a missing word."""
    sources = [_senticnet(), _sentiwordnet(), _inquirer()]
    words = sorted({word for source in sources for word in source if word.isalpha()})
    merged = {word: round(fmean(source.get(word, 0) for source in sources), 3) for word in words}
    return {word: score for word, score in merged.items() if abs(score) >= WEAKEST}


def _senticnet() -> dict[str, float]:
    entries = json.loads(licensed("lexicons/senticnet2.1.json").read_bytes())
    return {word: float(entry["polarity"]) for word, entry in entries.items()}


def _sentiwordnet() -> dict[str, float]:
    """The mean over a word's senses, weighted by the inverse of their rank."""
    nltk_corpus("wordnet")
    senses = defaultdict(list)
    corpus = nltk_corpus("sentiwordnet")
    for line in corpus.raw().splitlines():
        cells = line.split("\t")
        if len(cells) > 4 and len(cells[0]) == 1 and cells[0] != "#":
            for word, _, rank in (term.rpartition("#") for term in cells[4].split()):
                senses[word].append((float(cells[2]) - float(cells[3]), 1 / int(rank)))
    return {word: fmean(*zip(*scores, strict=True)) for word, scores in senses.items()}


def _inquirer() -> dict[str, float]:
    senses = defaultdict(list)
    with licensed("lexicons/general-inquirer.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            senses[row["Entry"].partition("#")[0].lower()].append(bool(row["Positiv"]) - bool(row["Negativ"]))
    return {word: fmean(signs) for word, signs in senses.items()}


@dataclass(frozen=True)
class Contextual:
    ambiguous: list[str]
    context: dict[str, float]


def terms(parse: Parse) -> frozenset[str]:
    return frozenset(word.lemma for word in parse.words if word.upos in CONTEXT_TAGS and word.lemma.isalpha())


def contextual_lexicon(
    documents: Sequence[tuple[frozenset[str], bool]], lexicon: Iterable[str]
) -> Contextual:
    """From training documents, each with its terms and whether it is positive.

    An occurrence scores +1 in a positive document and -1 in a negative one, with the two classes
    weighted alike. A term whose scores have a high standard deviation is ambiguous. A context term's
    value is its smoothed positive class probability less its negative one.
    """
    counts = {
        side: Counter(t for found, positive in documents if positive == side for t in found)
        for side in (True, False)
    }
    sizes = {side: sum(counts[side].values()) or 1 for side in counts}
    scale = {side: fmean(sizes.values()) / sizes[side] for side in counts}

    def balance(term: str, smoothing: float) -> float:
        positive, negative = (counts[side][term] * scale[side] for side in (True, False))
        return (positive - negative) / (positive + negative + smoothing)

    seen = counts[True] + counts[False]
    return Contextual(
        [term for term in lexicon if seen[term] and math.sqrt(1 - balance(term, 0) ** 2) >= AMBIGUOUS_FROM],
        {term: round(balance(term, SMOOTHING), 3) for term in sorted(seen) if seen[term] >= RAREST},
    )
