"""Spells words as a rule file must."""

import re

from sentilog.engine.bridge import quote

_OPERATORS = {"dynamic", "table", "is", "mod", "rem", "div", "xor", "as", "initialization", "public"}


def term(words: str) -> str:
    """A word or phrase as a rule file spells it: bare where Prolog allows, and otherwise quoted."""
    if re.fullmatch(r"[a-z][a-z0-9_]*", words) and words not in _OPERATORS:
        return words
    return string(words)


def atom(word: str) -> str:
    """For a plain fact, which is matched against lemmas as it stands."""
    return word if term(word) == word else quote(word)


def string(text: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", " ".join(text.split()))
    return '"' + "".join(c if c.isprintable() else "\ufffd" for c in escaped) + '"'
