"""Which JDK, Python and g++ grade. ci/toolchains runs the tests named new_* on every version."""

import re
import subprocess

import pytest
from action_test import step
from program import RIGHT, ROOT, check, finding, run, scorecard, with_status

PYTHON = (ROOT / "submissions/python/right/hangman_manager.py").read_text()
JAVA = (RIGHT / "HangmanManager.java").read_text()
CLASSIC = (ROOT / "submissions/classic/right/games/ChristmasHangman.java").read_text()
BUILD = ("--only", "build")


def in_class(members):
    return PYTHON.replace("    def words(", f"    {members}\n\n    def words(")


@pytest.mark.parametrize("minor, text", [
    (9, "Words = set[str]\nsize: int = 1\nname: str = exit()\n" + in_class("all: Words = size")),
    (10, "match 1:\n    case n:\n        ONE = n\n" + in_class("one = ONE")),
    (10, in_class("def _first(self) -> str | None: ...")),
    (11, "from typing import Self\n" + in_class("me = Self")),
    (12, "type Words = set[str]\n" + in_class("kind = Words")),
    (12, "Key = str\n" + in_class("def _best[T](self, all: dict[Key, T]) -> Key: ...")),
    (12, in_class('name = f"{", ".join("ab")}"')),
    (14, PYTHON.replace("(self, guess):", "(self, guess: Letter) -> HangmanManager:")),
    (14, in_class('name = t"{1}"')),
], ids=lambda value: value if isinstance(value, int) else "")
def test_new_python_passes_or_is_told_the_version_that_it_needs(tmp_path, minor, text):
    (tmp_path / "hangman_manager.py").write_text(text)
    card = check(tmp_path, *BUILD)
    version = card["run"]["tools"]["python"]
    if int(version.split(".")[1]) >= minor:
        assert with_status(card, "pass") == {"compiles", "interface"}
    else:
        assert f"Python {version}" in card["message"]
        assert f"needs Python 3.{minor} or newer" in finding(card, "compiles")["detail"]


