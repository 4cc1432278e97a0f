"""For chance, secrets and joint turns, see docs/python_games.md in agon."""

from __future__ import annotations

from typing import Annotated, Any, NamedTuple

import agon
from agon.pictures import Item, coin, heap


class Bag(NamedTuple):
    """Nothing is hidden, so each seat sees this, as the dict view["state"]."""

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

    def turn(self, state: Bag) -> Any:
        return state.mover if state.left else agon.OVER

    def moves(self, state: Bag, seat: int) -> list[str]:
        """`take 2` takes two pebbles."""
        return [f"take {count}" for count in (1, 2, 3) if count <= state.left]

    def apply(self, state: Bag, move: str) -> Bag:
        return Bag(left=state.left - int(move.split()[1]), mover=1 - state.mover)

    def payoffs(self, state: Bag) -> tuple[int, int]:
        return (1, 0) if state.mover == 1 else (0, 1)

    def picture(self, view: dict[str, Any], seat: int) -> Item:
        """Optional, for reports and the browser. Touching a pebble takes it and those after it."""
        return heap(coin(plays=f"take {count}") for count in range(view["state"]["left"], 0, -1))
