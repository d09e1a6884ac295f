"""Comparing names as people see them."""

import re
import unicodedata
from itertools import combinations

# Unicode counts these as letters or symbols, but they draw nothing.
BLANKS = "\u115f\u1160\u2800\u303f\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"

_GAPS = re.compile(f"[\\s_\\-\u2010-\u2015{BLANKS}]+")


def fold(text: str) -> str:
    """Drop case, accents and width. `players.name_key` stores the result, so never change this."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Cf"))


def phrase(text: str) -> str:
    """Folded, with one space between words."""
    return _GAPS.sub(" ", fold(text)).strip()


def holds_any(name: str, phrases: frozenset[str]) -> bool:
    """Whether a name holds a phrase as whole words, so that `ass` still lets `Cassandra` in."""
    text = phrase(name)
    kinds = [None, *map(_kind, text), None]
    edges = [n for n in range(len(text) + 1) if not kinds[n] or kinds[n] != kinds[n + 1]]
    return any(text[start:end] in phrases for start, end in combinations(edges, 2))


def _kind(character: str) -> str | None:
    """A word is a run of letters, or of digits. Chinese has no spaces, so each sign is a word."""
    if unicodedata.name(character, "").startswith("CJK"):
        return None
    return {"L": "letter", "M": "letter", "N": "digit"}.get(unicodedata.category(character)[0])
