"""Runs clang-tidy on all that a build compiles. Usage: tidy.py BUILD_FOLDER

Most of clang-tidy's time goes on headers, so it reads the build's unity files, in which a dozen
sources share them, and the commonest headers are precompiled.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OURS = f"^{re.escape(str(ROOT))}/(reference|properties|golden|harness|ci)/"
# clang cannot read GCC's precompiled headers, and does not know all its options. Its own
# precompiled header fits only one level of optimization.
GCC_ONLY = re.compile(r" -Winvalid-pch| -include \S*cmake_pch\S*| -Werror| -O\w| --param=\S*")
# A template of dtl that nothing uses has a mistake, which a new clang would otherwise find.
LAZY = ["-fdelayed-template-parsing", "-Wno-unknown-warning-option",
        "-Wno-delayed-template-parsing-in-cxx20"]


def is_ours(file: str) -> bool:
    if "/Unity/" not in file:
        return bool(re.match(OURS, file))
    return any(map(is_ours, re.findall(r'#include "(.*)"', Path(file).read_text())))


def precompile_headers(build: Path, output: Path) -> None:
    """With the clang that this clang-tidy came with, since no other reads the result."""
    tidy = Path(shutil.which("clang-tidy") or sys.exit("there is no clang-tidy")).resolve()
    clang = next(tidy.parent.glob("clang-[0-9]*"))
    headers = output.with_suffix(".h")
    listed = (build / "CMakeFiles/hangjury_test_headers.dir/cmake_pch.hxx").read_text()
    headers.write_text("".join(re.findall("#include .*\n", listed)))
    subprocess.run([clang, "-std=gnu++20", *LAZY, "-fpch-instantiate-templates",
                    "-x", "c++-header", headers, "-o", output], check=True)


def main(build: Path) -> int:
    database = build.resolve() / "tidy"
    database.mkdir(exist_ok=True)
    precompiled = database / "common.pch"
    precompile_headers(build, precompiled)
    entries = [{**entry, "command": GCC_ONLY.sub("", entry["command"])}
               for entry in json.loads((build / "compile_commands.json").read_text())
               if Path(entry["file"]).exists() and is_ours(entry["file"])]
    (database / "compile_commands.json").write_text(json.dumps(entries))
    more = [f"--extra-arg={word}" for word in (*LAZY, "-include-pch", precompiled)]

    def is_clean(file: str) -> bool:
        result = subprocess.run(
            ["clang-tidy", "--quiet", "-p", database, f"--config-file={ROOT}/.clang-tidy",
             f"--header-filter={OURS}", *more, file], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(is_clean, [entry["file"] for entry in entries]))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
