"""The page in real browsers. Each test skips where its browser or driver is not installed."""

import csv
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from conftest import cli, records
from planted import HOSTILE, planted
from sentilog.report import page

QUIET = [
    "headless",
    "disable-gpu",
    "disable-background-networking",
    "disable-component-update",
    "disable-sync",
]


def driver_of(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    cli("report", planted(folder / "in.jsonl"), "--by", "branch", "-o", folder / "plain.html")
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(page, "PACKED_FROM", 0)
        cli("report", folder / "in.jsonl", "--by", "branch", "-o", folder / "packed.html")
    return folder


@pytest.fixture(scope="module")
def chromium(folder):
    options = webdriver.ChromeOptions()
    for flag in QUIET + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
    with webdriver.Chrome(options, webdriver.ChromeService(driver_of("chromedriver"))) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or driver_of("firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_of("geckodriver"))) as browser:
        yield browser


def visit(browser, folder, name="plain.html", address=""):
    browser.get("about:blank")
    browser.get((folder / name).as_uri() + address)


def find(browser, selector):
    return browser.find_element("css selector", selector)


def until(browser, test):
    return WebDriverWait(browser, 10, 0.05).until(lambda _: test())


def shows(browser, count):
    until(browser, lambda: find(browser, "[role=status]").text.startswith(f"{count:,} review"))


def count(folder, test):
    return sum(
        bool(test(one, {a["topic"] for a in one["aspects"]}))
        for one in records((folder / "in.jsonl").read_text())
    )


@pytest.mark.parametrize("name", ["plain.html", "packed.html"])
@pytest.mark.parametrize("kind", ["chromium", "firefox"])
def test_filters_combine_and_back_undoes_them(request, folder, kind, name):
    browser = request.getfixturevalue(kind)
    visit(browser, folder, name)
    find(browser, ".fix a").click()
    shows(browser, refunds := count(folder, lambda _, topics: "Refunds" in topics))
    Select(find(browser, "[name=by0]")).select_by_value("South")
    shows(
        browser,
        south := count(folder, lambda one, topics: "Refunds" in topics and one["meta"]["branch"] == "South"),
    )
    find(browser, "[name=search]").send_keys("CLERK")
    shows(
        browser,
        count(folder, lambda one, t: {"Refunds", "Rude staff"} <= t and one["meta"]["branch"] == "South"),
    )
    browser.back()
    shows(browser, south)
    browser.back()
    shows(browser, refunds)
    assert find(browser, "[name=by0]").get_attribute("value") == ""
    browser.back()
    until(browser, find(browser, "#summary").is_displayed)
    visit(browser, folder, name, "#view=reviews&rating=3&since=2025-03-01&until=2025-05-31&polarity=positive")
    shows(
        browser,
        count(
            folder,
            lambda o, t: (
                "Fresh food" in t and o["meta"]["stars"] == 3 and "2025-03" < o["meta"]["date"] < "2025-06"
            ),
        ),
    )


def test_every_count_opens_that_many_reviews(chromium, folder):
    script = "return [...document.querySelectorAll('td a')].map(a => [a.hash, a.textContent]).filter(a => !a[1].includes('%'))"
    figures = {}
    for address in ("", "#view=aspects", "#view=reviews&topic=Login"):
        visit(chromium, folder, address=address)
        until(chromium, lambda: chromium.find_elements("css selector", "main:not([hidden]) td a"))
        figures |= dict(chromium.execute_script(script))
    assert len(figures) > 40
    for address, figure in figures.items():
        chromium.execute_script("location.hash = arguments[0]", address)
        shows(chromium, int(figure.replace(",", "")))


def test_a_review_is_whole_and_stays_text_and_why_leads_to_the_proof(chromium, folder):
    visit(chromium, folder, address="#view=reviews&topic=Packaging&search=onerror")
    article = until(chromium, lambda: find(chromium, "article"))
    assert find(article, "p").text.startswith(HOSTILE)
    assert (
        "".join(mark.get_attribute("textContent") for mark in article.find_elements("tag name", "mark"))
        == "The box was dented"
    )
    assert all(part in find(article, "small").text for part in ("2025-", "rated", "id r"))
    assert chromium.find_elements("tag name", "img") == []
    find(article, "summary").click()
    until(
        chromium, lambda: "The writer says “was dented” about “box”, which counts as blame." in article.text
    )
    assert "mine.pl" not in article.text
    find(article, "details details summary").click()
    assert "was dented is negative mine.pl:7" in article.text


def test_a_selection_and_a_table_download_with_formulas_as_text(chromium, folder):
    def downloaded(selector, name):
        find(chromium, selector).click()
        until(chromium, (folder / name).exists)
        with (folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    visit(chromium, folder)
    topics = {row["Topic"]: int(row["Blamed"]) for row in downloaded("[data-name=topics]", "topics.csv")}
    assert topics["Refunds"] == count(folder, lambda _, said: "Refunds" in said)
    visit(chromium, folder, address="#view=reviews&search=onerror")
    shows(chromium, 9)
    assert [row["text"][:5] for row in downloaded("#selection .download", "reviews.csv")] == ["'=1+1"] * 9


def test_it_works_by_keyboard(chromium, folder):
    visit(chromium, folder)
    ActionChains(chromium).send_keys(Keys.TAB * 4, Keys.ENTER).perform()
    shows(chromium, count(folder, lambda _, topics: "Refunds" in topics))
    ActionChains(chromium).send_keys(Keys.TAB, "onerror").perform()
    until(chromium, lambda: "search=onerror" in chromium.current_url)


def test_on_a_phone_it_fits_and_the_complaints_come_first_even_without_scripts(chromium, folder):
    phone = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": True}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    for address in ("", "#view=aspects", "#view=reviews&topic=Login"):
        visit(chromium, folder, address=address)
        until(chromium, lambda: chromium.find_elements("css selector", "main:not([hidden]) td a"))
        assert chromium.execute_script("return document.documentElement.scrollWidth") <= 390
    chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    visit(chromium, folder)
    text = find(chromium, "body").text
    chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
    chromium.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert text.index("Fix first: Refunds") < text.index("Complaints rose") < text.index("What people love")
    assert "Download" not in text


def test_it_asks_nothing_of_the_network(folder):
    text = Path(folder / "plain.html").read_text()
    assert "default-src 'none'" in text
    assert "http" not in text.replace("http-equiv", "")
