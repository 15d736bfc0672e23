"""Prints the stages and one failure, with nothing that a Windows console would garble."""

from __future__ import annotations

import re
import textwrap

from .findings import Findings
from .recording import Check, Recording
from .sources import Sources

_WIDTH = 72
_LONGEST_LINE = 600
_MOST_BREACHES = 4


class Report:
    def __init__(self, recording: Recording, findings: Findings, sources: Sources) -> None:
        self._recording, self._findings, self._sources = recording, findings, sources
        self._failures = findings.failures()

    def print(self) -> None:
        recording, played = self._recording, self._findings.games_played
        for title, checks in recording.stages.items():
            print(self._stage_line(title, checks))
        failed = [check for check in recording.checks.values() if check.id in self._failures]
        if failed:
            self._print_failure(max(failed, key=lambda check: (
                self._failures.keys().isdisjoint(check.after), self._findings.cost(check))))
        print()
        if self._sources.texts:
            print(_plain(recording.sentence("checked", self._sources.path)))
        if 0 < played < len(recording.games):
            print(recording.settings["stopped"])
        print(recording.sentence("closing", played))

    def _stage_line(self, title: str, checks: list[Check]) -> str:
        failed = [check.id for check in checks if check.id in self._failures]
        if failed:
            return f"FAIL  {title}: {', '.join(failed)}"
        all_is_well = self._findings.games_played and not self._failures
        if all_is_well or all(map(self._findings.was_tested, checks)):
            return f"PASS  {title}"
        return f"WAIT  {title}: not tested yet"

    def _print_failure(self, check: Check) -> None:
        print("\n" + check.heading)
        shown = 0 if not check.shows_details else 1 if check.is_played else _MOST_BREACHES
        for breach in self._failures[check.id][:shown]:
            _print_block(breach.code)
            _print_prose(breach.message)
            if breach.place and breach.place[1] > 0:
                file, number = breach.place
                source = self._sources.texts.get(file, "").split("\n")[number - 1:number]
                _print_block(f"{file}:{number}\n    {''.join(source).strip()}")
        hint, cost = self._findings.hint(check), self._findings.cost(check)
        _print_prose(hint.text if hint else "")
        _print_prose(self._recording.sentence("cost", f"{cost:g}") if cost else "")


def _plain(text: str) -> str:
    return re.sub(r"[^\n -~]", "?", text.replace("\t", " "))


def _print_prose(text: str) -> None:
    _print_block(textwrap.fill(text[:_LONGEST_LINE], _WIDTH))


def _print_block(text: str) -> None:
    if text.strip():
        print()
        for line in _plain(text).splitlines():
            print("      " + line[:_LONGEST_LINE])
