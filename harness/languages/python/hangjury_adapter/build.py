"""What stands for compiling: finding out whether the files leave a class to judge."""

from __future__ import annotations

import platform
from linecache import getline

from .channel import Channel, line_of
from .failures import describe, frames_of
from .loader import Loader, NoClass
from .versions import with_version_note


def report_build(loader: Loader, channel: Channel) -> None:
    """Sends `version V`, any `error FILE LINE COLUMN TEXT`, and `done VERDICT` (see python.cpp)."""
    channel.send(line_of("version", platform.python_version()))
    channel.flush()
    errors: list[BaseException] = []
    try:
        loader.load()
    except NoClass as error:
        errors = [failure for _, failure in loader.failures] or [error]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        errors = [error]
    unreadable = [error for error in errors + [failure for _, failure in loader.failures]
                  if isinstance(error, SyntaxError) and error.filename in loader.files]
    for syntax in unreadable[:1]:
        place = (syntax.filename, syntax.lineno or 0, syntax.offset or 0)
        text = with_version_note(f"{type(syntax).__name__}: {syntax.msg}", syntax.text or "")
        channel.send(line_of("error", *place, text))
    for other in () if unreadable else errors:
        file, line, _ = (frames_of(other, loader.files) or [(loader.files[0], 0, "")])[0]
        text = with_version_note(describe(other), getline(file, line))
        channel.send(line_of("error", file, line, 0, text))
    channel.send("done " + ("syntax" if unreadable else "undefined" if errors else "built"))
