"""python -m recipes.constructions: writes docs/constructions.md from the named rules and their examples."""

from collections.abc import Iterator
from itertools import groupby

from sentilog.annotate.annotator import Annotator
from sentilog.annotate.syntax.parser import Parser
from sentilog.authoring import examples
from sentilog.engine import contents
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.sources import stack
from sentilog.system import paths

PAGE = paths.ROOT / "docs" / "constructions.md"
OPENING = """# The constructions that the rules know

Each row is a named rule, an example from its file, and the line that it adds to the proof.
The target is in brackets. Where the rules leave an aspect undecided, the SVM settles it.
`make constructions` writes this page from `rules/english/`.
"""


def page() -> str:
    return "\n".join([OPENING, *_sections()])


def _sections() -> Iterator[str]:
    knowledge = Knowledge(stack())
    shown = [one for one in contents.examples(knowledge) if one.values("by")]
    outcomes = examples.run(knowledge, Annotator(Parser(cached=True)), shown)
    for file, rules in groupby(contents.named_rules(knowledge), lambda rule: rule[1].file):
        about = " ".join(line[2:] for line in file.text.partition("\n\n")[0].splitlines())
        yield f"## {file.name.removeprefix('english/')}\n\n{about}\n"
        yield "| Rule | Example | Verdict | Because |\n| --- | --- | --- | --- |"
        for name, _ in rules:
            outcome = next(one for one in outcomes if name in one.example.values("by"))
            says = next(step.says for step in outcome.steps if step.rule == name)
            asked = "".join(f"*{question}* " for question in outcome.example.values("question"))
            text = outcome.example.text.replace("\n", " / ").replace("[", "\\[").replace("]", "\\]")
            yield f"| `{name}` | {asked}{text} | {outcome.example.expected} | {says} |"
        yield ""


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
