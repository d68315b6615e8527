"""From opinions to a table of topics that gives the same grouping when it is read back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np

from sentilog.annotate import meaning
from sentilog.formats.masking import masked
from sentilog.records import Array, Topic
from sentilog.svm.nearest import Nearest, lean
from sentilog.system.errors import SentilogError
from sentilog.topics import grouping, naming
from sentilog.topics.opinions import Opinion, Sample
from sentilog.topics.stock import OVERALL, Stock, stems, stock

FEWEST_REVIEWS = 20  # with a reason for their praise or blame
FEWEST_TOPICS = 3
FEWEST_IN_A_TOPIC, SMALLEST_SHARE = 4, 0.006
WHOLE = 0.5  # the chance from which a quote is a verdict on the whole
GIST = 1.0  # how far the gist of a quote counts in grouping, beside its own words
CORE = 0.5  # a quote further than this from its group's centre does not shape the topic
COHERENT, AGREEMENT = 0.745, 0.3
SAME_NAME, SAME_IN_BOTH = 0.8, 1.33  # the cosine of two names, and its sum with that of their quotes
USUAL = 0.2  # a name whose words this share of another topic's quotes use would do for that topic too
EXAMPLES, LONGEST_EXAMPLE = 8, 140
MOST_PARENTS, FITTING_PARENT, SAME_PARENT = 8, 0.45, 0.65


class TooFewError(SentilogError):
    """The file is too small for topics."""


@dataclass(frozen=True)
class Group:
    opinions: list[Opinion]
    vectors: Array
    name: str = OVERALL

    @property
    def reviews(self) -> int:
        return len({opinion.review for opinion in self.opinions})

    @cached_property
    def used(self) -> Counter[str]:
        return Counter(stem for opinion in self.opinions for stem in stems(opinion.quote))

    @cached_property
    def centre(self) -> Array:
        return meaning.unit(self.vectors.mean(0))

    @cached_property
    def blames(self) -> bool:
        return 2 * sum(opinion.blames for opinion in self.opinions) > len(self.opinions)

    def judges(self, proper: set[str]) -> bool:
        """Whether it is mostly about a brand or a person by name, which gives no reason."""
        return 2 * sum(opinion.target in proper for opinion in self.opinions) > len(self.opinions)

    def joined(self, other: "Group") -> "Group":
        return Group(self.opinions + other.opinions, np.vstack([self.vectors, other.vectors]), self.name)

    def only(self, chosen: Array) -> "Group":
        return replace(
            self, opinions=[self.opinions[i] for i in np.flatnonzero(chosen)], vectors=self.vectors[chosen]
        )

    def parts(self, labels: Array) -> list["Group"]:
        return [self.only(labels == label) for label in np.unique(labels)]


@dataclass(frozen=True)
class Counted:
    """Counts of reviews, as the table itself files the opinions. A parent counts those of its topics."""

    topic: Topic
    reviews: int
    praised: int
    blamed: int


def discover(
    sample: Sample, number: int | None = None, advance: Callable[[int], object] = int
) -> list[Counted]:
    everything = Group(sample.opinions, meaning.vectors_together([o.quote for o in sample.opinions], advance))
    whole = stock().whole(everything.vectors) >= WHOLE
    reasons = everything.only(~whole)
    proper = naming.proper_names([opinion.quote for opinion in sample.opinions])
    groups = _named(reasons, number, proper) if reasons.reviews >= FEWEST_REVIEWS else []
    of_brands = [group for group in groups if not number and group.judges(proper)]
    groups = [group for group in groups if number or not group.judges(proper)]
    if len(groups) < min(FEWEST_TOPICS, number or FEWEST_TOPICS):
        raise TooFewError(
            f"too few opinions for topics: {reasons.reviews} distinct reviews give a reason for their "
            f"praise or blame. Topics need at least {FEWEST_REVIEWS} such reviews, and {FEWEST_TOPICS} "
            f"things that are each said in {FEWEST_IN_A_TOPIC} of them."
        )
    topics = [_topic(group, parent) for group, parent in zip(groups, _parents(groups), strict=True)]
    overall = reduce(Group.joined, of_brands, everything.only(whole))
    topics.append(
        Topic(OVERALL, description="a verdict on the whole", examples=_examples(overall, 3 * EXAMPLES))
    )
    return _counted(topics, everything, sample.total / sample.reviews)


def _named(reasons: Group, number: int | None, proper: set[str]) -> list[Group]:
    """Praise and blame are grouped apart, since "late" and "on time" call for different things."""
    blames = np.array([opinion.blames for opinion in reasons.opinions])
    known = stock().suited([opinion.quote for opinion in reasons.opinions])
    if number:
        groups = reasons.parts(grouping.into(np.column_stack([reasons.vectors, blames]), number))
    else:
        groups = [group for side in reasons.parts(blames) for group in _groups(side, known)]
        fewest = max(FEWEST_IN_A_TOPIC, SMALLEST_SHARE * reasons.reviews)
        cores = (group.only(group.vectors @ group.centre >= CORE) for group in groups)
        groups = [core for core in cores if core.reviews >= fewest and _coherent(core, known)]
    named: list[Group] = []
    for group in sorted(groups, key=lambda group: -group.reviews):
        quotes = [opinion.quote for opinion in group.opinions]
        taken = [one.name for one in named] if number else []
        name = naming.name(quotes, group.vectors, known, blames=group.blames, proper=proper, taken=taken)
        twin = None if number else next((i for i, one in enumerate(named) if _same(one, name, group)), None)
        if twin is None:
            named.append(replace(group, name=name))
        else:
            named[twin] = named[twin].joined(group)
    return named


def _groups(side: Group, known: Stock) -> list[Group]:
    gists = known.gist(side.vectors, blames=side.blames)
    return side.parts(grouping.groups(meaning.unit(side.vectors + GIST * gists)))


def _coherent(group: Group, known: Stock) -> bool:
    """Its quotes are worded alike, or would be given the same few names. The rest is a heap of leftovers."""
    agreement = np.sort(known.votes(group.vectors, blames=group.blames))[-3:].sum()
    count, total = len(group.vectors), group.vectors.sum(0)
    between = (total @ total - count) / (count * (count - 1))  # the mean cosine of two different quotes
    return bool(np.sqrt(max(between, 0)) + AGREEMENT * agreement >= COHERENT)


def _same(first: Group, name: str, second: Group) -> bool:
    names = meaning.vector(first.name) @ meaning.vector(name)
    alike = names >= SAME_NAME or names + first.centre @ second.centre >= SAME_IN_BOTH
    alike |= all(first.used[stem] >= USUAL * len(first.opinions) for stem in stems(name))
    return first.name.casefold() == name.casefold() or bool(alike and first.blames == second.blames)


def _topic(group: Group, parent: str | None) -> Topic:
    description, *examples = _examples(group)
    return Topic(group.name, parent, description, examples=tuple(examples))


def _examples(group: Group, most: int = EXAMPLES + 1) -> tuple[str, ...]:
    """The most typical short quote of each corner of the group, the largest corner first."""
    if not group.opinions:
        return ()
    length = np.array([len(opinion.quote) for opinion in group.opinions])
    short = group.only(length <= max(LONGEST_EXAMPLE, length.min()))
    corners = short.parts(grouping.into(short.vectors, min(most, len(short.opinions) // 2 + 3)))
    corners.sort(key=lambda corner: -corner.reviews)
    typical = [
        [
            masked(corner.opinions[row].quote).replace(";", ",")
            for row in np.argsort(-(corner.vectors @ (corner.centre + group.centre)))[:3]
        ]
        for corner in corners
    ]
    if group.name == OVERALL:
        return tuple(dict.fromkeys(quotes[0] for quotes in typical))
    # An example must praise or blame without its review, since that is how it will be read.
    clear = (next((q for q in quotes if lean(q) == (-1 if group.blames else 1)), "") for quotes in typical)
    return tuple(dict.fromkeys(filter(None, clear))) or (typical[0][0],)


def _parents(groups: Sequence[Group]) -> list[str | None]:
    """The ontology's concept where it knows most targets, or else a broad theme. Like ones are merged."""

    def own(group: Group) -> str:
        concept, count = Counter(opinion.concept for opinion in group.opinions).most_common(1)[0]
        known = concept.replace("_", " ").capitalize() if concept and 2 * count > len(group.opinions) else ""
        return (
            known
            if known and meaning.vector(known) @ group.centre >= FITTING_PARENT
            else naming.theme(group.centre)
        )

    themes = [*map(own, groups)]
    ranked = Counter[str]()
    for theme, group in zip(themes, groups, strict=True):
        ranked[theme] += group.reviews
    taken, kept = {group.name.casefold() for group in groups} | {OVERALL.casefold()}, list[str]()
    for theme, _ in ranked.most_common():
        fresh = all(meaning.vector(theme) @ meaning.vector(other) < SAME_PARENT for other in kept)
        if fresh and theme.casefold() not in taken and len(kept) < MOST_PARENTS:
            kept.append(theme)
    headings = Nearest([*map(Topic, kept)])
    return [
        theme if theme in kept else headings.topic(meaning.unit(meaning.vector(theme) + group.centre))
        for theme, group in zip(themes, groups, strict=True)
    ]


