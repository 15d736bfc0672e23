"""Runs clang-tidy on all that a build compiles. Usage: tidy.py BUILD_FOLDER

Most of clang-tidy's time goes on headers, so it reads the build's unity files, in which a dozen
sources share them.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OURS = f"^{re.escape(str(ROOT))}/(reference|properties|golden|harness|ci)/"
# clang cannot read GCC's precompiled headers, and does not know all its warnings.
GCC_ONLY = re.compile(r" -Winvalid-pch| -include \S*cmake_pch\S*| -Wno-restrict| -Werror")


def is_ours(file: str) -> bool:
    if "/Unity/" not in file:
        return bool(re.match(OURS, file))
    return any(map(is_ours, re.findall(r'#include "(.*)"', Path(file).read_text())))


def main(build: Path) -> int:
    entries = [{**entry, "command": GCC_ONLY.sub("", entry["command"])}
               for entry in json.loads((build / "compile_commands.json").read_text())
               if Path(entry["file"]).exists() and is_ours(entry["file"])]
    database = build / "tidy"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(entries))

    def is_clean(file: str) -> bool:
        result = subprocess.run(
            ["clang-tidy", "--quiet", "-p", database, f"--config-file={ROOT}/.clang-tidy",
             f"--header-filter={OURS}", file], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(is_clean, [entry["file"] for entry in entries]))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
