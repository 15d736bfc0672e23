"""One manager of a game, and the dictionaries that managers are given."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any, Callable, NamedTuple

from .api import Parameter, constant_of
from .binding import BoundMember
from .channel import unescaped
from .values import items_reply

# properties/wording writes the same collections in snippets.
_COLLECTIONS: dict[str, Callable[[list[str]], Any]] = {
    "hash-set": set,
    "read-only-set": frozenset,
    "sorted-set": lambda words: sorted(set(words)),
    "queue": tuple,
}
FURTHER_KINDS = ("reused-list", "read-only-set", "missing-file")


class Setup(NamedTuple):
    """What a game is made or started with."""

    kind: str
    length: int
    max: int
    difficulty: str
    words: list[str]


class Dictionaries:
    """Makes the collections and files in which a submission is given its words."""

    def __init__(self) -> None:
        self._folder = os.getcwd()
        self._files: list[str] = []
        self._files_made = 0
        self._first: Any = None

    def new_game(self) -> None:
        self._first = None
        while self._files:
            with suppress(OSError):
                os.remove(self._files.pop())

    def make(self, parameter: Parameter, kind: str, words: list[str]) -> Any:
        if parameter.type in ("File", "String"):
            return "no-such-dictionary.txt" if kind == "missing-file" else self._file_of(words)
        if kind == "reused-list" and isinstance(self._first, list):
            self._first[:] = words
            return self._first
        made = _COLLECTIONS.get(kind, list)(words)
        if parameter.type.startswith("Set") and not isinstance(made, (set, frozenset)):
            made = set(made)
        self._first = made if self._first is None else self._first
        return made

    def _file_of(self, words: list[str]) -> str:
        """Its name is new, since a submission may rightly remember what it has read from a path."""
        self._files_made += 1
        name = f"dictionary-{self._files_made}.txt"
        os.chdir(self._folder)
        self._files.append(name)
        with open(name, "wb") as file:
            file.write(unescaped("\n".join([*words, ""])).encode("latin-1"))
        return name


class Instance:
    def __init__(self, dictionaries: Dictionaries, sharing: Instance | None = None) -> None:
        """With `sharing`, it is for another game on the same object."""
        self._dictionaries = dictionaries
        self._manager: object = sharing._manager if sharing else None
        self._dictionary: Any = sharing._dictionary if sharing else None
        self._limit: int = sharing._limit if sharing else 2000  # No right answer is longer.
        self._usable = False  # Whether it has been made, and no start has been refused since.
        self._last: dict[BoundMember, object] = {}

    def construct(self, member: BoundMember, kind: type, setup: Setup) -> str:
        self._manager = member.call(kind, *self._arguments(member, setup))
        self._usable = True
        return "done"

    def start(self, member: BoundMember | None, setup: Setup) -> str:
        self._usable = False
        if member is None or self._manager is None:
            return "skipped"
        member.call(self._manager, *self._arguments(member, setup))
        self._usable = True
        return "done"

    def call(self, member: BoundMember | None, given: object = None) -> str:
        """`given` is the guess or the length, if the member takes one."""
        if member is None or not self._usable:
            return "skipped"
        if member.parameters:
            value = member.call(self._manager, *[constant_of(one) if one.constant else given
                                                 for one in member.parameters])
        else:
            value = member.call(self._manager)
        identity = "same" if self._last.get(member) is value else "new"
        self._last[member] = value
        return member.reply(value, identity, self._limit)

    def read_dictionary(self) -> str:
        if not self._usable or isinstance(self._dictionary, str):
            return "skipped"
        return items_reply(self._dictionary, "new", self._limit)

    def clear_dictionary(self) -> str:
        if not self._usable or not isinstance(self._dictionary, (list, set)):
            return "skipped"
        self._dictionary.clear()
        return "done"

    def _arguments(self, member: BoundMember, setup: Setup) -> list[object]:
        arguments = []
        for parameter in member.parameters:
            if parameter.constant:
                arguments.append(constant_of(parameter))
            elif parameter.name == "dictionary":
                self._limit = 2000 + 4 * sum(map(len, setup.words))
                self._dictionary = self._dictionaries.make(parameter, setup.kind, setup.words)
                arguments.append(self._dictionary)
            else:
                arguments.append(getattr(setup, parameter.name))
        return arguments
