"""Makes classes of submissions and grades them, for the scripts that measure the grader."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("HANGJURY", str(ROOT / "hangjury"))
sys.path.append(str(ROOT / "submissions"))

from examples import Example, all_examples  # noqa: E402

__all__ = ["Example", "all_examples"]  # mypy passes on only the imports that are named here.

Scorecard = Mapping[str, Any]
Files = Mapping[str, str]


def java_examples(kind: str) -> list[Example]:
    return [example for example in all_examples()
            if example.id.startswith("java/") and example.kind == kind]


def right_solutions() -> list[Example]:
    return [example for example in java_examples("whole") if not example.fails]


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
            if check["status"] == "fail" and check["group"] in groups}
