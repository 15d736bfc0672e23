"""The reply for what a call returned. Anything over `limit` characters is too big to be right."""

from __future__ import annotations

from numbers import Real
from typing import Any

from .channel import line_of

_PLAIN_COLLECTIONS = (set, list, frozenset, tuple)


def number_reply(value: Any) -> str:
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Real)):
        return _unusable(value)
    if value < -2 ** 31 or not value < 2 ** 31:
        return line_of("unusable", "an enormous number")
    return f"number {int(value)}" if value == int(value) else _unusable(value)


def text_reply(value: object, identity: str, limit: int) -> str:
    if not isinstance(value, str):
        return _unusable(value)
    if len(value) > limit:
        return line_of("unusable", f"an enormous string of {len(value)} characters")
    if value.isprintable():
        return f"text {identity} " + value.replace("%", "%25").replace(" ", "%20")
    return line_of("text", identity, value)


def items_reply(value: Any, identity: str, limit: int) -> str:
    if type(value) in _PLAIN_COLLECTIONS and len(value) <= limit:
        try:
            letters = "".join(value)
        except TypeError:
            letters = ""
        if letters.isalpha() and len(letters) + len(value) <= limit:
            return f"items {identity} " + " ".join(value)
    if not hasattr(value, "__iter__") and not hasattr(value, "__getitem__"):
        return _unusable(value)
    items = []
    for item in value:
        items.append(str(item))
        limit -= len(items[-1]) + 1
        if limit < 0:
            return line_of("unusable", "an enormous or endless collection")
    return line_of("items", identity, *items)


def words_reply(value: object, identity: str, limit: int) -> str:
    """A string is a collection of letters, but none of words."""
    return _unusable(value) if isinstance(value, str) else items_reply(value, identity, limit)


def _unusable(value: object) -> str:
    if value is None or isinstance(value, (bool, float)):
        return line_of("unusable", value)
    kind = "method" if callable(value) else type(value).__name__
    return line_of("unusable", f"{'an' if kind[:1].lower() in 'aeiou' else 'a'} {kind}")