def _counted(topics: list[Topic], everything: Group, scale: float) -> list[Counted]:
    """The most blamed first, and each parent before its topics."""
    nearest = Nearest(topics)
    filed = [
        (nearest.topic(vector, "negative" if one.blames else "positive"), one)
        for vector, one in zip(everything.vectors, everything.opinions, strict=True)
    ]

    def counted(topic: Topic, names: set[str]) -> Counted:
        said = {(opinion.review, opinion.blames) for name, opinion in filed if name in names}
        blamed = sum(blames for _, blames in said)
        return Counted(topic, *(round(scale * n) for n in (len(dict(said)), len(said) - blamed, blamed)))

    def ranked(some: Iterator[Counted]) -> list[Counted]:
        return sorted(
            some, key=lambda one: (one.topic.name == OVERALL, -one.blamed, -one.reviews, one.topic.name)
        )

    below = {p: {t.name for t in topics if t.parent == p} for p in (topic.parent for topic in topics) if p}
    tops = [*map(Topic, below), *(topic for topic in topics if not topic.parent)]
    return [
        one
        for top in ranked(counted(topic, below.get(topic.name, {topic.name})) for topic in tops)
        for one in (top, *ranked(counted(t, {t.name}) for t in topics if t.parent == top.topic.name))
    ]
