"""Finds the other version of the rules for `diff`: at a path, or at a git revision."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sentilog.analyzer import with_topics
from sentilog.engine.sources import Stack, stack
from sentilog.formats.opening import format_of
from sentilog.formats.topics import KINDS
from sentilog.system import paths
from sentilog.system.errors import SentilogError


def other_version(
    domain: str, rules: Sequence[Path], strategy: str, topics: Path | None, against: str | None
) -> tuple[str, Stack]:
    """Its name for a heading, and its files. It has the same topics, unless those are what is compared."""
    if against and format_of(against) in KINDS:
        return against, with_topics(stack(domain, rules, strategy), against)
    if topics and not (against or rules):
        return f"the rules without {topics}", stack(domain, (), strategy)
    name, other = _other_rules(domain, rules, strategy, against)
    return name, with_topics(other, topics)


def _other_rules(domain: str, rules: Sequence[Path], strategy: str, against: str | None) -> tuple[str, Stack]:
    if against is None and rules:
        return "the rules without " + ", ".join(map(str, rules)), stack(domain, (), strategy)
    if against is None or not Path(against).exists():
        return against or "the last commit", _at_revision(domain, rules, strategy, against or "HEAD")
    path = Path(against)
    if (path / "english").is_dir() and (path / "general").is_dir():
        return against, stack(domain, rules, strategy, root=path)
    if path.is_dir() and not rules:
        return against, stack(against, (), strategy)
    return against, stack(domain, [path], strategy)


def _at_revision(domain: str, rules: Sequence[Path], strategy: str, revision: str) -> Stack:
    packs = [pack for pack in stack(domain, (), strategy).packs if pack.parent != paths.RULES]
    own = [*(path.resolve() for path in rules), *packs]
    anchor = own[0] if own else paths.RULES
    top = _git(anchor if anchor.is_dir() else anchor.parent, "rev-parse", "--show-toplevel")
    if top is None or (paths.INSTALLED and not own):
        raise SentilogError(
            f"{anchor}: not under git, so it has no {revision}. Give --rules, or --against PATH."
        )
    repository = Path(top.decode().strip())
    commit = _git(repository, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        raise SentilogError(f"{revision}: neither a path nor a revision of {repository}.")

    with tempfile.TemporaryDirectory() as folder:

        def checked_out(path: Path) -> Path:
            if not path.is_relative_to(repository) or (paths.INSTALLED and path == paths.RULES):
                return path
            names = _git(
                repository,
                "ls-tree",
                "-rz",
                "--name-only",
                commit.decode().strip(),
                "--",
                str(path),
            )
            for name in (names or b"").decode().split("\0"):
                if name.lower().endswith(".pl") and ".." not in Path(name).parts:
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                    text = _git(repository, "cat-file", "blob", f"{commit.decode().strip()}:{name}")
                    Path(folder, name).write_bytes(text or b"")
            return Path(folder, path.relative_to(repository))

        old_packs = [pack for pack in map(checked_out, packs) if pack.exists()]
        old_domain = str(old_packs[-1]) if old_packs else "general" if packs else domain
        old_rules = [path for path in map(checked_out, own[: len(rules)]) if path.exists()]
        return stack(old_domain, old_rules, strategy, root=checked_out(paths.RULES))


def _git(folder: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True, check=False)
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout
