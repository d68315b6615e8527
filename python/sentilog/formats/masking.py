"""Hides what could identify a customer in a text. The length is kept, so offsets still hold."""

import re
from collections.abc import Iterable, Iterator

from sentilog.records import Span

REGIONS = ("US", "GB")  # for numbers written without a country code
HIDDEN = "\u2022"

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
)
_PUBLIC = re.compile(
    r"""
      (?<![\d./-])(?: \d{4}-\d\d-\d\d | \d\d?(?P<by>[./-])\d\d?(?P=by)(?:19|20)?\d\d
                    | (?:19|20)\d\d\ ?-\ ?(?:19|20)\d\d
                    | (?:[01]?\d|2[0-4])[.:]?[0-5][05]\ ?-\ ?(?:[01]?\d|2[0-4])[.:]?[0-5][05] )
      \b(?![./-]?\d)
    | (?:[$£€¥₹]|\b(?i:usd|gbp|eur|inr|rs\.?))\ ?\d{1,9}(?:[ ,.]\d{3}){0,3}(?:[.,]\d\d)?\b
    | (?<![\d.,-])\b\d{1,9}(?:[ ,.]\d{3}){0,3}(?:[.,]\d\d)?
      \ ?(?:[$£€]|(?i:dollars|pounds|euros?|rupees|usd|gbp|eur|miles|km|points|mah)\b)
    | (?<![\d.-])\b\d{1,6}\.\d\d\b(?![.-]\d\d[.-])(?!\.\d)
    """,
    re.VERBOSE,
)
_CODE = r"(?=[\w-]{0,30}\d\d)[\w-]{3,}(?:\ \d{2,}\b)*"
_PRIVATE = re.compile(
    rf"""
      (?<![\w.+-])[\w.+-]{{1,64}}@[\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{1,4}}
    | \+?\(?\b\d(?:[ ().\-/]{{0,2}}\d){{6,}}
    | \b\d{{6}}\b
    | \b(?=(?:[A-Za-z-]{{0,30}}\d){{7}})[A-Za-z0-9-]{{8,}}\b
    | \#\ ?(?=[\w-]{{4}}){_CODE}
    | \b(?i:order|ref|reference|booking|ticket|case|tracking|invoice|confirmation|account|acct|policy|claim
           |card|member|membership|customer|ending|ends)
      (?i:\ (?:no|nr|number|id|code|in|with))?(?:\ is|\ was)?[:.\ ]{{1,3}}
      (?!(?:19|20)\d\d\b(?<!ending\ in\ \d{{4}})|\d+(?:st|nd|rd|th|am|pm)\b)
      (?=[\w-]{{4}}|\d\d\ \d\d)(?P<code>{_CODE})
    | (?: \b(?i:my\ name\ is)\ | \b(?i:regards|sincerely|signed),?\s{{1,3}} )
      (?P<name>[A-Z][a-z]+(?:\ [A-Z][a-z]*\b){{0,2}})
    """,
    re.VERBOSE,
)
_NOBODY = re.compile(r"\b(anonymous|customer|user|guest|unknown)\b", re.IGNORECASE)


def masked(text: str, writers: Iterable[str] = ()) -> str:
    """`writers` are the names that the review's other columns give for whoever wrote it."""
    plain = text.translate(_PLAIN)
    spans = [*_identifiers(plain), *(span for name in writers for span in _named(name, plain))]
    shown = list(text) if spans else []
    for start, end in spans:
        shown[start:end] = HIDDEN * (end - start)
    return "".join(shown) or text


def _identifiers(text: str) -> Iterator[Span]:
    """Prices, dates and times are set aside first."""
    digits = len(re.findall(r"\d", text))
    rest = _PUBLIC.sub(lambda match: "_" * len(match.group()), text) if digits else text
    if digits or re.search("@|name is|regards|sincerely|signed", text, re.IGNORECASE):
        yield from (match.span(match.lastgroup or 0) for match in _PRIVATE.finditer(rest))
    if digits >= 9:
        from phonenumbers import PhoneNumberMatcher

        yield from ((m.start, m.end) for region in REGIONS for m in PhoneNumberMatcher(text, region))


def _named(writer: str, text: str) -> Iterator[Span]:
    """The whole name in any letter case, and each part of it where it has a capital."""
    parts = re.findall(r"[^\W\d_]{2,}", writer[:100])
    if not _NOBODY.search(writer) and any(part.lower() in text.lower() for part in parts):
        whole = r"(?i:" + r"\W{1,2}".join(map(re.escape, parts)) + ")"
        alone = (re.escape(form) for part in parts if len(part) > 2 for form in (part.title(), part.upper()))
        yield from (match.span() for match in re.finditer(rf"\b(?:{'|'.join([whole, *alone])})\b", text))


def as_masked(words: str, original: str, shown: str) -> str:
    """Words quoted from a review, masked as they are in the review."""
    starts = [] if original == shown else [m.start() for m in re.finditer(re.escape(words), original)]
    return max((shown[i : i + len(words)] for i in starts), key=lambda one: one.count(HIDDEN), default=words)
