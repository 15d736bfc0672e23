"""What was made with an earlier release goes on working. See ci/released/README.md."""

import csv
import shutil

import pytest
from program import ROOT, check, finding, run

RELEASED = ROOT / "ci/released/1.0.0"
COURSE = RELEASED / "course"
RESULTS = RELEASED / "results"


def grades_in(results):
    with open(results / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("with_rubric", [False, True])
@pytest.mark.parametrize("release, page, comment", [
    ("1.0.0", "bob", "Handed in on paper"), ("1.1.0", "birchbo-12", "Half for the idea")])
def test_report_keeps_the_scores_and_the_overrides(release, page, comment, with_rubric, tmp_path):
    released = ROOT / "ci/released" / release
    results = shutil.copytree(released / "results", tmp_path / "results")
    (results / "grades.csv").unlink()
    result = run("report", results, *["--rubric", released / "course/rubric.toml"] * with_rubric)
    assert result.returncode == 0, result.stderr
    assert "Grades changed" not in result.stdout
    before = grades_in(released / "results")
    assert [{key: row[key] for key in before[0]} for row in grades_in(results)] == before
    assert comment in (results / f"feedback/{page}.html").read_text()


def test_a_scorecard_serves_as_a_baseline():
    stored = RESULTS / "scorecards/bob.json"
    card = check(RESULTS / "sources/bob", "--rubric", COURSE / "rubric.toml",
                 "--only", "transcript", "--baseline", stored)
    assert finding(card, "transcript/week1")["baseline"] == "known"


def test_the_transcript_replays():
    result = run("replay", COURSE / "week1.txt", "--dictionary", COURSE / "words.txt")
    assert result.returncode == 0 and "matches" in result.stdout


def test_the_adapter_gets_full_marks():
    card = check(RELEASED / "adapter", "--command", "python3 adapter.py", "--rubric", "conformance")
    assert (card["status"], card["score"], card["max_score"]) == ("graded", 80, 80)
