"""Has a player make the recorded calls, and starts another when one hangs or dies."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from time import monotonic
from typing import Iterator

from .findings import Breach, Findings
from .player import REPLIES, REQUESTS
from .recording import Game, Recording, fields_of
from .replay import weigh
from .reply import Reply
from .report import Report
from .sources import Sources

_PLAYER = [sys.executable, "-B", "-Xutf8", "-m", "hangjury_checker.player"]
_SECONDS_IN_ALL = 60
_MOST_HANGS = 2
_MOST_STARTS = 16


def run(folder: str, workshop: str) -> int:
    """Checks the work in `folder`, prints the report and returns the exit status."""
    text = Path(workshop, "recording.txt").read_bytes().decode("utf-8")
    recording = Recording(text.split("\n"))
    findings = Findings(recording)
    sources = Sources(Path(folder), recording)
    if sources.complaint:
        findings.add(Breach("compiles", sources.complaint))
    else:
        _Session(recording, findings, sources.texts, Path(workshop)).build_and_play()
    Report(recording, findings, sources).print()
    return 1 if findings.failures() or not findings.games_played else 0


class _Session:
    def __init__(self, recording: Recording, findings: Findings, sources: dict[str, str],
                 workshop: Path) -> None:
        self._recording, self._findings, self._workshop = recording, findings, workshop
        self._files = list(sources)
        self._deadline = monotonic() + _SECONDS_IN_ALL
        self._out_of_time = False
        self._hangs = 0
        (workshop / "api.txt").write_bytes(recording.settings["api"].encode())
        for path, text in sources.items():
            file = workshop / "submission" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())

    def build_and_play(self) -> None:
        self._findings.compiled = self._build()
        for _ in range(_MOST_STARTS if self._findings.compiled else 0):
            rest = self._recording.games[self._findings.games_played:]
            if not rest or self._hangs == _MOST_HANGS or self._out_of_time:
                return
            lines = self._run_player("serve", rest)
            if not self._read_greeting(lines):
                return
            for game in rest:
                if not self._read_game(game, lines):
                    break

    def _build(self) -> bool:
        verdict = Breach("compiles", self._recording.settings["not-loaded"])
        for verb, *fields in map(fields_of, self._run_player("check", [])):
            if verb == "error":
                verdict = Breach("compiles", fields[3], (fields[0], int(fields[1])))
                break
            if verb == "done" and fields[0] == "built":
                return True
        self._findings.add(verdict)
        return False

    def _run_player(self, mode: str, games: list[Game]) -> Iterator[str]:
        requests = (call.request + "\n" for game in games for step in game for call in step.calls)
        (self._workshop / REQUESTS).write_bytes("".join(requests).encode())
        replies = self._workshop / REPLIES
        replies.write_bytes(b"")
        try:
            subprocess.run(
                [*_PLAYER, mode, *self._files],
                cwd=self._workshop, timeout=max(self._deadline - monotonic(), 0),
                env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": str(self._workshop)},
                stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        except subprocess.TimeoutExpired:
            self._out_of_time = True
        return iter(replies.read_bytes().decode("utf-8", "replace").split("\n")[:-1])

    def _read_greeting(self, lines: Iterator[str]) -> bool:
        """Returns whether every member can be called."""
        whole = True
        for verb, *fields in map(fields_of, lines):
            if verb == "ready":
                return whole
            if verb == "problem":
                self._findings.add(Breach("interface", fields[1]))
            whole = whole and verb != "missing"
        return False

    def _read_game(self, game: Game, lines: Iterator[str]) -> bool:
        """Returns whether the player lived through it."""
        replies: list[Reply] = []
        for _ in range(sum(len(step.calls) for step in game)):
            replies.append(Reply(lines))
            if replies[-1].ended_the_run:
                break
        if replies[-1].ended_the_run and self._out_of_time:
            return False
        weigh(game, iter(replies), self._recording, self._findings)
        self._findings.games_played += 1
        self._hangs += replies[-1].kind == "hung"
        return not replies[-1].ended_the_run
