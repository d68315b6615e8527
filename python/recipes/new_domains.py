"""python -m recipes.new_domains: what `sentilog learn` adds to `general`, on two reserved domains."""

import tempfile
from pathlib import Path

import click

from sentilog.analyzer import Analyzer
from sentilog.authoring.learn.pack import learn_pack
from sentilog.corpora.files import load
from sentilog.evaluation import extraction, metrics, scoring
from sentilog.formats.given import Row
from sentilog.formats.writing import write_folder
from sentilog.records import Review
from sentilog.system.terminal import percent, table


@click.command()
@click.option("--on", type=click.Choice(["test", "train"]), default="test", help="The file to score on.")
def main(on: str) -> None:
    rows = []
    for domain in ("beauty", "home"):
        text = [Row(Review(item.review.text)) for item in load(f"dmaste/{domain}-train.txt")]
        scored_on = load(f"dmaste/{domain}-{on}.txt")
        with tempfile.TemporaryDirectory() as folder:
            write_folder(Path(folder, domain), learn_pack(domain, text, None, None, print))
            for name, pack in {"general": "general", "learnt": str(Path(folder, domain))}.items():
                analyzer = Analyzer(pack, cache=True)
                scored = scoring.score(analyzer, scored_on)
                known = metrics.share(one.verdict.concept for one in scored if one.verdict.target)
                found = extraction.measures(extraction.compare(analyzer, scored_on))[extraction.TARGET].f1
                rows.append(
                    [f"{domain}, {name}", percent(known), percent(found), *scoring.figures(scored)[-2:]]
                )
    print(table(f"DMASTE {on}", ["", "targets with a concept", "target F1", *scoring.HEADER[-2:]], rows))


if __name__ == "__main__":
    main()
