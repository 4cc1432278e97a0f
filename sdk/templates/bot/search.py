"""A bot that searches, in any game. To start from it, copy it over bot.py."""

from __future__ import annotations

import random
from fractions import Fraction

from agon_bot import View, imagine, seconds_left

PLAYOUTS = 1000  # For each turn, shared among its moves.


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
    reserve = 0.9 * seconds_left()  # Later moves of the match need time too.
    for _ in range(max(1, PLAYOUTS // len(moves))):
        if len(moves) == 1 or seconds_left() < max(reserve, 0.2):
            break
        for move in moves:
            totals[move] += try_out(view, move)
    return max(moves, key=lambda move: totals[move])
