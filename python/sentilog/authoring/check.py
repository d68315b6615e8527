"""`sentilog check`: loads rule files, looks for mistakes in them, and runs their examples."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from sentilog.annotate.annotator import Annotator
from sentilog.annotate.syntax.parser import Parser
from sentilog.authoring import examples
from sentilog.engine import contents, sources
from sentilog.engine.knowledge import Knowledge
from sentilog.engine.problems import RuleError, guess
from sentilog.engine.sources import RuleFile
from sentilog.system import paths
from sentilog.system.terminal import printable


@dataclass(frozen=True, order=True)
class Finding:
    file: str
    line: int
    severity: str
    message: str
    details: tuple[str, ...] = ()


class Checker:
    def __init__(self, parser: str) -> None:
        self._annotator = Annotator(Parser(parser, cached=True))
        self.findings: set[Finding] = set()
        self.examples = 0

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    def check(self, domain: str | None, given: Sequence[Path], strategy: str) -> None:
        """Shipped files are checked in their own place, a pack as a domain, and the rest on top."""
        root = paths.RULES
        own = [path for path in given if not path.resolve().is_relative_to(root)]
        shipped = [path.resolve() for path in given if path not in own]
        pack = sources.find_pack(domain, root) if domain else None
        if pack and pack.parent != root:
            own = [path for path in own if path.resolve() != pack.resolve()]
            self._run(str(pack), own, strategy, [pack, *own])
        elif own or (domain and not pack):
            self._run(domain or "general", own, strategy, own)
        elif not shipped:
            shipped = [pack or root]
        parts = [(name, "english", root / name) for name in sources.shipped_packs()]
        parts += [("general", "english", root / "english")]
        # The second paper's strategy proves nothing without a generated pack, so it has no examples.
        parts += [("general", "ontology-paper", root / sources.STRATEGIES["ontology-paper"])]
        for name, its_strategy, place in parts:
            if any(place.is_relative_to(path) or path.is_relative_to(place) for path in shipped):
                self._run(name, [], its_strategy, [place])

    def _run(self, domain: str, rules: Sequence[Path], strategy: str, checked: Sequence[Path]) -> None:
        try:
            knowledge = Knowledge(sources.stack(domain, rules, strategy).adding(sources.EVERY_CANDIDATE))
        except RuleError as error:
            self.findings.update(Finding(p.file, p.line, "error", p.message) for p in error.problems)
            return
        files = {file for path in checked for file in sources.files_at(path, paths.RULES)}
        chosen = [example for example in contents.examples(knowledge) if example.place.file in files]
        outcomes = examples.run(knowledge, self._annotator, chosen)
        self.examples += len(outcomes)
        self.findings.update(
            _unknown_rules(knowledge, chosen),
            _lints(knowledge, files),
            _failures(outcomes),
            _unexercised(knowledge, files, outcomes),
        )

    def as_text(self) -> Iterator[str]:
        for finding in sorted(self.findings):
            severity = "" if finding.severity == "error" else f"{finding.severity}: "
            yield printable(f"{finding.file}:{finding.line}: {severity}{finding.message}")
            yield from (printable(f"    {detail}") for detail in finding.details)
        warnings = sum(finding.severity == "warning" for finding in self.findings)
        yield f"Examples run: {self.examples}. Errors: {self.errors}. Warnings: {warnings}."

    def as_json(self) -> dict[str, Any]:
        return {
            "examples": self.examples,
            "errors": self.errors,
            "findings": [*map(asdict, sorted(self.findings))],
        }


def _lints(knowledge: Knowledge, files: set[RuleFile]) -> Iterator[Finding]:
    for lint in contents.lints(knowledge):
        (file, line), other = lint.place, lint.other
        # To override a pack below is what a rule file is for.
        if file in files and (lint.kind != "overridden" or other.file in files):
            severity = "error" if lint.kind == "tie" else "warning"
            yield Finding(file.shown, line, severity, f"{lint.message} {other.file.shown}:{other.line}.")


def _unknown_rules(knowledge: Knowledge, chosen: Sequence[contents.Example]) -> Iterator[Finding]:
    """A misspelt name in `not_by` would pass for ever."""
    known = sorted({name for name, _ in contents.named_rules(knowledge)} | contents.FACT_STEPS)
    for example in chosen:
        for name in (name for name in example.values("not_by") if name not in known):
            message = f"`{name}` is no rule that is in force.{guess(name, known)}"
            yield Finding(example.place.file.shown, example.place.line, "error", message)


def _failures(outcomes: Sequence[examples.Outcome]) -> Iterator[Finding]:
    for outcome in outcomes:
        if failures := list(outcome.failures()):
            example = outcome.example
            proved = dict.fromkeys(f"{step.says} ({step.file}:{step.line})" for step in outcome.steps)
            message = f'example "{example.text}": {"; ".join(failures)}.'
            yield Finding(example.place.file.shown, example.place.line, "error", message, tuple(proved))


def _unexercised(
    knowledge: Knowledge, files: set[RuleFile], outcomes: Sequence[examples.Outcome]
) -> Iterator[Finding]:
    used = {(step.file, step.line) for outcome in outcomes for step in outcome.steps}
    for rule, (file, line) in contents.named_rules(knowledge):
        if file in files and (file.name, line) not in used:
            yield Finding(file.shown, line, "note", f"no example exercises this clause (`{rule}`).")
