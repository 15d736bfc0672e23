"""Plays the grader's requests on a Python HangmanManager."""

from __future__ import annotations

import os
from threading import active_count
from time import monotonic
from typing import Any, Callable

from .binding import Binding
from .channel import Channel, line_of
from .failures import explain, frames_of, kind_of
from .loader import Loader
from .streams import Streams
from .values import items_reply, number_reply, text_reply, words_reply

_FLUSH_SECONDS = 0.003

# properties/dialects/python.txt writes the same collections in snippets.
_COLLECTIONS: dict[str, Callable[[list[str]], Any]] = {
    "hash-set": set,
    "sorted-set": lambda words: sorted(set(words)),
    "queue": tuple,
}
_STORED = {"pattern": text_reply, "words": words_reply, "guesses": items_reply}


class _Seat:
    """One manager of a game, with the collection that its constructor was given."""

    def __init__(self, manager: object, dictionary: Any, limit: int) -> None:
        self.manager = manager
        self.dictionary = dictionary
        self.limit = limit
        self.last: dict[str, object] = {}


class Games:
    def __init__(self, loader: Loader, streams: Streams, channel: Channel) -> None:
        self._loader, self._streams, self._channel = loader, streams, channel
        self._binding = Binding(loader.load(), loader.class_name, loader.nodes())
        self._kind: type | None = None  # The first load also ran what later ones leave out.
        self._seats: dict[str, _Seat] = {}
        self._careful = False
        self._threads = 1
        self._reserve = bytearray(1 << 20)  # Given up when memory runs out, to say so.

    def serve(self) -> None:
        """Greets, and answers requests until they end."""
        channel, report_streams = self._channel, self._streams.report
        for line in ("hangjury 1", "cannot order", "cannot letter-identity", "can reused-list",
                     *self._binding.greeting, "ready"):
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
            return self._start_game(fields[1] == "careful", fields[2] == "fresh")
        caller = self._binding.callers.get(verb)
        if verb == "construct" and caller and self._kind:
            return self._construct(caller, fields)
        seat = self._seats.get(fields[1])
        if seat is None:
            return "skipped"
        if caller is None:
            return _use_dictionary(verb, seat)
        if verb == "record":
            return number_reply(caller(seat.manager, fields[2]))
        value = caller(seat.manager)
        if verb == "guesses-left":
            return number_reply(value)
        identity = "same" if seat.last.get(verb) is value else "new"
        seat.last[verb] = value
        return _STORED[verb](value, identity, seat.limit)

    def _start_game(self, careful: bool, fresh: bool) -> str:
        self._careful = careful
        self._seats.clear()
        if fresh or self._kind is None:
            self._kind = None
            self._kind = self._loader.load()
        return "done"

    def _construct(self, caller: Callable[..., object], fields: list[str]) -> str:
        _, index, collection, length, most, *words = fields
        limit = 2000 + 4 * sum(map(len, words))
        dictionary = _COLLECTIONS.get(collection, list)(words)
        if collection == "reused-list" and "0" in self._seats:
            dictionary = self._seats["0"].dictionary
            dictionary[:] = words
        self._seats.pop(index, None)
        manager = caller(self._kind, dictionary, int(length), int(most))
        self._seats[index] = _Seat(manager, dictionary, limit)
        return "done"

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
        return line_of("threw", kind, explain(error, self._loader))

    def _report_threads(self) -> None:
        before, self._threads = self._threads, active_count()
        if self._threads > before:
            self._channel.send("did leave-threads")


def _use_dictionary(verb: str, seat: _Seat) -> str:
    if verb == "read-dictionary":
        return items_reply(seat.dictionary, "new", seat.limit)
    if verb == "clear-dictionary" and not isinstance(seat.dictionary, tuple):
        seat.dictionary.clear()
        return "done"
    return "skipped"
