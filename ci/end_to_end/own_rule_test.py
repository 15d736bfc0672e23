"""A course's own solution, and a rule that it changes for one term."""

import json
import shutil
import subprocess
import sys
import tarfile

import pytest
from examples import find_example
from program import RIGHT, ROOT, check, finding, run, scorecard, with_status

RULES = ROOT / "submissions/own-rule"
VOWEL = RULES / "costly-vowel/course.toml"
JAVA = "HangmanManager.java"
VOWEL_LINE = 'guessesLeft -= count == 0 && "aeiou".indexOf(guess) >= 0 ? 1 : 0;'


def copy_of(source, folder, *edits):
    """The work with each pair of texts replaced, and a reflection."""
    shutil.copytree(source, folder)
    shutil.copy(RIGHT / "reflection.txt", folder)
    for find, replace in zip(edits[::2], edits[1::2]):
        [path] = [path for path in folder.iterdir() if find in path.read_text()]
        path.write_text(path.read_text().replace(find, replace))
    return folder


def course_with(folder, *edits, rubric=None):
    copy_of(VOWEL.parent / "solution", folder / "solution", *edits)
    (folder / "course.toml").write_text(rubric or VOWEL.read_text())
    return folder / "course.toml"


def graded(folder, rubric):
    result = run("grade", folder / "class", "-o", folder / "results", "--rubric", rubric)
    assert result.returncode == 0, result.stderr
    paths = (folder / "results/scorecards").glob("*.json")
    return result.stdout, {path.stem: scorecard(path.read_text()) for path in paths}


@pytest.mark.parametrize("rule, slip, total, tie_mistake", [
    # On the last guess the rule settles ties, so not every tie goes to the last family.
    ("last-guess", ("guessesLeft == 1 &&", "guessesLeft == 0 &&"), 110, "ties-in-another-order"),
    ("costly-vowel", ('"aeiou"', '"aeio"'), 110, "ties-go-last"),
    ("costly-repeat", ("guessesLeft -= 1;", "guessesLeft -= 2;"), 109, "ties-go-last"),
])
def test_work_that_only_misses_the_rule_fails_only_that_check(
        tmp_path, rule, slip, total, tie_mistake):
    solution = RULES / rule / "solution"
    copy_of(solution, tmp_path / "class/right")
    copy_of(solution, tmp_path / "class/slip", *slip)
    copy_of(solution, tmp_path / "class/ties", "size() > largest", "size() >= largest")
    copy_of(RIGHT, tmp_path / "class/stock")
    _, cards = graded(tmp_path, RULES / rule / "course.toml")
    assert cards["right"]["score"] == cards["right"]["max_score"] == total
    for student in ("slip", "stock"):
        assert with_status(cards[student], "fail") == {"own-rule"}
        assert cards[student]["score"] == total - 10
    own = finding(cards["stock"], "own-rule")
    assert own["hint"] in (RULES / rule / "course.toml").read_text()
    assert len(own["counterexample"]["dictionary"]) <= 3 and own["locations"]
    assert with_status(cards["ties"], "fail") == {"tie-break"}
    assert finding(cards["ties"], "tie-break")["diagnosis"] == tie_mistake


def test_a_java_solution_judges_other_languages_and_the_members_in_also(tmp_path):
    is_over = "  public boolean isOver() {\n    return guessesLeft < 1;\n  }\n"
    forget = "  public int forget() {\n    return --guessesLeft;\n  }\n"
    opening = "  // Groups the words"
    rubric = course_with(
        tmp_path, opening, is_over + forget + opening,
        rubric=VOWEL.read_text() + '[api]\nalso = ["boolean isOver()", "int forget()"]\n')
    work = tmp_path / "class"
    copy_of(tmp_path / "solution", work / "stub", "return guessesLeft < 1;", "return false;",
            "--guessesLeft;", "0;")
    for name, over in (("python", "self._guesses_left < 1"), ("python-stub", "False")):
        copy_of(ROOT / "submissions/python/right", work / name,
                "left -= 1", 'left -= 2 if guess in "aeiou" else 1', "    def _pattern_of",
                f"    def is_over(self):\n        return {over}\n\n"
                "    def forget(self):\n        return 0\n\n    def _pattern_of")
    copy_of(ROOT / "submissions/cpp/right", work / "cpp", " private:",
            "  bool isOver() const { return guessesLeft_ < 1; }\n  int forget() { return 0; }\n"
            " private:")
    summary, cards = graded(tmp_path, rubric)
    assert {name: with_status(card, "fail") for name, card in cards.items()} == {
        "python": set(), "cpp": {"own-rule"}, "stub": {"also-members"},
        "python-stub": {"also-members"}}
    assert finding(cards["cpp"], "also-members")["status"] == "pass"
    message = finding(cards["stub"], "also-members")["message"]
    assert "isOver() returned false; expected true" in message
    assert "Follows the standard rule exactly: cpp\n" in summary
    notes = " ".join(check(tmp_path / "solution", "--rubric", rubric)["notes"])
    assert "departs from the standard rules" in notes and "returned -1" in notes
    assert "not compared with the solution's `forget`" in notes


@pytest.mark.parametrize("edits, says", [
    (("size() > largest", "size() >= largest"), ["fails tie-break", "m.record('a');"]),
    ((VOWEL_LINE, ""), ["never departs"]),
    (('"aeiou".indexOf(guess) >= 0', "Math.random() < 0.5"), ["different answers"]),
])
def test_a_solution_that_cannot_be_the_rule_stops_everything(tmp_path, edits, says):
    result = run("init", "java", tmp_path / "starter", "--rubric", course_with(tmp_path, *edits))
    assert result.returncode == 2 and not (tmp_path / "starter").exists()
    for text in says:
        assert text in result.stderr


