"""What one call did, with the keys under which it is looked up (see answers.h)."""

from __future__ import annotations

import re
from typing import Iterator

from .recording import fields_of


class Reply:
    def __init__(self, lines: Iterator[str]) -> None:
        """Takes the lines of one reply. If they run out first, the process has died."""
        self.kind = "died"
        self.frames: list[tuple[str, int]] = []
        self.remarks: dict[str, str] = {}  # The keys of what else it did, with any text.
        self._types: list[str] = []
        self._values: list[str] = []
        for line in lines:
            verb, *fields = fields_of(line)
            if verb == "frame":
                self.frames.append((fields[0], int(fields[1])))
            elif verb == "instance-of":
                self._types.append(fields[0])
            elif verb == "did":
                self.remarks[fields[0]] = ""
            elif verb == "printed":
                self.remarks.setdefault(verb, fields[0].strip())
            else:
                self.kind, self._values = verb, fields
                if verb in ("text", "items") and fields.pop(0) == "new":
                    self.remarks["new"] = ""
                break

    @property
    def ended_the_run(self) -> bool:
        return self.kind in ("hung", "died")

    def exact_key(self) -> str:
        if self.kind == "threw":
            return "threw " + (self._types or self._values)[0]
        has_value = self._values or self.kind == "items"
        return f"{self.kind} {' '.join(self._values)}" if has_value else self.kind

    def keys(self) -> list[str]:
        """From the narrowest to the widest."""
        if self.kind == "threw":
            names = [*self._types, self.value().partition(":")[0], self._values[0]]
            return [f"threw {name}" for name in names] + [self.kind]
        if self.kind not in ("text", "items"):
            return [self.exact_key(), self.kind]
        whole = "".join(self._values)
        like = (re.sub(r"[^A-Za-z0-9_*?.#-]", "", whole) if self.kind == "text"
                else " ".join(sorted(self._values)))
        letters = "".join(sorted(re.findall("[a-z]", whole.lower())))
        return [self.exact_key(), f"like-{self.kind} {like}", f"letters {letters}", self.kind]

    def value(self) -> str:
        return self._values[1] if self.kind == "threw" else ", ".join(self._values)
