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
    shows_details: bool
    is_played: bool
    cost: float
    after: list[str]
    hints: list[Hint]


class Blame(NamedTuple):
    check: str
    fact: str
    bits: int
    unless: list[str]
    cost: float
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
        self.stages: dict[str, list[Check]] = {}
        self.file_patterns: list[str] = []
        self.games: list[Game] = []
        self._texts: list[str] = []
        self._effects: list[str] = []
        self._stage: list[Check] = []
        for line in lines:
            verb, _, rest = line.partition(" ")
            if verb == "call":
                *head, effects = rest.split(" ", 4)
                request, key, wording, snippet = map(unquote, head)
                self.games[-1][-1].calls.append(Call(request, key, wording, snippet, effects))
            elif verb in ("text", "effect"):
                (self._texts if verb == "text" else self._effects).append(rest)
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
            self._stage = self.stages[fields[0]] = []
        elif verb == "check":
            name, heading, details, played, cost, after = fields
            self.checks[name] = Check(
                name, heading, details == "1", played == "1", float(cost), after.split(","), [])
            self._stage.append(self.checks[name])
        elif verb == "hint":
            self.checks[fields[0]].hints.append(Hint(int(fields[1]), fields[2], fields[3]))

    def sentence(self, name: str, got: object) -> str:
        return self.settings[name].replace("@GOT@", str(got))

    def text(self, numbers: str) -> str:
        """The texts with these numbers, a line each."""
        return "\n".join(unquote(self._texts[int(number)]) for number in numbers.split(","))

    def effect(self, call: Call, keys: list[str]) -> Effect | None:
        """That of the first of the keys that the call has."""
        pairs = fields_of(call.effects)
        numbers = dict(zip(pairs[::2], pairs[1::2]))
        number = next((numbers[key] for key in keys if key in numbers), None)
        if number is None:
            return None
        rank, ends, spoils, *rest = fields_of(self._effects[int(number)])
        blames = []
        while rest:
            check, fact, bits, unless, cost, remark, message, *rest = rest
            blames.append(Blame(check, fact, int(bits), unless.split(","), float(cost),
                                self.text(remark), self.text(message)))
        return Effect(int(rank), ends == "1", spoils.split(","), blames)
