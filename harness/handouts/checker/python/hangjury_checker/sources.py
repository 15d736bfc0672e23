"""The student's module and those that it imports. A broken file beside them does not matter."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath

from .recording import Recording

_DEEPEST_FOLDER = 3


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")


class Sources:
    def __init__(self, folder: Path, recording: Recording) -> None:
        self.texts: dict[str, str] = {}  # By the path that Python imports, that of the class first.
        self.path = ""  # Of the class's file, from `folder`.
        self.complaint = recording.sentence("no-file", folder)  # Empty if they can be checked.
        paths = [file.relative_to(folder).as_posix() for depth in range(_DEEPEST_FOLDER + 1)
                 for file in sorted(folder.glob("[!.]*/" * depth + "*.[pP][yY]")) if file.is_file()]
        for pattern in recording.file_patterns:
            found = {path: _read(folder / path) for path in paths if re.fullmatch(pattern, path)}
            found = {path: text for path, text in found.items() if text.strip()}
            if len(set(found.values())) > 1:
                self.complaint = recording.sentence("many-files", ", ".join(found))
            elif found:
                self.path, self.complaint = next(iter(found)), ""
                self._add_with_imports(folder / self.path, recording)
            if found:
                break

    def _add_with_imports(self, main: Path, recording: Recording) -> None:
        module = recording.settings["file"]
        home = main.parents[module.count("/") if main.match(module) else 0]
        wanted = [module]
        while wanted:
            path = wanted.pop()
            file = main if path == module else home / path
            text = _read(file) if file.is_file() else recording.supplied.get(path)
            if text is None or path in self.texts or path == "check.py":
                continue
            self.texts[path] = text
            if "\0" in text and not self.complaint:
                self.complaint = recording.sentence("not-text", path)
            for line in re.findall(r"^[ \t]*(?:from|import)\b(.*)", text, re.MULTILINE):
                names = [name.strip(".").replace(".", "/") for name in re.findall(r"[\w.]+", line)]
                for base in ("", PurePosixPath(path).parent, *names[:1]):
                    wanted += [str(PurePosixPath(base, name + ending)) for name in names if name
                               for ending in (".py", "/__init__.py")]
