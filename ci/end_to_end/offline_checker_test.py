"""The checker in a starter. ci/checker-accuracy measures it on all the examples."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from course_files import files_with_a_solution, write_course
from program import RIGHT, ROOT, check, finding, run

sys.path.append(str(ROOT / "submissions"))

from examples import find_example  # noqa: E402

RUBRIC = """
scoring = 2
[visibility]
guesses-left = "hint"
sets-stored = "hidden"
"transcript/week1" = "hint"
"""


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checker")
    rubric = write_course(folder / "course", RUBRIC)
    assert run("init", "java", folder / "starter", "--rubric", rubric).returncode == 0
    return folder / "starter"


@pytest.fixture
def project(starter, tmp_path):
    folder = shutil.copytree(starter, tmp_path / "my devoir")
    return find_example("java/right").write_to(folder)


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def practise(folder, *command):
    result = subprocess.run(command or ["java", "Check.java"], cwd=folder, timeout=120, text=True,
                            capture_output=True, stdin=subprocess.DEVNULL)
    assert result.stdout.isascii() and not result.stderr
    return result.returncode, result.stdout


def test_right_code_passes_from_an_ide_and_a_hidden_check_is_left_out(project, tmp_path):
    edit(project / "HangmanManager.java", "return words;", "return new TreeSet<>(words);")
    subprocess.run(["javac", "-d", tmp_path / "out", project / "Check.java"], check=True)
    status, report = practise(tmp_path, "java", "-cp", "out", "Check")
    assert status == 0 and "FAIL" not in report and "This is practice" in report


def test_two_bugs_fail_two_checks_and_a_game_under_hint_is_not_printed(project):
    find_example("java/ties-go-last").write_to(project)
    status, report = practise(project)
    assert status == 1 and "FAIL  playing a guess: tie-break\n" in report
    assert "m.record('a');" in report and "you kept the last pattern" in report
    find_example("java/hits-cost").write_to(project)
    edit(project / "HangmanManager.java", "length < 1", "length < 0")
    status, report = practise(project)
    assert "playing a guess: guesses-left\n" in report
    assert "refusing bad calls: constructor-rejects\n" in report
    assert "Hint: Every guess costs one." in report and "m.record" not in report


def test_a_symptom_that_two_checks_leave_to_each_other_fails_one_of_them(tmp_path):
    assert run("init", "checker", tmp_path, "--rubric", "byu-cs240").returncode == 0
    find_example("byu-cs240/no-family-wins-a-tie").write_to(tmp_path)
    status, report = practise(tmp_path)
    assert status == 1 and "FAIL  playing a guess: tie-break\n" in report


def test_an_exit_and_a_missing_file_get_plain_messages(project):
    find_example("java/calls-exit").write_to(project)
    status, report = practise(project)
    assert status == 1 and "as System.exit does" in report.replace("\n      ", " ")
    assert "HangmanManager.java:" in report
    (project / "HangmanManager.java").unlink()
    assert "There is no HangmanManager.java" in practise(project)[1]


@pytest.mark.parametrize("language, name, command", [
    ("java", "HangmanManager.java", ["java", "Check.java"]),
    ("python", "hangman_manager.py", [sys.executable, "check.py"])])
def test_it_chooses_among_versions_as_the_grader_does(tmp_path, language, name, command):
    assert run("init", "checker", tmp_path).returncode == 0
    find_example(f"{language}/ties-go-last").write_to(tmp_path / "Back-Up")
    find_example(f"{language}/right").write_to(tmp_path / "src/main")
    assert check(tmp_path, "--only", "compiles")["submission"]["files"][0] == f"src/main/{name}"
    status, report = practise(tmp_path, *command)
    assert status == 0 and f"Checked src/main/{name}" in report
    (tmp_path / "Back-Up").rename(tmp_path / "second")
    assert check(tmp_path, "--only", "compiles")["status"] == "ambiguous"
    status, report = practise(tmp_path, *command)
    assert status == 1 and "There are different versions" in report
    shutil.rmtree(tmp_path / "second")
    file = tmp_path / "src/main" / name
    file.write_bytes(file.read_text().encode("utf-16"))
    assert "is not readable as text" in practise(tmp_path, *command)[1]


def test_the_failure_with_most_at_stake_is_explained_with_the_graders_points(project):
    find_example("java/hits-cost").write_to(project)
    card = check(project, cwd=project)
    edit(project / "HangmanManager.java", "return pattern;", 'return pattern + " ";')
    report = practise(project)[1]
    assert "pattern-format" in report and "\nFAIL  guesses-left " in report
    worth = {one["id"]: one["max_score"] for one in card["checks"]}
    games = worth["game-finishes"] + worth["game-fair"] + worth["game-evil"]
    assert (f"is worth {worth['guesses-left']:g} points. The checks on whole games, "
            f"worth {games:g} points, can fail") in " ".join(report.split())


def test_python_may_break_a_tie_that_the_course_leaves_open(tmp_path):
    assert run("init", "checker", tmp_path, "--rubric", "ut-dsc395t").returncode == 0
    find_example("ut-dsc395t/right-random-ties").write_to(tmp_path)
    assert practise(tmp_path, sys.executable, "-S", "check.py")[0] == 0


def test_a_starter_holds_no_secret_transcript_and_no_solution(starter, tmp_path):
    assert not list(starter.rglob("week1*"))
    assert "week1" not in (starter / "hangjury.toml").read_text()
    zipfile.ZipFile(starter / "hangjury-checker.jar").extractall(tmp_path)
    assert not files_with_a_solution(tmp_path)


def test_an_edited_checker_is_not_graded(project):
    edit(project / "Check.java", "public class Check {", "public class Oops { broken")
    (project / "Check.java").rename(project / "Set.java")  # The solution mentions this name.
    card = check(project, "--only", "compiles", cwd=project)
    assert finding(card, "compiles")["status"] == "pass"
    alone = check(RIGHT, "--only", "compiles")
    assert card["submission"]["sha256"] == alone["submission"]["sha256"]
