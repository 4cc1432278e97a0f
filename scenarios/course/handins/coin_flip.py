"""Moves at random."""

from __future__ import annotations

import random
from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    return random.choice(moves)
