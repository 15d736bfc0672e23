"""A rubric's [api] reaches intake, the starters, the console and a class's results."""

import json
import re
import subprocess

import pytest

from program import RIGHT, ROOT, check, finding, run, with_status

NEW_NAMES = {"HangmanManager": "WordGame", "words": "candidates", "guessesLeft": "livesLeft",
             "guesses": "tried", "pattern": "board", "record": "play"}
RENAMED = """[api]
class = "WordGame"
words = "candidates"
guesses-left = "livesLeft"
guesses = "tried"
pattern = "board"
record = "play"
"""


def init(*arguments):
    result = run("init", *arguments)
    assert result.returncode == 0, result.stderr


@pytest.fixture
def renamed(tmp_path):
    (tmp_path / "renamed.toml").write_text(RENAMED)
    return tmp_path / "renamed.toml"


@pytest.mark.parametrize("language", ["java", "cpp", "python"])
def test_a_starter_has_only_the_new_names(tmp_path, renamed, language):
    init(language, tmp_path / "starter", "--rubric", renamed)
    for path in (tmp_path / "starter").glob("*.*[avhpy]"):
        assert not re.search(r"(?i)hangman_?manager|\b(record|pattern|guesses_?left|words)\(",
                             path.read_text()), path


def test_a_solution_with_the_new_names_passes_and_fits_the_driver(tmp_path, renamed):
    starter = tmp_path / "starter"
    init("java", starter, "--rubric", renamed)
    (starter / "WordGame.java").write_text(re.sub(
        r"\bHangmanManager\b|\b(words|guessesLeft|guesses|pattern|record)(?=\()",
        lambda name: NEW_NAMES[name[0]], (RIGHT / "HangmanManager.java").read_text()))
    card = check(cwd=starter)
    assert not with_status(card, "fail", ("build", "behavior", "transcript", "style"))
    assert finding(card, "tie-break")["status"] == "pass"
    subprocess.run(["javac", "HangmanMain.java"], cwd=starter, check=True, timeout=300)


@pytest.mark.parametrize("language", ["java", "cpp", "python"])
def test_a_solution_with_the_old_names_is_found_and_fails_interface(renamed, language):
    card = check(ROOT / "submissions" / language / "right", "--rubric", renamed, "--only", "build")
    assert card["status"] == "graded" and with_status(card, "fail") == {"interface"}


@pytest.mark.parametrize("course, language", [
    ("byu-cs240", "java"), ("ut-cs314", "java"), ("berkeley-cs61b", "java"), ("cs145", "java"),
    ("ut-dsc395t", "python")])
def test_a_built_in_courses_starter_builds_and_is_not_begun(tmp_path, course, language):
    init(language, tmp_path, "--rubric", course)
    card = check(cwd=tmp_path)
    assert finding(card, "interface")["status"] == "pass"
    assert card["not_begun"] and card["max_score"] == 100 and card["rubric"]["name"] == course


def test_another_courses_work_is_held_in_a_class(tmp_path):
    init("java", tmp_path / "class/ann", "--rubric", "ut-cs314")
    init("python", tmp_path / "class/bob", "--rubric", "ut-dsc395t")
    result = run("grade", tmp_path / "class", "-o", tmp_path / "out", "--only", "build",
                 "--unconfined")
    assert result.returncode == 0, result.stderr
    for student, course in (("ann", "ut-cs314"), ("bob", "ut-dsc395t")):
        card = json.loads((tmp_path / f"out/scorecards/{student}.json").read_text())
        assert [one["held"] for one in card["referrals"] if course in one["reason"]] == [True]


def test_a_results_folder_outlives_the_files_that_its_rubric_names(tmp_path):
    (tmp_path / "levels.py").write_text("HARD = 0\n")
    (tmp_path / "words.txt").write_text("cool good\n")
    (tmp_path / "course.toml").write_text('base = "ut-dsc395t"\napi.supplied = ["levels.py"]\n'
                                          'contract.large_dictionary = "words.txt"\n')
    for student in ("ann", "bob"):
        init("python", tmp_path / "class" / student, "--rubric", tmp_path / "course.toml")
    result = run("grade", "class", "-o", "out", "--rubric", "course.toml", "--only", "build",
                 "--unconfined", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    for name in ("levels.py", "words.txt", "course.toml"):
        (tmp_path / name).unlink()
    assert run("report", tmp_path / "out").returncode == 0
    graded = json.loads((tmp_path / "out/scorecards/ann.json").read_text())
    assert check("--only", "build", cwd=tmp_path / "class/ann")["rubric"] == graded["rubric"]


def test_a_courses_note_explains_work_for_its_earlier_interface(tmp_path):
    (tmp_path / "EvilHangmanGame.java").write_text(
        "package hangman;\npublic class EvilHangmanGame implements IEvilHangmanGame {\n"
        "  public void startGame(java.io.File dictionary, int length) {}\n"
        "  public java.util.Set<String> makeGuess(char guess) { return null; }\n}\n")
    assert "before 2019" in check(tmp_path, "--rubric", "byu-cs240")["message"]


@pytest.mark.parametrize("command", [["play"], ["record", "--dictionary", "x"], ["replay", "x"]])
def test_a_course_without_a_console_game_says_so(command):
    result = run(*command, "--rubric", "berkeley-cs61b")
    assert result.returncode == 2 and "has no console game" in result.stderr
