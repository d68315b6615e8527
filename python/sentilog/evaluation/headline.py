"""`make eval`: the accuracy tables."""

from collections.abc import Iterator, Sequence

from sentilog.corpora.files import CORPORA, load
from sentilog.corpora.manifest import MissingCorpusError, fetch
from sentilog.evaluation import extraction, metrics, scoring
from sentilog.evaluation.editions import Analyzers, Edition
from sentilog.formats.reading import open_input
from sentilog.system import paths
from sentilog.system.terminal import percent, table

EDITIONS = ("restaurants-2016", "restaurants-2015", "laptops-2016", "laptops-2015")
# The shipped models have learnt from 2016's training files, which hold all of 2015's test files.
SHIPPED_TESTS = ("restaurants-2016", "laptops-2016", "mams")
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
    yield from map(_edition_table, editions)
    if editions:
        yield _pooled_table(editions)
    if shipped := list(filter(present, SHIPPED_TESTS)):
        yield _shipped_table(shipped, analyzers)
    if present("restaurants-2016") and present("aste"):
        yield _extraction_table(analyzers)
    with open_input(str(paths.SAMPLES / "restaurants.jsonl")) as sample:
        scored = scoring.score(analyzers("restaurant"), sample.labelled())
    title = "Our own sample: model-written and model-labelled, a check of the set-up and no benchmark"
    yield table(title, ["", *scoring.HEADER], [["restaurants", *scoring.figures(scored)]])
    yield "`make paper` runs the two papers' longer experiments."


def _files(name: str) -> list[str]:
    corpus = CORPORA[name]
    return [*corpus.train[: name in EDITIONS], str(corpus.test)]


def _missing() -> Iterator[tuple[str, str]]:
    for file in dict.fromkeys(file for name in (*EDITIONS, *SHIPPED_TESTS, "aste") for file in _files(name)):
        try:
            fetch(file)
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
    title = (
        f"SemEval {edition.name}: all {len(gold)} test opinions; SVMs fitted on this edition's training file"
    )
    return table(title, ["", *scoring.HEADER[1:]], rows)


def _pooled_table(editions: Sequence[Edition]) -> str:
    gold = [polarity for edition in editions for polarity in edition.gold]
    right = {
        name: metrics.accuracy(gold, [answer for edition in editions for answer in edition.ours[name]]) or 0
        for name in ("Hybrid", "SVM alone", "Encoder alone")
    }
    gain = right["Hybrid"] - max(right["SVM alone"], right["Encoder alone"])
    rows = [
        *([name, f"{100 * share:.2f}"] for name, share in right.items()),
        ["Hybrid less the better", f"{100 * gain:+.2f}"],
    ]
    return table(f"Pooled over those {len(gold)} opinions", ["", "accuracy"], rows)


def _shipped_table(names: Sequence[str], analyzers: Analyzers) -> str:
    runs = {}
    for name in names:
        analyzer, items = analyzers(CORPORA[name].domain), load(str(CORPORA[name].test))
        runs[name] = scoring.score(analyzer, items)
        if name in EDITIONS:
            runs[f"{name}, categories withheld"] = scoring.score(
                analyzer, [*map(scoring.without_categories, items)]
            )
    rows = ([name, *scoring.figures(scored), scoring.calibration(scored)] for name, scored in runs.items())
    return table(
        "The shipped models, as `classify` runs them",
        ["", *scoring.HEADER, "calibration error"],
        rows,
    )


def _extraction_table(analyzers: Analyzers) -> str:
    analyzer = analyzers("restaurant")
    found = extraction.finding_f1(analyzer, load(str(CORPORA["restaurants-2016"].test)))
    opinions = extraction.opinion_f1(scoring.score(analyzer, load(str(CORPORA["aste"].test))))
    rows = [[f"{name}, from raw text", percent(score)] for name, score in found.items()]
    rows.append(["opinion words in the evidence, by overlap with ASTE's", percent(opinions)])
    return table("Finding aspects and opinions: SemEval restaurants-2016 test", ["", "F1"], rows)
