"""A made-up course, for the tests of starters, bundles and the Action."""

import shutil

from program import RIGHT, ROOT

GOLDEN = ROOT / "golden"
SOLUTIONS = [ROOT / "reference/evil/hangman_manager.cpp", RIGHT / "HangmanManager.java",
             *ROOT.glob("submissions/*/right/*anager.py"),
             *ROOT.glob("submissions/*/right/*anager.cpp"),
             *ROOT.glob("submissions/classic/right/*/*.java")]


def write_course(folder, settings=""):
    """Writes a rubric whose one log lies beside a solution, and returns its path."""
    logs = folder / "naše logy"
    logs.mkdir(parents=True)
    shutil.copy(GOLDEN / "transcripts/handout.txt", logs / "week1.txt")
    shutil.copy(GOLDEN / "dictionaries/handout.txt", logs / "words.txt")
    shutil.copy(RIGHT / "HangmanManager.java", logs)
    shutil.copy(RIGHT / "HangmanManager.java", logs / "answer.txt")
    rubric = folder / "course.toml"
    rubric.write_text(f'{settings}\n[transcripts]\npaths = ["naše logy"]\n', encoding="utf-8")
    return rubric


def files_with_a_solution(folder):
    """The files, programs included, that hold half of the statements of one of our solutions."""
    found = []
    contents = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for solution in SOLUTIONS:
        lines = [line.strip() for line in solution.read_bytes().splitlines()]
        statements = [line for line in lines if len(line) > 25 and b"=" in line]
        found += [path for path, content in contents.items()
                  if 2 * sum(line in content for line in statements) > len(statements)]
    return found