def first_on_path(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return {"PATH": f"{folder}:/usr/bin:/bin"}


def test_a_shim_leads_to_its_virtual_environment_and_the_packages_there(tmp_path, open_folder):
    venv = open_folder / "venv"
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", venv], check=True)
    (next(venv.glob("lib/*/site-packages")) / "course.py").write_text("class Base: pass\n")
    (tmp_path / "hangman_manager.py").write_text(
        "from course import Base\n" + PYTHON.replace("Manager:", "Manager(Base):"))
    shim = first_on_path(open_folder, "python3", f'exec {venv}/bin/python3 "$@"')
    assert check(tmp_path, *BUILD, env=shim)["status"] == "graded"


@pytest.mark.parametrize("name, language", [("python3", "python"), ("g++", "cpp")])
def test_a_tool_that_cannot_run_gives_way_to_the_systems_with_a_warning(
        name, language, open_folder):
    card = check(ROOT / f"submissions/{language}/right", *BUILD,
                 env=first_on_path(open_folder, name, "exit 1"))
    assert card["status"] == "graded"
    assert any(f"/usr/bin/{name} is used instead" in one for one in card["run"]["warnings"])


def test_work_that_did_not_build_is_graded_again_with_another_python(tmp_path, open_folder):
    venv = open_folder / "venv"
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", venv], check=True)
    (next(venv.glob("lib/*/site-packages")) / "newer.pth").write_text(
        "import platform, builtins; platform.python_version = lambda: '3.99'; builtins.New = int\n")
    (tmp_path / "class/ann").mkdir(parents=True)
    (tmp_path / "class/ann/hangman_manager.py").write_text(in_class("kind = New"))
    for path, status in ("/usr/bin", "not-built"), (f"{venv}/bin", "graded"):
        run("grade", tmp_path / "class", "-o", tmp_path / "out", *BUILD, env={"PATH": path})
        assert scorecard((tmp_path / "out/scorecards/ann.json").read_text())["status"] == status


def java_release(card):
    return int(re.match(r"\d+", card["run"]["tools"]["java"])[0])


def with_rubric(folder, text):
    (folder / "course.toml").write_text(text)
    return "--rubric", folder / "course.toml"


def test_new_java_is_the_installed_release_unless_there_is_a_rubric_file(tmp_path):
    (tmp_path / "HangmanManager.java").write_text(
        JAVA + "class Newer { int one = java.util.List.of(1).getFirst(); }\n")
    card = check(tmp_path, *BUILD)
    if (release := java_release(card)) >= 21:
        assert card["status"] == "graded"
        assert any(f"compiled for Java {release}" in one for one in card["run"]["warnings"])
        default, card = card, check(tmp_path, *BUILD, *with_rubric(tmp_path, ""))
        assert default["rubric"] == card["rubric"]
    assert card["status"] == "not-built" and "compiled for Java 17" in card["message"]


def test_an_older_release_is_blamed_only_when_it_is_the_whole_cause(tmp_path):
    rubric = with_rubric(tmp_path, "[java]\nrelease = 11\n")
    for more, blamed in ("record Pair(int a) {}", True), ("record Pair(Missing a) {}", False):
        (tmp_path / "HangmanManager.java").write_text(JAVA + more)
        card = check(tmp_path, *BUILD, *rubric)
        assert ("only because" in card["message"]) == blamed
        assert ("[java] release" in card["checks"][0]["hint"]) == blamed


def test_a_release_that_no_jdk_has_is_bad_usage(tmp_path):
    result = run("check", RIGHT, *with_rubric(tmp_path, "[java]\nrelease = 99\n"))
    assert result.returncode == 2 and "Install JDK 99" in result.stderr


@pytest.mark.parametrize("text, outputs", [
    ("[java]\nrelease = 99 # Not release = 17\n", {"release": "99"}),
    ("java = {release=98}\r\n", {"release": "98"}),
    ("# release = 99\n", {}),
])
def test_the_action_installs_a_release_that_the_runner_lacks(tmp_path, text, outputs):
    rubric = with_rubric(tmp_path, text)[1]
    result, found = step("missing-java", tmp_path, tmp_path, RUBRIC=rubric)
    assert (result.returncode, found) == (0, outputs)


def test_the_images_of_starters_and_bundles_have_the_rubrics_release(tmp_path):
    rubric = with_rubric(tmp_path, "[java]\nrelease = 21\n")
    run("init", "java", tmp_path / "starter", *rubric)
    run("bundle", "prairielearn", "-o", tmp_path / "question", *rubric)
    for name in "starter/.devcontainer/devcontainer.json", "question/Dockerfile":
        assert "eclipse-temurin:21-jdk" in (tmp_path / name).read_text()


PAUSES = """
  private static class Sleeper extends Thread {
    static void doze() throws InterruptedException { sleep(200, 1); }
  }
  private interface Pause { void of(long count) throws InterruptedException; }

  private synchronized String typed() {
    try {
      switch (System.lineSeparator()) { case "\\n": Sleeper.doze(); break; default: }
      switch (rounds % 3) { case 0: case 1: case 2: wait(200); break; default: }
      java.util.concurrent.TimeUnit.MILLISECONDS.sleep(200);
      ((Pause) java.util.concurrent.TimeUnit.SECONDS::sleep).of(1);
      java.util.concurrent.locks.LockSupport.parkNanos(200_000_000);
      Thread.currentThread().join(200);
      for (long end = System.currentTimeMillis() + 200; System.currentTimeMillis() < end;) {}
      NEWER
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
    return READ;
  }
"""


def test_new_java_and_old_may_pause_and_read_a_line_in_any_way(tmp_path):
    release = java_release(check(RIGHT, "--only", "compiles"))
    members = PAUSES.replace(
        "NEWER", "Thread.sleep(java.time.Duration.ofMillis(200));" if release >= 21 else "")
    members = members.replace(
        "READ", "IO.readln()" if release >= 25 else "System.console().readLine()")
    text = CLASSIC.replace("input.nextLine()", "typed()").rstrip().removesuffix("}") + members + "}"
    if release >= 25:
        text = text.replace("import ", "import module java.base;\nimport ", 1)
    (tmp_path / "ChristmasHangman.java").write_text(text)
    card = check(tmp_path, "--only", "build,behavior")
    assert card["score"] == card["max_score"] > 0
