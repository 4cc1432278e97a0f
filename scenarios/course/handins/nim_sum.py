"""Leaves rows whose exclusive or is 0, which is perfect play."""

from __future__ import annotations

from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    total = 0
    for coins in view["rows"]:
        total ^= coins
    for row, coins in enumerate(view["rows"], 1):
        if coins ^ total < coins:
            return f"take {coins - (coins ^ total)} from {row}"
    return moves[0]
