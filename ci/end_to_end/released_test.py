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
    assert "Grades changed" not in result.stdout and "rerun" not in result.stdout
    before = grades_in(released / "results")
    assert [{key: row[key] for key in before[0]} for row in grades_in(results)] == before
    assert comment in (results / f"feedback/{page}.html").read_text()


def test_a_class_goes_on_under_its_own_rubric_with_its_attempts_and_staff_links(tmp_path):
    released = ROOT / "ci/released/1.1.0/results"
    results = shutil.copytree(released, tmp_path / "results")
    history = run("history", results, "eve").stdout
    assert "since been replaced" in history and "attempt 2 was added" in history
    secret = (released / "records/staff/kim").read_text().strip()
    assert secret in run("serve", results, "--invite", "kim").stdout

    shutil.copytree(released / "sources/ashann-11", tmp_path / "more/flo")
    (results / "overrides/lee.csv").write_text("student,check,points\neve,confirm,\n")
    added = run("grade", tmp_path / "more", "-o", results, "--add", "--unconfined")
    assert added.returncode == 0, added.stderr
    assert [(row["final_score"], row["max_score"]) for row in grades_in(results)] == [
        (score, "96") for score in ("96", "79.2", "76.5", "87", "30", "")]
    assert (results / "attempts/elmeve-15/1/sources/hangman_manager.py").is_file()
    assert (results / "withdrawn/yewyan-19/scorecard.json").is_file()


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
