"""What was made with release 1.0.0 goes on working. See ci/released/README.md."""

import csv
import json
import shutil

import pytest
from program import ROOT, check, finding, run

RELEASED = ROOT / "ci/released/1.0.0"
COURSE = RELEASED / "course"
RESULTS = RELEASED / "results"


def grades_in(results):
    with open(results / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("options", [[], ["--rubric", COURSE / "rubric.toml"]])
def test_report_keeps_the_scores_and_the_overrides(options, tmp_path):
    results = shutil.copytree(RESULTS, tmp_path / "results")
    (results / "grades.csv").unlink()
    result = run("report", results, *options)
    assert result.returncode == 0, result.stderr
    before = grades_in(RESULTS)
    assert [{key: row[key] for key in before[0]} for row in grades_in(results)] == before
    assert "Handed in on paper" in (results / "feedback/bob.html").read_text()


def test_the_rubric_keeps_its_digest_and_a_scorecard_serves_as_a_baseline():
    stored = RESULTS / "scorecards/bob.json"
    card = check(RESULTS / "sources/bob", "--rubric", COURSE / "rubric.toml",
                 "--only", "transcript", "--baseline", stored)
    assert card["rubric"] == json.loads(stored.read_text())["rubric"]
    assert finding(card, "transcript/week1")["baseline"] == "known"


def test_the_transcript_replays():
    result = run("replay", COURSE / "week1.txt", "--dictionary", COURSE / "words.txt")
    assert result.returncode == 0 and "matches" in result.stdout


def test_the_adapter_gets_full_marks():
    card = check(RELEASED / "adapter", "--command", "python3 adapter.py", "--rubric", "conformance")
    assert (card["status"], card["score"], card["max_score"]) == ("graded", 80, 80)
