"""hangjury play, with a script at the keyboard."""

import pytest
from examples import find_example
from program import ROOT, TIES_GO_LAST, run

HANDOUT = ("--dictionary", ROOT / "golden/dictionaries/handout.txt")


def test_plain_play_is_evil_hangman_on_a_default_dictionary():
    result = run("play", "--show-count", input="4 0\n")
    assert result.returncode == 0
    assert result.stdout.endswith("Sorry, you lose\n")


def test_bad_numbers_and_guesses_are_asked_again_for_free():
    result = run("play", "evil", *HANDOUT, input="four 0 4 -1 4 3 é e o d c l\n")
    assert result.stdout.count("Please type a whole number") == 3
    assert result.stdout.count("Please type a letter") == 2
    assert result.stdout.endswith("answer = cool\nYou beat me\n")


@pytest.mark.parametrize("game, typed", [("evil", ""), ("evil", "4 7 e"), ("classic", "e\n")])
def test_the_end_of_input_ends_the_game_cleanly(game, typed):
    result = run("play", game, input=typed)
    assert (result.returncode, result.stderr, result.stdout[-1]) == (0, "", "\n")


def test_explain_shows_the_families_and_why_one_is_kept():
    result = run("play", "--explain", *HANDOUT, input="4 7 e o d\n")
    assert "- - - -  3  [ally, cool, good]   <- kept" in result.stdout
    assert result.stdout.count("2 families tie for largest") == 1
    assert result.returncode == 0


def test_explain_flags_the_first_step_that_breaks_a_rule():
    result = run("play", "evil", TIES_GO_LAST, "--explain", *HANDOUT, input="4 7 e o d g\n")
    steps = result.stdout.split("Your guess? ")
    assert ["breaks" in step for step in steps] == [False, False, False, True, False]
    assert "breaks tie-break" in steps[3] and "[good]   <- yours" in steps[3]
    assert result.returncode == 1


def test_a_submission_that_stops_the_game_is_told_which_call_did(tmp_path):
    folder = find_example("java/calls-exit").write_to(tmp_path)
    result = run("play", folder, *HANDOUT, input="4 26 " + " ".join("zyxwvutsrqponmlkjihgfedcba"))
    assert "The game cannot go on, because record(" in result.stdout
    assert result.returncode == 1


def test_classic_tells_the_category_and_tally_and_can_ignore_accents(tmp_path):
    (tmp_path / "Zima.txt").write_bytes("\ufeff\r\nľad\r\n\r\n".encode())
    result = run("play", "classic", "--dictionary", tmp_path, "--lang", "sk", "--rounds", 1,
                 "--ignore-accents", input="l\na\nd\n")
    for line in ("Kategória: Zima", "Tajnička: Ľ _ _", "Výhry: 1, prehry: 0"):
        assert line in result.stdout
    assert "\x1b" not in result.stdout


def test_a_seed_fixes_the_secrets():
    typed = "\n".join("abcdefghijklmnopqrstuvwxyz" * 5)
    games = [run("play", "classic", "--seed", seed, input=typed).stdout for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("arguments, cause", [
    (["clasic"], "no game or file"),
    (["classic", "--explain"], "--explain is for hangjury play evil"),
    (["--rounds", "3"], "--rounds is for hangjury play classic"),
    (["classic", "--rounds", "0"], "--rounds takes a number"),
    (["classic", "--dictionary", "nowhere.txt"], "nowhere.txt"),
])
def test_bad_usage_names_its_cause(arguments, cause):
    result = run("play", *arguments)
    assert result.returncode == 2 and cause in result.stderr
