"""Dates as exports spell them, and the periods of a trend."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import Any

from dateutil import parser
from dateutil.relativedelta import relativedelta

from sentilog.system.errors import SentilogError

_NUMERIC = re.compile(r"\s*(\d{1,2})[./ -]+(\d{1,2})[./, -]+(\d{4}|\d{2})\b")
_WEEKDAY = re.compile(r"^\W*(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+", re.IGNORECASE)
_RELATIVE = re.compile(r"\b(an?|\d{1,3}) (minute|hour|day|week|month)s? ago", re.IGNORECASE)
_EXCEL_EPOCH = date(1899, 12, 30)
MOST_PERIODS = 26


def read_dates(
    cells: Sequence[Any], scraped: Sequence[Any], column: str, order: str | None
) -> list[date | None]:
    """Whether 01/02/2024 is in January is settled once, by the column's other cells, and never guessed."""
    cells = [_WEEKDAY.sub("", str(cell)) for cell in cells]
    numeric = {match for cell in set(cells) if (match := _NUMERIC.match(cell))}
    days_first = any(int(match[1]) > 12 for match in numeric)
    months_first = any(int(match[2]) > 12 for match in numeric)
    unclear = sorted(
        m.group().strip() for m in numeric if int(m[1]) != int(m[2]) and max(int(m[1]), int(m[2])) <= 12
    )
    if unclear and not order and days_first == months_first:
        raise SentilogError(
            f'column "{column}": cannot tell whether {unclear[0]} has the day or the month first. '
            "Say which with --date-order dmy or --date-order mdy."
        )
    day_first = order == "dmy" if order else days_first
    absolute = cache(lambda text: _absolute(text, day_first))

    def read(cell: Any, base: Any) -> date | None:
        if match := _RELATIVE.search(str(cell)):
            then = absolute(str(base))
            count = int(match[1]) if match[1].isdigit() else 1
            return (
                then
                and (
                    datetime(then.year, then.month, then.day, 12)
                    - relativedelta(**{f"{match[2].lower()}s": count})
                ).date()
            )
        return absolute(str(cell))

    return [read(cell, base) for cell, base in zip(cells, scraped, strict=True)]


def _absolute(text: str, day_first: bool) -> date | None:
    text = text.strip()
    try:
        if re.match(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text[:10])
        if re.fullmatch(r"(\d{9,10}|\d{12,13})(\.\d+)?", text):
            seconds = float(text) / (1000 if float(text) > 1e11 else 1)
            return datetime.fromtimestamp(seconds, UTC).date()
        if re.fullmatch(r"[3-5]\d{4}(\.\d+)?", text):
            return _EXCEL_EPOCH + timedelta(int(float(text)))
        numeric = bool(_NUMERIC.match(text))
        if len(text) < 100 and (numeric or re.search(r"(19|20)\d\d|\d[ -][A-Za-z]{3,}[ -]\d\d", text)):
            found: datetime = parser.parse(
                text,
                dayfirst=numeric and day_first,
                fuzzy=True,
                ignoretz=True,
                default=datetime(1, 1, 1),
            )
            return found.date() if found.year > 1900 else None
    except (ValueError, OverflowError):
        pass
    return None


@dataclass(frozen=True, order=True)
class Period:
    first: date
    last: date
    name: str


def _period_of(day: date, months: int) -> Period:
    """`months` is 1, 3 or 12, or 0 for a week."""
    if not months:
        monday = day - timedelta(day.weekday())
        return Period(monday, monday + timedelta(6), f"{monday.day} {monday:%b %Y}")
    first = date(day.year, day.month - (day.month - 1) % months, 1)
    names = {1: f"{first:%b %Y}", 3: f"Q{first.month // 3 + 1} {first.year}", 12: str(first.year)}
    return Period(first, first + relativedelta(months=months, days=-1), names[months])


def periods(first: date, last: date) -> list[Period]:
    """Weeks, months, quarters or years: the shortest that keep a trend to a screenful."""
    days = (last - first).days
    months = next((months for months in (0, 1, 3) if days <= MOST_PERIODS * (months * 30 or 4)), 12)
    found = [_period_of(first, months)]
    while found[-1].last < last:
        found.append(_period_of(found[-1].last + timedelta(1), months))
    return found
