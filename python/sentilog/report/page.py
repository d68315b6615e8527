"""The report as one HTML file: the figures as plain markup, and every review as data for its script."""

import base64
import gzip
import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import count
from typing import IO, Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from sentilog.records import POLARITIES
from sentilog.report import sentences
from sentilog.report.findings import ANY, THIN, Findings
from sentilog.system.terminal import counted, shortened

PACKED_FROM = 2_000_000  # bytes of JSON; a smaller page can be read by older browsers, and by people
TYPICAL = 70  # characters, in the quote that stands for a topic


def write(findings: Findings, title: str, stream: IO[bytes]) -> None:
    loader = PackageLoader("sentilog.report", "templates")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"share": sentences.share, "number": "{:,}".format, "counted": counted}
    script = loader.get_source(environment, "explore.js")[0]
    reviews, reasons = _data(findings)
    page = environment.get_template("page.html").generate(
        title=title,
        findings=findings,
        total=len(findings.entries),
        say=sentences,
        link=_link,
        ANY=ANY,
        THIN=THIN,
        typical=_typical(findings),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data={"reviews": _embedded(reviews), "reasons": _embedded(reasons)},
    )
    stream.writelines(part.encode(errors="replace") for part in page)


def _link(**filters: object) -> str:
    """The address of the reviews behind a figure."""
    chosen = {name: value for name, value in filters.items() if value not in {None, ANY}}
    return "#" + urlencode({"view": "reviews"} | chosen, errors="replace")


def _typical(findings: Findings) -> dict[tuple[str | None, str], str]:
    """For each topic and polarity, a short quote with many of the words that the others and the name use."""
    quotes = defaultdict(list)
    for entry in findings.entries:
        for one in entry.opinions:
            quotes[one.topic, one.polarity].append(" ".join(entry.text[slice(*one.quote)].split()))
    everywhere = Counter(word for some in quotes.values() for quote in some[:300] for word in _words(quote))

    def best(some: list[str], topic: str) -> str:
        here = Counter(word for quote in some for word in _words(quote))

        def merit(quote: str) -> tuple[bool, float]:
            words = _words(quote)
            telling = sum(here[word] * (here[word] - 1) / everywhere[word] for word in sorted(words))
            return 20 < len(quote) <= TYPICAL, telling * (1 + len(words & _words(topic))) / (len(words) + 3)

        return shortened(max(some, key=merit), 2 * TYPICAL)

    return {said: best(some[:300], said[0] or "") for said, some in quotes.items()}


def _words(quote: str) -> set[str]:
    return set(re.findall(r"\w+", quote.lower()))


def _data(findings: Findings) -> tuple[dict[str, Any], dict[str, Any]]:
    """Columns of numbers, as explore.js describes them. The reasons are opened only when one is asked for."""
    topics, aspects = (
        {name: n for n, name in enumerate(names)} for names in (findings.rows, findings.aspects)
    )
    lines: dict[Hashable, int] = defaultdict(count().__next__)
    entries = findings.entries
    reviews = {
        "topics": [[name, [topics[above] for above in findings.lineage(name)]] for name in findings.rows],
        "aspects": [
            [path, *(counts[s] for s in (ANY, "negative", "positive"))]
            for path, counts in findings.aspects.items()
        ],
        "splits": findings.selection.splits,
        "ids": [one.id for one in entries],
        "texts": [one.text for one in entries],
        "days": [one.day.isoformat() if one.day else "" for one in entries],
        "ratings": [one.rating for one in entries],
        "groups": [[one.groups[n] for one in entries] for n in range(len(findings.selection.splits))],
        "opinions": [
            [
                number
                for o in one.opinions
                for number in (
                    topics.get(o.topic or "", -1),
                    aspects[o.path],
                    POLARITIES.index(o.polarity),
                    *o.quote,
                    *(o.target or (0, 0)),
                )
            ]
            for one in entries
        ],
    }
    reasons = [[[lines[o.why], *(lines[step] for step in o.proof)] for o in one.opinions] for one in entries]
    return reviews, {"reasons": reasons, "lines": list(lines)}


def _embedded(data: dict[str, Any]) -> Markup:
    """With no `<` in it, nothing can end its element."""
    text = json.dumps(data, separators=(",", ":"))
    if len(text) >= PACKED_FROM:
        return Markup(base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode())
    return Markup(text.replace("<", "\\u003c"))
