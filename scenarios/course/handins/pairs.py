"""Knows that two equal rows are safe to leave, and no more."""

from __future__ import annotations

from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    rows = sorted((coins, row) for row, coins in enumerate(view["rows"], 1) if coins)
    coins, row = rows[-1]
    if len(rows) == 1:
        return f"take {coins} from {row}"
    if len(rows) == 2 and coins > rows[0][0]:
        return f"take {coins - rows[0][0]} from {row}"
    return f"take 1 from {row}"
