"""A result as a line of JSON, and back. docs/classify.md describes the record."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, TypeVar

from sentilog.formats.opening import peek
from sentilog.records import FORMAT, Analysis, Answer, Evidence, Step, Verdict
from sentilog.system.errors import SentilogError

T = TypeVar("T")


def to_record(analysis: Analysis) -> dict[str, Any]:
    def steps(proof: Iterable[Step]) -> list[dict[str, Any]]:
        return [dict(vars(step)) for step in proof]

    def evidence(one: Evidence) -> dict[str, Any]:
        return vars(one) | {"proof": steps(one.proof)}

    def aspect(one: Verdict) -> dict[str, Any]:
        lists = {
            "sentence": list(one.sentence),
            "path": list(one.path),
            "quote": one.quote and list(one.quote),
        }
        proofs = {"evidence": [*map(evidence, one.evidence)], "topic_proof": steps(one.topic_proof) or None}
        labels = {"labels": dict(one.labels) or None}
        return _without_null(vars(one) | lists | proofs | labels, "undecided", "topic_proof", "labels")

    aspects = {"meta": dict(analysis.meta), "aspects": [*map(aspect, analysis.aspects)]}
    optional = {
        "proof": analysis.proof and steps(analysis.proof),
        "answers": [dict(vars(answer)) for answer in analysis.answers] or None,
        "roles": dict(analysis.roles) or None,
    }
    return (
        {"format": FORMAT} | _without_null(vars(analysis) | optional, *optional, "skipped", "error") | aspects
    )


def _without_null(fields: dict[str, Any], *optional: str) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None or name not in optional}


def to_line(analysis: Analysis) -> bytes:
    """A lone surrogate, which UTF-8 cannot hold, becomes its JSON escape."""
    line = json.dumps(to_record(analysis), ensure_ascii=False)
    for separator in "\x85\u2028\u2029":  # some readers end a line at these
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line.encode(errors="backslashreplace") + b"\n"


def from_line(line: bytes) -> Analysis:
    def built(kind: Callable[..., T], stored: dict[str, Any], **converted: Any) -> T:
        return kind(**stored | converted)

    def steps(stored: list[dict[str, Any]]) -> tuple[Step, ...]:
        return tuple(Step(**step) for step in stored)

    def aspect(one: dict[str, Any]) -> Verdict:
        evidence = tuple(
            built(
                Evidence, e, proof=steps(e["proof"]), wording=e.get("wording") or _wording(e, record["text"])
            )
            for e in one["evidence"]
        )
        return built(
            Verdict,
            one,
            sentence=tuple(one["sentence"]),
            quote=one.get("quote") and tuple(one["quote"]),
            path=tuple(one["path"]),
            evidence=evidence,
            topic_proof=steps(one.get("topic_proof", [])),
        )

    record = json.loads(line.removeprefix(b","))  # as it stands in a .json file
    if (number := record["format"]) != FORMAT:
        raise SentilogError(
            f"result format {number} is not the {FORMAT} that this version reads. Upgrade sentilog."
        )
    known = {name: value for name, value in record.items() if name in Analysis.__dataclass_fields__}
    return built(
        Analysis,
        known,
        aspects=tuple(map(aspect, record["aspects"])),
        proof=steps(record.get("proof", [])) or None,
        answers=tuple(Answer(**one) for one in record.get("answers", ())),
    )


def _wording(evidence: dict[str, Any], text: str) -> str:
    """Release 0.1.0 stored none, but the steps that turned an opinion around quote the words that did."""
    turns = (
        step["says"] for step in evidence["proof"] if step["file"].endswith(("/negation.pl", "/shifts.pl"))
    )
    start, end = evidence["start"], evidence["end"]
    for words in (words for says in turns for words in says.split('"')[1::2]):
        pattern = rf"[^\W\d]*{re.escape(words)}" if words[1:2] in "'\u2019t" else rf"\b{re.escape(words)}\b"
        places = (match.span() for match in re.finditer(pattern, text))
        first, last = min(places, key=lambda place: abs(place[0] - evidence["start"]), default=(start, end))
        start, end = min(start, first), max(end, last)
    return text[start:end]


def holds_results(stream: IO[bytes]) -> bool:
    return bool(re.match(rb'\s*\[?\s*\{\s*"format":\s*\d+,\s*"id":', peek(stream, 60)))


def read(lines: Iterable[bytes], name: str) -> Iterator[Analysis]:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip(b"[], \t\r\n"):
                yield from_line(line)
        except SentilogError as error:
            raise SentilogError(f"{name}:{number}: {error}") from error
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise SentilogError(
                f"{name}:{number}: not a result. Give the JSON Lines that `sentilog classify` writes."
            ) from error
