"""A bot for bluff. README.md has the rules and all that `view` holds."""

from __future__ import annotations

import random
from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    """Returns one of `moves`. You may print, to see what is going on."""
    return random.choice(moves)
