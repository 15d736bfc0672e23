#!/usr/bin/python3
"""Measures the time and memory that `hangjury grade` takes on classes of growing size."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

from classes import PROGRAM, ROOT

MODELS = ("right", "ties-go-last", "right-lazy", "right-streams")


@dataclass
class Cost:
    seconds: float = 0
    grader_mebibytes: float = 0
    all_mebibytes: float = 0


def write_download(path: Path, size: int) -> None:
    """A Canvas download in which no two students' sources, or class files, are the same."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(size):
            model = ROOT / "submissions/java" / MODELS[number % len(MODELS)]
            body = (model / "HangmanManager.java").read_text().rstrip().removesuffix("}")
            prefix = f"student_{10000 + number}_{50000 + number}_"
            archive.writestr(prefix + "HangmanManager.java",
                             f"{body}\n  private static final int SERIAL = {number};\n}}\n")
            archive.write(model / "reflection.txt", prefix + "reflection.txt")


def mebibytes(pid: int, field: str) -> float:
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith(field):
                return int(line.split()[1]) / 1024
    return 0


def family(pid: int) -> list[int]:
    members = [pid]
    with contextlib.suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                members += family(int(child))
    return members


def measure(command: list[str]) -> Cost:
    cost = Cost()
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            cost.grader_mebibytes = max(cost.grader_mebibytes, mebibytes(process.pid, "VmHWM:"))
            together = sum(mebibytes(pid, "VmRSS:") for pid in family(process.pid))
            cost.all_mebibytes = max(cost.all_mebibytes, together)
            time.sleep(0.1)
    if process.returncode != 0:
        sys.exit(f"scale.py: grading ended with status {process.returncode}")
    cost.seconds = time.monotonic() - start
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options, such as --jobs 4, are passed on to grade.")
    parser.add_argument("--sizes", type=int, nargs="+", default=[300, 3000])
    arguments, passed_on = parser.parse_known_args()
    subprocess.run([PROGRAM, "doctor"], stdout=subprocess.DEVNULL)  # Builds it and its caches.
    print("| Submissions | Time | Each | Grader's peak | With its JVMs | Unchanged rerun |")
    print("|---|---|---|---|---|---|")
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as folder:
            write_download(Path(folder, "class.zip"), size)
            command = [PROGRAM, "grade", f"{folder}/class.zip", "-o", f"{folder}/results",
                       *passed_on]
            first, rerun = measure(command), measure(command)
        print(f"| {size:,} | {first.seconds:.0f} s | {first.seconds / size:.2f} s "
              f"| {first.grader_mebibytes:.0f} MiB | {first.all_mebibytes:.0f} MiB "
              f"| {rerun.seconds:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
