#!/usr/bin/python3
"""The example submissions and what grading each must give. README.md describes their files."""

import argparse
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
EXPECTED = "expected.toml"
PATCH_FOLDERS = ("faulty", "misbehaving")
EXPECTATION_KEYS = {
    "about", "fails", "blocked", "says", "stops_the_game", "diagnosis", "arguments", "fault"
}
# What Java with one bug of each kind should score. docs/scoring.md says what the kinds are.
SCORES = {
    "slip": (94, 99), "ties": (88, 95), "rare": (88, 99), "mendable": (90, 98), "unfair": (76, 90),
    "not-evil": (62, 83), "unplayable": (25, 66), "half-done": (30, 55), "notes-guesses": (30, 70),
    "conspicuous": (88, 95),
}
# These only follow from other failures, so an example's `fault` speaks for them, not its `fails`.
WHOLE_GAME_CHECKS = {"game-finishes", "game-fair", "game-evil"}
EDIT_KEYS = {"find", "replace", "file"}


class ExampleError(Exception):
    """An example is malformed or unknown. The message names it."""


@dataclass(frozen=True)
class Example:
    """One submission, with its patch applied, and its expectations."""

    language: str  # or the name of a course
    kind: str  # "whole", "faulty" or "misbehaving"
    name: str
    about: str
    files: Mapping[str, str]  # text by relative path
    fails: tuple[str, ...]
    blocked: tuple[str, ...] | None  # None when the example does not say
    says: tuple[str, ...]
    stops_the_game: bool
    diagnosis: str | None
    fault: str | None  # the kind of its one bug, which is a key of SCORES
    arguments: tuple[str, ...]  # what `hangjury check` needs besides the path

    @property
    def id(self) -> str:
        """A name that is unique across languages, such as java/hits-cost."""
        return f"{self.language}/{self.name}"

    @property
    def course(self) -> str:
        """The built-in rubric that its folder is named after; empty for the default course."""
        return self.language if self.arguments[:2] == ("--rubric", self.language) else ""

    def write_to(self, folder: Path, placeholders: Mapping[str, str] | None = None) -> Path:
        """Writes the files into `folder` and returns it. {"PORT": "80"} fills in @PORT@."""
        for name, text in self.files.items():
            for key, value in (placeholders or {}).items():
                text = text.replace(f"@{key}@", value)
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return folder


def all_examples(root: Path = ROOT) -> list[Example]:
    """Every example of every language, sorted by id."""
    examples = [_whole(path.parent) for path in root.glob(f"*/*/{EXPECTED}")]
    for kind in PATCH_FOLDERS:
        examples += [_patched(path) for path in root.glob(f"*/{kind}/*.toml")]
    examples.sort(key=lambda example: example.id)
    for first, second in zip(examples, examples[1:]):
        if first.id == second.id:
            raise ExampleError(f"two examples are called {first.id}")
    return examples


def find_example(name: str, root: Path = ROOT) -> Example:
    """The example with this id, or with this name if only one language has it."""
    found = [example for example in all_examples(root) if name in (example.id, example.name)]
    if not found:
        raise ExampleError(f"no example is called {name}; --list shows them all")
    if len(found) > 1:
        raise ExampleError(f"say which: {' or '.join(example.id for example in found)}")
    return found[0]


def _whole(folder: Path) -> Example:
    table = _read_table(folder / EXPECTED, {"about", "fails"}, EXPECTATION_KEYS)
    return _example(folder.parent.name, "whole", folder.name, _read_files(folder), table)


def _patched(path: Path) -> Example:
    required = {"about", "fails", "base", "edit"}
    table = _read_table(path, required, required | EXPECTATION_KEYS)
    language = path.parent.parent
    base = language / table["base"]
    if not (base / EXPECTED).is_file():
        raise ExampleError(f"{path}: the base {table['base']} is not a whole example")
    files = _read_files(base)
    table.setdefault(
        "arguments", _read_table(base / EXPECTED, set(), EXPECTATION_KEYS).get("arguments", ()))
    for edit in table["edit"]:
        _check_keys(path, edit, {"find", "replace"}, EDIT_KEYS)
        names = [name for name in files if edit.get("file", name) == name]
        count = sum(files[name].count(edit["find"]) for name in names)
        if count != 1:
            raise ExampleError(f"{path}: {edit['find']!r} occurs {count} times, not once")
        for name in names:
            files[name] = files[name].replace(edit["find"], edit["replace"])
    return _example(language.name, path.parent.name, path.stem, files, table)


def _example(
    language: str, kind: str, name: str, files: Mapping[str, str], table: Mapping[str, Any]
) -> Example:
    return Example(
        language=language,
        kind=kind,
        name=name,
        about=table["about"],
        files=files,
        fails=tuple(table["fails"]),
        blocked=tuple(table["blocked"]) if "blocked" in table else None,
        says=tuple(table.get("says", ())),
        stops_the_game=table.get("stops_the_game", False),
        diagnosis=table.get("diagnosis"),
        fault=table.get("fault"),
        arguments=tuple(table.get("arguments", ())),
    )


def _read_files(folder: Path) -> dict[str, str]:
    """The submission's own files, without what compiling or running it in place leaves."""
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8-sig")
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path.name != EXPECTED
        and not path.name.startswith(".")
        and path.suffix not in (".class", ".pyc", ".o")
    }


def _read_table(path: Path, required: set[str], allowed: set[str]) -> dict[str, Any]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ExampleError(f"{path}: {error}") from error
    _check_keys(path, table, required, allowed)
    return table


def _check_keys(
    path: Path, table: Mapping[str, Any], required: set[str], allowed: set[str]
) -> None:
    if unknown := table.keys() - allowed:
        raise ExampleError(f"{path}: unknown key {min(unknown)}")
    if missing := required - table.keys():
        raise ExampleError(f"{path}: missing key {min(missing)}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Write out an example submission.")
    parser.add_argument("name", nargs="?", metavar="NAME", help="such as java/hits-cost")
    parser.add_argument("folder", nargs="?", metavar="FOLDER", type=Path, help="new or empty")
    parser.add_argument("--list", action="store_true", help="show all examples")
    arguments = parser.parse_args()
    try:
        if arguments.list:
            for example in all_examples():
                print(f"{example.id:40} {example.about}")
        elif arguments.folder is None:
            parser.error("give NAME and FOLDER, or --list")
        elif arguments.folder.exists() and any(arguments.folder.iterdir()):
            raise ExampleError(f"{arguments.folder} is not empty")
        else:
            find_example(arguments.name).write_to(arguments.folder)
    except (ExampleError, OSError) as error:
        print(f"examples.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
