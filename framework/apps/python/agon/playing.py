"""Games and strategies that are ready, for matches that are played move by move."""

from __future__ import annotations

import secrets
import threading
import weakref
from fractions import Fraction
from typing import Any, Literal

from agon import _core
from agon._core import Match
from agon.definition import Definition
from agon.errors import InputError
from agon.progress import Watcher
from agon.work import Engine, GameLike, Made, StrategyLike, checked_seed, with_parameters


def call_text(function: str, spec: dict[str, Any]) -> str:
    words = [repr(value) if key == "type" else f"{key}={value!r}" for key, value in spec.items()]
    return f"agon.{function}({', '.join(words)})"


class ReadyGame(Made):
    """A game with its parameters set, from `agon.game`."""

    spec: dict[str, Any]
    """Its `type`, and every parameter as resolved."""

    def __init__(self, source: dict[str, Any]) -> None:
        self._source = source
        self._engine = Engine()
        self._lock = threading.RLock()
        with Watcher() as watcher:
            self._game = self._engine.door.game(self._engine.link(source), watcher)
        self.spec = self._game.spec()
        self._facts = facts = self._engine.door.facts(self._game)
        self.name: str = self.spec["type"]
        self.rules: str = facts["rules"]
        self.seats: int = facts["seats"]
        self.payoff_range = Fraction(facts["lowest_payoff"]), Fraction(facts["highest_payoff"])
        self._definition = Definition(source["type"]) if isinstance(source["type"], type) else None
        self._successor: ReadyGame | None = None

    def start(self, seed: int | None = None, chance: Literal["dealt", "manual"] = "dealt") -> Match:
        """A new match, whose luck comes from the seed; without one it is fresh.

        With `chance="manual"` the match waits at each chance turn for you to play an outcome.
        """
        if chance not in ("dealt", "manual"):
            raise InputError(f'chance is "dealt" or "manual", not {chance!r}')
        number = secrets.randbits(63) if seed is None else checked_seed(seed)
        # The engine remembers a class's answers, and matches under way rest on them.
        current = self._successor or self
        if current._definition and current._definition.has_changed():
            current = self._successor = ReadyGame(with_parameters(self, {}))
        return current._game.start(current, number, chance == "manual")

    def _strategy(self, source: object) -> _core.Strategy:
        with self._lock, Watcher() as watcher:
            return self._engine.door.strategy(self._engine.link(source), self._game, watcher)

    def __reduce__(self) -> tuple[Any, ...]:
        return ReadyGame, (self._source,)

    def __repr__(self) -> str:
        return call_text("game", self.spec)


class Strategy(Made):
    """A strategy for one game, from `agon.strategy`."""

    def __init__(self, source: dict[str, Any], played: ReadyGame) -> None:
        self._source = source
        self.game = played
        # A strategy plays only the very game that it was made for, not an equal one.
        self._made = weakref.WeakKeyDictionary({played: played._strategy(source)})
        self.spec: dict[str, Any] = self._made[played].spec()
        self.name: str = self.spec["type"]

    def choose(self, match: Match, seat: int | None = None) -> str:
        """The move that it would make for a seat, by default `match.seat`. It plays nothing."""
        played = match.game
        if played not in self._made:
            if played.spec != self.game.spec:
                raise InputError(f"{self.name} was made for {self.game}, not for {played}")
            self._made[played] = played._strategy(self._source)
        return match._choice_of(self._made[played], seat)

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self._source, self.game)

    def __repr__(self) -> str:
        return call_text("strategy", self.spec)


def game(source: GameLike, /, **parameters: Any) -> ReadyGame:
    """A game by its name or its `agon.Game`: `agon.game("bluff", players=2)`."""
    if isinstance(source, ReadyGame) and not parameters:
        return source
    return ReadyGame(with_parameters(source, parameters))


ready = game


def strategy(source: StrategyLike, /, game: GameLike, **parameters: Any) -> Strategy:
    """A strategy by its name, function or class: `agon.strategy("mcts", game, simulations=50)`."""
    return Strategy(with_parameters(source, parameters), ready(game))


def match_text(match: Match) -> str:
    if match.over:
        state = "payoffs " + ", ".join(map(str, match.payoffs))
    else:
        state = (" and ".join(f"seat {seat}" for seat in match.seats) or "chance") + " to move"
    return f"<match of {match.game.name}: {state}>"


setattr(Match, "__repr__", match_text)
setattr(Match, "__copy__", lambda match: match.copy())
setattr(Match, "__deepcopy__", lambda match, memo: match.copy())
