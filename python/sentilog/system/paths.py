"""Where the rules, the engine and the models are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (PACKAGE / "prolog").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parents[1]

RULES = ROOT / "rules"
PROLOG = ROOT / "prolog"
MODELS = PACKAGE / "models"
MANIFEST = ROOT / "corpora" / "manifest.tsv"
LABELS = ROOT / "corpora" / "labels"
SAMPLES = ROOT / "corpora" / "samples"


def cache_folder() -> Path:
    return Path(os.environ.get("SENTILOG_CACHE") or user_cache_path("sentilog"))


def download_folder() -> Path:
    if folder := os.environ.get("SENTILOG_DOWNLOADS"):
        return Path(folder)
    return cache_folder() / "corpora" if INSTALLED else ROOT / "corpora" / "downloads"
