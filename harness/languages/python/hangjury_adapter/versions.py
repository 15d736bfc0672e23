"""Recognises errors that come only of running newer code on an older Python."""

from __future__ import annotations

import re
import sys

# What each version of Python 3 added, as a pattern for "ERROR\nSOURCE LINE".
_ADDITIONS = (
    (9, "a type such as `set[str]`",
     r"'type' object is not subscriptable\n.*\b(set|frozenset|list|dict|tuple)\["),
    (9, "`|` between dictionaries", r"for \|=?: 'dict' and 'dict'"),
    (9, "this name", r"(import name|attribute) '(removeprefix|removesuffix|cache)'"),
    (10, "`match`", r"^SyntaxError.*\n\s*match\b.+:"),
    (10, "`|` between types", r"for \|: .*'(type|NoneType|types.GenericAlias)'"),
    (10, "`zip(strict=...)`", r"zip\(\) takes no keyword"),
    (10, "this option of `dataclass`", r"unexpected keyword argument '(slots|kw_only)'"),
    (10, "this name", r"(import name|attribute) '(pairwise|bit_count|TypeAlias|TypeGuard)'"),
    (11, "`except*`", r"^SyntaxError.*\n\s*except\s*\*"),
    (11, "this name", r"(import name|attribute) '(Self|Never|StrEnum|LiteralString|assert_never)'"),
    (12, "the `type` statement", r"^SyntaxError.*\n\s*type\s+\w+(\[.*\])?\s*="),
    (12, "a type parameter", r"^SyntaxError.*\n\s*(def|class)\s+\w+\["),
    (12, "an f-string with its own kind of quote inside `{}`",
     r"""^SyntaxError.*\n.*\bf(["'])((?!\1).)*\{((?!\1)[^}])*\1[^{}]*\1[^{}]*\}"""),
    (12, "a backslash inside an f-string's `{}`", r"f-string expression part cannot include a b"),
    (12, "this name", r"(import name|attribute) '(batched|override|sumprod)'"),
    (13, "this name", r"(import name|attribute) '(ReadOnly|TypeIs|deprecated)'"),
    (14, "`except` with several types and no brackets", r"^SyntaxError.*\n\s*except [\w.]+ *,"),
    (14, "a template string", r"""^SyntaxError.*\n[^"']*\bt["']"""),
    (14, "a type hint that names something not yet defined",
     r"^NameError: name '(\w+)'.*\n\s*def \w+\(.*(->|:)[^=:]*\b\1\b"),
)


def with_version_note(error: str, source_line: str = "") -> str:
    """The words of an error, and the version that the code needs if this one is too old for it."""
    running = sys.version_info.minor
    for minor, addition, pattern in _ADDITIONS:
        if running < minor and re.search(pattern, f"{error}\n{source_line[:200]}"):
            return f"{error} ({addition} needs Python 3.{minor} or newer, and this is 3.{running})"
    return error
