"""--command: finding the adapter, and explaining its mistakes."""

import shutil
import subprocess
import sys

import pytest
from program import ROOT, check, finding, run, with_status

EXAMPLE = ROOT / "submissions/javascript/right"
ADAPTER = (EXAMPLE / "adapter.js").read_text()


@pytest.fixture
def student(tmp_path):
    folder = tmp_path / "student"
    folder.mkdir()
    shutil.copy(EXAMPLE / "hangman_manager.js", folder)
    return folder


def graded(folder, command, **options):
    only = "build,initial-state,pattern-stored,sets-stored"
    return check(folder, "--command", command, "--only", only, **options)


def test_an_instructors_adapter_is_found_from_the_callers_folder(student):
    (student.parent / "my adapter.js").write_text(ADAPTER)
    card = graded(student, "node 'my adapter.js'", cwd=student.parent)
    assert with_status(card, "pass") == {"compiles", "interface", "initial-state", "sets-stored"}
    assert finding(card, "pattern-stored")["status"] == "skipped"
    assert finding(card, "sets-stored")["status"] == "pass"


def test_an_adapter_named_by_its_absolute_path_beats_the_students_own(student):
    (student / "adapter.js").write_text("process.exit(1)")
    assert graded(student, f"node '{EXAMPLE}/adapter.js'")["status"] == "graded"


def test_a_script_saved_on_windows_in_a_wrapping_folder_runs(student):
    (student / "run").write_text("#!/usr/bin/env node\n" + ADAPTER, newline="\r\n")
    assert finding(graded(student.parent, "./run"), "initial-state")["status"] == "pass"


@pytest.mark.parametrize("find, replace, says", [
    ("writeSync(4", "writeSync(1", '"hangjury 1": that went to standard output'),
    ("writeSync(4", "writeSync(fields[0] === 'done' ? 1 : 4", '"done": that went to standard'),
    ("'cannot', 'order'", "'cannot', 'fly'", '"cannot fly": expected one of'),
    ("['number', value]", "['int', value]", '"int 26": expected number'),
    ("load();\ngreet();", "require('child_process').execSync('true');", "another process"),
])
def test_a_mistake_in_the_adapter_is_quoted(student, find, replace, says):
    assert find in ADAPTER
    (student / "adapter.js").write_text(ADAPTER.replace(find, replace))
    result = run("check", student, "--command", "node adapter.js", "--only", "build,behavior")
    assert result.returncode == 1 and says in " ".join(result.stdout.split())


def test_an_adapters_mistake_in_mid_game_gives_no_grade(student):
    (student / "adapter.js").write_text(ADAPTER.replace("['number', value]", "['int', value]"))
    assert graded(student, "node adapter.js")["status"] == "not-built"


def test_a_launcher_script_may_exec_but_not_fork(student):
    (student / "adapter.js").write_text(ADAPTER)
    (student / "run.sh").write_text("#!/bin/sh\nnode adapter.js\nexit\n")
    assert "exec PROGRAM" in str(finding(graded(student, "./run.sh"), "compiles"))
    (student / "run.sh").write_text("#!/bin/sh\nexec node adapter.js\n")
    assert graded(student, "./run.sh")["status"] == "graded"


def test_a_jvm_starts_under_the_limits(student):
    (student / "Hello.java").write_text(
        'class Hello { public static void main(String[] a) { System.out.println(6 * 7 + "!"); } }')
    assert "42!" in str(finding(graded(student, "java Hello.java"), "compiles"))


def test_a_virtual_environment_keeps_its_packages(student, open_folder):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", open_folder / "env"], check=True)
    (next(open_folder.glob("env/lib/*/site-packages")) / "course.py").write_text("print(6 * 7)\n")
    card = graded(student, f"{open_folder}/env/bin/python -c 'import course'")
    assert "42" in finding(card, "compiles")["detail"]


def course_rubric(folder, command):
    (folder / "adapter.js").write_text(ADAPTER)
    (folder / "hangjury.toml").write_text(f'command = "{command}"\ncommand_files = ["adapter.js"]')
    return folder / "hangjury.toml"


def test_a_rubrics_adapter_beats_the_students_own(student):
    (student / "adapter.js").write_text("process.exit(1)")
    rubric = course_rubric(student.parent, "node adapter.js")
    card = check(student, "--rubric", rubric, "--only", "build")
    assert (card["status"], card["submission"]["language"]) == ("graded", "command")


def test_a_class_graded_with_a_rubrics_command_can_be_rescored_without_the_adapter(open_folder):
    for name in ("ann", "bob"):
        shutil.copytree(EXAMPLE, open_folder / "class" / name)
    rubric, results = course_rubric(open_folder, "node adapter.js"), open_folder / "results"
    result = run("grade", open_folder / "class", "-o", results, "--rubric", rubric,
                 "--only", "build", "--unconfined")
    assert "2 graded" in result.stdout, result.stderr
    (open_folder / "adapter.js").unlink()
    assert run("report", results).returncode == 0


def test_a_rubric_that_was_not_named_may_not_name_a_command(student):
    course_rubric(student, "node adapter.js")
    result = run("check", cwd=student)
    assert result.returncode == 2 and "--rubric hangjury.toml" in result.stderr


def test_a_file_that_a_rubric_asks_of_the_student_is_their_failure(student):
    rubric = course_rubric(student.parent, "./run")
    assert check(student, "--rubric", rubric)["status"] == "not-built"


@pytest.mark.parametrize("command, says", [
    ("no-such-program x", "no program called no-such-program"),
    ("make && ./adapter", "not run by a shell"),
    (" ", "names no program"),
    ("node /course/adaptr.js", "there is no file /course/adaptr.js"),
    ("node adaptr.js", "there is no file adaptr.js"),
    ("./run", "there is no file ./run"),
])
def test_a_command_that_can_never_work_is_bad_usage(student, command, says):
    result = run("check", student, "--command", command)
    assert result.returncode == 2 and says in result.stderr