def test_a_rule_about_the_start_is_stated_and_sought_there(tmp_path):
    rubric = course_with(
        tmp_path, VOWEL_LINE, "", "== length)", '== length && !word.contains("aa"))',
        rubric='solution.path = "solution"\n[own_rule]\ntitle = "No word with aa is played."\n'
               'replaces = ["initial-state"]\n')
    assert run("init", "java", tmp_path / "starter", "--rubric", rubric).returncode == 0
    stub = (tmp_path / "starter" / JAVA).read_text()
    assert stub.index("No word with aa") < stub.index("public HangmanManager(")
    own = finding(check(RIGHT, "--rubric", rubric), "own-rule")
    assert own["status"] == "fail" and own["locations"][0]["line"] < 28


def test_a_rule_that_seldom_applies_is_still_judged(tmp_path):
    rubric = course_with(tmp_path, '"aeiou".indexOf(guess) >= 0',
                         "guess == 'q' && guessesLeft == 4 && pattern.length() == 9")
    assert with_status(check(RIGHT, "--rubric", rubric), "fail") == {"own-rule"}


def test_students_get_the_rule_but_not_the_solution(tmp_path):
    starter = tmp_path / "starter"
    assert run("init", "java", starter, "--rubric", VOWEL).returncode == 0
    assert "A missed vowel" in (starter / "README.md").read_text()
    assert not any(b"aeiou" in path.read_bytes() for path in starter.rglob("*") if path.is_file())

    def checker_on(source):
        shutil.copy(source / JAVA, starter)
        return subprocess.run(["java", "Check.java"], cwd=starter, capture_output=True, text=True)

    assert "A missed vowel" in checker_on(RIGHT).stdout
    assert checker_on(VOWEL.parent / "solution").returncode == 0
    shutil.copy(RIGHT / "reflection.txt", starter)
    card = check(cwd=starter)
    assert card["score"] == card["max_score"] and "solution" in card["not_final"]
    assert with_status(card, "skipped") == {"own-rule", "guesses-left"}
    refused = run("grade", ROOT / "submissions/sample-class/download", "-o", tmp_path / "results",
                  "--rubric", starter / "hangjury.toml")
    assert refused.returncode == 2 and "without the solution" in refused.stderr


def test_the_checker_follows_a_rule_that_keeps_another_family(tmp_path):
    course = RULES / "last-guess"
    assert run("init", "checker", tmp_path, "--rubric", course / "course.toml").returncode == 0
    for source, failures in (course / "solution", []), (RIGHT, ["playing a guess: own-rule"]):
        shutil.copy(source / JAVA, tmp_path)
        said = subprocess.run(["java", "Check.java"], cwd=tmp_path, capture_output=True, text=True)
        stages = said.stdout.split("\n\n")[0].splitlines()
        assert [line[6:] for line in stages if not line.startswith("PASS")] == failures


def test_recorded_games_follow_the_solution(tmp_path):
    (tmp_path / "words.txt").write_text("cry dry\n")
    flags = ["--rubric", VOWEL, "--dictionary", tmp_path / "words.txt"]
    log = run("record", *flags, input="3 5 a b").stdout
    assert "guesses : 3" in log and "guesses : 4" not in log
    (tmp_path / "log.txt").write_text(log)
    assert "breaks: own-rule" in run("replay", tmp_path / "log.txt", RIGHT, *flags).stdout


def test_a_bundle_carries_the_solution_and_tells_no_student_of_the_public_rule(tmp_path):
    result = run("bundle", "autolab", "-o", tmp_path, "--rubric", VOWEL)
    if "shared libraries" in result.stderr:
        pytest.skip("only a static build can be bundled")
    options = {"filter": "data"} if sys.version_info >= (3, 12) else {}
    with tarfile.open(tmp_path / "autograde.tar") as bundle:
        bundle.extractall(tmp_path, **options)
    card = check(RIGHT, "--rubric", tmp_path / "hangjury-bundle/hangjury.toml")
    assert with_status(card, "fail") == {"own-rule"}
    assert card["public_version"] is None and "standard-rule" not in json.dumps(card)


def test_work_with_none_of_this_terms_names_is_held_and_told_of_no_other_version(tmp_path):
    (tmp_path / "course.toml").write_text(
        '[api]\nclass = "WordGame"\nrecord = "play"\nwords = "remaining"\npattern = "shown"\n')
    referral = check(RIGHT, "--rubric", tmp_path / "course.toml")["referrals"][0]
    assert referral["held"] and "rubric" not in referral["reason"]


def test_work_with_the_public_names_is_a_fact_for_staff_alone(tmp_path):
    (tmp_path / "course.toml").write_text('[api]\nrecord = "play"\n')
    copy_of(RIGHT, tmp_path / "class/web")
    copy_of(RIGHT, tmp_path / "class/own", "int record(", "int play(")
    find_example("java/right").write_to(tmp_path / "class/web-too")
    summary, cards = graded(tmp_path, tmp_path / "course.toml")
    assert "Has the class of the built-in rubric default: web, web-too\n" in summary
    assert cards["own"]["public_version"] is None
    for page in (tmp_path / "results/feedback").rglob("*.html"):
        assert "built-in" not in page.read_text() and "--rubric" not in page.read_text()
