"""What has been seen of each check. One that the recording does not list never fails."""

from __future__ import annotations

from typing import NamedTuple

from .recording import Hint, Link, Recording


class Example(NamedTuple):
    """What to show of a failure."""

    message: str
    snippet: str = ""
    place: tuple[str, int] | None = None


class Findings:
    def __init__(self, recording: Recording) -> None:
        self.compiled = False
        self.games_played = 0
        self._recording = recording
        self._diagnoses: dict[str, int] = {}
        self._breaches: dict[str, dict[str, Example]] = {}  # The first of each symptom.

    def add(self, check: str, symptom: str, example: Example) -> None:
        self._breaches.setdefault(check, {}).setdefault(symptom, example)

    def narrow(self, check: str, fitting: int) -> None:
        """Notes that a step put a check to the test, and rules out mistakes that do not fit."""
        self._diagnoses[check] = self._diagnoses.get(check, -1) & fitting

    def was_tested(self, check: str) -> bool:
        return check in self._diagnoses

    def diagnosis(self, check: str) -> Hint | None:
        """The first mistake that fits every step."""
        possible = self._diagnoses.get(check, 0)
        hints = self._recording.checks[check].hints
        return next((hint for hint in hints if hint.bits & possible), None)

    def examples(self, check: str) -> list[Example]:
        """Without the symptoms that are another check's bug."""
        forgiven = {link.how for link in self.links_from(check) if link.effect == "forgive"}
        return [example for symptom, example in self._breaches.get(check, {}).items()
                if not forgiven & {"*", symptom}]

    def failed(self) -> list[str]:
        """In the order of the stages."""
        return [check for check in self._recording.checks if self.examples(check)]

    def links_from(self, check: str) -> list[Link]:
        """The ways in which its failure follows from that of another check."""
        return [link for link in self._recording.links if link.check == check
                and self._fails_as(check, link.how) and self._fails_as(link.cause, link.cause_how)]

    def _fails_as(self, check: str, how: str) -> bool:
        diagnosis = self.diagnosis(check)
        return check in self._breaches and how in (
            "*", *self._breaches[check], diagnosis and diagnosis.id)
