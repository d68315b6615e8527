import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest
from lxml import html

from conftest import cli, write
from sentilog.report.dates import read_dates
from sentilog.report.masking import masked
from sentilog.system.errors import SentilogError

LONG = "The soup was cold and the bread was stale on our visit."
ROWS = [
    (LONG, "North", "2026-01-20"),
    (LONG, "North", "2026-01-20"),
    ("Great soup, call me on 020 7946 0958.", "north ", "2026-02-10"),
    ("The waiter was rude </details><script>document.title=1</script>.", "South", "2026-03-05"),
    ("Great staff.", "South", "2026-04-02"),
    ("Great staff.", "South", "2026-04-03"),
    ("", "South", "2026-04-03"),
]


def report(*options, status=0):
    rows = (
        {"review": text, "branch": branch, "date": day, "author": "Writer Name", "plan": "unshown"}
        for text, branch, day in ROWS
    )
    cli(
        "classify",
        write("in.jsonl", "\n".join(map(json.dumps, rows))),
        "--domain",
        "restaurant",
        "-o",
        "results.jsonl",
    )
    result = cli("report", "results.jsonl", "-o", "report.html", *options, status=status)
    return (
        result.stderr
        if status
        else " ".join(html.parse("report.html").find(".//main").text_content().split())
    )


def test_it_counts_distinct_reviews_rolls_up_and_says_what_it_left_out():
    text = report("--by", "branch")
    assert "5 of the 7 rows. Left out: 1 repeated, 1 empty." in text
    assert all(said in text for said in ("food +1 −1", "soup +1 −1", "staff +2 −1", "North2", "South3"))
    assert ("Jan 2026 (partial)" in text, "Feb 2026 (partial)" in text, "Apr 2026 (partial)" in text) == (
        True,
        False,
        True,
    )
    page = Path("report.html").read_text()
    assert not any(private in page for private in ("Writer Name", "unshown", "7946", "<script"))


def test_since_and_until_narrow_it():
    assert "2 of the 7 rows. Left out: 5 outside the dates" in report(
        "--since", "2026-02-01", "--until", "2026-03-31"
    )


def test_it_never_splits_by_writer():
    assert "names the writers" in report("--by", "author", status=1)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("call (555) 010-4477 now", "010"),
        ("order #A1234 is late", "A1234"),
        ("order no. 48213", "48213"),
        ("ref 1Z999AA101", "999"),
        ("me@example.com", "example"),
    ],
)
def test_private_numbers_are_masked(text, hidden):
    assert hidden not in masked(text)
    assert len(masked(text)) == len(text)


def test_prices_dates_and_scores_are_not():
    text = "Paid $1,250.00 on 2026-01-05 or 05/01/2026, rated 4/5 in 2025, waited 10-15 minutes."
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


@pytest.mark.skipif(not shutil.which("chromedriver"), reason="Chromium and its driver are not installed")
def test_in_a_phones_browser_a_click_leads_to_a_quote_and_its_proof():
    from selenium import webdriver

    report("--by", "branch")
    options = webdriver.ChromeOptions()
    quiet = [
        "headless",
        "disable-gpu",
        "disable-background-networking",
        "disable-component-update",
        "disable-sync",
    ]
    for flag in quiet + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"width": 375, "height": 700}})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        browser.get(Path("report.html").resolve().as_uri())
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 375
        browser.find_element("xpath", "//main//ol[contains(@class, 'negative')]//a[span='service']").click()
        quote = browser.find_element("css selector", ":target .card.negative details")
        assert [quote.find_element("tag name", tag).text for tag in ("strong", "mark")] == ["waiter", "rude"]
        assert "rude is negative" not in quote.text
        quote.find_element("tag name", "summary").click()
        assert "rude is negative" in quote.text
        assert browser.title == "What customers praise and blame"
