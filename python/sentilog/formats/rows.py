"""Makes a review of a row's cells."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sentilog.annotate.given import located
from sentilog.formats.cells import Cells, blank
from sentilog.formats.columns import Columns
from sentilog.formats.given import Row
from sentilog.records import Aspect, Review

_ONLY_STARS = re.compile(r"(rated )?(one|two|three|four|five|[\d.]+)( out of \w+)?[ -]stars?\W*", re.I)
_OURS = ("format", "domain", "polarity", "score", "meta", "proof", "skipped", "error")


def row_of(cells: Cells, columns: Columns, number: int) -> Row:
    values = dict(cells.values)
    if "format" in values and isinstance(values.get("meta"), dict):  # a result, read as input
        columns = replace(columns, title=None)
        values = {name: v for name, v in values.items() if name not in _OURS} | values["meta"]
    body, name = values.pop(columns.text, None), values.pop(columns.id or "", None)
    given = values.pop("aspects") if isinstance(values.get("aspects"), list) else None
    text = "" if body is None else str(body)
    review = Review(text, str(number if blank(name) else name).strip(), meta=values, error=cells.error)
    if isinstance(body, list | dict):
        return Row(replace(review, error=f'{cells.place}: "{columns.text}" is not text'))
    if given is None:
        return Row(replace(review, text=_titled(values.get(columns.title or ""), text)))
    try:
        aspects = tuple(aspect_of(one, text) for one in given)
    except ValueError as error:
        return Row(replace(review, error=f"{cells.place}: {error}"))
    polarities = ((cells.place, one.get("polarity") if isinstance(one, dict) else None) for one in given)
    return Row(replace(review, aspects=aspects), tuple(polarities))


def _titled(title: Any, body: str) -> str:
    """A title that only restates the stars, or the body's opening, adds nothing."""
    if blank(title) or not isinstance(title, str) or _ONLY_STARS.fullmatch(title.strip()):
        return body
    opening = "".join(title.strip().strip(".\u2026").lower().split())
    if (
        opening
        and opening in "".join(body[: 2 * len(title) + 200].lower().split())
        and (title.rstrip().endswith(("...", "\u2026")) or "".join(body.lower().split()).startswith(opening))
    ):
        return body
    return f"{title}\n{body}" if body.strip() else title


def aspect_of(given: Any, text: str) -> Aspect:
    if isinstance(given, str):
        return located(Aspect(given), text)
    if not isinstance(given, Mapping):
        raise ValueError(f"an aspect must be an object or a string, not {given!r}")
    fields = {str(name).lower(): value for name, value in given.items() if not blank(value)}
    target = fields.get("target", fields.get("term", fields.get("aspect")))
    start, end = (
        _offset(fields.get(one, fields.get(other))) for one, other in (("start", "from"), ("end", "to"))
    )
    sentence = fields.get("sentence")
    span = tuple(map(_offset, sentence)) if isinstance(sentence, list) else ()
    if target == "NULL":
        target = start = end = None
    aspect = Aspect(
        None if target is None else str(target),
        start,
        end,
        category=str(fields["category"]).strip() if "category" in fields else None,
        sentence=(span[0] or 0, span[1] or 0) if len(span) == 2 else None,
    )
    if fields.keys() - {"polarity"} and not fields.keys() & {
        "target",
        "term",
        "aspect",
        "start",
        "category",
        "sentence",
    }:
        raise ValueError(f"an aspect needs a target, offsets or a category, but has only {', '.join(fields)}")
    return located(aspect, text)


def _offset(value: Any) -> int | None:
    if value is None:
        return None
    if not re.fullmatch(r"\d{1,9}(\.0)?", str(value).strip()):
        raise ValueError(f"{value!r} is not an offset")
    return int(float(value))
