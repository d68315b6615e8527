"""`make dev`: the rules on development data. A fifth of it stays unread, to show what generalises."""

from collections.abc import Callable, Iterator, Sequence

from sentilog.analyzer import Analyzer
from sentilog.corpora.development import development, unread
from sentilog.corpora.files import CORPORA
from sentilog.evaluation import extraction, scoring
from sentilog.system.terminal import table

USUAL = ("restaurants-2016", "laptops-2016")


def report(
    names: Sequence[str],
    analyzer_for: Callable[[str], Analyzer],
    replaying: Callable[[str], list[str]] | None,
) -> Iterator[str]:
    """With `replaying`, which gives the options for a domain, the errors are listed too."""
    rows, raw = [], []
    for name in names or USUAL:
        analyzer, items = analyzer_for(CORPORA[name].domain), development(name)
        for part, hidden in {"read": False, "unread": True}.items():
            chosen = [item for item in items if unread(item) == hidden]
            scored = scoring.score(analyzer, chosen)
            rows.append([f"{name}, {part}", *scoring.figures(scored)])
            compared = extraction.compare(analyzer, chosen) if analyzer.model else []
            raw += [extraction.report(f"{name}, {part}", compared)] * bool(compared)
            if replaying and not hidden:
                options = replaying(CORPORA[name].domain)
                yield from (*scoring.mistakes(scored, options), *extraction.mistakes(compared, options))
    yield table("Development data", ["", *scoring.HEADER], rows)
    yield from raw
