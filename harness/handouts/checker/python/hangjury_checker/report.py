"""Prints the stages and the first failure, with nothing that a Windows console would garble."""

from __future__ import annotations

import re
import textwrap

from .findings import Findings
from .recording import Recording

_WIDTH = 72
_LONGEST_MESSAGE = 600
_MOST_EXAMPLES = 4


class Report:
    def __init__(self, recording: Recording, findings: Findings, sources: dict[str, str],
                 reflection_words: int | None) -> None:
        self._recording, self._findings, self._sources = recording, findings, sources
        self._reflection_words = reflection_words
        self._failed = findings.failed()

    def print(self) -> None:
        checks = self._recording.checks
        for stage in dict.fromkeys(check.stage for check in checks.values()):
            print(self._stage_line(stage, [name for name in checks if checks[name].stage == stage]))
        if self._failed:
            causes = [check for check in self._failed if not self._findings.links_from(check)]
            self._print_failure((causes or self._failed)[0])
        played, games = self._findings.games_played, len(self._recording.games)
        print()
        if 0 < played < games:
            print("It stopped early, because your code hung, crashed or was very slow.")
        print(f"This is practice, and no grade. It played {played} of {games} small games.")
        print("Grading plays many more games, and some on a large dictionary.")

    def _stage_line(self, title: str, checks: list[str]) -> str:
        failed = [check for check in checks if check in self._failed]
        if failed:
            return f"FAIL  {title}: {', '.join(failed)}"
        if "reflection" in checks:
            return self._reflection_line(title)
        return f"PASS  {title}" if self._was_tested(checks) else f"WAIT  {title}: not tested yet"

    def _was_tested(self, checks: list[str]) -> bool:
        if self._findings.games_played and not self._failed:
            return True
        untested = {check for check in checks if not self._findings.was_tested(check)}
        return self._findings.compiled and all(
            untested.isdisjoint(step.passed_by) for game in self._recording.games for step in game)

    def _reflection_line(self, title: str) -> str:
        """Only a reminder, since the grader reads more kinds of file and counts with more care."""
        wanted = int(self._recording.settings["reflection-words"])
        if self._reflection_words is None:
            return f"NOTE  {title}: found, but its words are not counted here"
        if self._reflection_words < wanted:
            return f"TODO  {title}: write {wanted} words or more in reflection.txt"
        return f"PASS  {title}"

    def _print_failure(self, name: str) -> None:
        check = self._recording.checks[name]
        print(f"\nFAIL  {name}   {check.title}")
        examples = self._findings.examples(name) if check.shows == "all" else []
        for example in examples[:1 if examples and examples[0].snippet else _MOST_EXAMPLES]:
            _print_block(example.snippet)
            _print_block(textwrap.fill(example.message[:_LONGEST_MESSAGE], _WIDTH))
            if example.place and example.place[1] > 0:
                file, number = example.place
                source = self._sources.get(file, "").split("\n")[number - 1:number]
                _print_block(f"{file}:{number}\n    {''.join(source).strip()}")
        diagnosis = self._findings.diagnosis(name)
        if diagnosis:
            _print_block(textwrap.fill("Hint: " + diagnosis.text, _WIDTH))


def _print_block(text: str) -> None:
    if text.strip():
        print("\n" + textwrap.indent(re.sub(r"[^\n -~]", "?", text.replace("\t", " ")), "      "))
