"""hangjury check on classic Hangman. The examples have a test of their own."""

import subprocess

from examples import find_example
from program import ROOT, check, finding, outside_run, run, with_status

RIGHT = ROOT / "submissions/classic/right"
PYTHON = ROOT / "submissions/classic/right-python"
UNOBSERVABLE = {"interface", "classic-missing-dictionary"}


def check_command(folder, command):
    return check(folder, "--assignment", "classic", "--command", command)


def test_the_game_is_recognised_and_worth_a_hundred_and_explained():
    card = check(RIGHT)
    assert (card["assignment"], card["score"], card["max_score"]) == ("classic", 100, 100)
    listed = run("explain").stdout.split("assignment classic")[1].split()
    assert with_status(card, "pass") <= set(listed)


def test_two_runs_give_the_same_scorecard(tmp_path):
    folder = find_example("classic/breaks-on-empty-line").write_to(tmp_path)
    card = check(folder)
    assert outside_run(card) == outside_run(check(folder))
    place = finding(card, "classic-invalid-guess")["locations"][0]
    assert place["file"] == "games/ChristmasHangman.java" and "charAt(0)" in place["source"]


def test_a_c_program_that_never_flushes_is_right(tmp_path):
    source = ROOT / "ci/end_to_end/classic_programs/hangman.c"
    subprocess.run(["gcc", source, "-o", tmp_path / "hangman"], check=True)
    card = check_command(tmp_path, f"{tmp_path}/hangman {{rounds}} {{dictionary}}")
    assert card["score"] == card["max_score"] == 95
    assert with_status(card, "skipped") == UNOBSERVABLE


def test_a_command_that_is_not_there_is_bad_usage(tmp_path):
    result = run("check", tmp_path, "--assignment", "classic", "--command", "./hangman")
    assert result.returncode == 2 and "./hangman" in result.stderr


def test_a_command_that_crashes_is_shown_its_own_error(tmp_path):
    (tmp_path / "hangman.py").write_text("print(undefined)\n")
    card = check_command(tmp_path, "python3 hangman.py")
    assert with_status(card, "fail") == {"runs-cleanly"}
    assert "NameError" in finding(card, "runs-cleanly")["detail"]


def test_a_rubric_gives_a_course_its_own_wording(tmp_path):
    text = (PYTHON / "hangman.py").read_text().replace("Already guessed! Try another.", "Again?")
    (tmp_path / "hangman.py").write_text(text)
    rubric = tmp_path / "course.toml"
    rubric.write_text('assignment = "classic"\n[wording]\nrepeated = "Again?"\n')
    card = check(tmp_path, "--rubric", rubric, "--command", "python3 hangman.py")
    assert card["score"] == card["max_score"]


def test_an_exercise_that_cannot_be_judged_is_listed_and_costs_nothing(tmp_path):
    folder = find_example("classic/right-tally").write_to(tmp_path)
    card = check(folder, "--rubric", ROOT / "submissions/classic/exercises.toml")
    assert card["score"] == card["max_score"] == 110
    assert [(one["held"], "category" in one["reason"]) for one in card["referrals"]] == [
        (False, True)]


def test_a_bad_wording_is_refused_even_with_nothing_to_grade(tmp_path):
    rubric = tmp_path / "course.toml"
    rubric.write_text('assignment = "classic"\n[wording]\nhitt = "Yes"\n')
    result = run("check", tmp_path, "--rubric", rubric)
    assert result.returncode == 2 and "hitt" in result.stderr


def test_clearing_the_screen_and_a_short_pause_between_rounds_cost_nothing(tmp_path):
    text = (PYTHON / "hangman.py").read_text().replace(
        'print(f"\\nRound', 'time.sleep(0.08); print(f"\\033cRound')
    assert "sleep" in text
    (tmp_path / "hangman.py").write_text("import time\n" + text)
    card = check_command(tmp_path, "python3 hangman.py")
    assert card["score"] == card["max_score"]


def test_only_a_game_that_prints_nothing_is_not_begun(tmp_path):
    assert "not begun" in check(ROOT / "submissions/classic/starter")["not_begun"]
    (tmp_path / "hangman.py").write_text("print('Welcome')\n")
    assert check_command(tmp_path, "python3 hangman.py")["not_begun"] == ""


def test_work_whose_secret_cannot_be_chosen_is_held_alike_on_every_run(tmp_path):
    folder = find_example("classic/adds-own-words").write_to(tmp_path)
    card = check(folder)
    assert [referral["held"] for referral in card["referrals"]] == [True]
    assert outside_run(card) == outside_run(check(folder))


def test_the_first_scoring_charges_other_words_to_the_transcripts(tmp_path):
    rubric = tmp_path / "course.toml"
    rubric.write_text('assignment = "classic"\nscoring = 1\n')
    card = check(ROOT / "submissions/classic/translated", "--rubric", rubric)
    assert (card["score"], with_status(card, "fail")) == (95, set())
