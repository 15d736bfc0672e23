"""The second process, in which the student's code runs. The adapter answers a file of requests,
while a thread watches for a call that does not return."""

from __future__ import annotations

import os
import runpy
import signal
import sys
import threading
import traceback
from contextlib import suppress
from time import sleep

from hangjury_adapter.channel import line_of

REQUESTS = "requests.txt"
REPLIES = "replies.txt"

_SECONDS_PER_CALL = 4
_TICKS_PER_SECOND = 10
_MOST_BYTES = 1 << 30
_REQUEST_DESCRIPTOR, _REPLY_DESCRIPTOR = 3, 4


def _watch(player: int, files: list[str]) -> None:
    """Ticks are counted, and not time, so that closing a laptop's lid makes no endless loop."""
    written = silent_ticks = 0
    while silent_ticks < _SECONDS_PER_CALL * _TICKS_PER_SECOND:
        sleep(1 / _TICKS_PER_SECOND)
        before, written = written, os.fstat(_REPLY_DESCRIPTOR).st_size
        silent_ticks = silent_ticks + 1 if written == before else 0
    lines = [line_of("frame", frame.f_code.co_filename, line or 0, frame.f_code.co_name)
             for frame, line in traceback.walk_stack(sys._current_frames()[player])
             if frame.f_code.co_filename in files]
    os.write(_REPLY_DESCRIPTOR, "\n".join([*lines[:1], "hung\n"]).encode())
    os._exit(0)


def _main() -> None:
    for descriptor, name, flags in ((_REQUEST_DESCRIPTOR, REQUESTS, os.O_RDONLY),
                                    (_REPLY_DESCRIPTOR, REPLIES, os.O_WRONLY)):
        os.dup2(os.open(name, flags | getattr(os, "O_BINARY", 0)), descriptor)
    if not hasattr(signal, "setitimer"):
        # Windows lacks the timer with which the adapter gives up on slow top-level code.
        vars(signal).update(SIGPROF=signal.SIGTERM, ITIMER_PROF=0, setitimer=lambda *_: (0, 0))
    with suppress(ImportError, ValueError, OSError):  # Only Linux can be counted on for this.
        import resource
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    threading.Thread(target=_watch, args=(threading.get_ident(), sys.argv[2:]), daemon=True).start()
    runpy.run_module("hangjury_adapter")


if __name__ == "__main__":
    _main()
