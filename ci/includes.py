"""Refuses includes that point up the layers or from one game to another, and cycles among files."""

import graphlib
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

# From the bottom up, as in docs/architecture.md.
LAYERS = [
    "reference/support", "reference", "properties/engine", "properties/wording", "properties/evil",
    "properties/classic", "harness/sandbox", "golden", "harness/course",
    "harness/intake", "harness/scorecard", "harness/languages", "harness/grading",
    "harness/classroom", "harness/reports", "harness/conformance", "harness/handouts",
    "harness/serve", "harness/cli", "ci",
]
GAME = re.compile(r"^(?:reference|properties)/(evil|classic)/")
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def folder_of(path: str) -> str | None:
    return next((folder for folder in LAYERS if path.startswith(folder + "/")), None)


def reaches_another_game(path: str, name: str) -> bool:
    """The engine knows no game, and a game knows no other. Only Evil Hangman has snippets."""
    own, other = GAME.match(path.replace("/wording/", "/evil/")), GAME.match(name)
    return other is not None and (own is None or own[1] != other[1])


def cycle_in(graph: Mapping[str, Iterable[str]]) -> list[str]:
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return ["include cycle: " + " <- ".join(error.args[1])]
    return []


def problems(texts: Mapping[str, str]) -> list[str]:
    """What is wrong with the includes of these files, given by path."""
    found = []
    files = {path: [name for name in INCLUDE.findall(text) if name in texts]
             for path, text in texts.items()}
    for path, included in files.items():
        source = folder_of(path)
        if source is None:
            found.append(f"{path} is in no layer of ci/includes.py")
            continue
        for name in included:
            target = folder_of(name)
            if target is not None and LAYERS.index(target) > LAYERS.index(source):
                found.append(f"{path} includes {name}, which lies above it")
            elif source.startswith("properties/") and reaches_another_game(path, name):
                found.append(f"{path} includes {name}, which belongs to a game that is not its own")
    return found + cycle_in(files)


if __name__ == "__main__":
    sys.exit("\n".join(problems({path: Path(path).read_text() for path in sys.argv[1:]})) or None)
