"""The report as JSON."""

import json
from dataclasses import asdict
from typing import IO, Any

from sentilog.report.findings import Findings, Row


def write(findings: Findings, title: str, stream: IO[bytes]) -> None:
    ranked = dict.fromkeys([*(row.topic for row in findings.to_fix), *findings.rows])
    figures = {
        "title": title,
        "reviews": len(findings.entries),
        "left_out": findings.selection.left_out,
        "topics": [_topic(findings.rows[name]) for name in ranked],
        "changes": [_rounded(asdict(one)) | {"since": one.since.isoformat()} for one in findings.changes],
        "differences": [_rounded(asdict(one)) for one in findings.differences],
    }
    stream.write(json.dumps(figures, indent=1).encode() + b"\n")


def _topic(row: Row) -> dict[str, Any]:
    counts = {name: getattr(row, name) for name in ("topic", "parent", "mentioned", "praised", "blamed")}
    for name, lost in {"stars_lost": row.stars_lost, "nps_lost": row.nps_lost}.items():
        counts[name] = lost and round(lost.value, 3) + 0.0  # never -0.0
        counts[f"{name}_interval"] = lost and [round(end, 3) + 0.0 for end in (lost.low, lost.high)]
    return counts


def _rounded(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: round(value, 4) if isinstance(value, float) else value for name, value in fields.items()}
