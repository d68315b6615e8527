"""`make dev`: the rules on development data. A fifth of it stays unread, to show what generalises."""

from collections.abc import Callable, Iterator, Sequence

from sentilog.analyzer import Analyzer
from sentilog.corpora.development import development, unread
from sentilog.corpora.files import CORPORA
from sentilog.evaluation import scoring
from sentilog.system.terminal import table

USUAL = ("restaurants-2016", "laptops-2016")


def report(names: Sequence[str], analyzer_for: Callable[[str], Analyzer], *, errors: bool) -> Iterator[str]:
    rows = []
    for name in names or USUAL:
        analyzer, items = analyzer_for(CORPORA[name].domain), development(name)
        for part, hidden in {"read": False, "unread": True}.items():
            scored = scoring.score(analyzer, [item for item in items if unread(item) == hidden])
            rows.append([f"{name}, {part}", *scoring.figures(scored)])
            if errors and not hidden:
                yield from scoring.mistakes(scored)
    yield table("Development data", ["", *scoring.HEADER], rows)
