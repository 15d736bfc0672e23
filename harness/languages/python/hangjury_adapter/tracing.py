"""Finds the line that prints, while the grader replays a failure."""

from __future__ import annotations

import sys
from types import FrameType

from .channel import Channel, line_of
from .streams import Streams


def watch_prints(files: list[str], streams: Streams, channel: Channel) -> None:
    def send_place() -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename not in files:
            frame = frame.f_back
        if frame is not None:
            code = frame.f_code
            channel.send(line_of("frame", code.co_filename, frame.f_lineno, code.co_name))

    streams.on_first_print = send_place
