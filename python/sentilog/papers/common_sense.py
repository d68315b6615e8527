"""Writes the second paper's knowledge as the rule files that its strategy reads."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from sentilog.annotate.annotator import batches
from sentilog.annotate.syntax.parser import Parser
from sentilog.corpora import conceptnet
from sentilog.corpora.conceptnet import DEPTH, Node
from sentilog.engine.spelling import atom
from sentilog.formats.given import Row
from sentilog.formats.stars import star_polarities
from sentilog.papers import lexicon
from sentilog.papers.lexicon import Contextual
from sentilog.system.errors import SentilogError

NOT_FOR_SHARING = "Made from resources with licences of their own: see docs/papers.md before sharing it."


def _file(heading: str, lines: Iterable[str]) -> str:
    return "\n".join([f"% {heading}", f"% {NOT_FOR_SHARING}", "", *lines, ""])


def build(domain: str, rows: Sequence[Row], stars_column: str | None, source: Path | None) -> dict[str, str]:
    """The contextual lexicon is learnt from the reviews that have few or many stars."""
    ontology = conceptnet.grow(domain.lower(), conceptnet.features(conceptnet.WIDE, source))
    scores = lexicon.polarity_lexicon()
    if not rows:
        return files(ontology, scores, None)
    stars = star_polarities([row.review.meta.get(stars_column or "") for row in rows])
    if not {"positive", "negative"} <= set(stars):
        raise SentilogError("the contextual lexicon needs a column of stars, with both low and high ones.")
    parser, rated = Parser(), [(row.review, star) for row, star in zip(rows, stars, strict=True) if star]
    parses = (parse for batch in batches(review for review, _ in rated) for parse in parser.parse(batch))
    seen = [
        (lexicon.terms(parse), star == "positive") for parse, (_, star) in zip(parses, rated, strict=True)
    ]
    return files(ontology, scores, lexicon.contextual_lexicon(seen, scores))


def files(
    ontology: Mapping[str, Node], scores: Mapping[str, float], contextual: Contextual | None
) -> dict[str, str]:
    heights = (
        f"feature({atom(name.split()[-1])}, {atom(' '.join(name.split()[:-1]))}, {DEPTH + 1 - node.level})."
        + (f"  % of {node.parent}" if node.parent else "")
        for name, node in ontology.items()
    )
    written = {
        "ontology.pl": _file("feature(Noun, NounBeforeIt, Height)", heights),
        "lexicon.pl": _file(
            "lexicon_score(Lemma, Score)", (f"lexicon_score({atom(w)}, {s})." for w, s in scores.items())
        ),
    }
    if contextual:
        ambiguous = (f"ambiguous_term({atom(word)})." for word in contextual.ambiguous)
        context = (f"context_score({atom(word)}, {value})." for word, value in contextual.context.items())
        written["context.pl"] = _file("The contextual lexicon", [*ambiguous, *context])
    return written
