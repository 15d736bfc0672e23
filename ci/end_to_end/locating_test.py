"""The line that a failed check points at. ci/line-accuracy measures that on a whole class."""

import pytest
from examples import all_examples
from program import RIGHT, check, finding, run


def hand_in(folder, *edits):
    text = (RIGHT / "HangmanManager.java").read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "HangmanManager.java").write_text(text)


def first_place(card, check_id):
    place = finding(card, check_id)["locations"][0]
    return place["precision"], place["source"]


def test_each_of_several_bugs_gets_its_own_statement(tmp_path):
    hand_in(tmp_path, ("guesses = new TreeSet<>()", "guesses = new HashSet<>()"),
            ("length < 1 || max < 0", "length < 1"), ("> largest", ">= largest"),
            ("guesses.add(guess);", "guesses.add(guess);\nSystem.out.println(guess);"),
            ("import java.util.", "import java.util.*;\nimport java.util."))
    card = check(tmp_path)
    for check_id, source in {"sorted-sets": "guesses = new HashSet<>();",
                             "constructor-rejects": "if (length < 1) {",
                             "tie-break": "if (family.size() >= largest) {",
                             "prints-nothing": "System.out.println(guess);"}.items():
        assert first_place(card, check_id) == ("statement", source)


def test_code_that_needs_another_module_than_the_base_still_gets_its_line(tmp_path):
    hand_in(tmp_path, ("> largest", ">= largest"),
            ("import java.util.", "import java.awt.Point;\nimport java.util."))
    card = check(tmp_path, "--only", "tie-break")
    assert first_place(card, "tie-break") == ("statement", "if (family.size() >= largest) {")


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


@pytest.mark.parametrize("name, check_id, precision, start", [
    ("python/loops-on-rare-guess", "runs-cleanly", "statement", "for "),
    ("python/ties-go-last", "tie-break", "method", "def record")])
def test_python_gives_a_statement_only_where_it_knows_one(
        tmp_path, name, check_id, precision, start):
    example = next(example for example in all_examples() if example.id == name)
    card = check(example.write_to(tmp_path / "work"), "--only", check_id)
    place = finding(card, check_id)["locations"][0]
    assert place["precision"] == precision and place["source"].startswith(start)
    if precision == "method":
        assert place["message"] == "somewhere in `record`, or what it calls"
