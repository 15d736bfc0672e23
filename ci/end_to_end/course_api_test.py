"""A rubric's own class, in the real program."""

import re

import pytest
from examples import find_example
from program import check, finding, with_status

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
