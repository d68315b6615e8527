"""Hides what could identify a customer in a text. The length is kept, so offsets still hold."""

import re
from collections.abc import Iterable, Iterator

import regex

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
_NAME = r"\p{Lu}\p{Ll}+(?:\ \p{Lu}\p{Ll}*\b){0,2}"
# What a label announces is private even where it looks like a date or a price.
_LABELLED = regex.compile(
    rf"""
      \b(?i:order|ref|reference|booking|ticket|tracking|invoice|confirmation|account|acct|policy|claim|member
           |membership|customer|(?:case|card)(?=\W{{1,3}}(?:no\b|nr|number|id|\d)))
      (?i:\ (?:no|nr|number|id|code))?(?:\ is|\ was)?[:.\ ]{{1,3}}
      (?!(?:19|20)\d\d\b|\d+(?:st|nd|rd|th|am|pm)\b|\d+[.,]\d\d\b)(?=[\w-]{{4}}|\d\d\ \d\d)(?P<code>{_CODE})
    | (?: \b(?i:ending|ends)(?:\ in|\ with)?\ | [*xX\u2022]{{2}}[-\ ]? ) (?P<last>\d{{4}})\b
    | \b(?i:sort\ code|call|ring|phone|tel)(?i:\ me)?(?i:\ on|\ at)?[:.\ ]{{1,3}}
      (?P<dialled>\d{{2,}}-[\d-]{{4,}})
    | \b(?i:my\ name\ is)\ (?P<called>{_NAME}|\p{{Ll}}+(?:\ (?!and|but|i\b)\p{{Ll}}+)?)
    | \b(?i:regards|sincerely|signed),?\s{{1,3}}(?P<signed>{_NAME})
    | \b(?i:thanks|cheers|thank\ you)[,.]\s{{1,3}}(?P<closing>{_NAME})\.?\s*$
    | \b(?:https?://|www\.)[\w.-]+/(?P<path>\S+)
    """,
    regex.VERBOSE,
)
_PRIVATE = re.compile(
    rf"""
      (?<![\w.+-])[\w.+-]{{1,64}}@[\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{1,4}}
    | \+?\(?\b\d(?:[ ().\-/]{{0,2}}\d){{6,}}
    | \b\d{{6}}\b(?<!000)
    | \b(?=(?:[A-Za-z-]{{0,30}}\d){{7}})[A-Za-z0-9-]{{8,}}\b
    | \b\d{{1,5}}[A-Za-z]?,?(?:\ [A-Z][a-z]+){{1,3}}
      \ (?:Road|Rd|Street|St|Avenue|Ave|Lane|Drive|Close|Crescent|Terrace|Court|Boulevard|Blvd|Way)\b
    | \b[A-Z]{{1,2}}\d[A-Z\d]?\ \d(?!GB|TB)[ABD-HJLNP-UW-Z]{{2}}\b
    | \#\ ?(?=[\w-]{{4}}){_CODE}
    """,
    re.VERBOSE,
)
_WORTH_A_LOOK = re.compile(r"[\d@/]|name is|regards|sincerely|signed|thank|cheers", re.IGNORECASE)
_NOBODY = {"anonymous", "customer", "user", "guest", "unknown", "google", "amazon", "the"}


def masked(text: str, writers: Iterable[str] = ()) -> str:
    """`writers` are the names that the review's other columns give for whoever wrote it."""
    plain = text.translate(_PLAIN)
    spans = [*_identifiers(plain), *(span for name in writers for span in _named(name, plain))]
    shown = list(text) if spans else []
    for start, end in spans:
        shown[start:end] = HIDDEN * (end - start)
    return "".join(shown) or text


def _identifiers(text: str) -> Iterator[Span]:
    if _WORTH_A_LOOK.search(text):
        yield from (match.span(match.lastgroup or 0) for match in _LABELLED.finditer(text))
        yield from phone_numbers(text)
        without_prices = _PUBLIC.sub(lambda match: "_" * len(match.group()), text)
        yield from (match.span() for match in _PRIVATE.finditer(without_prices))


def phone_numbers(text: str) -> Iterator[Span]:
    if len(re.findall(r"\d", text)) >= 9:
        from phonenumbers import PhoneNumberMatcher

        yield from ((m.start, m.end) for region in REGIONS for m in PhoneNumberMatcher(text, region))


def _named(writer: str, text: str) -> Iterator[Span]:
    """The whole name in any letter case, and each part where it has a capital, if it has three at most."""
    words = re.findall(r"[^\W\d_]{2,}", writer[:100])
    if any(word.lower() in text.lower() for word in words if word.lower() not in _NOBODY):
        whole = r"(?i:" + r"\W{1,2}".join(map(re.escape, words)) + ")"
        parts = [word for word in words if len(word) > 2 and word.lower() not in _NOBODY] * (len(words) < 4)
        alone = (re.escape(form) for part in parts for form in (part.title(), part.upper()))
        yield from (match.span() for match in re.finditer(rf"\b(?:{'|'.join([whole, *alone])})\b", text))


def as_masked(words: str, original: str, shown: str) -> str:
    """Words quoted from a review, masked as they are in the review."""
    starts = [] if original == shown else [m.start() for m in re.finditer(re.escape(words), original)]
    return max((shown[i : i + len(words)] for i in starts), key=lambda one: one.count(HIDDEN), default=words)
