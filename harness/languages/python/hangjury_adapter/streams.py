"""Stands in for the standard streams, and reports what a call did to them."""

from __future__ import annotations

import io
import sys
import threading
from contextlib import contextmanager
from types import FrameType
from typing import Any, Iterator

from .channel import Channel, line_of

_KEPT_BYTES = 400


class Abandoned(BaseException):
    """Ends a top-level statement that would never end by itself."""


class _Device(io.RawIOBase):
    def __init__(self, owner: Streams) -> None:
        self._owner = owner

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        typed = self._owner.take_input()
        buffer[:len(typed)] = typed
        return len(typed)

    def write(self, data: Any) -> int:
        self._owner.keep_output(data)
        return len(data)

    def close(self) -> None:
        self._owner.touched = True
        super().close()


class Streams:
    def __init__(self, channel: Channel, traced: list[str]) -> None:
        """A call that prints also reports the line that did, if that is in a `traced` file."""
        self.touched = False
        self.loading = False
        self._traced = traced
        self._channel = channel
        self._real = (sys.stdin, sys.stdout, sys.stderr)  # Dropping them would close them.
        self._printed = b""
        self._full = self._read = self._answered = False
        self._own = [self._open() for _ in self._real]
        self._install()

    @contextmanager
    def top_level(self) -> Iterator[None]:
        """For one top-level statement: it prints to nowhere, and reads one empty line."""
        outer, self.loading, self._answered = self.loading, True, False
        try:
            yield
        finally:
            self.loading = outer
            if self._broken():
                self._install()

    def take_input(self) -> bytes:
        if not self.loading:
            self.touched = self._read = True
            return b""
        if self._answered:
            raise Abandoned("it kept asking for input")
        self._answered = True
        return b"\n"

    def keep_output(self, data: bytes) -> None:
        if self._full or self.loading:
            return
        self.touched = True
        if self._traced and not self._printed:
            self._send_place()
        self._printed += data[:_KEPT_BYTES]
        self._full = len(self._printed) >= _KEPT_BYTES
        # The call may never return, and then this is how the grader learns that it was printing.
        if self._full and threading.current_thread() is threading.main_thread():
            self._send_printed()
            self._channel.flush()

    def report(self) -> None:
        """Sends what has happened since the last report, and mends the streams."""
        own = self._own
        if not self.touched and sys.stdout is own[1] and sys.stdin is own[0]:
            return
        self._send_printed()
        if self._read:
            self._channel.send("did read-input")
        if self._broken():
            self._channel.send("did break-streams")
        self._install()
        self.touched = self._full = self._read = False

    def _send_place(self) -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename not in self._traced:
            frame = frame.f_back
        if frame is not None:
            code = frame.f_code
            self._channel.send(line_of("frame", code.co_filename, frame.f_lineno, code.co_name))

    def _send_printed(self) -> None:
        if self._printed:
            self._channel.send(line_of("printed", self._printed.decode("utf-8", "replace")))
            self._printed = b""

    def _broken(self) -> bool:
        now = (sys.stdin, sys.stdout)
        return any(stream is not own or _is_closed(own) for stream, own in zip(now, self._own))

    def _open(self) -> io.TextIOWrapper:
        device: Any = _Device(self)
        return io.TextIOWrapper(device, "utf-8", "backslashreplace", write_through=True)

    def _install(self) -> None:
        for index, name in enumerate(("stdin", "stdout", "stderr")):
            # First, because a replacement closes the stream that it wraps as it goes.
            setattr(sys, name, None)
            if _is_closed(self._own[index]):
                self._own[index] = self._open()
            setattr(sys, name, self._own[index])
            setattr(sys, f"__{name}__", self._own[index])


def _is_closed(stream: io.TextIOWrapper) -> bool:
    try:
        return stream.closed
    except ValueError:  # It was detached.
        return True
