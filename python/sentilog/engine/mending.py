"""Mends the mistakes of someone new to Prolog. A mended line is offered only if the reader accepts it."""

import re
from collections.abc import Iterator

from sentilog.engine.bridge import quote, request

_STRAIGHT = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')
_FACT = re.compile(r"\s*(\w+)\s*\((.*?)\)?\s*[.,;]?\s*(%.*)?")
_ARGUMENT = re.compile(r"""(?:"[^"]*"|'[^',]*'(?=\s*(?:[,\])]|$))|[^,\[\]()])+""")


def mended(text: str, line: int) -> tuple[int, str] | None:
    """The line at fault and what it should be. A missing full stop shows only on a later line."""
    lines = text.split("\n")
    written = [n for n in range(min(line, len(lines)), 0, -1) if lines[n - 1].partition("%")[0].strip()]
    for number in reversed(written[:2]):
        original = lines[number - 1]
        if len(original) < 1000 and not original[0].isspace() and not _readable(original):
            for attempt in _attempts(original):
                if _readable(attempt):
                    return number, attempt
    return None


def _readable(line: str) -> bool:
    return not request(f"problems({quote(line)})")


def _attempts(line: str) -> Iterator[str]:
    if re.match(r"#|//", line):
        yield "% " + line.lstrip("#/ ")
    elif ":-" not in line and (fact := _FACT.fullmatch(line.translate(_STRAIGHT))):
        name, arguments, comment = fact.groups()
        plain = _ARGUMENT.sub(_argument, arguments)
        for closing in (").", "]).", "))."):
            yield f"{name.lower()}({plain}{closing}" + (f"  {comment}" if comment else "")


def _argument(match: re.Match[str]) -> str:
    word = match.group().strip()
    if not word or re.fullmatch(r"""[a-z]\w*|\d+(\.\d+)?|"[^"]*"|'[^']*'""", word):
        return match.group()
    spelled = word.lower() if re.fullmatch(r"[A-Za-z]\w*", word) else '"' + word.strip("\"'") + '"'
    return match.group().replace(word, spelled)
