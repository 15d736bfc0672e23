"""Makes classes of submissions and grades them, for the scripts that measure the grader."""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OWN_RULES = ROOT / "submissions/own-rule"
PROGRAM = os.environ.get("HANGJURY", str(ROOT / "hangjury"))
sys.path.append(str(ROOT / "submissions"))

from examples import WHOLE_GAME_CHECKS, Example, all_examples  # noqa: E402

__all__ = ["Example", "all_examples"]  # mypy passes on only the imports that are named here.

Scorecard = Mapping[str, Any]
Files = Mapping[str, str]


def courses() -> list[str]:
    """The built-in courses that have examples, each in a folder named after its rubric."""
    return sorted({example.course for example in all_examples()} - {""})


def examples_of(course: str, kind: str) -> list[Example]:
    """With no course, the Java examples for the default rubric."""
    return [example for example in all_examples()
            if example.id.startswith((course or "java") + "/") and example.kind == kind]


def right_solutions(course: str = "", rule: str = "") -> list[Example]:
    found = [example for example in examples_of(course, "whole") if not example.fails]
    if not rule:
        return found
    return [solution for example in found
            if example.name == "right" and (solution := under_rule(example, rule))]


def own_rules() -> list[str]:
    return sorted(path.name for path in OWN_RULES.iterdir())


def under_rule(example: Example, rule: str) -> Example | None:
    """A patch of java/right with the rule's own changes merged in. None if the two collide."""
    name = "HangmanManager.java"
    with tempfile.TemporaryDirectory() as scratch:
        merged = subprocess.run(
            ["diff3", "--merge", example.write_to(Path(scratch)) / name,
             ROOT / "submissions/java/right" / name, OWN_RULES / rule / "solution" / name],
            capture_output=True, text=True)
    files = {**example.files, name: merged.stdout}
    return replace(example, files=files) if merged.returncode == 0 else None


def rule_tables(rule: str) -> str:
    """[solution] and [own_rule], for a rubric in any folder."""
    text = (OWN_RULES / rule / "course.toml").read_text() if rule else ""
    return text.replace('"solution/"', json.dumps(str(OWN_RULES / rule / "solution")))


def write_rubric(path: Path, course: str, off: Iterable[str], more: str = "") -> list[str]:
    """The flags for the course's rubric with more checks turned off."""
    own = ROOT / f"harness/course/rubrics/named/{course}.toml"
    already = tomllib.loads(own.read_text()).get("off", []) if course else []
    path.write_text(f'base = "{course or "default"}"\noff = {json.dumps([*already, *off])}\n{more}')
    return ["--rubric", str(path)]


def write_class(folder: Path, submissions: Mapping[str, Files]) -> Path:
    for student, files in submissions.items():
        for name, text in files.items():
            path = folder / student / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    return folder


def grade(download: Path, results: Path, flags: Iterable[str] = ()) -> dict[str, Scorecard]:
    """The scorecard of each student, by id."""
    run = subprocess.run([PROGRAM, "grade", download, "-o", results, *flags],
                         capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit(run.stdout + run.stderr)
    return {path.stem: json.loads(path.read_text())
            for path in (results / "scorecards").glob("*.json")}


def failed(card: Scorecard, *groups: str) -> set[str]:
    return {check["id"] for check in card["checks"]
            if check["status"] == "fail" and check["group"] in groups} - WHOLE_GAME_CHECKS
