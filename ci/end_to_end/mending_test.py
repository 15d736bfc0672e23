"""Slips that are mended, from the command line. MenderTest.java tries the kinds of slip."""

from program import RIGHT, check, finding, run, scorecard, with_status


def hand_in(folder, name, *edits):
    text = (RIGHT / "HangmanManager.java").read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / name).write_text(text)
    return text


def test_a_mended_copy_is_graded_and_listed_but_never_passes(tmp_path):
    text = hand_in(tmp_path, "Evil.java", ("HangmanManager", "Evil"), ("int record(", "int play("),
                   ("return words;", "return words"))
    stored = tmp_path / "card.json"
    result = run("check", tmp_path, "--only", "build,style,tie-break", "--min-score", 1,
                 "--format", "json", "-o", stored)
    card = scorecard(stored.read_text())
    assert (result.returncode, card["status"]) == (1, "graded")
    assert with_status(card, "fail", ("build", "behavior", "style")) == {"compiles", "interface"}
    assert finding(card, "tie-break")["status"] == "pass"
    assert [mend["inserted"] for mend in card["mends"]] == ["HangmanManager", ";", "record"]
    assert finding(card, "compiles")["locations"][0]["source"] == "return words"
    assert [referral["held"] for referral in card["referrals"]] == [False]
    assert (tmp_path / "Evil.java").read_text() == text
    assert run("check", tmp_path, "--only", "build", "--baseline", stored).returncode == 1


def test_of_two_places_for_a_brace_the_one_that_plays_better_is_taken(tmp_path):
    hand_in(tmp_path, "HangmanManager.java",
            ("      guessesLeft--;\n    }\n", "      guessesLeft--;\n      guesses.add(guess);\n"),
            ("    guesses.add(guess);\n    keep", "    keep"))
    card = check(tmp_path)
    assert with_status(card, "fail") == {"compiles"}


def test_a_method_is_renamed_only_if_it_plays_the_role(tmp_path):
    hand_in(tmp_path, "HangmanManager.java", ("int guessesLeft(", "int size("),
            ("return guessesLeft;", "return words.size();"), ("return words;", "return words"))
    assert [mend["inserted"] for mend in check(tmp_path, "--only", "build")["mends"]] == [";"]

    hand_in(tmp_path, "HangmanManager.java", ("int guessesLeft(", "int lives("),
            ("guessesLeft--;", "guessesLeft -= 2;"))
    assert with_status(check(tmp_path), "fail") == {"interface", "guesses-left"}


def test_without_mending_the_first_error_is_explained(tmp_path):
    hand_in(tmp_path, "HangmanManager.java", ("import java.util.", "// "))
    card = check(tmp_path, "--rubric", "conformance")
    assert (card["status"], card["mends"]) == ("not-built", [])
    assert "`import java.util.*;`" in finding(card, "compiles")["hint"]
    assert finding(card, "compiles")["detail"].count("error:") == 1


def test_a_class_that_differs_all_over_is_held(tmp_path):
    names = ["words", "guessesLeft", "guesses", "pattern", "record"]
    hand_in(tmp_path, "HangmanManager.java",
            *[(f" {name}(", f" method{number}(") for number, name in enumerate(names)])
    card = check(tmp_path)
    assert card["mends"] == [] and [referral["held"] for referral in card["referrals"]] == [True]
