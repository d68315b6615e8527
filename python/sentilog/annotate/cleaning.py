"""Respells a review as the tokenizer expects text, remembering where each character came from."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from sentilog.annotate.people import stand_ins

PARAGRAPH = "\n\n"
LONGEST_PARAGRAPH = 900  # past 1,000 characters, stanza's result depends on the rest of the batch

_QUOTES = str.maketrans("\u2018\u2019\u00b4`\u201c\u201d", "''''\"\"")
_MODIFIERS = regex.compile(r"[\ufe0e\ufe0f\p{Emoji_Modifier}]")
_BEYOND_ASCII = regex.compile(r"[^\x00-\x7f]+")
_ODDITY = regex.compile(
    r"""
    (?!(?<=[a-z])[a-su-z](?<!ldv)|[ ][a-su-zA-SU-Z]) (?:    # most characters need no closer look
      (?P<kept> (?:https?://|www\.)\S+ | \b[\w.-]{1,64}(?:@[\w-]+)?
               (?:\.(?:com?|org|net|gov|edu|info|biz|io|ai|tv|eu|uk|ca|au|nz|ie|de|fr|nl|za
                      |js|py|exe|pdf))+\b )
    | (?P<title> (?<=\b(?i:dr|drs|prof|mr|mrs|ms|mx|sgt|capt|rev|vs|approx)|\b(?:St|Mt|Ft))\.[ ]*
                 (?=\w)(?!(?:I|He|She|They|We|It|The|This|My|His|Her|Very|But|And|No|Not|Never|Always)\b) )
    | (?P<apostrophe> (?<=\b(?i:is|are|was|were|do|does|did|has|have|had|ca|wo|ai|[cw]ould|should|need)[nN])
                      (?:[^\w\s]{1,3}[ ]?|[ ][^\w\s]?[ ]?|[\u00d5\u00ed\u00e2\u00b9\u02bc_][^\w\s]{0,2})
                      (?=[tT]\b(?!-\w)) )
    | (?P<apostrophe> (?<=\p{L})[?\ufffd\u00d5\x92]{1,3}(?=(?:s|d|m|ve|ll|re)\b) )
    | (?P<wrapped> (?<=[^\r\n]{60}[\w,])[ ]?\r?\n(?=\p{Ll}) )
    | (?P<line> [\r\n\u2028\u2029\x85]+ | </?(?i:br|p|div|li|ul|ol|h\d)\b[^<>]{0,200}> )
    | (?P<blank> </?(?i:b|i|u|a|em|strong|span|font)\b[^<>]{0,200}> | [\p{Cc}\p{Cs}\p{Z}--[ ]] )
    | (?P<entity> &(?:amp;)*(?:\w{2,8}|\#\d{1,7}|\#[xX][0-9a-fA-F]{1,6}); )
    | (?P<stars> (?:[\u2605\u2606\u2b50]\ufe0f?){2,10}+ )
    | (?P<blank> (?<=(?:\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}\s]{0,3}){4})
                 (?:\p{Extended_Pictographic}[\ufe0f\u200d\p{Emoji_Modifier}]{0,3}
                    (?:\s{1,3}(?=\p{Extended_Pictographic}))?)++ )
    | (?P<emoji> (?=[\p{Extended_Pictographic}\u2605\u2606])\X )
    | (?P<hidden> \p{Cf} )
    | (?P<apart> (?<=\p{L}{2})(?:/|--+|[\u2013\u2014\u2026]|\.{2,})(?=\p{L}{2}) )
    | (?P<stop> (?<=\p{L}{2}|\))[.,;:!?]+(?=\p{L}{2}|I\b) )
    | (?P<apostrophe> (?i: (?<=\b(?:is|are|was|were|do|does|did|has|have|had|ca|ai|[cw]ould|should)n)
                           (?=t\b) | (?<=\b(?:[cw]ould|should))(?=ve\b) ) )
    | (?P<apostrophe> (?<=\p{L})(?:\ '\ ?|'\ )(?=(?:t|s|d|m|ve|ll|re)\b) )
    | (?P<shout> \b[A-Z]{2,}\b )
    )
    """,
    regex.VERBOSE | regex.V1,
)


@dataclass(frozen=True)
class Cleaned:
    """Character i of `text` stands for the original's `starts[i]` to `ends[i]`."""

    text: str
    starts: list[int]
    ends: list[int]


def clean(original: str, *, anonymous: bool = False) -> Cleaned:
    """If `anonymous`, a stand-in takes the place of each word that says who somebody is."""
    length = len(original)
    text = Cleaned(original, list(range(length)), list(range(1, length + 1)))
    text = _rewritten(text, ((*one.span(), _mended(one[0])) for one in _BEYOND_ASCII.finditer(original)))
    text = _rewritten(
        text, ((*one.span(), _respelled(one.lastgroup, one[0])) for one in _ODDITY.finditer(text.text))
    )
    text = replace(text, text=text.text.translate(_QUOTES))
    return _rewritten(text, stand_ins(text.text)) if anonymous else text


def _rewritten(old: Cleaned, edits: Iterable[tuple[int, int, str]]) -> Cleaned:
    """A respelling of the same length keeps each character's place; any other stands for the whole match."""
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for first, last, new in edits:
        kept = last if len(new) == last - first else first
        parts += old.text[done:first], new
        starts += old.starts[done:kept]
        ends += old.ends[done:kept]
        if len(new) != last - first:
            starts += [old.starts[first]] * len(new)
            ends += [old.ends[last - 1]] * len(new)
        done = last
    if not parts:
        return old
    return Cleaned("".join(parts) + old.text[done:], starts + old.starts[done:], ends + old.ends[done:])


@lru_cache(maxsize=4096)
def _mended(characters: str) -> str:
    from ftfy import fix_encoding

    return fix_encoding(characters)


def _respelled(kind: str | None, text: str) -> str:
    match kind:
        case "kept":
            return text
        case "shout":
            return text.lower()
        case "line":
            return PARAGRAPH
        case "entity":
            plain = html.unescape(re.sub("&(amp;)+(?=.)", "&", text))
            return plain if plain.isprintable() else " "
        case "emoji":
            return f" {_MODIFIERS.sub('', text)} "
        case "stars":
            return f" {text[0]} "
        case "apart":
            return f" {text} "
        case "stop":
            return f"{text} "
        case "apostrophe":
            return "'"
        case "hidden":
            return ""
    return " "


def paragraphs(text: str) -> list[tuple[int, str]]:
    """Each line of cleaned text with its offset; a long one is cut at a sentence end or a space."""
    found = []
    for line in re.finditer(r"\S[^\n]*", text):
        start, end = line.start(), line.start() + len(line.group().rstrip())
        while end - start > LONGEST_PARAGRAPH:
            limit = start + LONGEST_PARAGRAPH
            stop = max(text.rfind(mark, start, limit) for mark in (". ", "! ", "? "))
            cut = stop + 1 if stop > start else text.rfind(" ", start + 1, limit)
            cut = cut if cut > start else limit
            found.append((start, text[start:cut]))
            start = cut
        found.append((start, text[start:end]))
    return [(start + len(part) - len(part.lstrip()), part.strip()) for start, part in found if part.strip()]
