"""Classes of faulty work whose bugs are labelled with their lines. submissions/README.md describes
their files."""

import json
import random
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from classes import Files, right_solutions
from mutants import mutants_of

BUGS = "bugs.toml"
DECLARATION = re.compile(r"(?:\s*(?:public|private|protected)\b[^=;(]*?|\s*def |\w[^=;(]*?)"
                         r"(\w+)\s*\((?![^{]*;)")


@dataclass(frozen=True)
class Bug:
    checks: list[str]  # those that it should fail
    lines: list[int]  # at which it can be mended
    methods: list[str]  # that the mending touches


@dataclass(frozen=True)
class Work:
    files: Files
    bugs: list[Bug]


def method_at(file: str, text: str, line: int) -> str:
    """The last one that is declared up to that line. Fields count as the constructor's."""
    matches = map(DECLARATION.match, text.splitlines()[:line])
    names = ["__init__", *(match[1] for match in matches if match)]
    return "<init>" if names[-1] in (Path(file).stem, "__init__") else names[-1]


def labelled_class(folder: Path) -> dict[str, Work]:
    if not (folder / "labels.json").exists():
        return {f"{path.parent.name}-{number}": work for path in sorted(folder.glob(f"*/{BUGS}"))
                for number, work in enumerate(_patched_copies(path), 1)}
    return {name: Work(_files_in(folder / "class" / name),
                       [Bug(bug["checks"], bug["lines"], bug["methods"]) for bug in bugs])
            for name, bugs in json.loads((folder / "labels.json").read_text()).items()}


def mutant_class(size: int, seed: int) -> dict[str, Work]:
    """A sample of the mutants of the right Java solutions. Some will not compile."""
    mutants = [(solution, mutant) for solution in right_solutions()
               for file, text in solution.files.items() if file.endswith(".java")
               for mutant in mutants_of(file, text)]
    return {f"{solution.name}-line-{mutant.line}-{number}":
            Work({**solution.files, mutant.file: mutant.text},
                 [Bug([], [mutant.line], [method_at(mutant.file, mutant.text, mutant.line)])])
            for number, (solution, mutant) in enumerate(random.Random(seed).sample(mutants, size))}


def _files_in(folder: Path) -> dict[str, str]:
    return {str(path.relative_to(folder)): path.read_text()
            for path in sorted(folder.rglob("*")) if path.is_file() and path.name != BUGS}


def _patched_copies(path: Path) -> Iterator[Work]:
    table = tomllib.loads(path.read_text())
    files, file = _files_in(path.parent), table["file"]
    for names in table["submissions"]:
        bugs = [table[name] for name in names]
        text = _patched(files[file], bugs)
        labels = []
        for bug in bugs:
            mended = _patched(files[file], [other for other in bugs if other is not bug])
            lines = _changed_lines(mended, text) + [
                number for number, line in enumerate(text.splitlines(), 1)
                if any(piece in line for piece in bug.get("also", ()))]
            labels.append(Bug(bug["checks"], lines, [method_at(file, text, n) for n in lines]))
        yield Work({**files, file: text}, labels)


def _patched(text: str, bugs: Iterable[Mapping[str, Any]]) -> str:
    for bug in bugs:
        for old, new in bug["edits"]:
            if text.count(old) != 1:
                raise ValueError(f"{old!r} occurs {text.count(old)} times, not once")
            text = text.replace(old, new)
    return text


def _changed_lines(before: str, after: str) -> list[int]:
    """Where lines were only taken out, the one on either side."""
    changes = SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
    return [line for tag, _, _, start, end in changes.get_opcodes() if tag != "equal"
            for line in (range(start + 1, end + 1) if end > start else (start, start + 1))]
