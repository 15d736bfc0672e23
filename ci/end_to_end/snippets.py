"""Runs the snippets of scorecards as a student would: each as a program of its own."""

import re
import subprocess

from program import ROOT

# What these show is a matter of time, luck or output, and not a value that a snippet prints.
NOT_VALUES = {"prints-nothing", "large-dictionary"}
# A plain program cannot show these. They are luck, an allocation, and a limit of the sandbox.
NEED_THE_GRADER = {"ties-at-random", "refills-words", "floods-threads"}
# It takes the sandbox to stop these, and the grader replays them in a new process anyway.
RUNAWAYS = re.compile("no answer|a read|OutOfMemory|MemoryError|bad_alloc|thread|never|enormous")


def can_be_pasted(example, check):
    game = check["counterexample"]
    if not game or not game["snippet"] or check["id"] in NOT_VALUES:
        return False
    # The grader mends or works round these slips, and a compiler does not.
    builds = not {"compiles", "interface"} & set(example.fails)
    return (builds and not RUNAWAYS.search(game["actual"]) and example.name not in NEED_THE_GRADER
            and language_of(example) is not None)


def language_of(example):
    if example.language in ("classic", "javascript"):
        return None
    return next(suffix for name in example.files
                if (suffix := name.rpartition(".")[2]) in ("java", "py", "cpp", "h", "hpp"))


def shown_by_snippets(pastes, folder):
    """What each (example, snippet) prints, or the exception that it ends with."""
    commands = [program_for(example, snippet, example.write_to(folder / str(i)))
                for i, (example, snippet) in enumerate(pastes)]
    java = [folder / str(i) for i, command in enumerate(commands) if command[0] == "java"]
    if java:
        subprocess.run(["java", "-XX:TieredStopAtLevel=1", ROOT / "ci/end_to_end/CompileEach.java",
                        ROOT / "harness/course/rubrics/named", *java], check=True)
    runs = [subprocess.run(command, cwd=folder / str(i), stdin=subprocess.DEVNULL, timeout=60,
                           capture_output=True, text=True, errors="replace")
            for i, command in enumerate(commands)]
    return [run.stdout.strip().rpartition("\n")[2] if run.returncode == 0 else f"threw {run.stderr}"
            for run in runs]


def program_for(example, snippet, place):
    """Writes the program, and returns the command that runs it."""
    if language_of(example) == "java":
        packages = {found[1] for text in example.files.values()
                    if (found := re.search(r"^package ([\w.]+);", text, re.MULTILINE))}
        imports = "".join(f"import {package}.*;\n" for package in ("java.util", *packages))
        (place / "Snippet.java").write_text(
            f"{imports}public class Snippet {{\n"
            f"public static void main(String[] args) throws Exception {{\n{snippet}\n}}\n}}\n")
        (place / "course").write_text(example.course)
        return ["java", "-Xshare:auto", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Snippet"]
    if language_of(example) == "py":
        module = next(name for name in example.files if name.endswith(".py"))
        (place / "snippet.py").write_text(
            f"from {module.removesuffix('.py').replace('/', '.')} import *\n{snippet}\n")
        return ["/usr/bin/python3", "snippet.py"]
    sources = "".join(f'#include "{name}"\n' for name in example.files
                      if name.endswith(".cpp")) or '#include "HangmanManager.h"\n'
    (place / "snippet.cc").write_text(
        f"#include <iostream>\n{sources}int main() {{\n{snippet}\n}}\n")
    subprocess.run(["g++", "-std=c++20", "-w", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined",
                    "-fno-sanitize-recover", "snippet.cc", "-o", "snippet"], cwd=place, check=True)
    return ["./snippet"]


def shows(seen, value):
    """Whether a snippet showed a counterexample's `expected` or `actual`."""
    special = {"no exception": "", "a normal return": "", "a new object": "false",
               "the same object": "true", "the end of the program": ""}
    if seen.startswith("threw "):
        return (value in ("the end of the program", "a stack overflow")
                or value.partition(":")[0] in seen)
    # Languages differ in their quotes and brackets, and a long list is cut short.
    value, cut, _ = special.get(value, value).partition(", ... ")
    seen, value = (re.findall(r"[\w-]+", text.lower()) if text[:1] not in "\"'" or not text
                   else [text[1:-1]] for text in (seen.removeprefix("set()"), value))
    return seen[:len(value)] == value if cut else seen == value
