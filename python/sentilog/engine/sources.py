"""Finds the rule files and stacks them in layers: the strategy, `general`, the pack, the user's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sentilog.engine.bridge import quote, request
from sentilog.engine.problems import Problem, RuleError, guess
from sentilog.system import paths
from sentilog.system.errors import SentilogError

STRATEGIES = {
    "english": "english/strategy",
    "ontology-paper": "papers/ontology.pl",
    "common-sense-paper": "papers/common_sense.pl",
}
LARGEST_FILE = 20_000_000  # bytes
DEEPEST = 500  # brackets within brackets
_BRACKETS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_TOKEN = re.compile(
    r"""[][(){}]|0'(?:\\.|.)|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|%.*|/\*(?s:.*?)(?:\*/|\Z)"""
)
NOT_PACKS = {"english", "papers"}


@dataclass(frozen=True)
class RuleFile:
    """`name` is for proofs and holds no absolute path; `shown` is for messages, as the user wrote it."""

    name: str
    shown: str
    text: str


EVERY_CANDIDATE = RuleFile("", "", "every_candidate.")  # so that an author sees what is left out, and why


@dataclass(frozen=True)
class Stack:
    """What a knowledge base is built from. The last layer, and any pack not shipped, is the user's own."""

    domain: str
    packs: tuple[Path, ...]
    layers: tuple[tuple[RuleFile, ...], ...]
    own_layers: tuple[int, ...] = ()

    def adding(self, file: RuleFile) -> "Stack":
        return replace(self, layers=(*self.layers[:-1], (*self.layers[-1], file)))


def stack(
    domain: str = "general",
    rules: Sequence[Path] = (),
    strategy: str = "english",
    root: Path = paths.RULES,
) -> Stack:
    packs: dict[Path, tuple[RuleFile, ...]] = {}

    def add_pack(folder: Path, waiting: tuple[Path, ...]) -> None:
        if folder.resolve() not in packs:
            files = files_at(folder, root)
            add_parents(files, folder.resolve().parent, (*waiting, folder.resolve()))
            packs[folder.resolve()] = tuple(files)

    def add_parents(files: list[RuleFile], beside: Path, waiting: tuple[Path, ...]) -> None:
        for file in files:
            for name, line in request(f"parents({quote(file.text)})") if "extends" in file.text else ():
                parent = find_pack(name, root, beside)
                if parent is None:
                    raise RuleError([Problem(file.shown, line, _unknown(name, root))])
                if parent.resolve() in waiting:
                    raise RuleError([Problem(file.shown, line, f"`{name}` ends up extending itself.")])
                add_pack(parent, waiting)

    pack = find_pack(domain, root)
    if pack is None:
        raise SentilogError(_unknown(domain, root))
    add_pack(root / "general", ())
    add_pack(pack, ())
    own: dict[str, RuleFile] = {}
    for path in rules:
        files = files_at(path, root)
        add_parents(files, path.resolve().parent, ())
        own |= {file.text: file for file in files}
    layers = (tuple(_strategy_files(strategy, root)), *packs.values(), tuple(own.values()))
    theirs = [layer for layer, folder in enumerate(packs, 1) if folder.parent != root.resolve()]
    return Stack(pack.resolve().name, tuple(packs), layers, (*theirs, len(layers) - 1))


def _unknown(name: str, root: Path) -> str:
    known = shipped_packs(root)
    return f"unknown domain `{name}`.{guess(name, known)} Give a folder, or one of: {', '.join(known)}."


def shipped_packs(root: Path = paths.RULES) -> list[str]:
    return sorted({file.parent.name for file in root.glob("*/*.pl")} - NOT_PACKS)


def find_pack(name: str, root: Path, beside: Path | None = None) -> Path | None:
    """A shipped pack by its name, or else a folder, taken from `beside` if that is given."""
    if name.lower() in shipped_packs(root):
        return root / name.lower()
    folder = (beside or Path()) / name
    return folder if folder.is_dir() else None


def _strategy_files(strategy: str, root: Path) -> list[RuleFile]:
    """Every strategy has the grammar in english/ at hand."""
    if strategy not in STRATEGIES:
        raise SentilogError(f"unknown strategy `{strategy}`. Choose from: {', '.join(STRATEGIES)}.")
    grammar = [_read(file, root, root) for file in sorted((root / "english").glob("*.pl"))]
    return grammar + files_at(root / STRATEGIES[strategy], root)


def files_at(path: Path, root: Path) -> list[RuleFile]:
    """The file, or every .pl file in and below the folder."""
    if not path.is_dir():
        return [_read(path, path.resolve().parent, root)]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() == ".pl" and not any(p[0] == "." for p in file.relative_to(path).parts)
    )
    if not files:
        raise SentilogError(f"{path}: this folder holds no .pl file.")
    for file in files:
        check_inside(file, path)
    return [_read(file, path.resolve().parent, root) for file in files]


def check_inside(file: Path, pack: Path) -> None:
    """A link could show a line of any file in an error, and a pipe could keep the run waiting."""
    if not (file.is_file() and file.resolve().is_relative_to(pack.resolve())):
        raise SentilogError(f"{file}: this is no regular file inside {pack}. Put a copy of it there.")


def _checked_depth(text: str, shown: str) -> str:
    """Prolog's own reader would overflow the stack."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth = max(0, depth + _BRACKETS.get(token[0], 0))
        if depth > DEEPEST:
            line = text.count("\n", 0, token.start()) + 1
            raise SentilogError(f"{shown}:{line}: more than the limit of {DEEPEST} brackets are open here.")
    return text


def _read(path: Path, base: Path, root: Path) -> RuleFile:
    whole = path.parent.resolve() / path.name
    if whole.is_relative_to(root.resolve()):
        name = whole.relative_to(root.resolve()).as_posix()
        shown = f"rules/{name}"
    else:
        name = whole.relative_to(base).as_posix() if whole.is_relative_to(base) else path.name
        shown = str(path)
    try:
        if path.exists() and not path.is_file():
            raise SentilogError(f"{shown}: this is no regular file.")
        if path.stat().st_size > LARGEST_FILE:
            raise SentilogError(f"{shown}: a rule file may have at most {LARGEST_FILE:,} bytes.")
        return RuleFile(name, shown, _checked_depth(path.read_text(encoding="utf-8-sig"), shown))
    except OSError as error:
        raise SentilogError(f"{shown}: cannot read it: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SentilogError(f"{shown}:{line}: this is not UTF-8. Save the file as UTF-8.") from error
