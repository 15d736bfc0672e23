"""Python submissions: top-level code, slips in the interface, and snippets."""

import subprocess
import sys

import pytest
from examples import find_example
from program import ROOT, check, finding, with_status

RIGHT = (ROOT / "submissions/python/right/hangman_manager.py").read_text()
NEEDS_SPACE = RIGHT.replace('" ".join("-"', 'SIGNS["space"].join("-"')
QUICK = ("--only", "build,constructor-accepts,pattern-format,runs-cleanly,transcript")


def graded(folder, text, **others):
    for name, source in {"hangman_manager": text, **others}.items():
        (folder / f"{name}.py").write_text(source)
    return check(folder, *QUICK)


def failures(card):
    groups = ("build", "behavior", "transcript")
    return with_status(card, "fail", groups) | with_status(card, "blocked", groups)


def test_a_script_around_the_class_costs_nothing_and_what_the_class_needs_still_runs(tmp_path):
    before = """
from __future__ import annotations
import no_such_module, sys, time
import driver
from signs import SIGNS, prepare
prepare()
while True:
    pass
DEBUG = input("Debug? ") == "y"
time.sleep(60)
def ask():
    while True:
        try:
            return int(input()) + len(SIGNS)
        except:
            print("Again.")
ask()
sys.exit(1)
"""
    body = NEEDS_SPACE.replace("(self, guess):", "(self, guess: Undefined):").replace(
        "        return count", "        if DEBUG:\n            print(count)\n        return count")
    after = "def main():\n    while True:\n        HangmanManager([], 1, 1)\nmain()\n"
    signs = "SIGNS = {}\ndef prepare():\n    SIGNS['space'] = ' '\nprint(input())\nexit()\n"
    assert not failures(graded(tmp_path, before + body + after, signs=signs, driver="def ("))


def test_tables_filled_and_methods_added_at_the_top_level_are_kept(tmp_path):
    after = """
SIGNS = {}
for name, sign in zip(["space"], " "):
    SIGNS[name] = sign
    print(name)
setattr(HangmanManager, "record", HangmanManager.play)
"""
    assert not failures(graded(tmp_path, NEEDS_SPACE.replace("def record", "def play") + after))


@pytest.mark.parametrize("text, line, says", [
    ("from nowhere import Base\n" + RIGHT.replace("Manager:", "Manager(Base):"), 1, "'nowhere'"),
    (RIGHT + "return 1\n", 44, "'return' outside function"),
    (RIGHT + "\tx = 1\n", 44, "TabError"),
])
def test_what_leaves_no_class_is_reported_at_its_line(tmp_path, text, line, says):
    compiles = finding(graded(tmp_path, text), "compiles")
    assert compiles["status"] == "fail" and compiles["locations"][0]["line"] == line
    assert says in str(compiles) and "hangjury_adapter" not in str(compiles)


def test_a_syntax_error_in_a_helper_that_the_class_needs_is_reported_in_that_file(tmp_path):
    card = graded(tmp_path, "from signs import SIGNS\n" + NEEDS_SPACE, signs="\nSIGNS = {")
    place = finding(card, "compiles")["locations"][0]
    assert (place["file"], place["line"]) == ("signs.py", 2)


def test_a_name_that_a_failed_statement_should_have_set_is_explained(tmp_path):
    card = graded(tmp_path, 'SIGNS = open("signs.txt")\n' + NEEDS_SPACE)
    assert "because line 1 failed (FileNotFoundError" in str(card)


def test_attributes_and_a_misspelt_constructor_fail_the_interface_alone(tmp_path):
    text = RIGHT.replace("__init__", "_init_").replace("self._words", "self.words")
    text = text.replace("def guesses_left", "def unused").replace("._guesses_left", ".guessesLeft")
    card = graded(tmp_path, text)
    assert failures(card) == {"interface"}
    for words in ("did you mean `def __init__`", "hides the method `words`", "is an attribute"):
        assert words in finding(card, "interface")["message"]


def test_a_method_without_self_is_named_and_the_others_are_still_judged(tmp_path):
    card = graded(tmp_path, RIGHT.replace("def guesses(self)", "def guesses()"))
    assert "Found `def guesses()`" in finding(card, "interface")["message"]
    assert finding(card, "pattern-format")["status"] == "pass"


def test_pythons_own_complaint_about_a_loop_is_no_refusal(tmp_path):
    (tmp_path / "hangman_manager.py").write_text(RIGHT + """
def swap_keys_while_looping(*_):
    keys = {1: 1}
    for key in keys:
        keys[key + 1] = keys.pop(key)


RuntimeError = swap_keys_while_looping
""")
    card = check(tmp_path, "--only", "pattern-empty")
    assert "during iteration" in finding(card, "pattern-empty")["message"]


def test_a_method_that_is_not_written_yet_refuses_nothing(tmp_path):
    (tmp_path / "hangman_manager.py").write_text(RIGHT.replace("RuntimeE", "NotImplementedE"))
    card = check(tmp_path, "--only", "pattern-empty,record-state")
    assert with_status(card, "fail") == {"pattern-empty", "record-state"}


@pytest.mark.parametrize("name, right, wrong", [
    ("ties-go-last", "{'b'}", "{'a'}"),
    ("pattern-rebuilt", "True", "False"),
    ("refused-repeat-costs", "1", "0"),
    ("edits-dictionary", "['a']", "[]"),
])
def test_a_snippet_shows_the_bug_when_pasted_into_the_interpreter(tmp_path, name, right, wrong):
    example = find_example(f"python/{name}")
    card = check(example.write_to(tmp_path), "--only", example.fails[0])
    snippet = finding(card, example.fails[0])["counterexample"]["snippet"]
    for folder, shown in ((tmp_path, wrong), (ROOT / "submissions/python/right", right)):
        pasted = subprocess.run([sys.executable, "-B", "-i", "hangman_manager.py"], cwd=folder,
                                input=snippet + "\n", capture_output=True, text=True, timeout=60)
        assert pasted.stdout.splitlines()[-1] == shown and "Error" not in pasted.stderr
