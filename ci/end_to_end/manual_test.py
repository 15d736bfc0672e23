"""Follows the README, the tutorial and the guides as a reader would, and every link in the manual.

A page's commands run in order in one shell. They are its indented lines that start with a known
command, and its `console` blocks, whose output must be the real one. A comment such as
`<!-- do: work_is java/right -->` stands for a step that the reader takes by hand.

After a change to what the program prints, REWRITE_MANUAL=1 writes the new output into the pages.
"""

import os
import re
import subprocess
import sys

import pytest
from program import PROGRAM, ROOT

GUIDES = ["README.md"] + [f"docs/{name}.md" for name in (
    "tutorial", "instructors", "starters", "courses", "own-rule", "classic", "playing",
    "ci-and-platforms")]
STEP = re.compile(
    r"^```console\n\$ (?P<shown>[^\n]+)\n(?P<output>.*?)^```$"
    r"|^<!-- do: (?P<by_hand>[^\n]+) -->$"
    r"|^    (?P<typed>(?:(?:\./)?hangjury |java |cd |cp |mkdir |echo |\w+=)[^\n]+)$",
    re.MULTILINE | re.DOTALL)
PRELUDE = """
work_is() {
  local copy && copy=$(mktemp -d -p "$LOGS") && "$PYTHON" "$ROOT/submissions/examples.py" "$1" \\
    "$copy" && cp "$copy/HangmanManager.java" "${2:-.}"
}
"""
# A page that shows no output needs no games, which take most of the time.
BUILD_ONLY = f"""#!/bin/sh
case $1 in check | grade) set -- "$@" --only build ;; esac
exec "{PROGRAM}" "$@"
"""


def command_of(step):
    return step["shown"] or step["by_hand"] or step["typed"]


def follow(steps, folder):
    """Runs the steps in a likeness of a clone. Gives each one's status, output and errors."""
    clone, logs, programs = (folder / name for name in ("clone", "logs", "bin"))
    for made in (clone, logs, programs):
        made.mkdir()
    for name in ("submissions", "golden"):
        (clone / name).symlink_to(ROOT / name)
    for place in (clone, programs):
        launcher = place / "hangjury"
        if any(step["shown"] for step in steps):
            launcher.symlink_to(PROGRAM)
        else:
            launcher.write_text(BUILD_ONLY)
            launcher.chmod(0o755)
    script = PRELUDE + "".join(
        f'{{ {command_of(step)}\n}} >"$LOGS/{n}.out" 2>"$LOGS/{n}.err"; echo $?\n'
        for n, step in enumerate(steps))
    statuses = subprocess.run(
        ["bash", "-c", script], cwd=clone, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        timeout=600, check=True,
        env={**os.environ, "PATH": f"{programs}:{os.environ['PATH']}", "LOGS": str(logs),
             "ROOT": str(ROOT), "PYTHON": sys.executable}).stdout.split()
    return [(int(status), (logs / f"{n}.out").read_text(), (logs / f"{n}.err").read_text())
            for n, status in enumerate(statuses)]


@pytest.mark.parametrize("name", GUIDES)
def test_the_commands_work_and_print_what_is_shown(name, tmp_path):
    page = ROOT / name
    text = real = page.read_text()
    steps = list(STEP.finditer(text))
    assert steps
    outcomes = list(zip(steps, follow(steps, tmp_path), strict=True))
    for step, (status, output, errors) in outcomes:
        found_a_bug = status == 1 and re.search(r"^(FAIL|BLOCKED)\b|·", output, re.MULTILINE)
        assert status == 0 or found_a_bug, f"{command_of(step)}\n{output}{errors}"
    for step, (_, output, _) in reversed(outcomes):
        if step["shown"]:
            real = real[:step.start("output")] + output + real[step.end("output"):]
    if os.environ.get("REWRITE_MANUAL"):
        page.write_text(real)
    assert page.read_text() == real


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert not [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme]
