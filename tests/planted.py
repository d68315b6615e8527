"""Results with known effects: refunds cost two stars, login breaks in July, and the South is rude."""

import random
from datetime import date, timedelta

from conftest import write
from sentilog import Analysis, Evidence, Step, Verdict
from sentilog.formats.results import to_line

CHANGE = date(2025, 7, 2)
SAYINGS = {
    "Refunds": ("refund", "was not paid"),
    "Login": ("login", "never works"),
    "Rude staff": ("clerk", "was rude"),
    "Packaging": ("box", "was dented"),
    "Overall": ("shop", "is awful"),
    "Fresh food": ("fruit", "was fresh"),
}
HOSTILE = "=1+1 \U0001f600 </script><img src=x onerror=alert(1)>"


def stars(said):
    return {"stars": 5 - 2 * ("Refunds" in said) - ("Rude staff" in said)}


def planted(name, count=900, seed=0, rating=stars, packaging=0.3):
    rng, lines = random.Random(seed), []
    for number in range(count):
        day, branch = date(2025, 1, 1) + timedelta(rng.randrange(365)), rng.choice(["North", "South", "East"])
        chances = [
            0.15,
            0.3 if day >= CHANGE else 0.03,
            0.3 if branch == "South" else 0.05,
            packaging,
            0.5,
            0.4,
        ]
        said = [topic for topic, chance in zip(SAYINGS, chances, strict=True) if rng.random() < chance]
        text, aspects = f"{HOSTILE if number % 100 == 0 else 'Hello'} number{number}x.", []
        for topic in said:
            aspects.append(verdict(topic, len(text) + 1))
            text += " The {} {}.".format(*SAYINGS[topic])
        meta = {"date": day.isoformat(), "branch": branch} | rating(said)
        lines.append(to_line(Analysis(f"r{number}", text, "general", meta=meta, aspects=tuple(aspects))))
    return write(name, b"".join(lines))


def verdict(topic, start):
    (target, words), polarity = SAYINGS[topic], "positive" if topic == "Fresh food" else "negative"
    end = start + len(f"The {target} {words}")
    proof = (Step("axiom", f"{words} is {polarity}", "mine.pl", 7),)
    evidence = (Evidence(words, end - len(words), end, polarity, proof, words),)
    place = target, start + 4, start + 4 + len(target), (start, end + 1), target, ("service", target), None
    return Verdict(*place, polarity, "rules", None, None, evidence, (start, end), "rules", topic, "model")
