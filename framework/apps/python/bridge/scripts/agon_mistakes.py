"""How an author is told what went wrong."""

from __future__ import annotations

import inspect
import reprlib
import traceback
from typing import Any

MOST_FRAMES = 20


class Mistake(Exception):
    """The author's code is at fault. The message is complete."""


class Refusal(Exception):
    """The user asked for something that cannot be done."""


def brief(value: object) -> str:
    writer = reprlib.Repr()
    writer.maxtuple = writer.maxlist = writer.maxdict = writer.maxfrozenset = writer.maxset = 20
    writer.maxstring = writer.maxother = 200
    return writer.repr(value)[:400]


def authors_frames(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not frame.filename.startswith(("<agon", "<frozen "))]


def traceback_of(error: BaseException) -> str:
    lines = traceback.format_list(authors_frames(error)[-MOST_FRAMES:])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    return "".join(lines + traceback.format_exception_only(type(error), error)).rstrip()


def raised(call: str, error: BaseException) -> Mistake:
    return Mistake(f"{call} raised an exception\n{traceback_of(error)}")


def misbehaved(call: str, how: str, function: Any) -> Mistake:
    """There is no traceback after a function has returned, so this points to its definition."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or code.co_filename.startswith("<agon"):
        return Mistake(f"{call} {how}")
    place = traceback.FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)
    return Mistake(f"{call} {how}\n{traceback.format_list([place])[0].rstrip()}")
