"""The class that a course asks for, as the grader describes it (see api_description.h)."""

from __future__ import annotations

from typing import Iterable, NamedTuple


class Parameter(NamedTuple):
    type: str  # As Java writes it.
    name: str  # Which value is passed, unless there is a constant.
    constant: str


class Member:
    def __init__(self, role: str, result: str, name: str, snake_name: str) -> None:
        self.role = role  # Empty for one of the rubric's `also`.
        self.key = role or f"also {name}"
        self.result = result
        self.spellings = tuple(dict.fromkeys((snake_name, name)))  # All are right.
        self.parameters: list[Parameter] = []
        self.near_names: list[str] = []  # The submission's own, the likeliest first.

    @property
    def signature(self) -> str:
        names = [one.name + (f"={constant_of(one)}" if one.constant else "")
                 for one in self.parameters]
        return f"def {self.spellings[0]}({', '.join(['self', *names])})"


class Api:
    def __init__(self, lines: Iterable[str]) -> None:
        self.class_name = ""
        self.near_names: list[str] = []
        self.refusals: set[str] = set()  # The exception classes that the course's rules name.
        self.members: list[Member] = []
        for line in lines:
            verb, *fields = line.rstrip("\n").split(" ")
            if verb == "class":
                self.class_name = fields[0]
            elif verb == "refusal":
                self.refusals.add(fields[0])
            elif verb == "member":
                self.members.append(Member(*fields))
            elif verb == "parameter":
                self.members[-1].parameters.append(Parameter(*fields))
            elif verb == "near":
                (self.members[-1].near_names if self.members else self.near_names).append(fields[0])


def constant_of(parameter: Parameter) -> object:
    return parameter.constant == "true" if parameter.type == "boolean" else int(parameter.constant)
