"""The reply for what a call returned. Anything over `limit` characters is too big to be right."""

from __future__ import annotations

from numbers import Real
from typing import Any, Callable

from .channel import line_of

_PLAIN_COLLECTIONS = (set, list, frozenset, tuple)


def reply_for(result: str) -> Callable[[Any, str, int], str]:
    """How to reply for a member whose result has this type in the rubric."""
    if "Map<" in result:
        return _entries_reply
    return _BY_TYPE.get(result, items_reply if "char" in result.lower() else _words_reply)


def _truth_reply(value: Any, identity: str, limit: int) -> str:
    return f"number {int(value)}" if value in (True, False) else _unusable(value)


def _number_reply(value: Any, identity: str, limit: int) -> str:
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Real)):
        return _unusable(value)
    if value < -2 ** 31 or not value < 2 ** 31:
        return line_of("unusable", "an enormous number")
    return f"number {int(value)}" if value == int(value) else _unusable(value)


def _text_reply(value: object, identity: str, limit: int) -> str:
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


def any_reply(value: Any, identity: str, limit: int) -> str:
    """As items, of which a single value makes one."""
    if hasattr(value, "items"):
        return _entries_reply(value, identity, limit)
    several = hasattr(value, "__iter__") and not isinstance(value, str)
    return items_reply(iter(value if several else [value]), identity, limit)


def _words_reply(value: object, identity: str, limit: int) -> str:
    """A string is a collection of letters, but none of words or numbers."""
    return _unusable(value) if isinstance(value, str) else items_reply(value, identity, limit)


def _entries_reply(value: Any, identity: str, limit: int) -> str:
    if not hasattr(value, "items"):
        return _unusable(value)
    return items_reply((f"{key}={size}" for key, size in value.items()), identity, limit)


def _unusable(value: object) -> str:
    if value is None or isinstance(value, (bool, float)):
        return line_of("unusable", value)
    kind = "method" if callable(value) else type(value).__name__
    return line_of("unusable", f"{'an' if kind[:1].lower() in 'aeiou' else 'a'} {kind}")


_BY_TYPE: dict[str, Callable[[Any, str, int], str]] = {
    "void": lambda value, identity, limit: "done",
    "int": _number_reply,
    "boolean": _truth_reply,
    "String": _text_reply,
}
