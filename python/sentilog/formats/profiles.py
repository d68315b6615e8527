"""What a column holds, gathered cell by cell in little memory."""

import re
from dataclasses import dataclass, field
from typing import Any

from sentilog.formats.cells import as_text, blank
from sentilog.formats.stars import only_stars

_WORD = re.compile(r"(?<![\w@./-])[^\W\d_]{2,}(?![\w@/]|\.\w)|[^\x00-\u2fff]")
_LINK = re.compile(r"\s*(https?://|/)\S*$")
_CODE = re.compile(r"""\s*(\[\s*)?\{\s*["']""")
_VOICE = re.compile(
    r"\b(i|we|my|me|us|was|were|is|are|very|too|not|no|never|but|great|good|bad|love|poor|slow)\b|n['\u2019]t|!",
    re.I,
)
_REPLY = re.compile(
    r"thank(s| you)\b.{0,20} for (your|taking|sharing|the (review|feedback|kind))"
    r"|sorry (to hear|for the|about your)"
    r"|\bwe (appreciate|apologi[sz]e|hope to (see|welcome))|\bwe('re| are) (\w+ )?(glad|delighted|sorry)"
    r"|^dear (guest|customer|valued)|^(so |we're |we are )?(sorry|glad)\b.{0,30}\b(you|please|we)"
    r"|please (contact|e-?mail|call|reach out to) (us|our)\b",
    re.I,
)
CHOICE = re.compile(
    r"((very|strongly|somewhat|extremely|quite|not( at all)?|neither) )?"
    r"(yes|no|maybe|(dis)?agree|neutral|promoter|"
    r"passive|detractor|(dis)?satisfied|(un)?likely|excellent|good|fair|average|poor|always|often|sometimes|never)"
    r"( nor \w+)?",
    re.I,
)
MANY = 1000  # cells, past which no more is learnt of how they vary


def reads_as_feedback(text: str) -> bool:
    return " " in text.strip() and bool(_VOICE.search(text))


@dataclass
class Profile:
    """`said` counts running words, unlike a name or an address. `voiced` counts those in a person's voice."""

    cells: int = 0
    texts: int = 0
    said: int = 0
    voiced: int = 0
    replies: int = 0
    choices: int = 0
    questions: int = 0
    code: int = 0
    holds_table: bool = False
    sample: str = ""
    distinct: set[int] = field(default_factory=set)

    def add(self, value: Any) -> None:
        if blank(value) or value == []:
            return
        self.cells += 1
        text = (as_text(value) or "")[:300]
        if only_stars(text):
            return
        if _CODE.match(text):
            self.code += 1
        elif found := _WORD.findall(text) if isinstance(value, str | list) and not _LINK.match(text) else []:
            said = len(found) > 2 and sum(not word.istitle() for word in found[1:]) * 2 >= len(found)
            self.texts += 1
            self.sample = text if not self.sample or (said and not self.said) else self.sample
            self.said += said
            self.voiced += reads_as_feedback(text)
            self.replies += bool(_REPLY.search(text))
            self.choices += bool(CHOICE.fullmatch(text.strip()))
            self.questions += text.rstrip().endswith("?")
            if self.texts <= MANY:
                self.distinct.add(hash(text))

    @property
    def textual(self) -> bool:
        return (self.texts * 2 >= self.cells or self.prose) and not self.holds_table

    @property
    def prose(self) -> bool:
        return self.said * 5 > self.cells

    @property
    def feedback(self) -> bool:
        return self.prose and self.voiced * 4 > self.cells

    @property
    def from_business(self) -> bool:
        return self.replies * 5 > self.cells * 2

    @property
    def fixed(self) -> bool:
        return (self.repeats(5) and not self.feedback) or self.choices == self.texts

    @property
    def asking(self) -> bool:
        return self.questions * 5 > self.texts * 4 and self.repeats(2)

    def repeats(self, times: int) -> bool:
        """A few values over and over are the names of things, or a question's fixed choices."""
        return self.texts > times and len(self.distinct) * times <= min(self.texts, MANY)
