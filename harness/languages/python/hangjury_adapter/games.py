"""Reads the grader's requests, has an `Instance` make each call, and sends what came of it."""

from __future__ import annotations

import os
from threading import active_count
from time import monotonic
from typing import Callable

from .api import Api
from .binding import Binding
from .channel import Channel, line_of
from .failures import explain, frames_of, kind_of
from .instance import FURTHER_KINDS, Dictionaries, Instance, Setup
from .loader import Loader
from .streams import Streams

_FLUSH_SECONDS = 0.003


class Games:
    def __init__(self, api: Api, loader: Loader, streams: Streams, channel: Channel) -> None:
        self._api, self._loader, self._streams, self._channel = api, loader, streams, channel
        self._dictionaries = Dictionaries()
        self._binding = Binding(api, loader.load(), loader.class_name, loader.nodes())
        self._kind: type | None = None  # The first load also ran what later ones leave out.
        self._instances: dict[str, Instance] = {}
        self._careful = False
        self._threads = 1
        self.select_edits: Callable[[list[str]], None] = lambda numbers: None
        self._reserve = bytearray(1 << 20)  # Given up when memory runs out, to say so.

    def serve(self) -> None:
        """Greets, and answers requests until they end."""
        channel, report_streams = self._channel, self._streams.report
        for line in ("hangjury 1", "cannot order", "cannot letter-identity",
                     *(f"can {kind}" for kind in FURTHER_KINDS), *self._binding.greeting, "ready"):
            channel.send(line)
        flushed = monotonic()
        for request in channel.requests():
            fields = request.split(" ")
            try:
                reply = self._answer(fields)
            except BaseException as error:
                reply = self._failure(error)
            report_streams()
            acts = len(fields) > 2
            if acts:
                self._report_threads()
            channel.send(reply)
            if self._careful or acts and monotonic() - flushed > _FLUSH_SECONDS:
                channel.flush()
                flushed = monotonic()

    def _answer(self, fields: list[str]) -> str:
        verb = fields[0]
        if verb == "game":
            self.select_edits(fields[3:])
            return self._start_game(fields[1] == "careful", fields[2] == "fresh")
        if verb == "construct" or verb == "start":
            return self._begin(fields)
        instance = self._instances.get(fields[1])
        if instance is None:
            return "skipped"
        if verb == "also":
            member = self._binding.members.get(f"also {fields[2]}")
            takes_letter = member and any(one.type == "char" for one in member.parameters)
            return instance.call(member, fields[3] if takes_letter else int(fields[4]))
        member = self._binding.members.get(verb)
        if len(fields) > 2:
            return instance.call(member, int(fields[2]) if verb == "words-of-length" else fields[2])
        if verb == "read-dictionary":
            return instance.read_dictionary()
        return instance.clear_dictionary() if verb == "clear-dictionary" else instance.call(member)

    def _start_game(self, careful: bool, fresh: bool) -> str:
        self._careful = careful
        self._instances.clear()
        self._dictionaries.new_game()
        if fresh or self._kind is None:
            self._kind = None
            self._kind = self._loader.load()
        return "done"

    def _begin(self, fields: list[str]) -> str:
        verb, index, kind, length, most, *words = fields
        options = {}
        while words and "=" in words[0]:
            name, _, value = words.pop(0).partition("=")
            options[name] = value
        setup = Setup(kind, int(length), int(most), options.get("difficulty", ""), words)
        member = self._binding.members.get(verb)
        if verb == "start":
            if index not in self._instances:
                self._instances[index] = Instance(self._dictionaries, self._instances.get("0"))
            return self._instances[index].start(member, setup)
        instance = self._instances[index] = Instance(self._dictionaries)
        member = self._binding.constructors[int(options.get("constructor", 0))] or member
        return instance.construct(member, self._kind, setup) if member and self._kind else "skipped"

    def _failure(self, error: BaseException) -> str:
        if isinstance(error, MemoryError):
            self._reserve = bytearray()
        kind = kind_of(error)
        self._careful = self._careful or kind in ("memory", "stack")
        for frame in frames_of(error, self._loader.files) if self._careful else ():
            self._channel.send(line_of("frame", *frame))
        if isinstance(error, SystemExit):
            self._channel.flush()
            os._exit(error.code & 255 if isinstance(error.code, int) else bool(error.code))
        for name in self._api.refusals.intersection(one.__name__ for one in type(error).__mro__):
            self._channel.send(line_of("instance-of", name))
        return line_of("threw", kind, explain(error, self._loader))

    def _report_threads(self) -> None:
        before, self._threads = self._threads, active_count()
        if self._threads > before:
            self._channel.send("did leave-threads")
