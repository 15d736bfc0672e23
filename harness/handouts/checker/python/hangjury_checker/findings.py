"""The recorded verdicts that the code has met. A check that the recording lacks never fails."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from .recording import Check, Hint, Recording

_NO_HINT = Hint(0, "no hint", "")


class Breach(NamedTuple):
    """A failure as it is shown. It is another check's if one of the facts in `unless` holds."""

    check: str
    message: str
    place: tuple[str, int] | None = None
    code: str = ""
    unless: Sequence[str] = ()


class Findings:
    def __init__(self, recording: Recording) -> None:
        self.compiled = False
        self.games_played = 0
        self._recording = recording
        self._diagnoses: dict[str, int] = {}
        self._first_of_each_fact: dict[str, Breach] = {}

    def add(self, breach: Breach, fact: str = "") -> None:
        if breach.check in self._recording.checks:
            self._first_of_each_fact.setdefault(fact or breach.message, breach)

    def narrow(self, check: str, fitting: int) -> None:
        """Notes that a step put a check to the test, and rules out mistakes that do not fit."""
        self._diagnoses[check] = self._diagnoses.get(check, -1) & fitting

    def was_tested(self, check: Check) -> bool:
        return self.compiled and (not check.is_played or check.id in self._diagnoses)

    def hint(self, check: Check) -> Hint:
        """For the first mistake that fits every step. It is empty if none does."""
        fitting = self._diagnoses.get(check.id, 0)
        return next((hint for hint in check.hints if hint.bits & fitting), _NO_HINT)

    def failures(self) -> dict[str, list[Breach]]:
        """The breaches of each check that fails."""
        facts, breaches = set(self._first_of_each_fact), list(self._first_of_each_fact.values())
        for breach in breaches:
            facts |= {breach.check, self.hint(self._recording.checks[breach.check]).fact}
        failures: dict[str, list[Breach]] = {}
        # Where two checks leave a symptom to each other, the later one keeps it.
        for breach in [one for one in breaches if facts.isdisjoint(one.unless)] or breaches[-1:]:
            failures.setdefault(breach.check, []).append(breach)
        return failures
