"""Fits the head that files texts under a user's topics."""

from collections import Counter
from collections.abc import Sequence

from sentilog.records import Filed, Topic
from sentilog.svm import nearest, topics
from sentilog.svm.finder import Head
from sentilog.svm.finder_training import any_of

FEWEST = 2  # labelled texts, for a topic to be learnt
COST, LEAN = 0.3, 0.7


def fit(filed: Sequence[Filed], table: Sequence[Topic]) -> dict[str, Head]:
    """As Filer takes it. Each topic's name, and whatever the table says of it, are examples too."""
    spelt = {name.casefold(): name for one in reversed(filed) for name in one.topics}
    spelt |= {topic.name.casefold(): topic.name for topic in table}
    labelled = [(one.text, {spelt[name.casefold()] for name in one.topics}) for one in filed]
    known = {
        name for name, count in Counter(n for _, names in labelled for n in names).items() if count >= FEWEST
    }
    if len(known) < 2:
        return {}
    described = {name: Topic(name) for name in sorted(known)} | {t.name: t for t in table if t.name in known}
    labelled += [(text, {name}) for name, topic in described.items() for text in nearest.texts(topic)]
    head = any_of([(topics.row(text), names & known) for text, names in labelled], COST, LEAN)
    return {"by_quote" if 2 * sum(one.quote for one in filed) > len(filed) else "by_review": head}
