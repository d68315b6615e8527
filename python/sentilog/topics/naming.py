"""Names a group of quotes: with a stock name that fits them, or else in the words of one of them."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentilog.annotate import meaning
from sentilog.annotate.syntax.parser import Parser
from sentilog.records import Array, Review
from sentilog.topics.stock import OVERALL, stems, stock

FITS = 0.85  # the merit from which a stock name needs no rival
USED_WORDS, USUAL = 0.15, 0.015  # what a name gains by words that the quotes use, and by being a common one
FOREIGN = 0.15  # what it loses by naming a thing that they do not: "Flight on time" is no name for a parcel
UNPOLISHED = 0.12  # what a customer's own phrase must gain over a stock name
LONGEST = 6  # words
TRIED = 12
OPENING = {"PRON", "DET", "CCONJ", "SCONJ", "ADV", "INTJ", "PUNCT", "ADP"}


def name(
    quotes: Sequence[str], vectors: Array, *, blames: bool, proper: set[str], taken: Sequence[str]
) -> str:
    """`proper` has the file's brands and people, which no name may hold."""
    centre, known = meaning.unit(vectors.mean(0)), stock()
    used = Counter(stem for quote in quotes for stem in stems(quote))

    def merit(text: str, nearness: float, count: float) -> float:
        shares = [min(1, 4 * used[stem] / len(quotes)) for stem in stems(text)] or [0]
        foreign = any(used[stem] <= len(quotes) / 40 for stem in stems(text) - known.plain_stems)
        return float(nearness + USED_WORDS * np.mean(shares) + USUAL * np.log(count) - FOREIGN * foreign)

    near = np.where((known.blames == blames) & (known.themes != OVERALL), known.vectors @ centre, -1)
    rows = [row for row in np.argsort(-near)[: 4 * TRIED + len(taken)] if known.names[row] not in taken]
    merits = {str(known.names[row]): merit(known.names[row], near[row], known.counts[row]) for row in rows}
    if max(merits.values()) < FITS:
        central = (quotes[row] for row in np.argsort(-(vectors @ centre)))
        for phrase in _phrases(
            [quote for quote in central if len(quote.split()) <= LONGEST + 3][:TRIED], proper
        ):
            if phrase not in taken:
                merits.setdefault(
                    phrase, merit(phrase, float(meaning.vector(phrase) @ centre), 1) - UNPOLISHED
                )
    return max(merits, key=merits.__getitem__)


def _phrases(quotes: list[str], proper: set[str]) -> list[str]:
    """Each without the small words at its start: "I lost my streak" is "Lost my streak"."""
    found = []
    for quote, parse in zip(quotes, Parser().parse([*map(Review, quotes)]), strict=True):
        words = [word for word in parse.words if word.upos != "PUNCT"]
        while words and (
            words[0].upos in OPENING or words[0].lemma == "be" or not words[0].form[0].isalpha()
        ):
            del words[0]
        phrase = quote[words[0].start : words[-1].end].lower() if words else ""
        plain = not any(word.form in proper or word.upos in {"NUM", "SYM", "X"} for word in words)
        if plain and 1 < len(phrase.split()) <= LONGEST and any(word.upos == "NOUN" for word in words):
            found.append(phrase[0].upper() + re.sub(r"\bi\b", "I", phrase[1:]))
    return found


def proper_names(quotes: Sequence[str]) -> set[str]:
    """The words that writers often give a capital in the middle of a sentence."""
    inner = [word for quote in quotes for word in re.findall(r"(?<=[\w,] )[^\W\d_]{2,}", quote)]
    uses, capitals = Counter(map(str.lower, inner)), Counter(word.lower() for word in inner if word.istitle())
    return {word for word, count in capitals.items() if 4 * count >= uses[word]}


def theme(centre: Array) -> str:
    """The broad area of the stock names that lie nearest."""
    known, votes = stock(), Counter[str]()
    for row in np.argsort(-(known.vectors @ centre))[:TRIED]:
        votes[str(known.themes[row])] += int(known.themes[row] != OVERALL)
    return votes.most_common(1)[0][0]
