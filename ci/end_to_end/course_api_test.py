"""A rubric's own class and its own JUnit tests, in the real program."""

import re
import zipfile

import pytest
from examples import find_example
from program import RIGHT, check, finding, run, with_status

NAMES = {"HangmanManager": "WordGame", "hangman_manager": "word_game", "guessesLeft(": "livesLeft(",
         "guesses_left(": "lives_left(", "words(": "candidates(", "guesses(": "tried(",
         "pattern(": "display(", "record(": "tryLetter("}
RENAMED = """
off = ["large-dictionary", "transcript", "reflection"]
[api]
class = "WordGame"
guesses-left = "livesLeft"
words = "candidates"
guesses = "tried"
pattern = "display"
record = "tryLetter"
"""
FURTHER = {"java": ("  public int livesLeft", "  public boolean isOver() { return true; }\n"),
           "python": ("    def lives_left", "    def is_over(self):\n        return True\n\n"),
           "cpp": ("int livesLeft() const", "bool isOver() const { return true; }\n")}


def write_renamed(language, folder, names=NAMES, further=False):
    def renamed(text):
        pattern = "|".join(r"\b" + re.escape(old) for old in names)
        return re.sub(pattern, lambda found: names[found[0]], text)

    folder.mkdir()
    for name, text in find_example(f"{language}/right").files.items():
        before, member = FURTHER[language]
        text = renamed(text)
        (folder / renamed(name)).write_text(text.replace(before, member * further + before))
    return folder


@pytest.mark.parametrize("language", FURTHER)
def test_a_language_follows_a_renamed_class_with_a_further_member(language, tmp_path):
    rubric = tmp_path / "course.toml"
    rubric.write_text(RENAMED + 'also = ["boolean isOver()"]\n')
    card = check(write_renamed(language, tmp_path / "new", further=True), "--rubric", rubric)
    assert card["score"] == card["max_score"] > 0

    only_class = {old: new for old, new in NAMES.items() if "(" not in old}
    card = check(write_renamed(language, tmp_path / "old", only_class), "--rubric", rubric,
                 "--only", "build")
    assert with_status(card, "fail") == {"interface"}
    message = finding(card, "interface")["message"]
    assert "candidates" in message and re.search("isOver|is_over", message)


GAME_TEST = """
import static org.junit.jupiter.api.Assertions.*;
import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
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
    assert with_status(card, "pass", ["test"]) == {"test/misses", "test/reads"}
    assert (card["score"], card["max_score"]) == (5, 10)
    assert finding(card, "test/misses")["title"] == "A miss costs a guess."
    for name, words in {"sleeps": "within 1 s", "exits": "ended the whole program",
                        "counts": "expected: <4> but was: <3>", "ends": "does not compile",
                        "repeats": "threw IllegalArgumentException"}.items():
        assert words in finding(card, f"test/{name}")["message"]
    assert with_status(card, "blocked", ["test"]) == {"test/ends"}
    assert "may be in the tests" in card["referrals"][0]["reason"]
    assert "throw new" in finding(card, "test/repeats")["locations"][0]["source"]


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
    own, carried, starter = (
        check(RIGHT, "--rubric", rubric, "--only", "compiles")["rubric"]["sha256"] for rubric in
        (rubric_with_tests, tmp_path / "bundle/hangjury.toml", tmp_path / "starter/hangjury.toml"))
    assert own == carried != starter
