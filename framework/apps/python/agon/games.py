"""What the author of a game in Python writes: a subclass of `Game`."""

from __future__ import annotations

import enum
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Final

from agon.pictures import Items

__all__ = ["CHANCE", "OVER", "Game"]


class Turn(enum.Enum):
    """The turns at which no seat moves."""

    OVER = "over"
    CHANCE = "chance"

    def __repr__(self) -> str:
        return f"agon.{self.name}"


OVER: Final = Turn.OVER
CHANCE: Final = Turn.CHANCE


class Game(ABC):
    """The rules of a game. The subclass's docstring tells them in words.

    A state is any immutable, hashable value. Each method must give the same answer whenever it is
    asked the same, since agon remembers answers: luck comes from chance turns alone.

    The parameters of `__init__` are the game's. It may raise ValueError to refuse them, and may
    set any attribute below but `name`.
    """

    name: str
    """By default the class's name in snake_case."""
    seats: int = 2
    payoff_range: tuple[float | Fraction, float | Fraction] = (0, 1)
    """If it is not set, agon finds the range of a small game whose payoffs leave this one."""
    constant_sum: float | Fraction | None = None
    """What the payoffs always add up to, if they do."""
    teams: int = 0
    """If partners are fixed: seat s is in team s % teams."""
    hidden_information: bool | None = None
    """By default, whether there is a `view`. False says that the view hides nothing."""
    most_choices: int = 4096
    """The most moves or outcomes that one turn offers."""
    most_turns: int = 100_000
    """A longer match counts as endless."""
    measures: Mapping[str, str] = {}
    """What each number from `measure` means, by its name."""
    strongest: Sequence[str | Mapping[str, Any]] = ()
    """Names or specs of strategies. `best` is the first that accepts the game."""

    def __new__(cls, *by_place: Any, **by_name: Any) -> Any:
        game = super().__new__(cls)
        # So that an instance can stand for its class and parameters.
        vars(game)["_agon_arguments"] = by_place, by_name
        return game

    @abstractmethod
    def start(self) -> Any:
        """The state before any luck."""

    @abstractmethod
    def turn(self, state: Any) -> int | Iterable[int] | Turn:
        """The seat that moves, a tuple of seats that move at once, `CHANCE` or `OVER`."""

    @abstractmethod
    def moves(self, state: Any, seat: int) -> Iterable[Any]:
        """The legal moves, at least one. Bots and people know each by its `str`."""

    @abstractmethod
    def apply(self, state: Any, move: Any) -> Any:
        """The state after a seat's move, chance's outcome, or a joint turn's `{seat: move}`."""

    @abstractmethod
    def payoffs(self, state: Any) -> Sequence[float | Fraction]:
        """One for each seat, when the match is over."""

    def chances(self, state: Any) -> Mapping[Any, float | Fraction]:
        """At a chance turn, `{outcome: weight}`."""
        raise NotImplementedError("a game with chance turns needs chances(self, state)")

    def view(self, state: Any, seat: int) -> Mapping[str, Any]:
        """What a seat sees, in any state. It then knows only its views and its own moves.

        A game that leaves this out has no secrets. `resample`, `picture` and `draw` get a view as
        bots do: tuples and sets are lists, and named tuples and dataclasses are dicts.
        """
        return {"state": state}

    def resample(self, view: dict[str, Any], seat: int, rng: Random) -> Any:
        """A state in which the seat is to move and has this view, drawn with its odds.

        Without it agon guesses, which is slow or impossible where there are many secrets.
        """
        raise NotImplementedError

    def estimate(self, state: Any) -> Sequence[float | Fraction]:
        """A guess at each seat's payoff while the match is not over, for `minimax` and `mcts`."""
        raise NotImplementedError

    def measure(self, state: Any) -> Mapping[str, float]:
        """A number for each of `measures`, when the match is over."""
        raise NotImplementedError("a game with measures needs measure(self, state)")

    def picture(self, view: dict[str, Any], seat: int) -> Items:
        """What a seat sees, in the pieces of `agon.pictures`: one item, or several in a column."""
        raise NotImplementedError

    def draw(self, view: dict[str, Any]) -> str:
        """A picture of a view, for the terminal."""
        return "".join(f"{name}: {value}\n" for name, value in view.items())
