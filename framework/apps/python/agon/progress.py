"""What a person sees of long work."""

from __future__ import annotations

import contextlib
import ctypes
import logging
import os
import sys
import threading
import time
import traceback
import warnings

from agon.errors import ResultWarning

QUIET_SECONDS = 1
BAR_CELLS = 24


def warn(message: str) -> None:
    """Blames the first line outside this package."""
    inside = os.path.dirname(__file__)
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe())]
    level = next((i for i, file in enumerate(files)
                  if os.path.dirname(file) != inside and file != contextlib.__file__), 0)
    warnings.warn(message, ResultWarning, stacklevel=level + 1)


class Watcher:
    """Hears the engine for the length of one call. It draws a bar in a terminal or notebook."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.line = ""
        self.has_audience = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())

    def __enter__(self) -> Watcher:
        return self

    def __exit__(self, *_: object) -> None:
        self.show("")

    def tell(self, stage: str, share: float, messages: list[tuple[bool, str]]) -> None:
        for is_warning, message in messages:
            if is_warning:
                self.show("")
                warn(message)
            else:
                logging.getLogger("agon").info("%s", message)
        if self.has_audience and share < 1 and time.monotonic() - self.started > QUIET_SECONDS:
            name = "".join(filter(str.isprintable, stage))[:40]
            self.show(f"{name} [{'#' * int(share * BAR_CELLS):<{BAR_CELLS}}] {int(share * 100)}%")

    def show(self, line: str) -> None:
        if line != self.line:
            print(f"\r{line:<{len(self.line)}}", end="" if line else "\r", file=sys.stderr,
                  flush=True)
            self.line = line

    def hurry(self) -> None:
        """Passes Ctrl-C on to a game or function that is stuck on one of the engine's threads."""
        for thread, frame in sys._current_frames().items():
            files = [each.f_code.co_filename for each, _ in traceback.walk_stack(frame)]
            if thread != threading.get_ident() and files[-1].startswith("<agon_"):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(KeyboardInterrupt)
                )
