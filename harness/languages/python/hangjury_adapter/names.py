"""The names of the interface, and what may have been meant by others."""

from __future__ import annotations

from typing import Iterable

CLASS_NAME = "HangmanManager"

# The accepted spellings of each method, by its name in the protocol.
SPELLINGS = {
    "pattern": ("pattern",),
    "words": ("words",),
    "guesses-left": ("guesses_left", "guessesLeft"),
    "guesses": ("guesses",),
    "record": ("record",),
}


def folded(name: str) -> str:
    """The same for names that differ in case, underscores or a leading "get"."""
    plain = name.lower().replace("_", "")
    return plain[len("get"):] if plain.startswith("get") else plain


def nearest(wanted: str, names: Iterable[str]) -> str | None:
    """The name that is most likely a slip for `wanted`, if any is."""
    import difflib  # Slow to load, and right code never needs it.

    by_fold = {folded(name): name for name in sorted(names)}
    matches = difflib.get_close_matches(folded(wanted), by_fold, n=1, cutoff=0.8)
    return by_fold[matches[0]] if matches else None
