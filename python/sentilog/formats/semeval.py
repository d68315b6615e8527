"""The XML of SemEval 2014, 2015 and 2016, which MAMS and OATS also use."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import IO

from lxml import etree

from sentilog.annotate.given import located
from sentilog.formats.given import Row, with_aspects
from sentilog.records import Analysis, Aspect, Review, Span
from sentilog.system.errors import SentilogError

Element = etree._Element
SIGNATURE = " The polarities are by sentilog. "
OPINION_TAGS = ("Opinion", "aspectTerm", "aspectCategory")


def parse(stream: IO[bytes], name: str) -> Element:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False)  # type: ignore[arg-type]
    try:
        root = etree.parse(stream, parser).getroot()
    except etree.XMLSyntaxError as error:
        raise SentilogError(f"{name}:{error.lineno}: not well-formed XML: {error.msg}") from error
    if root.tag not in {"Reviews", "sentences"}:
        raise SentilogError(
            f"{name}:{root.sourceline}: not SemEval XML: "
            f"the root is <{root.tag}>, not <Reviews> or <sentences>"
        )
    return root


def _reviews(root: Element) -> list[Element]:
    """In the 2014 layout, each sentence is a review of its own."""
    return list(root.iter("Review" if root.tag == "Reviews" else "sentence"))


def read(root: Element, name: str, *, labels: bool = False) -> Iterator[Row]:
    annotated = next(root.iter(*OPINION_TAGS), None) is not None
    for number, element in enumerate(_reviews(root), 1):
        texts: list[str] = []
        spans: dict[Element | None, Span] = {}
        start = 0
        for sentence in element.iter("sentence"):
            texts.append(str(sentence.xpath("string(text)")))
            spans[sentence] = (start, start + len(texts[-1]))
            start += len(texts[-1]) + 1
        review = Review(
            " ".join(texts),
            id=element.get("rid") or element.get("id") or str(number),
            sentences=tuple(spans.values()),
        )
        given = (
            (
                f"{name}:{one.sourceline}",
                partial(_aspect, one, review.text, spans.get(next(one.iterancestors("sentence"), None))),
                one.get("polarity"),
            )
            for one in element.iter(*OPINION_TAGS)
        )
        yield with_aspects(review, given, labels=labels) if annotated else Row(review)


def _aspect(opinion: Element, text: str, sentence: Span | None) -> Aspect:
    target = opinion.get("target") or opinion.get("term")
    aspect = Aspect(category=opinion.get("category"), sentence=sentence)
    if target is None or target == "NULL":
        return aspect
    offset = opinion.get("from") or opinion.get("target_from") or ""
    start = (sentence or (0, 0))[0] + int(offset) if offset.isdecimal() else None
    return located(replace(aspect, target=target, start=start), text)


def write(root: Element, analyses: Iterable[Analysis], stream: IO[bytes]) -> None:
    """The same document with each polarity filled in, or removed where there is no verdict."""
    for element, analysis in zip(_reviews(root), analyses, strict=True):
        opinions = list(element.iter(*OPINION_TAGS))
        if not opinions:
            opinions = _add_found(element, analysis, terms=root.tag == "sentences")
        polarities = [verdict.polarity for verdict in analysis.aspects] or [None] * len(opinions)
        for opinion, polarity in zip(opinions, polarities, strict=True):
            if polarity:
                opinion.set("polarity", polarity)
            elif "polarity" in opinion.attrib:
                del opinion.attrib["polarity"]
    if not written_here(root):
        root.addprevious(etree.Comment(SIGNATURE))
    root.getroottree().write(stream, encoding="UTF-8", xml_declaration=True)
    stream.write(b"\n")


def written_here(root: Element) -> bool:
    return any(node.text == SIGNATURE for node in root.itersiblings(preceding=True))


def _add_found(review: Element, analysis: Analysis, *, terms: bool) -> list[Element]:
    """New elements for the aspects that the rules found, in the verdicts' order."""
    added, start = [], 0
    for sentence in review.iter("sentence"):
        end = start + len(str(sentence.xpath("string(text)")))
        for verdict in (v for v in analysis.aspects if start <= v.sentence[0] <= end):
            offsets = {
                "from": str((verdict.start or start) - start),
                "to": str((verdict.end or start) - start),
            }
            category = {"category": verdict.category} if verdict.category else {}
            if not terms:
                names = "Opinions", "Opinion"
                values = {"target": verdict.target or "NULL"} | category | offsets
            elif verdict.target:
                names, values = ("aspectTerms", "aspectTerm"), {"term": verdict.target} | offsets
            else:
                names, values = ("aspectCategories", "aspectCategory"), category
            parent = sentence.find(names[0])
            if parent is None:
                parent = etree.SubElement(sentence, names[0])
            added.append(etree.SubElement(parent, names[1], values))
        start = end + 1
    return added
