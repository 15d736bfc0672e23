"""Looks up the replies of a game, and passes the recorded verdicts on to the findings."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from .findings import Breach, Findings
from .recording import Blame, Call, Effect, Game, Recording, Step
from .reply import Reply

_UNFORESEEN = Effect(rank=0, ends_game=True, spoils=[], blames=[])


class _Deviation(NamedTuple):
    """A reply that is not the recorded one. `got` fills the blank in what is said of it."""

    call: Call
    reply: Reply
    got: str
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
                    findings.add(_breach(deviation, blame, recording), blame.fact)
            if deviation.effect.ends_game:
                return
            spoiled.update(deviation.effect.spoils)
        for check in step.passed_by.keys() - spoiled - blamed:
            findings.narrow(check, step.passed_by[check])


def _deviations(step: Step, replies: Iterator[Reply], recording: Recording) -> Iterator[_Deviation]:
    answered: dict[str, str] = {}
    for call, reply in zip(step.calls, replies):
        for key, got in reply.remarks.items():
            effect = recording.effect(call, [key])
            if effect:
                yield _Deviation(call, reply, got, effect)
        key = reply.exact_key()
        if key not in (call.right_key, answered.get(call.request)):
            effect = recording.effect(call, reply.keys()) or _UNFORESEEN
            yield _Deviation(call, reply, reply.value(), effect)
        answered[call.request] = key


def _breach(deviation: _Deviation, blame: Blame, recording: Recording) -> Breach:
    call, frames, got = deviation.call, deviation.reply.frames, deviation.got.replace("\n", "?")
    code = recording.text(call.snippet).replace("@REMARK@", blame.remark)
    message = blame.message.replace("@CALL@", recording.text(call.wording))
    return Breach(blame.check, message.replace("@GOT@", got), frames[0] if frames else None,
                  code.replace("@GOT@", got), blame.unless)
