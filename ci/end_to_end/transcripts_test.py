"""`hangjury replay`, `record` and `check --transcripts`."""

import pytest
from program import OUTSIDE_DATA, RIGHT, ROOT, TIES_GO_LAST, check, finding, run

HANDOUT = ROOT / "golden/transcripts/handout.txt"
WORDS = ROOT / "golden/dictionaries/handout.txt"
ANIMALS = ROOT / "golden/dictionaries/animals.txt"
COURSE = OUTSIDE_DATA / "course"


def test_record_writes_the_worked_example():
    result = run("record", "--dictionary", WORDS, input="4 7 e o d c l")
    assert result.stdout == HANDOUT.read_text()
    assert result.stdout.endswith("answer = cool\nYou beat me\n")


@pytest.mark.parametrize("typed, status", [
    ("e " * 1000, 0), ("e " * 1001, 2), ("e o d c l " + "z " * 5000, 0)])
def test_record_writes_only_what_replay_takes(typed, status, tmp_path):
    log = tmp_path / "log.txt"
    result = run("record", "--dictionary", WORDS, "-o", log, input="4 7 " + typed)
    assert result.returncode == status
    if status == 0:
        assert run("replay", log, "--dictionary", WORDS).returncode == 0
    else:
        assert "at most 1000 guesses" in result.stderr and not log.exists()


def test_record_replaces_a_file_only_when_told_to(tmp_path):
    log = tmp_path / "log.txt"
    log.write_text("precious")
    arguments = ("record", "--dictionary", WORDS, "-o", log)
    result = run(*arguments, input="4 7 e o d c l")
    assert result.returncode == 2 and "--force" in result.stderr and log.read_text() == "precious"
    assert run(*arguments, "--force", input="4 7 e o d c l").returncode == 0
    assert log.read_text() == HANDOUT.read_text()


@pytest.mark.parametrize("form", ["--show-count", "--show-words"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_replays_however_it_was_saved(form, encoding, tmp_path):
    log = run("record", form, "--dictionary", WORDS, input="4 2 e E z x").stdout
    log = log.replace("Welcome to the hangman game.", "Vitaj!").rstrip()
    (tmp_path / "log.txt").write_text(log, encoding, newline="\r\n")
    result = run("replay", tmp_path / "log.txt", "--dictionary", ANIMALS, "--dictionary", WORDS)
    assert result.returncode == 0, result.stdout


def test_a_log_copied_from_a_page_or_a_terminal_replays(tmp_path):
    (tmp_path / "log.txt").write_text(
        HANDOUT.read_text().replace(" : ", "\u00a0: ").replace("\n", "   \n"))
    assert run("replay", tmp_path / "log.txt", "--dictionary", WORDS).returncode == 0


def test_replay_shows_where_a_submission_departs():
    result = run("replay", HANDOUT, TIES_GO_LAST, "--dictionary", WORDS)
    assert result.returncode == 1
    assert "expected | Sorry,·there·are·no·d's" in result.stdout and "tie-break" in result.stdout


def test_a_log_that_the_reference_cannot_reproduce_is_the_instructors_error(tmp_path):
    (tmp_path / "bad.txt").write_text(HANDOUT.read_text().replace("- o o -", "- o o - ", 1))
    replayed = run("replay", tmp_path / "bad.txt", "--dictionary", WORDS)
    assert replayed.returncode == 1 and "-·o·o·-·" in replayed.stdout
    checked = run("check", RIGHT, "--transcripts", tmp_path, "--dictionary", WORDS)
    assert (checked.returncode, checked.stdout) == (2, "") and "bad.txt" in checked.stderr


@pytest.mark.skipif(not COURSE.is_dir(), reason="the course's logs are not here")
def test_the_courses_logs_replay_on_the_reference_and_on_right_code():
    lists = ["--dictionary", COURSE / "dictionary.txt", "--dictionary", COURSE / "dictionary2.txt"]
    card = check(RIGHT, "--only", "transcript", "--transcripts", COURSE, *lists)
    for number in range(1, 10):
        assert run("replay", COURSE / f"log{number}.txt", *lists).returncode == 0
        assert finding(card, f"transcript/log{number}")["status"] == "pass"
    assert card["score"] == card["max_score"] == 5


def test_every_game_sees_what_a_class_does_when_it_is_loaded(tmp_path):
    text = (RIGHT / "HangmanManager.java").read_text().rstrip().removesuffix("}")
    (tmp_path / "HangmanManager.java").write_text(text + 'static { System.out.println("Hi"); } }')
    card = check(tmp_path, "--only", "transcript")
    transcripts = [one for one in card["checks"] if one["group"] == "transcript"]
    assert {one["diagnosis"] for one in transcripts} == {"debug-printing"}
