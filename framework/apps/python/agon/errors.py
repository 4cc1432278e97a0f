from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agon.results import Run


class InputError(ValueError):
    """What was asked cannot be done. The message is the command line's."""

    run: Run | None = None
    """If only a part of a scenario was refused: the results of the rest."""


class Failure(RuntimeError):
    """A game, strategy or analyzer went wrong, or the machine did."""


class ResultWarning(UserWarning):
    """Something to know before trusting a result."""
