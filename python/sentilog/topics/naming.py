"""Names a group of quotes: with a stock name that fits them, or else in the words of one of them."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentilog.annotate import meaning
from sentilog.annotate.syntax.parser import Parser
from sentilog.records import Array, Review
from sentilog.topics.stock import OVERALL, Stock, stems, stock

FITS = 0.95  # the merit from which a stock name needs no rival
USED_WORDS = 0.2  # what a name gains by words that the quotes use
VOTED = 0.3  # and a stock name by the quotes that would each be given it
FOREIGN, UNSAID = 0.08, 0.16  # what it loses by naming a thing that the file does not, or these quotes
UNPOLISHED = 0.05  # what a customer's own phrase loses
LONGEST = 6  # words
TRIED = 12
UNFIT = {"PROPN", "NUM", "SYM", "X", "SCONJ"}
NEGATORS = {"no", "not"}  # any complaint has them, and "No wifi" says more than "Poor wifi"
OPENING = {"PRON", "DET", "CCONJ", "SCONJ", "ADV", "INTJ", "PUNCT", "ADP"}


def name(
    quotes: Sequence[str],
    vectors: Array,
    known: Stock,
    *,
    blames: bool,
    proper: set[str],
    taken: Sequence[str],
) -> str:
    """`proper` has the file's brands and people, which no name may hold."""
    centre = meaning.unit(vectors.mean(0))
    used = Counter(stem for quote in quotes for stem in stems(quote))

    def merit(text: str, fit: float) -> float:
        shares = [min(1, 4 * max(0, used[stem] - 1) / len(quotes)) for stem in stems(text) - NEGATORS] or [0]
        return float(fit + USED_WORDS * np.mean(shares))

    fits = known.vectors @ centre + VOTED * np.sqrt(known.votes(vectors, blames=blames))
    fits -= FOREIGN * known.foreign + UNSAID * np.array(
        [bool(things - used.keys()) for things in known.things]
    )
    near = np.where((known.blames == blames) & (known.themes != OVERALL), fits, -1)
    rows = [row for row in np.argsort(-near)[: 4 * TRIED + len(taken)] if known.names[row] not in taken]
    merits = {str(known.names[row]): merit(known.names[row], near[row]) for row in rows}
    if max(merits.values()) < FITS:
        central = (quotes[row] for row in np.argsort(-(vectors @ centre)))
        for phrase in _phrases(
            [quote for quote in central if len(quote.split()) <= LONGEST + 3][:TRIED], proper
        ):
            if phrase not in taken:
                merits.setdefault(phrase, merit(phrase, float(meaning.vector(phrase) @ centre) - UNPOLISHED))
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
        plain = not any(word.form.lower() in proper or word.upos in UNFIT for word in words)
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
