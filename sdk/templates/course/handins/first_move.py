"""An example hand-in, which always makes the first legal move."""

from __future__ import annotations


def choose(view: dict[str, object], moves: list[str]) -> str:
    return moves[0]
