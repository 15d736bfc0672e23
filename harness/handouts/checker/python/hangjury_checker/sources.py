"""The student's module and those that it imports. A broken file beside them does not matter."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath

from .recording import Recording


def _read(file: Path) -> str:
    data = file.read_bytes()
    is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return data.decode("utf-16" if is_wide else "utf-8-sig", "replace")


def find_sources(folder: Path, recording: Recording) -> dict[str, str]:
    """The text of each file by its path, that of the class first. Empty if there is none."""
    main = recording.settings["file"]
    homes = [folder, *sorted(folder.glob("[!.]*/"))]
    home = next((home for home in homes if (home / main).is_file()), None)
    texts: dict[str, str] = {}
    wanted = [main]
    while home and wanted:
        path = wanted.pop()
        text = _read(home / path) if (home / path).is_file() else recording.supplied.get(path)
        if text is None or path in texts or path == "check.py":
            continue
        texts[path] = text
        for line in re.findall(r"^[ \t]*(?:from|import)\b.*", text, re.MULTILINE):
            names = [name.strip(".").replace(".", "/") for name in re.findall(r"[\w.]+", line)[1:]]
            for base in ("", PurePosixPath(path).parent, *names[:1]):
                wanted += [str(PurePosixPath(base, name + ending)) for name in names if name
                           for ending in (".py", "/__init__.py")]
    return texts


def reflection_words(folder: Path) -> int | None:
    """About how many words the reflection has, or None if it is no plain text."""
    files = [file for file in folder.iterdir() if "reflection" in file.name.lower()]
    if any(file.suffix.lower() not in (".txt", ".md") for file in files):
        return None
    answers = re.sub(r"(?m)^.{0,80}\?\s*$", "", "\n".join(map(_read, files)))
    return len(re.findall(r"[\u3400-\u9fff]|\S+", answers))
