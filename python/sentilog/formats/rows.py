"""Makes a review of each row's cells."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from sentilog.annotate.given import located
from sentilog.formats.cells import Cells, Rows, as_text, blank, flattened, is_result
from sentilog.formats.columns import Choices, Columns
from sentilog.formats.given import Row, with_aspects
from sentilog.formats.headings import ANSWER, asks, plain_text, words
from sentilog.formats.layout import Layout
from sentilog.formats.stars import only_stars
from sentilog.records import Answer, Aspect, Review

_ASPECT_COLUMNS = {"target", "term", "aspect", "category", "start", "end", "polarity"}
_OURS = ("format", "domain", "polarity", "score", "meta", "proof", "skipped", "error", "answers", "roles")


def table_rows(
    rows: Rows, plan: Layout, choices: Choices, *, labels: bool = False, gathered: bool = True
) -> Iterator[Row]:
    read, any_columns = plan.read, next(iter(plan.read.values()))
    named = {"stars": choices.stars_column, "date": choices.date_column}
    roles = {role: name for role, name in named.items() if name is not None}
    wanted = (row for row in rows() if row.table in read or (row.error and not row.table))
    for number, cells in enumerate(_gathered(wanted, read) if labels and gathered else wanted, 1):
        lent = {"sheet": cells.table, **cells.lent} if len(read) > 1 else cells.lent
        row = row_of(replace(cells, lent=lent), read.get(cells.table, any_columns), number, labels=labels)
        yield replace(row, review=replace(row.review, roles=roles)) if roles else row


def _gathered(rows: Iterator[Cells], read: Mapping[str, Columns]) -> Iterator[Cells]:
    """In a table with a polarity column, neighbouring rows with the same text are one review's aspects."""

    def review(row: Cells) -> object:
        if "aspects" in row.values or "polarity" not in map(str.lower, row.values) or row.error:
            return object()
        return [row.values.get(name) for name in read[row.table].texts]

    for key, same in groupby(rows, review):
        group = list(same)
        aspects = [{n: v for n, v in row.values.items() if n.lower() in _ASPECT_COLUMNS} for row in group]
        yield (
            replace(group[0], values={**group[0].values, "aspects": aspects})
            if isinstance(key, list)
            else group[0]
        )


def row_of(cells: Cells, columns: Columns, number: object, *, labels: bool = False) -> Row:
    """With `labels`, an aspect that does not fit the text is lost alone. Otherwise its review is an error."""
    own = dict(cells.values)
    stored = is_result(own)
    if stored:
        columns = replace(columns, title=None)
        own = {name: v for name, v in own.items() if name not in _OURS} | own["meta"]
    elif any("." in name and name not in own for _, name in columns.roles):
        own = dict(flattened(own))
    texts, name = (
        {column: as_text(own.pop(column, None)) for column in columns.texts},
        own.pop(columns.id or "", None),
    )
    given = own.pop("aspects") if isinstance(own.get("aspects"), list) else None
    review = Review(
        "", str(number if blank(name) else name).strip(), meta={**cells.lent, **own}, error=cells.error
    )
    if wrong := [column for column, text in texts.items() if text is None]:
        return Row(replace(review, error=f'{cells.place}: "{wrong[0]}" is not text'))
    parts = {column: text or "" for column, text in texts.items()}
    if given is None and columns.title and _adds(title := own.get(columns.title), parts.values()):
        named = any(cell == title and "name" in words(column) for column, cell in own.items())
        parts = parts if named else {columns.title: str(title), **parts}
    review = _joined(review, parts, columns, cells.table)
    if stored:
        review = replace(review, answers=tuple(Answer(**one) for one in cells.values.get("answers", ())))
    if given is None:
        return Row(review)
    fitted = (
        (
            cells.place,
            partial(aspect_of, one, review.text),
            one.get("polarity") if isinstance(one, dict) else None,
        )
        for one in given
    )
    return with_aspects(review, fitted, labels=labels)


def _joined(review: Review, parts: Mapping[str, str], columns: Columns, table: str) -> Review:
    """A line for each answer. One that two columns hold, as an excerpt and whole, counts once."""
    several, lines, answers, start = len(columns.texts) > 1, list[str](), [], 0
    for column, text in parts.items():
        if not text.strip() or (len(text) > 60 and text in lines):
            continue
        asked = review.meta.get(columns.question or "") or column
        asked = table if plain_text(str(asked)) and (asks(table) or words(table) & ANSWER) else asked
        question = None if column == columns.title or plain_text(str(asked)) else str(asked)
        if several or question:
            answers.append(Answer(start, start + len(text), column if several else None, question))
        lines.append(text)
        start += len(text) + 1
    return replace(review, text="\n".join(lines), answers=tuple(answers))


def _adds(title: Any, bodies: Iterable[str]) -> bool:
    """A title that only restates the stars, or the body's opening, adds nothing."""
    if blank(title) or not isinstance(title, str) or (only_stars(title) and "star" in title.lower()):
        return False
    opening = " ".join(title.strip().strip(".\u2026").lower().split())
    starts = (" ".join(body[: 2 * len(title) + 200].lower().split()) for body in bodies)
    if title.rstrip().endswith(("...", "\u2026")):
        return not any(opening.replace(" ", "") in start.replace(" ", "") for start in starts)
    return not any(start.startswith(opening) and not start[len(opening) :][:1].isalnum() for start in starts)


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
