"""Every example under submissions/ gets its expected grade from the real program."""

import json
import socket

import pytest
from examples import SCORES, all_examples, find_example
from member_faults import faults_of, try_faults
from program import check, finding, run, scorecard, with_status
from snippets import can_be_pasted, shown_by_snippets, shows

EXAMPLES = all_examples()
FAULTY_JAVA = [e for e in EXAMPLES if e.id.startswith("java/") and e.kind == "faulty"]
COURSES = sorted({e.course for e in EXAMPLES} - {""})
# Mistakes that no game of three words can show.
NEED_BIG_GAMES = {"ties-boxed-sizes", "quadratic-time", "recurses-over-the-words"}


def assert_as_expected(example, card):
    assert with_status(card, "fail") == set(example.fails), example.id
    if example.blocked is not None:
        assert with_status(card, "blocked") == set(example.blocked), example.id
    text = json.dumps(card, ensure_ascii=False)
    for phrase in example.says:
        assert json.dumps(phrase, ensure_ascii=False)[1:-1] in text, example.id
    if example.diagnosis:
        assert example.diagnosis in {c.get("diagnosis") for c in card["checks"]}, example.id
    assert len(text.encode()) < 200_000 and "\\u001b" not in text, example.id
    assert "search for the lines" not in text, card["run"]["warnings"]
    share = card["score"] / card["max_score"]
    if example.fault:
        least, most = SCORES[example.fault]
        assert least <= card["score"] <= most, example.id
    elif example.name == "starter":
        assert card["score"] <= 10, example.id
    elif example.name.startswith("right") and not example.fails:
        assert share == 1, example.id
    elif not example.stops_the_game:
        assert share >= 0.55, example.id


def assert_shown_games_fail_alone(graded, folder):
    """Each snippet must show its failure as a program of its own, in a new process."""
    games = [(example, check["counterexample"]) for example, card in graded
             for check in card["checks"]
             if check["status"] == "fail" and can_be_pasted(example, check)]
    shown = shown_by_snippets([(example, game["snippet"]) for example, game in games], folder)
    for (example, game), seen in zip(games, shown):
        assert shows(seen, game["actual"]), (example.id, game["snippet"], seen)
    return games


@pytest.mark.parametrize("example", [e for e in EXAMPLES if e not in FAULTY_JAVA and not e.course],
                         ids=lambda example: example.id)
def test_an_example_gets_its_grade_and_reaches_nothing_outside(example, tmp_path, open_folder):
    (open_folder / "secret.txt").write_text("the answers")
    with socket.create_server(("127.0.0.1", 0)) as server:
        places = {"PORT": str(server.getsockname()[1]), "OUTSIDE": str(open_folder)}
        card = check(example.write_to(tmp_path / "work", places), *example.arguments)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert_as_expected(example, card)
    assert [path.name for path in open_folder.iterdir()] == ["secret.txt"]
    assert "the answers" not in json.dumps(card)
    assert_shown_games_fail_alone([(example, card)], tmp_path / "snippets")


def graded_as_class(examples, folder, *flags):
    for example in examples:
        example.write_to(folder / "class" / example.name)
    result = run("grade", folder / "class", "-o", folder / "results", *flags)
    assert result.returncode == 0, result.stderr
    graded = [(example, scorecard((folder / f"results/scorecards/{example.name}.json").read_text()))
              for example in examples]
    for example, card in graded:
        assert card["max_score"] == 100, example.id
        assert_as_expected(example, card)
    return graded


@pytest.mark.parametrize("course", COURSES)
def test_right_work_for_a_course_survives_every_game(course, tmp_path):
    right = [example for example in EXAMPLES if example.course == course and not example.fails]
    for example, card in graded_as_class(right, tmp_path, "--rubric", course):
        assert card["referrals"] == [], example.id


@pytest.mark.parametrize("course", COURSES)
def test_each_mistake_in_a_course_shows_in_the_core_of_games(course, tmp_path):
    rubric = tmp_path / "core.toml"
    rubric.write_text(f'base = "{course}"\n[limits]\nsmall_games_seconds = 0.01\n')
    faulty = [example for example in EXAMPLES if example.course == course and example.fails]
    graded = graded_as_class(faulty, tmp_path, "--rubric", rubric)
    assert assert_shown_games_fail_alone(graded, tmp_path / "snippets")


def test_each_java_mistake_is_charged_to_its_rule_with_a_tiny_snippet_that_shows_it(tmp_path):
    graded = graded_as_class(FAULTY_JAVA, tmp_path)
    shown = assert_shown_games_fail_alone(graded, tmp_path / "faulty")
    games = [(example, game) for example, card in graded for id in example.fails
             if (example, game := finding(card, id)["counterexample"]) in shown
             and example.name not in NEED_BIG_GAMES]
    assert len(games) > 60
    right = find_example("java/right")
    sound = shown_by_snippets([(right, game["snippet"]) for _, game in games], tmp_path / "right")
    for (example, game), seen in zip(games, sound):
        assert len(game["dictionary"]) <= 3 and len(game["guesses"]) <= 3, example.id
        assert not shows(seen, game["actual"]), example.id
        # A comparison expects what the submission itself does, and `runs-cleanly` any value.
        if not {"call-order", "runs-cleanly"} & set(example.fails):
            assert shows(seen, game["expected"]), example.id


@pytest.mark.parametrize("language, role, ways", [
    ("java", "words", ("missing", "recursing", "null")),
    ("java", "construct", ("throwing",)),
    ("python", "guesses", ("exiting",)),
    ("ut-cs314", "word-count", ("crashing",)),
    ("ut-dsc395t", "any-word", ("throwing",)),
])
def test_a_broken_member_costs_what_the_manual_says(language, role, ways, tmp_path):
    """A sample of what ci/break-members tries."""
    solution = find_example(f"{language}/right")
    faults = [fault for fault in faults_of(solution)
              if fault.role == role and fault.way in ("stub", *ways)]
    assert len(faults) == 1 + len(ways)
    assert try_faults(solution, faults, tmp_path) == []
