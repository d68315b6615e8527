"""Topics as facts: a table goes in as a rule file, and all that the rule files state comes out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from sentilog.engine.bridge import request
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.sources import RuleFile
from sentilog.engine.spelling import string
from sentilog.records import Topic


def rule_file(name: str, rows: Mapping[int, Topic]) -> RuleFile:
    """A row's facts stand on the line of its number, so that proofs and errors name the row."""
    lines = dict.fromkeys(range(1, max(rows) + 1), "")
    for number, topic in rows.items():
        stated: dict[str, Sequence[str | None]] = {
            "parent": [topic.parent],
            "description": [topic.description],
            "keyword": topic.keywords,
            "example": topic.examples,
        }
        facts = [
            f"topic_{part}({string(topic.name)}, {string(v)})."
            for part, each in stated.items()
            for v in each
            if v
        ]
        names = [f"topic_name({string(one)})." for one in (topic.name, topic.parent) if one]
        lines[number] = " ".join(names + facts)
    return RuleFile(PurePath(name).name, name, "\n".join(lines.values()))


def stated_topics(knowledge: Knowledge) -> list[Topic]:
    stated: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, part, value in request(f"topics({knowledge.number})"):
        stated[name][part].append(value.replace("_", " ") if part == "keyword" else value)
    return [
        Topic(
            name,
            next(reversed(one["parent"]), None),
            " ".join(one["description"]),
            (*one["keyword"],),
            (*one["example"],),
        )
        for name, one in stated.items()
    ]
