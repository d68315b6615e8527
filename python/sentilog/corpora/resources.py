"""The outside resources. Each is fetched when it is first needed, with its licence shown."""

import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any

from sentilog.corpora.manifest import sources


@cache
def licensed(path: str) -> Path:
    source = sources()[path]
    print(f"Using {path}. Licence: {source.licence}. By {source.credit}.", file=sys.stderr)
    return source.fetch()


@cache
def nltk_corpus(name: str) -> Any:
    """NLTK's own downloader refuses a proxy. It reads only what no other account can write to."""
    import nltk

    archive = licensed(f"nltk_data/corpora/{name}.zip")
    for path in (archive, *archive.parents[:2]):
        if (mode := path.stat().st_mode) & 0o022:
            path.chmod(mode & ~0o022)
    nltk.data.path.insert(0, str(archive.parents[1]))
    corpus = getattr(nltk.corpus, name)
    with warnings.catch_warnings(action="ignore"):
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
