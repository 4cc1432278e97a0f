"""Thinks for ever."""

from __future__ import annotations

from typing import Any


def choose(view: dict[str, Any], moves: list[str]) -> str:
    while moves:
        moves.reverse()
    return ""
