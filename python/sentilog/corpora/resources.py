"""The outside resources. Each is fetched when it is first needed, with its licence shown."""

import os
import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any

from sentilog.corpora.manifest import MissingCorpusError, sources
from sentilog.system import paths

NLTK_LICENCES = {
    "wordnet": "WordNet 3.0 licence (Princeton University)",
    "sentiwordnet": "CC BY-SA (Baccianella, Esuli and Sebastiani, 2010)",
}


@cache
def licensed(path: str) -> Path:
    source = sources()[path]
    print(f"Using {path}. Licence: {source.licence}. By {source.credit}.", file=sys.stderr)
    return source.fetch()


@cache
def nltk_corpus(name: str) -> Any:
    """From NLTK's own data folders or the mirror, or else through NLTK's downloader."""
    import nltk

    print(f"Using {name}. Licence: {NLTK_LICENCES[name]}.", file=sys.stderr)
    own, mirror = paths.download_folder() / "nltk_data", os.environ.get("SENTILOG_MIRROR")
    nltk.data.path += [str(own), *([str(Path(mirror, "nltk_data").resolve())] if mirror else [])]
    corpus = getattr(nltk.corpus, name)
    with warnings.catch_warnings(action="ignore"):
        try:
            corpus.ensure_loaded()
        except LookupError:
            if mirror or not nltk.download(name, download_dir=str(own), quiet=True):
                raise MissingCorpusError(
                    f"{name}: cannot get it. Run `python -m nltk.downloader {name}`, or set NLTK_DATA."
                ) from None
            corpus.ensure_loaded()
    return corpus


def noun_senses(word: str) -> list[Any]:
    """WordNet's synsets of exactly this noun, the commonest first."""
    return [lemma.synset() for lemma in nltk_corpus("wordnet").lemmas(word.replace(" ", "_"), "n")]


def synonyms(word: str) -> list[str]:
    """Of its commonest sense."""
    names = (
        name.lower().replace("_", " ") for sense in noun_senses(word)[:1] for name in sense.lemma_names()
    )
    return [name for name in dict.fromkeys(names) if name != word]
