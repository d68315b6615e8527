"""`sentilog import-owl`: an OWL ontology in the first paper's style, as a rule file.

Classes become concepts, `lex` values and English labels their words, and `aspect` values their
categories. A class under Positive or Negative is an opinion, and so is a general class axiom such as
`Cold and Soup SubClassOf Negative`.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.sax import SAXException

import rdflib

from sentilog.authoring.owl_classes import Ontology
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.problems import RuleError
from sentilog.engine.sources import RuleFile, stack
from sentilog.engine.spelling import string
from sentilog.system.errors import SentilogError

CLEARED = {
    "abstract": [1],
    "subclass": [2],
    "lex": [2],
    "category": [2, 3],
    "weight": [2],
    "sentiment": [3],
    "about": [2],
    "negated": [2],
}


@dataclass(frozen=True)
class Imported:
    text: str
    summary: str
    skipped: list[str]


def import_owl(path: Path, *, alone: bool = False) -> Imported:
    ontology = Ontology(_graph(path))
    if not ontology.classes:
        raise SentilogError(f"{path}: there is no class in it. In Protégé, save it as RDF/XML or Turtle.")
    sections = {
        "Without the general pack": [
            f"remove({form}({', '.join('_' * n)}))."
            for form, sizes in CLEARED.items()
            for n in sizes
            if alone
        ],
        "Aspects": list(ontology.aspects()),
        "Categories": list(ontology.categories()),
        "Opinions": list(ontology.opinions()),
        "Opinions that depend on the aspect": list(ontology.axioms()),
    }
    lines = [
        f"% Imported from {string(path.name)} by `sentilog import-owl`.",
        "",
        "extends(general).",
    ]
    for heading, section in sections.items():
        written = set(lines)
        new = [line for line in dict.fromkeys(section) if line not in written]
        lines += ["", f"% {heading}", *new] * bool(new)
    skipped = [*ontology.skipped, *ontology.unused(), *_drop_refused(lines)]
    counts = Counter(line.partition("(")[0] for line in lines)
    summary = (
        ", ".join(f"{counts[form]} {form}" for form in ("subclass", "lex", "category", "sentiment"))
        + " lines"
    )
    wrapped = (
        textwrap.fill(line, 110, subsequent_indent="    ", break_on_hyphens=False, break_long_words=False)
        if '"' not in line
        else line
        for line in lines
    )
    return Imported("\n".join(wrapped) + "\n", summary, skipped)


def _graph(path: Path) -> rdflib.Graph:
    """Only RDF/XML and Turtle are read: neither parser fetches anything, and imports are not followed."""
    try:
        data = path.read_bytes()
        xml = re.match(rb"\W*<(\?xml|!|rdf:)", data)
        return rdflib.Graph().parse(data=data, format="xml" if xml else "turtle", publicID="urn:imported:")
    except OSError as error:
        raise SentilogError(f"{path}: cannot read it: {error.strerror}.") from error
    except (
        SAXException,
        SyntaxError,
        ValueError,
        TypeError,
        IndexError,
        rdflib.exceptions.Error,
    ) as error:
        cause = " ".join(str(error).split())[:200]
        raise SentilogError(
            f"{path}: cannot read it ({cause}). In Protégé, save it as RDF/XML or Turtle."
        ) from error


def _drop_refused(lines: list[str]) -> Iterator[str]:
    """Leaves out what the loader would refuse, such as a cycle with the general pack's classes."""
    while True:
        try:
            Knowledge(stack().adding(RuleFile("", "", "\n".join(lines))))
            return
        except RuleError as error:
            ours = {problem.line: problem.message for problem in error.problems if not problem.file}
            if not ours:
                raise
            for number, message in sorted(ours.items(), reverse=True):
                yield f"{lines.pop(number - 1)} {message}"
