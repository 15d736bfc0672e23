"""Looks up the replies of a game, and passes the recorded verdicts on to the findings."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from .findings import Example, Findings
from .recording import Blame, Call, Effect, Game, Recording, Step
from .reply import Reply

_UNFORESEEN = Effect(rank=0, ends_game=True, spoils=[], blames=[])


class _Deviation(NamedTuple):
    """A reply that is not the recorded one. `remark` is None if that lies in its value."""

    call: Call
    reply: Reply
    remark: str | None
    effect: Effect


def weigh(game: Game, replies: Iterator[Reply], recording: Recording, findings: Findings) -> None:
    spoiled: set[str] = set()
    for step in game:
        blamed: set[str] = set()
        deviations = _deviations(step, replies, recording)
        for deviation in sorted(deviations, key=lambda one: one.effect.rank):
            for blame in deviation.effect.blames:
                if blame.check not in spoiled | blamed:
                    blamed.add(blame.check)
                    findings.narrow(blame.check, blame.bits)
                    findings.add(blame.check, blame.symptom, _example(deviation, blame, recording))
            if deviation.effect.ends_game:
                return
            spoiled.update(deviation.effect.spoils)
        for check in step.passed_by.keys() - spoiled - blamed:
            findings.narrow(check, step.passed_by[check])


def _deviations(step: Step, replies: Iterator[Reply], recording: Recording) -> Iterator[_Deviation]:
    answered: dict[str, str] = {}
    for call, reply in zip(step.calls, replies):
        for remark in reply.remarks:
            # Most values are new objects, which matters only in a second call.
            matters = remark != "new" or call.request in answered
            effect = recording.effect(call, [remark]) if matters else None
            if effect:
                yield _Deviation(call, reply, remark, effect)
        key = reply.exact_key()
        if key not in (call.right_key, answered.get(call.request)):
            yield _Deviation(call, reply, None, recording.effect(call, reply.keys()) or _UNFORESEEN)
        answered[call.request] = key


def _example(deviation: _Deviation, blame: Blame, recording: Recording) -> Example:
    call, reply, remark, _ = deviation
    deed = f"returned {blame.actual}" if blame.actual else reply.deed(remark)
    comment = f"expected {blame.expected}, got {blame.actual or reply.value(remark)}"
    snippet = recording.text(call.identity_snippet if remark == "new" else call.snippet)
    return Example(f"{recording.text(call.wording)} {deed}; expected {blame.expected}. {blame.why}",
                   snippet.replace("@REMARK@", comment.replace("\n", "?")),
                   reply.frames[0] if reply.frames else None)
