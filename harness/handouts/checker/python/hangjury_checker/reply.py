"""What one call did, with the keys under which it is looked up (see answers.h)."""

from __future__ import annotations

import re
from typing import Iterator

from .player import SECONDS_PER_CALL
from .recording import fields_of


class Reply:
    def __init__(self, lines: Iterator[str]) -> None:
        """Takes the lines of one reply. If they run out first, the process has died."""
        self.kind = "died"
        self.frames: list[tuple[str, int]] = []
        self.remarks: list[str] = []  # The keys of what it did besides answering.
        self._types: list[str] = []
        self._values: list[str] = []
        self._printed = ""
        for line in lines:
            verb, *fields = fields_of(line)
            if verb == "frame":
                self.frames.append((fields[0], int(fields[1])))
            elif verb == "instance-of":
                self._types.append(fields[0])
            elif verb == "did":
                self.remarks.append(fields[0])
            elif verb == "printed":
                self.remarks.append(verb)
                self._printed += fields[0]
            else:
                self.kind, self._values = verb, fields
                if verb in ("text", "items") and fields.pop(0) == "new":
                    self.remarks.append("new")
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
            names = [*self._types, self.value(None), self._values[0]]
            return [f"threw {name}" for name in names] + [self.kind]
        if self.kind not in ("text", "items"):
            return [self.exact_key(), self.kind]
        whole = "".join(self._values)
        like = (re.sub(r"[^A-Za-z0-9_*?.#-]", "", whole) if self.kind == "text"
                else " ".join(sorted(self._values)))
        letters = "".join(sorted(re.findall("[a-z]", whole.lower())))
        return [self.exact_key(), f"like-{self.kind} {like}", f"letters {letters}", self.kind]

    def value(self, remark: str | None) -> str:
        """For "got ...". `remark` is the one that was blamed, if any."""
        if remark:
            return "a new object" if remark == "new" else "a call that " + self.deed(remark)
        if self.kind == "items":
            return f"[{', '.join(self._values)}]"
        if self.kind == "threw":
            return self._values[1].partition(":")[0]
        if not self._values:
            return "no return" if self.ended_the_run else "no exception"
        return f'"{self._values[0]}"' if self.kind == "text" else self._values[0]

    def deed(self, remark: str | None) -> str:
        """The same, to follow the call in a sentence."""
        if self.kind == "threw" and not remark:
            return "raised " + self._values[1]
        printed = self._printed.strip().partition("\n")[0]
        return {
            "read-input": "read from the keyboard",
            "break-streams": "closed or replaced sys.stdin or sys.stdout",
            "printed": f'printed "{printed}"',
            "hung": f"ran for {SECONDS_PER_CALL} seconds, as in an endless loop",
            "died": "ended the whole program, as sys.exit does",
            "done": "raised nothing",
        }.get(remark or self.kind) or "returned " + self.value(remark)
