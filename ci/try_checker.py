"""Usage: try_checker.py STARTER COMMAND...

Runs a starter's checker as a student would, in a folder with spaces and accents in its name: on the
stub, on a right solution, and on some that go wrong. It needs only Python, so it runs anywhere."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "submissions"))

from examples import all_examples  # noqa: E402

# For each example that the language has: the exit status, and what the report says.
EXPECTED = {
    "starter": (1, "FAIL  starting a game: initial-state"),
    "right": (0, "PASS  stored values and sharing"),
    "ties-go-last": (1, "In every tie you kept the last pattern"),
    "calls-exit": (1, "ended the whole program"),
    "loops-on-rare-guess": (1, "endless loop"),
    "reads-standard-input": (1, "read from the keyboard"),
}


def main() -> int:
    starter, *command = sys.argv[1:]
    language = "java" if Path(starter, "Check.java").exists() else "python"
    examples = [one for one in all_examples() if one.language == language and one.name in EXPECTED]
    failures = 0
    for example in examples:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(starter, Path(scratch, "Zo\u00eb's devoir n\u00b0 1")))
            run = subprocess.run(command, cwd=example.write_to(folder), stdin=subprocess.DEVNULL,
                                 capture_output=True, timeout=300)
        status, words = EXPECTED[example.name]
        says_it = b" ".join(words.encode().split()) in b" ".join(run.stdout.split())
        is_plain = run.stdout.isascii() and b"\x1b" not in run.stdout
        is_right = run.returncode == status and says_it and is_plain
        print("ok   " if is_right else "WRONG", example.id, flush=True)
        if not is_right:
            failures += 1
            print(run.returncode, *(run.stdout + run.stderr).splitlines(), sep="\n")
    return 1 if failures or not examples else 0


if __name__ == "__main__":
    sys.exit(main())
