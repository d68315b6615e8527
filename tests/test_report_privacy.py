"""A report shows no customer's details, and reads dates as people write them."""

import json
import zipfile
from datetime import date
from pathlib import Path

import pytest

from conftest import cli, write
from sentilog.formats.masking import masked
from sentilog.report.dates import read_dates
from sentilog.system.errors import SentilogError

CONTACTS = {
    "Email address": "jo{}@example.com",
    "Contact": "jo{}@example.com",
    "Mobile": "0770090012{}",
    "Title_URL": "https://example.com/profile/{}",
    "IP Address": "192.0.2.{}",
    "Full name of guest": "Jane Quill",
    "Posted by": "Jane",
    "Who": "Jane Quill",
    "firstname": "Jane",
    "Order number": "12345{}",
}


def contacts():
    rows = (
        {name: cell.format(n) for name, cell in CONTACTS.items()}
        | {"review": f"The soup was cold {n}. Ring Jane Quill on 555\u2013123\u20134567.", "branch": "North"}
        for n in range(2)
    )
    return write("in.jsonl", "\n".join(map(json.dumps, rows)))


@pytest.mark.parametrize("column", CONTACTS)
def test_it_never_splits_by_a_column_that_identifies_people(column):
    assert (
        "a report never shows that"
        in cli("report", contacts(), "--by", column, "-o", "r.html", status=1).stderr
    )


def test_no_form_of_the_report_holds_a_contact_detail():
    for name in ("r.html", "r.json", "r.xlsx"):
        cli("report", contacts(), "--by", "branch", "-o", name)
    with zipfile.ZipFile("r.xlsx") as book:
        shown = "".join(book.read(part).decode() for part in book.namelist())
    shown += Path("r.html").read_text() + Path("r.json").read_text()
    assert "The soup was cold" in shown
    assert [
        secret for secret in ("Jane", "Quill", "example.com", "4567", "0770", "192.0") if secret in shown
    ] == []


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("Date of birth,Date of last visit,review\n1980-02-14,2024-03-01,Cold soup.", "from 1 March 2024"),
        ("Date,Date of visit,review\n1980-02-14,2024-03-01,Cold soup.", "from 1 March 2024"),
        ("Time,Date,review\n12:30,2024-03-01,Cold soup.", "from 1 March 2024"),
        (
            'date,review\n"Friday, 01/03/2024",Cold soup.\n"Monday, 25/03/2024",Cold tea.',
            "from 1 March 2024 to 25",
        ),
        ("date,review\n2024-03-01,Cold soup.\n9999-12-31,Cold tea.", "1 date was left out"),
    ],
)
def test_the_date_is_the_reviews_own(table, said):
    cli("report", write("in.csv", table), "-o", "r.html")
    page = Path("r.html").read_text()
    assert said in page
    assert "1980" not in page


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("call (555) 010-4477 now", "010"),
        ("order #A1234 is late", "A1234"),
        ("order no. 48213", "48213"),
        ("ref 1Z999AA101", "999"),
        ("me@example.com", "example"),
        ("on 555\u00a0123\u00a04567 or +44 (0)20 7946 0958", "4"),
        ("card 4111 1111 1111 1111 was charged", "1111"),
        ("my card ending in 4242", "4242"),
        ("account number is 9913", "9913"),
        ("Regards,\nJosé García", "García"),
        ("my name is john smith and I am cross", "smith"),
        ("Sort it out. Thanks, Jane Quill", "Quill"),
        ("card ****1234", "1234"),
        ("sort code 20-45-67", "45"),
        ("see https://example.com/jane.quill", "quill"),
    ],
)
def test_private_numbers_are_masked(text, hidden):
    assert hidden not in masked(text)
    assert len(masked(text)) == len(text)


def test_prices_dates_and_scores_are_not():
    text = "Paid $1,250.00 on 2026-01-05 or 05/01/2026, rated 4/5 in 2025, waited 10-15 minutes. "
    text += (
        "Open 09:00-17:30 or 0900-1730, 125000 rupees or £12.99 15.99, an RTX4090, i7-12700H, Galaxy S23. "
    )
    text += "The case iPhone15 and card RTX3080 that I paid 150000 for. Thanks for nothing."
    assert masked(text) == text


@pytest.mark.parametrize(
    "cell",
    [
        "2024-03-15 10:00:00",
        "15/03/2024",
        "3/15/24",
        "March 15, 2024",
        "Reviewed in Canada on 15 March 2024",
        1710504000,
        45366,
        "03 15, 2024",
        "3 days ago",
    ],
)
def test_dates_are_read_in_any_spelling(cell):
    assert read_dates([cell], ["2024-03-18"], "date", None) == [date(2024, 3, 15)]


def test_an_ambiguous_date_is_settled_by_its_column_or_refused():
    assert read_dates(["01/02/2024", "13/02/2024"], [None] * 2, "date", None)[0] == date(2024, 2, 1)
    with pytest.raises(SentilogError, match="--date-order"):
        read_dates(["01/02/2024"], [None], "date", None)


def test_a_home_address_is_masked():
    assert masked("Left at 14 Acacia Road, SW1A 1AA with my S21 8GB.") == (
        "Left at " + "\u2022" * 14 + ", " + "\u2022" * 8 + " with my S21 8GB."
    )
