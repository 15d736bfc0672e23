"""The games and the judge's verdicts on them. See recording.h for the format."""

from __future__ import annotations

from typing import Iterable, List, NamedTuple
from urllib.parse import unquote


def fields_of(line: str) -> list[str]:
    return [unquote(field) for field in line.split(" ")]


class Hint(NamedTuple):
    bits: int
    fact: str
    text: str


class Check(NamedTuple):
    id: str
    heading: str
    breaches_shown: int
    is_played: bool
    weight: int
    stakes: str
    after: list[str]
    hints: list[Hint]


class Stage(NamedTuple):
    passes: str
    waits: str
    fails: str
    checks: list[Check]


class Blame(NamedTuple):
    check: str
    fact: str
    bits: int
    unless: list[str]
    remark: str
    message: str


class Effect(NamedTuple):
    rank: int
    ends_game: bool
    spoils: list[str]
    blames: list[Blame]


class Call(NamedTuple):
    request: str
    right_key: str
    wording: str
    snippet: str
    effects: str  # Most are never looked at, so they stay as they were written.


class Step(NamedTuple):
    passed_by: dict[str, int]
    calls: list[Call]


Game = List[Step]


class Recording:
    def __init__(self, lines: Iterable[str]) -> None:
        self.settings: dict[str, str] = {}
        self.supplied: dict[str, str] = {}
        self.checks: dict[str, Check] = {}
        self.stages: list[Stage] = []
        self.file_patterns: list[str] = []
        self.games: list[Game] = []
        self._numbered: dict[str, list[str]] = {"text": [], "blame": [], "effect": []}
        for line in lines:
            verb, _, rest = line.partition(" ")
            if verb == "call":
                *head, effects = rest.split(" ", 4)
                request, key, wording, snippet = map(unquote, head)
                self.games[-1][-1].calls.append(Call(request, key, wording, snippet, effects))
            elif verb in self._numbered:
                self._numbered[verb].append(rest)
            else:
                self._read(verb, fields_of(rest))

    def _read(self, verb: str, fields: list[str]) -> None:
        if verb == "step":
            self.games[-1].append(Step(dict(zip(fields[::2], map(int, fields[1::2]))), []))
        elif verb == "game":
            self.games.append([])
        elif verb in ("set", "supplied"):
            (self.settings if verb == "set" else self.supplied)[fields[0]] = fields[1]
        elif verb == "prefer":
            self.file_patterns.append(fields[0])
        elif verb == "stage":
            self.stages.append(Stage(fields[0], fields[1], fields[2], []))
        elif verb == "check":
            name, heading, breaches, played, weight, stakes, after = fields
            self.checks[name] = Check(name, heading, int(breaches), played == "1", int(weight),
                                      stakes, after.split(","), [])
            self.stages[-1].checks.append(self.checks[name])
        elif verb == "hint":
            self.checks[fields[0]].hints.append(Hint(int(fields[1]), fields[2], fields[3]))

    def sentence(self, name: str, got: object) -> str:
        return self.settings[name].replace("@GOT@", str(got))

    def text(self, numbers: str) -> str:
        """The texts with these numbers, a line each."""
        return "\n".join(self._line("text", number)[0] for number in numbers.split(","))

    def effect(self, call: Call, keys: list[str]) -> Effect | None:
        """That of the first of the keys that the call has."""
        pairs = fields_of(call.effects)
        numbers = dict(zip(pairs[::2], pairs[1::2]))
        number = next((numbers[key] for key in keys if key in numbers), None)
        if number is None:
            return None
        rank, ends, spoils, *blames = self._line("effect", number)
        return Effect(int(rank), ends == "1", spoils.split(","), list(map(self._blame, blames)))

    def _blame(self, number: str) -> Blame:
        check, fact, bits, unless, remark, message = self._line("blame", number)
        return Blame(check, fact, int(bits), unless.split(","), *map(self.text, (remark, message)))

    def _line(self, verb: str, number: str) -> list[str]:
        return fields_of(self._numbered[verb][int(number)])
