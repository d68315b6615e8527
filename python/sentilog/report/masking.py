"""Hides what could identify a customer in a quote. The length is kept, so offsets still hold."""

import re

_PRIVATE = re.compile(
    r"""
      (?P<date> \b(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:19|20)?\d\d
                   |(?:19|20)\d\d\ ?-\ ?(?:19|20)\d\d)\b(?![./-]?\d) )
    | (?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4}
    | (?<![$£€\d])\+?\(?\d(?:[ ().\-/]{0,2}\d){5,}
    | \#\ ?(?=[\w-]{0,30}\d)[\w-]{4,}
    | \b(?=(?:[A-Za-z-]{0,30}\d){5})[A-Za-z0-9-]{7,}\b
    | (?P<label> \b(?i:order|ref|reference|booking|ticket|case|tracking|invoice|confirmation)
                 (?i:\ (?:no|nr|number|id))?(?:\ is|\ was)?[:.\ ]{1,3} ) (?=[\w-]{0,30}\d{2})[\w-]{4,}
    """,
    re.VERBOSE,
)


def masked(text: str) -> str:
    def hide(match: re.Match[str]) -> str:
        kept = match["date"] or match["label"] or ""
        return kept + "\u2022" * (len(match.group()) - len(kept))

    return _PRIVATE.sub(hide, text) if re.search(r"[\d@]", text) else text


def as_masked(words: str, original: str, shown: str) -> str:
    """Words quoted from a review, masked as they are in the review."""
    start = original.find(words)
    return words if start < 0 else shown[start : start + len(words)]
