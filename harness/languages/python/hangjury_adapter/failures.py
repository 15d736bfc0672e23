"""Puts the submission's exceptions in words, with none of the adapter's own frames."""

from __future__ import annotations

from .loader import Loader, NoClass
from .streams import Abandoned
from .versions import with_version_note

_MOST_FRAMES = 8


def kind_of(error: BaseException) -> str:
    """The protocol's word for it. Python has RuntimeErrors of its own, which refuse nothing."""
    if isinstance(error, RecursionError):
        return "stack"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, ValueError):
        return "bad-argument"
    if not isinstance(error, RuntimeError) or isinstance(error, NotImplementedError):
        return "other"
    message = _message(error)
    if message.startswith("can't start new thread"):
        return "memory"
    return "other" if message.endswith("during iteration") else "bad-state"


def describe(error: BaseException) -> str:
    """The exception's type and the start of its message."""
    message = _message(error)
    if isinstance(error, (Abandoned, NoClass)):
        return message
    return type(error).__name__ + (f": {message}" if message else "")


def explain(error: BaseException, loader: Loader) -> str:
    """As `describe`, with the reason if a name is missing because top-level code failed."""
    text = describe(error)
    if isinstance(error, NameError):
        for statement, failure in loader.failures:
            if any(f"'{name}'" in text for name in statement.binds):
                text += f", because line {statement.node.lineno} failed ({describe(failure)})"
                break
    return with_version_note(text)


def frames_of(error: BaseException, files: list[str]) -> list[tuple[str, int, str]]:
    """File, line and function, innermost first and each once."""
    frames = []
    entry = error.__traceback__
    while entry is not None:
        code = entry.tb_frame.f_code
        if code.co_filename in files:
            frames.append((code.co_filename, entry.tb_lineno or 0, code.co_name))
        entry = entry.tb_next
    return list(dict.fromkeys(reversed(frames)))[:_MOST_FRAMES]


def _message(error: BaseException) -> str:
    try:
        return str(error)[:500]
    except Exception:
        return ""
