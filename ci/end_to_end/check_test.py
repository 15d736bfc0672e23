"""`hangjury check` and `explain`, as their users call them."""

import os
import pty
import shutil
import subprocess
import zipfile

import pytest
from examples import find_example
from program import (PROGRAM, RIGHT, ROOT, TIES_GO_LAST, check, finding, outside_run, run,
                     with_status)

QUICK = ("--only", "build")


def test_two_runs_give_the_same_scorecard_and_another_seed_the_same_grade():
    first, second = check(TIES_GO_LAST), check(TIES_GO_LAST)
    assert outside_run(first) == outside_run(second)
    assert first["games"] > 600 and first["max_score"] == 100
    reseeded = check(TIES_GO_LAST, "--seed", "7")
    assert (reseeded["seed"], reseeded["score"]) == (7, first["score"])
    assert [one["cases"] for one in reseeded["checks"]] != [one["cases"] for one in first["checks"]]


def test_only_skips_the_rest_and_min_score_sets_the_exit_status():
    only = ("--only", "tie-break,build")
    card = check(TIES_GO_LAST, *only)
    assert (card["score"], card["max_score"]) == (5, 11)
    assert finding(card, "largest-family")["status"] == "skipped"
    assert run("check", TIES_GO_LAST, *only, "--min-score", "45").returncode == 0
    assert run("check", TIES_GO_LAST, *only, "--min-score", "46").returncode == 1


def test_thorough_plays_ten_times_as_many_games():
    assert check(RIGHT, "--thorough", "--only", "tie-break")["games"] > 46_000


@pytest.mark.parametrize("arguments, message", [
    (["check", "no/such/path"], "no/such/path"),
    (["check", RIGHT, "--only", "tiebreak"], 'did you mean "tie-break"'),
    (["check", RIGHT, "--format", "jsno"], "did you mean json"),
    (["check", RIGHT, "--seed", "x"], "--seed takes a number"),
    (["check", RIGHT, "--min-score", "101"], "from 0 to 100"),
    (["check", RIGHT, "--format", "json", "--format", "junit"], "the same place"),
    (["check", "--frobnicate"], "--frobnicate"),
    (["chekc"], 'did you mean "check"'),
    (["explain", "ties-go-lost"], 'did you mean "ties-go-last"'),
])
def test_bad_usage_exits_with_2_and_names_the_cause(arguments, message):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def on_a_terminal(environment, *flags):
    screen, terminal = pty.openpty()
    subprocess.run([PROGRAM, "check", RIGHT, *QUICK, *flags], stdout=terminal,
                   env={"TERM": "xterm", **environment})
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        return shown.read(4096)


def test_colour_shows_on_a_terminal_unless_it_is_refused():
    assert b"\x1b[" in on_a_terminal({})
    assert b"\x1b[" not in on_a_terminal({"NO_COLOR": "1"})


def test_a_terminal_gets_the_stages_unless_all_is_asked_for():
    assert b"PASS it compiles" in on_a_terminal({"NO_COLOR": "1"})
    assert b"PASS  build" in on_a_terminal({"NO_COLOR": "1"}, "--all")


def test_explain_teaches_in_the_courses_own_methods():
    lesson = run("explain", "largest-family", "--rubric", "byu-cs240").stdout
    assert "m.makeGuess('e')" in lesson and "<- kept" in lesson
    assert "(a status)" in run("explain", "BLOCKED").stdout
    assert "(a group)" in run("explain", "behavior").stdout


def test_replay_knows_a_transcript_by_the_name_in_reports():
    assert "matches" in run("replay", "transcript/tie").stdout
    assert "transcript/win" in run("replay", "transcript/wni").stderr


def test_a_compiler_error_names_the_students_own_file_and_line(tmp_path):
    source = (RIGHT / "HangmanManager.java").read_text().replace("return words;", "return wrods;")
    line = source[:source.index("wrods")].count("\n") + 1
    (tmp_path / "HangmanManager (1).java").write_text(source, "utf-16", newline="\r\n")
    card = check(tmp_path)
    assert card["status"] == "not-built" and card["max_score"] == 100
    assert f"HangmanManager (1).java:{line}: error" in finding(card, "compiles")["detail"]
    assert finding(card, "tie-break")["caused_by"] == ["compiles"]


def test_a_zipped_project_with_a_broken_driver_gets_full_marks(tmp_path):
    archive = tmp_path / "žluť 'x'.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        packed.write(RIGHT / "HangmanManager.java", "hw/src/main/java/hangmanmanager.JAVA.txt")
        packed.write(RIGHT / "reflection.txt", "hw/My Reflection.md")
        packed.writestr("hw/src/main/java/HangmanMain.java", "class HangmanMain { oops")
        packed.writestr("__MACOSX/hw/._HangmanManager.java", "\0\5\26\7")
    card = check(archive, env={"LC_ALL": "C"})
    assert card["score"] == 100 and card["notes"]


def test_a_folder_without_the_class_is_not_found(tmp_path):
    (tmp_path / "essay.pdf").write_bytes(b"%PDF-1.4")
    card = check(tmp_path)
    assert (card["status"], card["max_score"]) == ("not-found", 100)
    assert "essay.pdf" in card["message"]


