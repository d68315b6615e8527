"""`make eval`: the accuracy tables."""

from collections.abc import Iterator, Sequence

from sentilog.corpora.files import CORPORA, load, load_test
from sentilog.corpora.manifest import MissingCorpusError
from sentilog.evaluation import extraction, metrics, scoring, topics
from sentilog.evaluation.editions import Analyzers, Edition
from sentilog.formats.reading import open_input
from sentilog.system import paths
from sentilog.system.terminal import percent, table

EDITIONS = ("restaurants-2016", "restaurants-2015", "laptops-2016", "laptops-2015")
GIVEN = (*EDITIONS, "mams")
RAW = {
    "feedback": ("Real feedback, model-labelled", (extraction.OVERLAP, extraction.POLARITIES)),
    "beauty": ("DMASTE beauty, a domain never learnt", (extraction.TARGET,)),
    "flights": ("Flights", (extraction.TARGET,)),
    "restaurants-2016": (
        "SemEval restaurants-2016",
        (extraction.TARGET, extraction.CATEGORY, extraction.POLAR_TARGET),
    ),
}
SUPPLY = (
    "To supply them, put the files under the same names in a folder and set SENTILOG_MIRROR to it.\n"
    "corpora/manifest.tsv lists each one's URL, hash and licence.\n"
)


def report(analyzers: Analyzers, kind: type[Edition]) -> Iterator[str]:
    missing = dict(_missing())
    if missing:
        yield "\n".join(["These corpora are missing:", *(f"  {why}" for why in missing.values()), SUPPLY])

    def present(name: str) -> bool:
        return not missing.keys() & set(_files(name))

    editions = [kind.of(name, analyzers) for name in EDITIONS if present(name)]
    if raw := list(filter(present, RAW)):
        yield _raw_table(raw, editions, analyzers)
    if shipped := list(filter(present, GIVEN)):
        yield _shipped_table(shipped, analyzers)
    yield from map(_edition_table, editions)
    if editions:
        yield _pooled_table(editions)
    if present("aste"):
        opinions = extraction.opinion_f1(scoring.score(analyzers("restaurant"), load_test("aste")))
        yield f"Opinion words in the evidence, by overlap with ASTE's: F1 {percent(opinions)}.\n"
    yield from topics.headline(analyzers)
    with open_input(str(paths.SAMPLES / "restaurants.jsonl")) as sample:
        scored = scoring.score(analyzers("restaurant"), [row.labelled() for row in sample.rows()])
    title = "Our own sample: model-written and model-labelled, a check of the set-up and no benchmark"
    yield table(title, ["", *scoring.HEADER], [["restaurants", *scoring.figures(scored)]])
    yield "`make paper` runs the two papers' longer experiments."


def _files(name: str) -> list[str]:
    corpus = CORPORA[name]
    return [*corpus.train[: name in EDITIONS], str(corpus.test)]


def _missing() -> Iterator[tuple[str, str]]:
    for file in dict.fromkeys(file for name in (*RAW, *GIVEN, "aste") for file in _files(name)):
        try:
            load(file)
        except MissingCorpusError as error:
            yield file, str(error)


def _edition_table(edition: Edition) -> str:
    gold, ours = edition.gold, dict(edition.ours)
    by_rules = ours.pop("Rules")
    systems = {name: (answers, by_rules if name == "Hybrid" else None) for name, answers in ours.items()}
    rows = (
        [
            name,
            percent(metrics.accuracy(gold, answers)),
            metrics.interval(gold, answers),
            percent(metrics.macro_f1(gold, answers)),
            *(map(percent, metrics.decided(gold, rules)) if rules else ("", "")),
        ]
        for name, (answers, rules) in (systems | edition.compared()).items()
    )
    title = f"SemEval {edition.name}: all {len(gold)} test opinions; after `train` on its training file"
    return table(title, ["", *scoring.HEADER[1:]], rows)


def _pooled_table(editions: Sequence[Edition]) -> str:
    gold = [polarity for edition in editions for polarity in edition.gold]
    right = {
        name: metrics.accuracy(gold, [answer for edition in editions for answer in edition.ours[name]]) or 0
        for name in ("Hybrid", "SVM alone", "Reader alone")
    }
    gain = right["Hybrid"] - max(right["SVM alone"], right["Reader alone"])
    rows = [
        *([name, f"{100 * share:.2f}"] for name, share in right.items()),
        ["Hybrid less the better", f"{100 * gain:+.2f}"],
    ]
    return table(f"Pooled over those {len(gold)} opinions", ["", "accuracy"], rows)


def _shipped_table(names: Sequence[str], analyzers: Analyzers) -> str:
    runs = {}
    for name in names:
        analyzer, items = analyzers(CORPORA[name].domain), load_test(name)
        runs[name] = scoring.score(analyzer, items)
        if name in EDITIONS:
            runs[f"{name}, categories withheld"] = scoring.score(
                analyzer, [*map(scoring.without_categories, items)]
            )
    rows = ([name, *scoring.figures(scored), scoring.calibration(scored)] for name, scored in runs.items())
    return table(
        "Given aspects: the shipped models, as `classify` runs them",
        ["", *scoring.HEADER, "calibration error"],
        rows,
    )


def _raw_table(names: Sequence[str], editions: Sequence[Edition], analyzers: Analyzers) -> str:
    runs = [(name, "", analyzers(CORPORA[name].domain)) for name in names]
    runs += [(one.name, ", after `train`", one.trained) for one in editions if one.name in names]
    rows = []
    for name, how, analyzer in runs:
        (title, wanted), found = RAW[name], extraction.measures(extraction.compare(analyzer, load_test(name)))
        rows += [
            [
                f"{title}{how}: {m}",
                found[m].gold,
                *map(percent, (found[m].precision, found[m].recall, found[m].f1)),
            ]
            for m in wanted
        ]
    return table("Finding opinions in raw text", ["", "labelled", "precision", "recall", "F1"], rows)
