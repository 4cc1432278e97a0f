"""Empties the longest row."""

from __future__ import annotations

from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    coins = max(view["rows"])
    return f"take {coins} from {view['rows'].index(coins) + 1}"
