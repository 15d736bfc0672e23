"""Finds files that compile only in a unity build. Usage: compile_alone.py BUILD_FOLDER

A unity build joins several sources, so one of them can use a name that only its neighbours
include. Compiling every file alone would take as long as a second build. So this reads which names
each file uses and which its own includes declare. Only a file that seems to borrow a name from its
neighbours is then compiled alone, and the compiler has the last word.
"""

import functools
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

INCLUDE = re.compile(r'^#include (?:"(.+)"|(<.+>))', re.MULTILINE)
NOT_CODE = re.compile(
    r'''^#include.*|//.*|/\*[\s\S]*?\*/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'\\?.\'''',
    re.MULTILINE)
# Formatted code starts a declaration in a namespace, and nothing else, in the first column.
DECLARATION = re.compile(
    r"^(?:(?:class|struct|enum class|enum|#define) (?!\w+;)|using (?:\w+::)+"
    r"|(?:using|namespace) (?=\w+ =))(\w+)"
    r"|^(?!namespace )(?=[\w\[])[^(={;\n]*?[ *&](\w+)(?:\(|\[| =|\{)", re.MULTILINE)
# A member, a parameter or a variable, which follows its type; or an enumerator.
INNER_DECLARATION = re.compile(
    r"(?:\b(?!return |throw |else |new |case |const )\w+|\w>+)[&*]* (?=(\w+)(?:[;,()\[{]| [=:{]))"
    r"|enum class \w+ \{([^}]*)")
# A name that is no member: not after a dot, an arrow or a class.
NAME = re.compile(r"(?<![\w.])(?<!->)(?=([A-Za-z]\w*))(?:[A-Z]\w*(?:::\w+)*|\w+)")
# What may come from a library: a qualified name, a call, a macro or a C type.
LIBRARY_NAME = re.compile(
    r"(?<=::)\w+|(?<![\w.])(?<!->)(?:[A-Za-z]\w*(?=\()|[A-Z][A-Z\d_]+\b|\w+_t\b)|(?<=struct )\w+")
# Many headers declare these streams, but only this one defines them.
FILE_STREAMS = {"fstream", "ifstream", "ofstream"}


class Sources:
    """What the files under `root` include, declare and use."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @functools.cache
    def includes(self, file: Path) -> tuple[frozenset[Path], frozenset[str]]:
        """The file with all of ours that it includes, and the <libraries> that those include."""
        ours, libraries = {file}, set()
        for name, library in INCLUDE.findall(file.read_text()):
            if library:
                libraries.add(library)
            elif (self.root / name).exists():
                more, more_libraries = self.includes(self.root / name)
                ours |= more
                libraries |= more_libraries
        return frozenset(ours), frozenset(libraries)

    @functools.cache
    def code(self, file: Path) -> str:
        return NOT_CODE.sub("", file.read_text())

    def declared(self, files: Iterable[Path]) -> set[str]:
        return set().union(*map(self.declared_in, files))

    @functools.cache
    def declared_in(self, file: Path) -> set[str]:
        return {kind or other for kind, other in DECLARATION.findall(self.code(file))}

    def used_from_outside(self, file: Path, pattern: re.Pattern[str]) -> set[str]:
        """The names of that pattern which neither the file nor its own header declares."""
        texts = [self.code(own) for own in self.includes(file)[0] if own.stem == file.stem]
        inner = {name for text in texts for found in INNER_DECLARATION.findall(text)
                 for name in re.findall(r"\w+", " ".join(found))}
        return set(pattern.findall(self.code(file))) - inner - self.declared_in(file)


@functools.cache
def names_in(library: str, compiler: str) -> frozenset[str]:
    """Every word of a library's header, and of all that it includes."""
    text = subprocess.run([compiler, "-std=c++20", "-E", "-P", "-dD", "-x", "c++", "-"],
                          input=f"#include {library}", capture_output=True, text=True).stdout
    words = set(re.findall(r"\w+", text)) - FILE_STREAMS
    return frozenset(words | FILE_STREAMS if library == "<fstream>" else words)


def suspects(batch: list[Path], sources: Sources, command: list[str]) -> set[Path]:
    """The sources of one unity file, and their headers, that seem to borrow a name."""
    forced = [Path(command[i + 1]) for i, word in enumerate(command) if word == "-include"]
    precompiled = {library for file in forced for library in sources.includes(file)[1]}
    found = set()
    seen: set[Path] = set()
    seen_libraries: set[str] = set()
    for source in batch:
        included, libraries = sources.includes(source)
        new = included - seen
        seen |= included
        seen_libraries |= libraries
        for file in new:
            own, own_libraries = sources.includes(file)
            others = {other for other in seen - own if file not in sources.includes(other)[0]}
            # A function of another header may be an overload of one that the file does include.
            functions = set(filter(lambda name: name[0].islower(), sources.declared(
                other for other in others if other.suffix == ".h")))
            lent = functions | (sources.declared(others) - sources.declared(own))
            borrowed = lent & sources.used_from_outside(file, NAME)
            wanted = sources.used_from_outside(file, LIBRARY_NAME) - sources.declared(own)
            for library in own_libraries | precompiled:
                wanted -= names_in(library, command[0])
            for library in seen_libraries - own_libraries:
                borrowed |= wanted & names_in(library, command[0])
            if borrowed:
                found.add(file)
    return found


def errors_alone(file: Path, command: list[str]) -> str:
    result = subprocess.run([*command, "-fsyntax-only", "-x", "c++", "-"],
                            input=f'#include "{file}"', capture_output=True, text=True)
    return f"{file} does not compile alone:\n{result.stderr}" if result.returncode != 0 else ""


def problems(root: Path, build: Path) -> list[str]:
    sources = Sources(root)
    commands: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if "/Unity/" not in entry["file"]:
            continue
        words = shlex.split(entry["command"])
        command = words[:words.index("-o")]
        batch = [Path(name) for name, _ in INCLUDE.findall(Path(entry["file"]).read_text())]
        commands.update(dict.fromkeys(suspects(batch, sources, command), command))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(filter(None, pool.map(errors_alone, commands, commands.values())))


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).resolve().parents[1], Path(sys.argv[1]))) or None)