def test_style_findings_carry_file_line_and_source(tmp_path):
    find_example("java/ties-in-hash-order").write_to(tmp_path)
    place = finding(check(tmp_path, "--only", "style"), "style-tree-collections")["locations"][0]
    lines = (tmp_path / place["file"]).read_text().splitlines()
    assert "HashMap" in place["source"] and lines[place["line"] - 1].strip() == place["source"]


def test_a_misnamed_class_is_not_told_to_hide_the_methods_it_must_have(tmp_path):
    text = (RIGHT / "HangmanManager.java").read_text().replace("HangmanManager", "HangManManager")
    text = text.replace("if (guessesLeft < 1", "if (guessesLeft() < 1")
    (tmp_path / "HangManManager.java").write_text(text)
    card = check(tmp_path, "--only", "build,style")
    assert with_status(card, "fail", ("build", "style")) == {"interface"}


def test_a_forbidden_name_that_java_lacks_gets_a_warning(tmp_path):
    known = ["var", "StringBuilder", "java.util.Scanner", "Map.Entry", "TreeMap.merge", "JFrame"]
    misspelt = ["StringBuiler", "Map.merg", "java.lang.Scanner"]
    (tmp_path / "course.toml").write_text(f"[style]\nforbidden = {known + misspelt}\n")
    card = check(RIGHT, "--only", "style", "--rubric", tmp_path / "course.toml")
    warned = [text.split('"')[1] for text in card["run"]["warnings"] if "forbids" in text]
    assert warned == misspelt


def test_bare_questions_beside_a_pdf_are_left_to_a_person(tmp_path):
    shutil.copy(RIGHT / "HangmanManager.java", tmp_path)
    (tmp_path / "reflection.txt").write_text("What did you learn?\n")
    (tmp_path / "reflection.pdf").write_bytes(b"%PDF-1.4")
    reflection = finding(check(tmp_path, "--only", "reflection"), "reflection")
    assert reflection["status"] == "blocked" and "reflection.pdf" in reflection["message"]


def test_a_rubric_in_the_current_folder_is_used_and_its_contract_followed(tmp_path):
    (tmp_path / "hangjury.toml").write_text('[contract]\ntie_rule = "any"\n')
    result = run("check", TIES_GO_LAST, cwd=tmp_path)
    assert result.returncode == 0 and "hangjury.toml" in result.stderr
    assert with_status(check(TIES_GO_LAST, "--rubric", "conformance", cwd=tmp_path), "fail")


def test_a_misspelt_transcript_in_a_rubric_is_an_error_with_its_line(tmp_path):
    (tmp_path / "course.toml").write_text('seed = 1\noff = ["transcript/wn"]\n')
    result = run("check", RIGHT, "--rubric", tmp_path / "course.toml")
    assert result.returncode == 2
    assert "course.toml:2" in result.stderr and "`transcript/win`" in result.stderr


def test_init_writes_a_rubric_that_changes_nothing(tmp_path):
    assert run("init", "rubric", cwd=tmp_path).returncode == 0
    assert run("init", "rubric", cwd=tmp_path).returncode == 2
    assert check(RIGHT, cwd=tmp_path)["score"] == 100


def test_watch_says_what_a_save_fixed(tmp_path):
    shutil.copytree(TIES_GO_LAST, tmp_path / "work")
    command = ["timeout", "120", PROGRAM, "check", tmp_path / "work", "--watch",
               "--only", "tie-break"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True) as watcher:
        assert any("watching" in line for line in watcher.stdout)
        shutil.copy(RIGHT / "HangmanManager.java", tmp_path / "work")
        assert any("fixed" in line.lower() and "tie-break" in line for line in watcher.stdout)
        (tmp_path / "work/HangmanManager.java").rename(tmp_path / "work/Renamed.java")
        assert any("Renamed.java" in line for line in watcher.stdout)
        watcher.terminate()


def test_a_rubric_from_a_pipe_is_refused_and_not_half_read():
    result = subprocess.run([PROGRAM, "check", RIGHT, "--rubric", "/dev/stdin"],
                            input="seed = 1\n", capture_output=True, text=True)
    assert result.returncode == 2 and "is a pipe" in result.stderr


def test_the_page_on_checks_is_what_the_program_generates():
    assert run("explain", "--markdown").stdout == (ROOT / "docs/checks.md").read_text()
    assert "ties-go-last" in run("explain", "tie-break").stdout
    assert "compare sizes" in run("explain", "ties-go-last").stdout


@pytest.mark.parametrize("sources, path, above", [
    ("src", ".", "../"), ("code", "hangman_manager.py", "../"),
    ("src/main/game", ".", "../../../")])
def test_a_rubric_and_a_reflection_above_the_sources_are_named(tmp_path, sources, path, above):
    (tmp_path / sources).mkdir(parents=True)
    shutil.copy(ROOT / "submissions/python/right/hangman_manager.py", tmp_path / sources)
    (tmp_path / "hangjury.toml").write_text("seed = 1")
    (tmp_path / "reflection.txt").write_text("It was hard.")
    warnings = run("check", path, "--only", "reflection", cwd=tmp_path / sources).stderr
    assert f"to use {above}hangjury.toml," in warnings and f" {above}reflection.txt " in warnings
