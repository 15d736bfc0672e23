"""Watches the submission's lines while the grader replays a failure to find its place."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

from .channel import Channel, line_of
from .streams import Abandoned, Streams

_MOST_PASSES = 5000  # Many more than any loop needs for the smallest failing game.


class _LoopCounter:
    """Counts the passes of one call's loops, so that every run names the same loop."""

    def __init__(self) -> None:
        self._line = 0
        self._passes: dict[int, int] = {}

    def __call__(self, frame: FrameType, event: str, _: Any) -> _LoopCounter:
        line, before = frame.f_lineno, self._line
        self._line = line
        if event == "line" and line <= before:
            # A new pass of a loop starts the loops inside it afresh.
            self._passes = {head: count for head, count in self._passes.items() if head <= line}
            self._passes[line] = self._passes.get(line, 0) + 1
            if self._passes[line] > _MOST_PASSES:
                raise Abandoned(f"endless loop {line}")
        return self


def watch(what: str, files: list[str], streams: Streams, channel: Channel) -> None:
    """`what` is "loops" or "prints". Anything else watches nothing."""

    def send_place() -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename not in files:
            frame = frame.f_back
        if frame is not None:
            code = frame.f_code
            channel.send(line_of("frame", code.co_filename, frame.f_lineno, code.co_name))

    if what == "prints":
        streams.on_first_print = send_place
    elif what == "loops":
        sys.settrace(
            lambda frame, *_: _LoopCounter() if frame.f_code.co_filename in files else None)
