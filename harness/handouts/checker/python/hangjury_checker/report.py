"""Prints the stages and one failure, with nothing that a Windows console would garble."""

from __future__ import annotations

import re
import textwrap

from .findings import Findings
from .recording import Check, Recording, Stage
from .sources import Sources

_WIDTH = 72
_LONGEST_LINE = 600


class Report:
    def __init__(self, recording: Recording, findings: Findings, sources: Sources) -> None:
        self._recording, self._findings, self._sources = recording, findings, sources
        self._failures = findings.failures()

    def print(self) -> None:
        recording, played = self._recording, self._findings.games_played
        for stage in recording.stages:
            print(self._line_of(stage))
        failed = [check for check in recording.checks.values() if check.id in self._failures]
        if failed:
            self._print_failure(max(failed, key=lambda check: (
                self._failures.keys().isdisjoint(check.after), check.weight)))
        print()
        if self._sources.texts:
            print(_plain(recording.sentence("checked", self._sources.path)))
        if 0 < played < len(recording.games):
            print(recording.settings["stopped"])
        print(recording.sentence("closing", played))

    def _line_of(self, stage: Stage) -> str:
        failed = [check.id for check in stage.checks if check.id in self._failures]
        if failed:
            return stage.fails + ", ".join(failed)
        all_is_well = self._findings.games_played and not self._failures
        passes = all_is_well or all(map(self._findings.was_tested, stage.checks))
        return stage.passes if passes else stage.waits

    def _print_failure(self, check: Check) -> None:
        print("\n" + check.heading)
        for breach in self._failures[check.id][:check.breaches_shown]:
            _print_block(breach.code)
            _print_prose(breach.message)
            if breach.place and breach.place[1] > 0:
                file, number = breach.place
                source = self._sources.texts.get(file, "").split("\n")[number - 1:number]
                _print_block(f"{file}:{number}\n    {''.join(source).strip()}")
        _print_prose(self._findings.hint(check).text)
        _print_prose(check.stakes)


def _plain(text: str) -> str:
    return re.sub(r"[^\n -~]", "?", text.replace("\t", " "))


def _print_prose(text: str) -> None:
    _print_block(textwrap.fill(text.strip()[:_LONGEST_LINE], _WIDTH))


def _print_block(text: str) -> None:
    if text.strip():
        print()
        for line in _plain(text).splitlines():
            print("      " + line[:_LONGEST_LINE])
