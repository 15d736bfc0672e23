"""Lines of space-separated fields, to and from the grader."""

from __future__ import annotations

from os import read, write
from typing import Iterator

_ESCAPES = {code: f"%{code:02X}" for code in (*range(ord(" ") + 1), ord("%"))}


def line_of(*fields: object) -> str:
    return " ".join(str(field).translate(_ESCAPES) for field in fields)


def unescaped(text: str) -> str:
    first, *others = text.split("%")
    return first + "".join(chr(int(other[:2], 16)) + other[2:] for other in others)


class Channel:
    """Descriptors 3 and 4, which nothing that the submission prints can reach."""

    def __init__(self) -> None:
        self._replies: list[str] = []
        self.send = self._replies.append

    def requests(self) -> Iterator[str]:
        """Sends all replies before it waits. Only the words of a file need unescaping."""
        unfinished: list[str] = []
        while True:
            self.flush()
            chunk = read(3, 1 << 16).decode("latin-1")
            if not chunk:
                return
            unfinished.append(chunk)
            if "\n" in chunk:
                lines = "".join(unfinished).split("\n")
                unfinished = [lines.pop()]
                yield from lines

    def flush(self) -> None:
        if not self._replies:
            return
        unsent = memoryview(("\n".join(self._replies) + "\n").encode("utf-8", "backslashreplace"))
        self._replies.clear()
        while unsent:
            unsent = unsent[write(4, unsent):]
