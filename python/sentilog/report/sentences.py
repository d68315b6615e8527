"""The findings in plain sentences, for the page and the workbook alike."""

from datetime import date

from sentilog.report.findings import Change, Difference, Findings, Row
from sentilog.report.selection import SOURCE
from sentilog.system.terminal import counted

NOUNS = {"negative": "Complaints", "positive": "Praise"}


def share(value: float) -> str:
    return "<1%" if 0 < value < 0.005 else f"{value:.0%}"


def day(value: date) -> str:
    return f"{value.day} {value:%B %Y}"


def amount(findings: Findings, value: float) -> str:
    """Of stars or points."""
    return (
        f"{value:.1f}"
        if findings.scale and (findings.scale.nps or findings.scale.top > 10)
        else f"{value:.2f}"
    )


def unit(findings: Findings) -> str:
    scale = findings.scale
    return "NPS points" if scale and scale.nps else "stars" if scale and scale.top == 5 else "points"


def scope(findings: Findings) -> str:
    parts = [counted(len(findings.entries), "review")]
    if findings.days:
        parts.append(f"from {day(findings.days[0])} to {day(findings.days[1])}")
    if findings.scale and findings.mean is not None:
        rated = f"rated {findings.mean:.2f} out of {findings.scale.top:g} on average"
        parts.append(f"with a Net Promoter Score of {findings.mean:+.0f}" if findings.scale.nps else rated)
    return ", ".join(parts) + "."


def cost(findings: Findings, row: Row) -> str:
    if not row.lost:
        return ""
    value, low, high = (amount(findings, part) for part in row.lost)
    return (
        f"costs {value} {unit(findings)} ({low} to {high})"
        if row.lost.low > 0
        else "no clear cost in ratings"
    )


def first_to_fix(findings: Findings) -> str:
    if not findings.to_fix:
        return "No review gives a reason for complaint."
    row = findings.to_fix[0]
    said = (
        f"It is a complaint in {counted(row.blamed, 'review')} ({share(row.blamed / len(findings.entries))})"
    )
    if not (row.lost and row.lost.low > 0):
        return f"{said}, and no other is made more often."
    what = "score" if findings.scale and findings.scale.nps else "average rating"
    lost = f"{amount(findings, row.lost.value)} {unit(findings)}"
    return f"{said}. Without it, the {what} would be about {lost} higher."


def change(one: Change) -> str:
    verb = "rose" if one.after > one.before else "fell"
    moved = f"from {share(one.before)} to {share(one.after)} of reviews"
    return f"{NOUNS[one.polarity]} {verb} {moved}, starting around {day(one.since)}."


def difference(one: Difference) -> str:
    where = f"in {one.group}" if one.split == SOURCE else f"for {one.split} \u201c{one.group}\u201d"
    rest = f"against {share(one.elsewhere)} of the rest"
    return f"{NOUNS[one.polarity]} in {share(one.share)} of the reviews {where}, {rest}."


def coverage(findings: Findings) -> str:
    selection = findings.selection
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in selection.left_out.most_common())
    said = (
        f"{len(findings.entries):,} of the {counted(selection.total, 'row')}."
        + f" Left out: {reasons}." * bool(reasons)
    )
    if unread := selection.unread_dates:
        dates = f"{counted(unread, 'date')} {'was' if unread == 1 else 'were'}"
        said += f" {dates} left out, as unreadable or impossible."
    if unfiled := findings.unfiled["negative"]:
        said += f" A complaint that fits no topic stands in {counted(unfiled, 'review')}."
    return said
