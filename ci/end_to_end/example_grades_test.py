"""Every example under submissions/ gets its expected grade from the real program."""

import json
import socket
import subprocess

import pytest
from examples import SCORES, all_examples, find_example
from program import ROOT, check, finding, run, scorecard, with_status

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


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("kind", ["whole", "faulty"])
def test_each_example_of_a_course_is_charged_to_its_rule(course, kind, tmp_path):
    examples = [example for example in EXAMPLES if (example.course, example.kind) == (course, kind)]
    for example in examples:
        example.write_to(tmp_path / "class" / example.name)
    # Right code must survive every game, and a bug must show in the core of games alone.
    rubric = tmp_path / "core.toml"
    rubric.write_text(f'base = "{course}"\n[limits]\nsmall_games_seconds = 0.01\n')
    result = run("grade", tmp_path / "class", "-o", tmp_path / "results",
                 "--rubric", course if kind == "whole" else rubric)
    assert result.returncode == 0, result.stderr
    for example in examples:
        card = scorecard((tmp_path / f"results/scorecards/{example.name}.json").read_text())
        assert card["max_score"] == 100, example.id
        assert_as_expected(example, card)


def shown_by_snippets(pastes, folder):
    """What each (example, snippet) prints or throws when the snippet is pasted into a main."""
    folders = [example.write_to(folder / str(i)) for i, (example, _) in enumerate(pastes)]
    for place, (_, snippet) in zip(folders, pastes):
        (place / "Snippet.java").write_text(
            "import java.util.*;\npublic class Snippet {\n"
            f"public static void main(String[] args) {{\n{snippet}\n}}\n}}\n")
    subprocess.run(["java", "-XX:TieredStopAtLevel=1", ROOT / "ci/end_to_end/RunSnippets.java",
                    *folders], check=True)
    return [(place / "shown.txt").read_text() for place in folders]


def as_printed(value):
    """A counterexample's `expected` or `actual`, as a snippet shows it."""
    special = {"no exception": "", "a normal return": "", "a new object": "false",
               "the same object": "true"}
    return special.get(value, value.split(":")[0])


def test_each_java_mistake_is_charged_to_its_rule_with_a_tiny_snippet_that_shows_it(tmp_path):
    for example in FAULTY_JAVA:
        example.write_to(tmp_path / "class" / example.name)
    assert run("grade", tmp_path / "class", "-o", tmp_path / "results").returncode == 0
    games = []
    for example in FAULTY_JAVA:
        card = scorecard((tmp_path / f"results/scorecards/{example.name}.json").read_text())
        assert_as_expected(example, card)
        # What stray printing shows is not a call's result, so it cannot be compared with one.
        found = [finding(card, id).get("counterexample")
                 for id in example.fails if id != "prints-nothing"]
        if example.name not in NEED_BIG_GAMES and example.name != "ties-at-random":
            games += [(example, game) for game in found if game]

    right = find_example("java/right")
    pastes = [(owner, game["snippet"]) for example, game in games for owner in (example, right)]
    shown = shown_by_snippets(pastes, tmp_path / "snippets")
    assert len(games) > 60
    for (example, game), faulty, sound in zip(games, shown[::2], shown[1::2]):
        assert len(game["dictionary"]) <= 3 and len(game["guesses"]) <= 3, example.id
        assert faulty == as_printed(game["actual"]), example.id
        assert sound != faulty, example.id
        # A comparison expects what the submission itself does, and `runs-cleanly` any value.
        if not {"call-order", "runs-cleanly"} & set(example.fails):
            assert sound == as_printed(game["expected"]), example.id
