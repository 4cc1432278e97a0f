"""Moves at random, but now and then reaches past the end of the list."""

from __future__ import annotations

import random
from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    return moves[random.randint(0, len(moves))]
