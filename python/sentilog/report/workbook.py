"""The report as an Excel workbook: a summary with native charts, and the rows behind them."""

from collections.abc import Iterator, Sequence
from typing import IO, Any

from sentilog.formats import tables
from sentilog.report import sentences
from sentilog.report.entries import NOUNS
from sentilog.report.findings import Findings, Row, Slice

RANKED, TRENDED = 10, 5
LONGEST = tables.EXCEL_CHARACTERS // 2  # an emoji counts twice
ORANGE, BLUE = "#b45309", "#1d5fa8"


def write(findings: Findings, title: str, stream: IO[bytes]) -> None:
    complaints, praise = findings.to_fix[:RANKED], findings.loved[:RANKED]
    sheets: dict[str, tables.Rows] = {
        "To fix": lambda: (_topic(findings, row) for row in findings.to_fix),
        "Loved": lambda: (_topic(findings, row) for row in findings.loved),
        "Topics": lambda: (_topic(findings, row) for row in findings.rows.values()),
        "Over time": lambda: (_shares("period", one, complaints) for one in findings.trend),
        "Groups": lambda: (
            {"split": split} | _shares("group", one, complaints)
            for split, each in findings.groups.items()
            for one in each
        ),
        "Opinions": lambda: _opinions(findings),
    }
    with tables.workbook(stream) as book:
        summary = book.add_worksheet("Summary")
        summary.hide_gridlines(2)
        summary.set_column(0, 0, 95, book.add_format({"text_wrap": True, "valign": "top"}))
        heading = book.add_format({"bold": True, "font_size": 14})
        for number, (text, is_heading) in enumerate(_summary(findings, title)):
            tables.write_text(summary, number, 0, text, heading if is_heading else None)
        for name, rows in sheets.items():
            if next(rows(), None):
                tables.write_sheet(book, name, rows)
        charts = [
            _bars(book, "To fix", len(complaints), 2, "Reviews that complain", ORANGE),
            _lines(book, len(findings.trend), min(TRENDED, len(complaints))),
            _bars(book, "Loved", len(praise), 3, "Reviews that praise", BLUE),
        ]
        for number, chart in enumerate(filter(None, charts)):
            chart.set_size({"width": 640, "height": 360})
            summary.insert_chart(0, 2, chart, {"y_offset": 380 * number})


def _summary(findings: Findings, title: str) -> Iterator[tuple[str, bool]]:
    def ranked(rows: Sequence[Row], polarity: str) -> Iterator[str]:
        for number, row in enumerate(rows[:RANKED], 1):
            share = sentences.share(row.count(polarity) / len(findings.entries))
            cost = sentences.cost(findings, row) * (polarity == "negative")
            yield f"{number}. {row.topic}: {share} of reviews" + f"; {cost}" * bool(cost)

    parts = {
        title: [sentences.scope(findings)],
        "What to fix first": [*ranked(findings.to_fix, "negative")],
        "What changed": [f"{one.topic}: {sentences.change(one)}" for one in findings.changes],
        "Where it differs": [f"{one.topic}: {sentences.difference(one)}" for one in findings.differences],
        "What people love": [*ranked(findings.loved, "positive")],
        "What this covers": [sentences.coverage(findings)],
    }
    for heading, lines in parts.items():
        yield from [(heading, True), *((line, False) for line in lines), ("", False)] if lines else ()


def _topic(findings: Findings, row: Row) -> dict[str, Any]:
    lost, unit = [round(part, 3) for part in row.lost or ()], sentences.unit(findings)
    counts = {"topic": row.topic, "parent": row.parent, "blamed": row.blamed, "praised": row.praised}
    return counts | dict(zip((f"{unit} lost", "95% low", "95% high"), lost, strict=False))


def _shares(kind: str, one: Slice, rows: Sequence[Row]) -> dict[str, Any]:
    counts = {f"{row.topic} (%)": one.counts[row.topic, "negative"] for row in rows}
    shares = {
        name: round(100 * count / one.reviews, 1) if one.reviews else None for name, count in counts.items()
    }
    return {kind: one.name, "reviews": one.reviews} | shares


def _opinions(findings: Findings) -> Iterator[dict[str, Any]]:
    """A review with no opinion keeps one row."""
    for entry in findings.entries:
        review = {"id": entry.id, "date": entry.day and entry.day.isoformat(), "rating": entry.rating}
        review |= {
            f"by {split}": group for split, group in zip(findings.selection.splits, entry.groups, strict=True)
        }
        said = [(o.topic, NOUNS[o.polarity], entry.text[slice(*o.quote)]) for o in entry.opinions]
        for topic, noun, quote in said or [(None, "", "")]:
            yield review | {
                "topic": topic,
                "verdict": noun,
                "quote": quote[:LONGEST],
                "text": entry.text[:LONGEST],
            }


def _bars(book: Any, sheet: str, rows: int, column: int, title: str, colour: str) -> Any:
    if not rows:
        return None
    chart = book.add_chart({"type": "bar"})
    ranges = {"categories": [sheet, 1, 0, rows, 0], "values": [sheet, 1, column, rows, column]}
    chart.add_series(ranges | {"fill": {"color": colour}, "gap": 50, "data_labels": {"value": True}})
    chart.set_title({"name": title, "name_font": {"size": 12}})
    chart.set_y_axis({"reverse": True})
    chart.set_x_axis({"visible": False, "major_gridlines": {"visible": False}})
    chart.set_legend({"none": True})
    return chart


def _lines(book: Any, periods: int, topics: int) -> Any:
    if not (periods and topics):
        return None
    chart, sheet = book.add_chart({"type": "line"}), "Over time"
    for column in range(2, 2 + topics):
        ranges = {"categories": [sheet, 1, 0, periods, 0], "values": [sheet, 1, column, periods, column]}
        chart.add_series(ranges | {"name": [sheet, 0, column], "marker": {"type": "automatic"}})
    chart.set_title({"name": "Complaints, as a share of each period's reviews", "name_font": {"size": 12}})
    chart.set_legend({"position": "bottom"})
    return chart
