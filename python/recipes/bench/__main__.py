"""Each system runs in a process of its own, so that its peak memory is its own. Start-up is left out.

Other work on the machine can only slow a run, so the systems take turns and each one's fastest counts.
"""

import tempfile
from pathlib import Path

import click

from recipes.bench import bert, ours, work
from recipes.bench.timing import Timing, apart, processor
from sentilog.system.terminal import table

GIVEN = "given aspects"
PUBLISHED = (
    "Accuracy, as published by Xu et al. (NAACL 2019): a BERT-base tagger, trained further on reviews,\n"
    "finds the targets of SemEval-2016 restaurants at an F1 of 78.0. `make eval` prints sentilog's."
)


def _turn(one: work.Work, folder: Path) -> dict[str, Timing]:
    return {
        "classify": apart(ours.classify, one),
        "topics": apart(ours.classify, one, True),
        "int8": apart(bert.in_int8, one, folder),
        "torch": apart(bert.in_torch, one),
    }


def _rates(name: str, one: work.Work, timings: dict[str, Timing]) -> list[str]:
    count, own = len(one.sentences or one.pairs), timings["classify"]
    others = (
        f"{count / timings[n].seconds:.1f} ({timings[n].seconds / own.seconds:.1f}x)"
        for n in ("torch", "int8")
    )
    with_topics = f"{timings['topics'].seconds / own.seconds - 1:+.0%}"
    return [
        name,
        str(count),
        f"{count / own.seconds:.0f}",
        *others,
        f"{count / own.stages['read']:.0f}",
        with_topics,
    ]


@click.command()
@click.option("--turns", default=2, help="How often each system runs.")
def main(turns: int) -> None:
    works = apart(work.raw) | {GIVEN: work.given()}
    with tempfile.TemporaryDirectory() as folder:
        apart(bert.export, Path(folder))
        rounds = [{name: _turn(one, Path(folder)) for name, one in works.items()} for _ in range(turns)]
    best = {
        name: {
            system: min((each[name][system] for each in rounds), key=lambda t: t.seconds)
            for system in systems
        }
        for name, systems in rounds[0].items()
    }
    header = ["", "number", "classify", "BERT, PyTorch", "BERT, int8", "reader alone", "time with --topics"]
    rows = (_rates(name, works[name], timings) for name, timings in best.items())
    print(table(f"Sentences, or given aspects, per CPU second on one core of: {processor()}", header, rows))
    shares = (
        [name, *(f"{t['classify'].stages[stage] / t['classify'].seconds:.0%}" for stage in ours.STAGES)]
        + [f"{t[system].megabytes:.0f}" for system in ("classify", "torch", "int8")]
        for name, t in best.items()
    )
    header = ["", *ours.STAGES.values(), "classify MB", "PyTorch MB", "int8 MB"]
    print(table("Where the time of `classify` goes, and peak memory", header, shares))
    print(PUBLISHED)


if __name__ == "__main__":
    main()
