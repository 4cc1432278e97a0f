"""Games whose answers are known, with each kind of state, move and turn."""

from __future__ import annotations

import enum
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, Optional

import agon


class Pebbles(agon.Game):
    """Take one or two. Whoever takes the last one wins."""

    constant_sum = 1

    def __init__(self, count: Annotated[int, range(1, 100), "How many there are"] = 7):
        if count == 13:
            raise ValueError("13 is unlucky")
        self.count = count

    def start(self):
        return self.count, 0

    def turn(self, state):
        return state[1] if state[0] else agon.OVER

    def moves(self, state, seat):
        """`take 2` takes two."""
        return [f"take {n}" for n in (1, 2) if n <= state[0]]

    def apply(self, state, move):
        return state[0] - int(move[-1]), 1 - state[1]

    def payoffs(self, state):
        return (1, 0) if state[1] == 1 else (0, 1)


class ShownPebbles(Pebbles):
    hidden_information = False

    def view(self, state, seat):
        return {"left": state[0]}

    def draw(self, view):
        return "o" * view["left"]


class Side(enum.Enum):
    heads = 0
    tails = 1


class Pennies(agon.Game):
    """Seat 0 wins 2 for two heads and 1 for two tails, so both show heads one time in three."""

    payoff_range, constant_sum = (-2, 2), 0

    def start(self):
        return ()

    def turn(self, state):
        return agon.OVER if state else (0, 1)

    def moves(self, state, seat):
        return Side

    def apply(self, state, move):
        return move[0], move[1]

    def payoffs(self, state):
        won = 2 - state[0].value if state[0] is state[1] else 0
        return won, -won


@dataclass
class Coin(agon.Game):
    """Pays the stakes if a bent coin shows heads."""

    heads: float = 0.1
    stakes: tuple[Fraction, ...] = (Fraction(1, 3),)
    side: Side = Side.heads
    mode: Literal["plain", "double"] = "plain"
    bonus: Optional[int] = None
    seats, payoff_range = 1, (0, 100)
    measures = {"won": "Whether it showed the side"}

    def start(self):
        return "unthrown"

    def turn(self, state):
        return {"unthrown": 0, "thrown": agon.CHANCE}.get(state, agon.OVER)

    def moves(self, state, seat):
        yield "throw"

    def chances(self, state):
        return {Side.heads: self.heads, Side.tails: 1 - self.heads}

    def apply(self, state, move):
        return "thrown" if move == "throw" else move

    def payoffs(self, state):
        prize = sum(self.stakes) * (2 if self.mode == "double" else 1) + (self.bonus or 0)
        return [prize * (state is self.side)]

    def measure(self, state):
        return {"won": state is self.side}


@dataclass(frozen=True)
class Stage:
    prize: int = 0
    pick: int = 0
    opened: int = 0
    final: int = 0


class MontyHall(agon.Game):
    """Whoever switches doors wins two times in three."""

    seats = 1

    def start(self):
        return Stage()

    def turn(self, state):
        if not state.prize or (state.pick and not state.opened):
            return agon.CHANCE
        return agon.OVER if state.final else 0

    def chances(self, state):
        return {door: 1 for door in (1, 2, 3) if door not in (state.prize, state.pick)}

    def moves(self, state, seat):
        return {1, 2, 3} - {state.opened}

    def apply(self, state, move):
        step = next(name for name, done in vars(state).items() if not done)
        return replace(state, **{step: move})

    def view(self, state, seat):
        return {"pick": state.pick, "opened": state.opened}

    def payoffs(self, state):
        return (state.final == state.prize,)


class Stalling(agon.Game):
    """Seat 0 takes one unseen turn or two, and seat 1 guesses how many."""

    constant_sum = 1

    def start(self):
        return ()

    def turn(self, state):
        return 0 if state in ((), ("two",)) else agon.OVER if state[-1][0] == "=" else 1

    def moves(self, state, seat):
        return ["=one", "=two"] if seat else ["on"] if state else ["one", "two"]

    def apply(self, state, move):
        return (*state, move)

    def view(self, state, seat):
        return {}

    def payoffs(self, state):
        is_right = state[-1][1:] == state[0]
        return 1 - is_right, is_right


class Hoard(agon.Game):
    """Each seat draws 4 of 40 cards, and may stay in. Too many hands to list."""

    payoff_range, constant_sum = (-1, 1), 0

    def start(self):
        return frozenset(), frozenset(), ()

    def turn(self, state):
        if len(state[1]) < 4:
            return agon.CHANCE
        return len(state[2]) if len(state[2]) < 2 else agon.OVER

    def chances(self, state):
        return {card: 1 for card in range(40) if card not in state[0] | state[1]}

    def moves(self, state, seat):
        return ["in", "out"]

    def apply(self, state, move):
        first, second, said = state
        if len(first) < 4:
            return first | {move}, second, said
        return (first, second | {move}, said) if len(second) < 4 else (*state[:2], (*said, move))

    def view(self, state, seat):
        return {"hand": state[seat], "said": state[2]}

    def payoffs(self, state):
        won = (1 if max(state[0]) > max(state[1]) else -1) * (state[2] == ("in", "in"))
        return won, -won


class Lock(agon.Game):
    """Two secret numbers are shown at once, which hardly any blind guess fits."""

    seats = 1

    def start(self):
        return ()

    def turn(self, state):
        return (agon.CHANCE, agon.CHANCE, agon.CHANCE, 0, agon.OVER)[len(state)]

    def chances(self, state):
        return dict.fromkeys(range(190), 1) if len(state) < 2 else {"show": 1}

    def moves(self, state, seat):
        return [0, 1]

    def apply(self, state, move):
        return (*state, move)

    def view(self, state, seat):
        return {"numbers": state[:2] if len(state) > 2 else ()}

    def payoffs(self, state):
        return (state[3] == state[0] % 2,)


class PickedLock(Lock):
    def resample(self, view, seat, rng):
        return (*view["numbers"], "show")


class Digits(agon.Game):
    """Thirty digits are named in turn, so no state comes twice."""

    constant_sum = 1

    def start(self):
        return ""

    def turn(self, state):
        return len(state) % 2 if len(state) < 30 else agon.OVER

    def moves(self, state, seat):
        return "0123456789"

    def apply(self, state, move):
        return state + move

    def payoffs(self, state):
        return int(state) % 7 % 2, 1 - int(state) % 7 % 2
