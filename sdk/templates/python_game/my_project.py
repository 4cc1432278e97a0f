"""For chance, secrets and joint turns, see help(agon.Game)."""

from __future__ import annotations

from typing import Annotated, NamedTuple

import agon
from agon.pictures import Item, coin, heap


class Bag(NamedTuple):
    """Nothing is hidden, so this is also what each seat sees."""

    left: int
    mover: int


class MyProject(agon.Game):
    """Two players take turns to take one to three pebbles from a bag. Whoever empties it wins."""

    name = "my_project"
    seats = 2
    payoff_range = (0, 1)
    constant_sum = 1

    def __init__(self, pebbles: Annotated[int, range(1, 1001), "How many are in the bag"] = 10):
        self.pebbles = pebbles

    def start(self) -> Bag:
        return Bag(left=self.pebbles, mover=0)

    def turn(self, state: Bag) -> int | agon.games.Turn:
        return state.mover if state.left else agon.OVER

    def moves(self, state: Bag, seat: int) -> list[str]:
        """`take 2` takes two pebbles."""
        return [f"take {count}" for count in (1, 2, 3) if count <= state.left]

    def apply(self, state: Bag, move: str) -> Bag:
        return Bag(left=state.left - int(move.split()[1]), mover=1 - state.mover)

    def payoffs(self, state: Bag) -> tuple[int, int]:
        return (1, 0) if state.mover == 1 else (0, 1)

    def picture(self, seen: Bag, seat: int) -> Item:
        """Optional, for reports and the browser. Touching a pebble takes it and those after it."""
        return heap(coin(plays=f"take {count}") for count in range(seen.left, 0, -1))
