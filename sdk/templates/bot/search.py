"""A bot that searches, in any game. To start from it, copy it over bot.py."""

from __future__ import annotations

import random
from fractions import Fraction

from agon_bot import View, imagine, seconds_left

# A search that stops by a count repeats. Later turns get fewer, so that a long match fits its time.
PLAYOUTS = 300  # For the first turn, shared among its moves.


def try_out(view: View, move: str) -> Fraction:
    """Your payoff in one imagined match that goes on with this move, and then at random."""
    match = imagine(view)  # What you cannot see is guessed anew each time.
    if len(match.seats) == 1:
        match.play(move)
    else:
        others = {seat: random.choice(match.moves(seat)) for seat in match.seats}
        match.play({**others, view["seat"]: move})
    seat: int = view["seat"]
    return match.playout()[seat]


def choose(view: View, moves: list[str]) -> str:
    totals = dict.fromkeys(moves, 0.0)
    playouts = PLAYOUTS * 20 // (20 + len(view["history"]))
    reserve = 0.3 * seconds_left()  # Only for safety, in a slow game.
    for _ in range(max(1, playouts // len(moves))):
        if len(moves) == 1 or seconds_left() < reserve:
            break
        for move in moves:
            totals[move] += try_out(view, move)
    return max(moves, key=lambda move: totals[move])
