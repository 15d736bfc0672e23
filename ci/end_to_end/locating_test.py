"""The line that a failed check points at. ci/line-accuracy measures that on a whole class."""

import os
import subprocess

import pytest
from examples import all_examples
from program import PROGRAM, RIGHT, ROOT, check, finding, outside_run, run


def hand_in(folder, *edits):
    text = (RIGHT / "HangmanManager.java").read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "HangmanManager.java").write_text(text)


def first_place(card, check_id):
    place = finding(card, check_id)["locations"][0]
    return place["precision"], place["source"]


def places(card, check_id):
    return [(place["confirmed"], place["source"]) for place in finding(card, check_id)["locations"]]


@pytest.mark.parametrize("folder, rubric, right, wrong", [
    ("", "default", 90, 0), ("unseen/python", "default", 21, 1),
    ("unseen/ut-cs314", "ut-cs314", 8, 1)])
def test_a_class_of_beginners_gets_as_many_right_lines_as_it_did(folder, rubric, right, wrong):
    result = subprocess.run(
        [ROOT / "ci/line-accuracy", ROOT / "submissions/located" / folder, "--rubric", rubric,
         "--expect", str(right), str(wrong)],
        capture_output=True, text=True, env={**os.environ, "HANGJURY": str(PROGRAM)})
    assert result.returncode == 0, result.stdout + result.stderr


def test_lines_that_must_change_together_are_all_named_alike_on_every_run(tmp_path):
    hand_in(tmp_path, ("guesses.add(guess);", "System.out.print(1);\nguesses.add(guess);"),
            ("guessesLeft--;", "guessesLeft--;\nSystem.out.print(2);"))
    card = check(tmp_path)
    assert places(card, "prints-nothing")[:2] == [(True, "System.out.print(1);"),
                                                  (True, "System.out.print(2);")]
    assert "must change together" in finding(card, "prints-nothing")["locations"][0]["message"]
    assert outside_run(card) == outside_run(check(tmp_path))


def test_a_wrong_signature_names_the_calls_that_rely_on_it(tmp_path):
    loop = "for (String word : dictionary.subList(0, dictionary.size())) {"
    hand_in(tmp_path, ("Collection<String> dictionary", "java.util.List<String> dictionary"),
            ("for (String word : dictionary) {", loop))
    assert places(check(tmp_path, "--only", "interface"), "interface")[1:] == [(False, loop)]


def test_code_with_another_module_and_unusual_statements_still_gets_its_line(tmp_path):
    hand_in(tmp_path, ("> largest", ">= largest"),
            ("guesses.add(guess);", """guesses.add(guess);
                java.util.Queue<Integer> queue = new java.util.PriorityQueue<>();
                again: do { queue.add(1); continue again; } while (queue.size() < 2);
                switch (queue.size()) { case 2: queue.remove(); break; default: }"""),
            ("import java.util.", "import java.awt.Point;\nimport java.util."))
    card = check(tmp_path, "--only", "tie-break")
    assert first_place(card, "tie-break") == ("statement", "if (family.size() >= largest) {")


def test_an_if_that_should_be_a_while_is_confirmed(tmp_path):
    hand_in(tmp_path, ("for (int i = 0; i < word.length(); i++) {", "{"),
            ("if (word.charAt(i) == guess) {", "int i = word.indexOf(guess);\nif (i != -1) {"))
    card = check(tmp_path, "--only", "largest-family")
    assert places(card, "largest-family") == [(True, "if (i != -1) {")]


def test_a_hang_points_at_the_loop_that_does_not_end(tmp_path):
    loop = "again: while (guess == 'q' && System.nanoTime() < end)"
    hand_in(tmp_path, ("guesses.add(guess);", f"""guesses.add(guess);
        long end = System.nanoTime() + 20_000_000_000L;
        {loop}
          for (int i = 0; i < 100; i++) if (i == 99) continue again;"""))
    card = check(tmp_path, "--only", "runs-cleanly")
    assert first_place(card, "runs-cleanly") == ("statement", loop)


def test_a_game_that_a_hang_ends_is_put_under_that_hang(tmp_path):
    hand_in(tmp_path, ("guesses.add(guess);", """guesses.add(guess);
        for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end;) {}"""))
    assert finding(check(tmp_path), "game-finishes")["caused_by"] == ["runs-cleanly"]


def test_a_rubric_that_shows_only_hints_shows_no_line(tmp_path):
    hand_in(tmp_path, ("> largest", ">= largest"))
    rubric = tmp_path / "rubric.toml"
    for level, shown in (("all", True), ("hint", False)):
        rubric.write_text(f'[visibility]\ntie-break = "{level}"\n')
        report = run("check", tmp_path, "--rubric", rubric, "--only", "tie-break").stdout
        assert "tie-break" in report and (">= largest" in report) == shown


def test_a_pattern_with_no_spaces_names_every_line_that_relies_on_that(tmp_path):
    (tmp_path / "HangmanManager.java").write_text(
        (ROOT / "submissions/located/class/s04/HangmanManager.java").read_text())
    found = finding(check(tmp_path, "--only", "pattern-format"), "pattern-format")["locations"]
    assert {(place["confirmed"], place["line"]) for place in found} == {
        (True, 14), (True, 35), (True, 36)}


def test_a_bug_in_cpp_gets_its_line_and_so_does_a_hang(tmp_path):
    examples = {one.id: one for one in all_examples()}
    card = check(examples["cpp/ties-go-last"].write_to(tmp_path / "ties"), "--only", "tie-break")
    assert places(card, "tie-break") == [(True, "if (family.second.size() >= words_.size()) {")]
    card = check(examples["cpp/loops-on-rare-guess"].write_to(tmp_path / "hang"),
                 "--only", "runs-cleanly")
    assert first_place(card, "runs-cleanly")[1].startswith("for ")


def test_a_hang_in_python_points_at_its_loop(tmp_path):
    example = next(one for one in all_examples() if one.id == "python/loops-on-rare-guess")
    card = check(example.write_to(tmp_path / "work"), "--only", "runs-cleanly")
    assert first_place(card, "runs-cleanly")[1].startswith(("for ", "if "))
