"""`hangjury init LANGUAGE`."""

import os
import re
import shutil
import subprocess

import pytest

from course_files import GOLDEN, files_with_a_solution, write_course
from program import RIGHT, ROOT, check, finding, run

WELCOME = 'Vitaj, "hráč" \\u0041 @RUN@!'
BUILD_AND_RUN = {
    "java": ("javac -encoding UTF-8 -Xlint:all -Werror *.java",
             "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 HangmanMain"),
    "cpp": ("g++ -std=c++20 -o hangman *.cpp", "./hangman"),
    "python": ("true", "python3 hangman_main.py"),
}


def init(*arguments, **options):
    result = run("init", *arguments, **options)
    assert result.returncode == 0, result.stderr


def shell(command, folder, typed=""):
    return subprocess.run(["sh", "-c", command], cwd=folder, input=typed, check=True, timeout=300,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


@pytest.mark.parametrize("arguments, stub", [
    (["java"], "HangmanManager.java"), (["cpp"], "HangmanManager.h"),
    (["python"], "hangman_manager.py"),
    (["java", "--assignment", "classic"], "games/ChristmasHangman.java")])
def test_a_fresh_starter_builds_and_earns_little(tmp_path, arguments, stub):
    init(*arguments, cwd=tmp_path)
    card = check(cwd=tmp_path)
    assert card["status"] == "graded"
    assert finding(card, "interface")["status"] == "pass"
    assert stub in card["submission"]["files"]
    assert not [name for name in card["submission"]["files"] if "main" in name.lower()]
    assert card["score"] < 0.2 * card["max_score"]
    assert not files_with_a_solution(tmp_path)
    for path in filter(os.path.isfile, tmp_path.rglob("*")):
        assert path.suffix == ".jar" or not re.search("@[A-Z_]+@", path.read_text()), path


@pytest.mark.parametrize("language", BUILD_AND_RUN)
def test_the_driver_prints_the_golden_transcripts(tmp_path, language):
    rubric = tmp_path / "course.toml"
    rubric.write_text(f"[transcripts]\nwelcome = '{WELCOME}'\n", encoding="utf-8")
    project = tmp_path / "project"
    init(language, project, "--rubric", rubric)
    for stub in project.glob("*anager.*"):
        stub.unlink()
    for source in (ROOT / "submissions" / language / "right").glob("*anager.*"):
        shutil.copy(source, project)
    build, play = BUILD_AND_RUN[language]
    shell(build, project)

    prompt = re.compile(r"^(What length.*\? |How many.*\? |Your guess\? )(.*)\n", re.MULTILINE)
    for name in ("handout", "repeat", "loss", "no-word", "max-zero", "show-count"):
        log = (GOLDEN / f"transcripts/{name}.txt").read_text()
        typed = "".join(answer + "\n" for _, answer in prompt.findall(log))
        expected = WELCOME + "\n" + prompt.sub(r"\1", log).split("\n", 1)[1]
        flag = "--show-count" if name == "show-count" else ""
        # A log does not name its word list, and on the other one the game may want more input.
        assert expected in (shell(f"{play} '{words}' {flag} || true", project, typed)
                            for words in sorted((GOLDEN / "dictionaries").iterdir())), name


def test_the_handout_is_written_once_and_names_what_it_leaves_out(tmp_path):
    (tmp_path / "hangjury.toml").write_text("[visibility]\ncall-order = 'hidden'\n")
    result = run("init", "handout", "--language", "python", cwd=tmp_path)
    assert result.returncode == 0 and "call-order" in result.stderr
    handout = (tmp_path / "handout.md").read_text()
    assert "def guesses_left" in handout and "call-order" not in handout
    assert run("init", "handout", cwd=tmp_path).returncode == 2


def test_a_starter_carries_the_rules_but_not_the_solution_beside_them(tmp_path):
    rubric = write_course(tmp_path / "course", "[points]\ntie-break = 50")
    assert files_with_a_solution(rubric.parent)
    project = tmp_path / "project"
    init("java", project, "--rubric", rubric)
    original = check(RIGHT, "--rubric", rubric, "--only", "build")
    shutil.rmtree(rubric.parent)
    assert not files_with_a_solution(project)
    card = check(RIGHT, "--only", "transcript/week1", cwd=project)
    assert finding(card, "transcript/week1")["status"] == "pass"
    assert card["rubric"] == original["rubric"]


@pytest.mark.parametrize("shown", ["all", "verdict"])
def test_the_word_list_of_a_hidden_transcript_stays_out(tmp_path, shown):
    for name, words in (("open", "cat\ndog\n"), ("exam", "quokka\nwombat\n")):
        (tmp_path / f"{name}-words.txt").write_text(words)
        typed = f"{words.index(chr(10))}\n1\nz\n"
        made = run("record", "--dictionary", tmp_path / f"{name}-words.txt",
                   "-o", tmp_path / f"logs/{name}.txt", input=typed)
        assert made.returncode == 0, made.stderr
    (tmp_path / "course.toml").write_text(
        '[transcripts]\npaths = ["logs"]\ndictionaries = ["exam-words.txt", "open-words.txt"]\n'
        f'[visibility]\n"transcript/exam" = "hidden"\n"transcript/open" = "{shown}"\n')
    project = tmp_path / "project"
    init("cpp", project, "--rubric", tmp_path / "course.toml")
    assert not [path for path in project.rglob("*.txt") if "quokka" in path.read_text()]
    ids = [one["id"] for one in check(RIGHT, "--only", "compiles", cwd=project)["checks"]]
    assert ("transcript/open" in ids) == (shown == "all")


@pytest.mark.parametrize("language", BUILD_AND_RUN)
def test_the_stub_states_the_course_contract(tmp_path, language):
    (tmp_path / "hangjury.toml").write_text(
        '[contract]\ntie_rule = "fewest-revealed"\nseparator = ""\n')
    init(language, cwd=tmp_path)
    stubs = "".join(path.read_text() for path in tmp_path.glob("*anager.*"))
    assert '"-oo-"' in stubs and "fewest letters" in stubs
    assert ("so far, sorted" in stubs) == (language != "python")


def test_nothing_is_written_if_any_file_is_there(tmp_path):
    (tmp_path / "reflection.txt").write_text("mine")
    result = run("init", "java", tmp_path)
    assert result.returncode == 2 and "reflection.txt already exists" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("arguments, complaint", [
    (["java", "--action", "a/b@v1\nrun: x"], "OWNER/REPO@REF"),
    (["java", "--action", "hangjury"], "OWNER/REPO@REF"),
    (["cpp", "--assignment", "classic"], "Java"), (["jav"], "did you mean java")])
def test_bad_usage_is_explained(tmp_path, arguments, complaint):
    result = run("init", *arguments, cwd=tmp_path)
    assert result.returncode == 2 and complaint in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_workflow_names_the_action_or_says_that_it_is_unset(tmp_path):
    yaml = pytest.importorskip("yaml")
    workflow = tmp_path / ".github/workflows/hangjury.yml"
    init("java", tmp_path)
    reminder = yaml.safe_load(workflow.read_text())["jobs"]["setting"]["steps"][-1]["run"]
    assert "marked SETTING" in shell(f"({reminder}) || true", tmp_path)
    workflow.write_text(workflow.read_text().replace("uses: OWNER/REPO@REF", "uses: a/b@v1"))
    assert shell(reminder, tmp_path) == ""

    init("java", tmp_path / "set", "--action", "a/b@v1")
    jobs = yaml.safe_load((tmp_path / "set" / workflow.relative_to(tmp_path)).read_text())["jobs"]
    assert [job["steps"][-1]["uses"] for job in jobs.values()] == ["a/b@v1"]
