"""A course's own JUnit tests, in the real program."""

import zipfile

import pytest
from program import RIGHT, check, finding, run, with_status

GAME_TEST = """
import static org.junit.jupiter.api.Assertions.*;
import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

abstract class Base { @Test void overridden() { fail(); } }

class GameTest extends Base {
  @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
  @Test @interface Marked {}

  HangmanManager game = new HangmanManager(List.of("ab", "cd", "ce"), 2, 3);

  @Test void sleeps() throws Exception { Thread.sleep(30_000); }
  @Test void exits() { System.exit(0); }
  @DisplayName("A miss costs a guess.") @Test void misses() {
    game.record('z');
    assertEquals(2, game.guessesLeft());
  }
  @ParameterizedTest @ValueSource(ints = {3, 4}) void counts(int left) {
    assertEquals(left, game.guessesLeft());
  }
  @Test void repeats() { game.record('a'); game.record('a'); }
  @Marked void marked() { fail("composed"); }
  @Override @Test void overridden() {}
  @Disabled @Test void disabled() {}
  @ParameterizedTest @ValueSource(ints = {3, 4}) void assumes(int left) {
    Assumptions.assumeTrue(game.guessesLeft() == left);
  }
  @ParameterizedTest @CsvFileSource(resources = "/w.txt") void resource(String word) {
    assertTrue(game.words().contains(word));
  }
  @Nested class Data {
    @Test void reads() throws Exception { assertEquals("ab", Files.readString(Path.of("w.txt"))); }
  }
}
"""
OTHER_TEST = """
class OverTest {
  @org.junit.jupiter.api.Test void ends() { new HangmanManager(null, 1, 1).isOver(); }
}
"""


@pytest.fixture
def rubric_with_tests(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/GameTest.java").write_text(GAME_TEST)
    (tmp_path / "tests/OverTest.java").write_text(OTHER_TEST)
    (tmp_path / "w.txt").write_text("ab")
    (tmp_path / "course.toml").write_text(
        '[tests]\nsources = ["tests/"]\ndata = ["w.txt"]\nseconds = 1\n'
        '[points]\n"test/misses" = 4\n')
    return tmp_path / "course.toml"


def test_each_junit_test_is_a_check_that_costs_only_itself(rubric_with_tests):
    card = check(RIGHT, "--rubric", rubric_with_tests, "--only", "test")
    assert with_status(card, "pass", ["test"]) == {"test/misses", "test/reads", "test/overridden",
                                                   "test/resource"}
    assert (card["score"], card["max_score"]) == (7, 14)
    assert finding(card, "test/misses")["title"] == "A miss costs a guess."
    for name, words in {"sleeps": "within 1 s", "exits": "ended the whole program",
                        "counts": "expected: <4> but was: <3>", "ends": "does not compile",
                        "repeats": "threw IllegalArgumentException", "marked": "composed"}.items():
        assert words in finding(card, f"test/{name}")["message"]
    assert with_status(card, "blocked", ["test"]) == {"test/ends", "test/assumes"}
    assert card["referrals"][0]["held"] and "may be in the tests" in card["referrals"][0]["reason"]
    assert "throw new" in finding(card, "test/repeats")["locations"][0]["source"]


def rubric_with(folder, methods, settings=""):
    (folder / "OneTest.java").write_text(
        "import java.util.*; import org.junit.jupiter.api.*; class OneTest {" + methods + "}")
    (folder / "one.toml").write_text('[tests]\nsources = ["OneTest.java"]\n' + settings)
    return folder / "one.toml"


def test_the_tests_reach_the_class_that_the_games_do(tmp_path):
    rubric = rubric_with(tmp_path, """
      final HangmanManager game = new HangmanManager(Set.of("ab"), 2, 3);
      @Test void counts() { Assertions.assertEquals(1, game.record('a') + Aid.ZERO); }
      @Test void refuses() {
        game.record('a');
        Assertions.assertThrows(IllegalArgumentException.class, () -> game.record('a'));
      }""")
    text = (RIGHT / "HangmanManager.java").read_text().replace("Collection<", "List<")
    text = text.replace("public int record(char guess)", "int record(char guess) throws Exception")
    (tmp_path / "work").mkdir()
    (tmp_path / "work/HangmanManager.java").write_text(
        f"package hw4; {text} class Test {{}} class OneTest {{}} class Aid {{ static int ZERO; }}")
    card = check(tmp_path / "work", "--rubric", rubric, "--only", "build,test")
    assert with_status(card, "fail") == {"interface"} and not card["referrals"]
    assert with_status(card, "pass", ["test"]) == {"test/counts", "test/refuses"}


def test_all_the_tests_share_one_budget(tmp_path):
    naps = [f"@Test void nap{n}() throws Exception {{ Thread.sleep(700); }}" for n in range(9)]
    rubric = rubric_with(tmp_path, "".join(naps), "seconds = 2\ntotal_seconds = 3\n")
    card = check(RIGHT, "--rubric", rubric, "--only", "test")
    assert len(with_status(card, "blocked", ["test"])) >= 5
    assert not with_status(card, "fail", ["test"]) and card["referrals"][0]["held"]


def test_a_mistake_that_could_hide_a_test_is_an_error_before_grading(tmp_path):
    result = run("check", RIGHT, "--rubric", rubric_with(tmp_path, "@Tset void f() {}"))
    assert result.returncode == 2 and "OneTest.java:1" in result.stderr


def test_a_bundles_time_limit_must_cover_the_tests(tmp_path):
    rubric = rubric_with(tmp_path, "@Test void f() {}", "total_seconds = 200\n")
    result = run("bundle", "autolab", "--rubric", rubric, "-o", tmp_path / "upload")
    assert result.returncode == 2 and "total_seconds" in result.stderr


def test_a_missing_junit_is_an_error_before_grading(rubric_with_tests, tmp_path):
    result = run("check", RIGHT, "--rubric", rubric_with_tests,
                 env={"HANGJURY_JUNIT": str(tmp_path)})
    assert result.returncode == 2 and "apt-get install junit5" in result.stderr


def test_a_bundle_carries_the_tests_and_a_starter_does_not(rubric_with_tests, tmp_path):
    assert run("bundle", "gradescope", "--rubric", rubric_with_tests,
               "-o", tmp_path / "bundle.zip").returncode == 0
    zipfile.ZipFile(tmp_path / "bundle.zip").extractall(tmp_path / "bundle")
    assert run("init", "java", tmp_path / "starter", "--rubric", rubric_with_tests).returncode == 0
    assert not list((tmp_path / "starter").rglob("*Test.java"))
    assert "further tests of its own" in (tmp_path / "starter/README.md").read_text()
    own, carried, starter = (
        check(RIGHT, "--rubric", rubric, "--only", "compiles")["rubric"]["sha256"] for rubric in
        (rubric_with_tests, tmp_path / "bundle/hangjury.toml", tmp_path / "starter/hangjury.toml"))
    assert own == carried != starter
