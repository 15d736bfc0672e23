"""Makes classes for the end-to-end tests of `grade`, and reads their results."""

import csv
import subprocess
import time

from program import PROGRAM, RIGHT, outside_run, run, scorecard

QUICK = ("--only", "build,reflection")
RIGHT_SOURCE = (RIGHT / "HangmanManager.java").read_text()


def hand_in(download, name, source=RIGHT_SOURCE):
    (download / name).mkdir(parents=True, exist_ok=True)
    (download / name / "HangmanManager.java").write_text(f"{source}// by {name}\n")


def plain_class(download, size):
    for number in range(size):
        hand_in(download, f"s{number:02}")
    return download


def grade(download, results, *arguments, status=0, **options):
    result = run("grade", download, "-o", results, "--unconfined", *arguments, **options)
    assert result.returncode == status, result.stderr + result.stdout
    return result


def start_grading(download, results, *arguments, **options):
    return subprocess.Popen(
        [PROGRAM, "grade", download, "-o", results, "--unconfined", *arguments], encoding="utf-8",
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def cards(results):
    return {path.stem: outside_run(scorecard(path.read_text()))
            for path in (results / "scorecards").glob("*.json")}


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
