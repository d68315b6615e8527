"""A folder as stanza's own downloads are laid out, so that one loader serves every model."""

import json
from pathlib import Path

PACKAGE = "compact"
PROCESSORS = ("tokenize", "pos", "lemma", "depparse")


def part(folder: Path, name: str) -> Path:
    return folder / "en" / name / f"{PACKAGE}.pt"


def prepare(folder: Path) -> None:
    vectors = {"dependencies": [{"model": "pretrain", "package": PACKAGE}]}
    english: dict[str, object] = {"packages": {"default": dict.fromkeys(PROCESSORS, PACKAGE)}}
    for name in (*PROCESSORS, "pretrain"):
        part(folder, name).parent.mkdir(parents=True, exist_ok=True)
        english[name] = {PACKAGE: vectors if name in {"pos", "depparse"} else {}}
    resources = {"en": {"lang_name": "English"} | english}
    (folder / "resources.json").write_text(json.dumps(resources, indent=2) + "\n")
