"""Speaks protocol 1, and stops at any verb or value that hangjury 1.0.0 did not send."""

import importlib
import os
import re

import game

REQUEST = re.compile(
    r"game (careful|quick) (fresh|reuse)"
    r"|construct [01] (list|read-only-list|hash-set|sorted-set|queue) -?\d+ -?\d+( [a-z]+)*"
    r"|(pattern|words|guesses|guesses-left|read-dictionary|clear-dictionary) [01]"
    r"|record [01] [a-z]")
managers, dictionaries, returned = {}, {}, {}


def answer(verb, seat, *fields):
    if verb == "game":
        managers.clear()
        returned.clear()
        if fields[0] == "fresh":
            importlib.reload(game)
        return "done"
    if verb == "construct":
        length, most = int(fields[1]), int(fields[2])
        if not all(-2**31 <= number < 2**31 for number in (length, most)):
            raise SystemExit("a number of more than 32 bits")
        dictionaries[seat] = list(fields[3:])
        managers[seat] = game.Manager(dictionaries[seat], length, most)
        return "done"
    if seat not in managers:
        return "skipped"
    if verb == "read-dictionary":
        return " ".join(["items new", *dictionaries[seat]])
    if verb == "clear-dictionary":
        dictionaries[seat].clear()
        return "done"
    value = getattr(managers[seat], verb.replace("-", "_"))(*fields)
    if isinstance(value, int):
        return f"number {value}"
    identity = "same" if returned.get((seat, verb)) is value else "new"
    returned[seat, verb] = value
    if verb == "pattern":
        return f"text {identity} {value.replace(' ', '%20')}"
    return " ".join(["items", identity, *value])


with os.fdopen(3) as requests, os.fdopen(4, "w", buffering=1) as replies:
    replies.write("hangjury 1\ncannot letter-identity\nready\n")
    for line in requests:
        if not REQUEST.fullmatch(line[:-1]):
            raise SystemExit(f"1.0.0 never sent: {line[:200]}")
        try:
            replies.write(answer(*line.split()) + "\n")
        except ValueError:
            replies.write("threw bad-argument ValueError\n")
        except RuntimeError:
            replies.write("threw bad-state RuntimeError\n")
