"""The docs' examples run as written."""

import re
import shlex

import pytest

from conftest import cli, write
from sentilog.records import UNDECIDED
from sentilog.system import paths

DOCS = paths.ROOT / "docs"


def blocks(path):
    return re.findall(r"^```(\w+) ?(.*?)\n(.*?)^```", path.read_text(encoding="utf-8"), re.S | re.M)


def run_console(text):
    for command, shown in re.findall(r"^\$ sentilog (.*)\n((?:[^$].*\n|\n)*)", text, re.M):
        output = cli(*shlex.split(command)).stdout
        pattern = "(?s:.*)".join(
            re.sub(r"\\.pl:\d+", r"\\.pl:\\d+", re.escape(part)) for part in shown.split("...\n")
        )
        assert re.match(pattern, output), f"{command}\n{output}"


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_the_commands_print_what_is_shown(page):
    found = blocks(paths.ROOT / page)
    assert "console" in [language for language, _, _ in found]
    for language, name, text in found:
        if language == "console":
            run_console(text)
        elif name:
            write(name, text)


def test_the_python_page():
    exec("\n".join(text for _, _, text in blocks(DOCS / "python.md")), {})


def test_the_reference_lists_every_predicate_and_code():
    source = "".join(path.read_text(encoding="utf-8") for path in paths.PROLOG.glob("*.pl"))
    names = set(re.findall(r"^(?:form|hook|engine_goal|control)\(([a-z]\w*)", source, re.M))
    for rules in paths.RULES.rglob("*.pl"):
        for listed in re.findall(r"^public\((.*)\)", rules.read_text(encoding="utf-8"), re.M):
            names.update(re.findall(r"(\w+)/", listed))
    reference = (DOCS / "reference.md").read_text(encoding="utf-8")
    assert len(names) > 60
    assert [name for name in names if not re.search(rf"`{name}[(/]", reference)] == []
    assert [
        code for code in UNDECIDED if f"`{code}`" not in (DOCS / "classify.md").read_text(encoding="utf-8")
    ] == []


def test_the_page_of_constructions_is_what_the_rules_give():
    from recipes import constructions

    assert constructions.PAGE.read_text(encoding="utf-8") == constructions.page(), "run `make constructions`"
