"""Games as environments for reinforcement learning. `gym` needs Gymnasium, and `env` PettingZoo."""

from __future__ import annotations

import importlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from agon.errors import InputError
from agon.playing import ReadyGame, ready, strategy
from agon.rl.layouts import LAYOUTS
from agon.rl.shapes import Encoding, Fields, Misfit, OneOf, Shape
from agon.rl.survey import Survey, in_order
from agon.running import components
from agon.work import GameLike, StrategyLike, checked_integer, with_parameters

if TYPE_CHECKING:
    from agon.rl.all_seats import AllSeats
    from agon.rl.one_seat import OneSeat

__all__ = ["Encoding", "Misfit", "encoding", "env", "gym"]


def encoding(game: GameLike, *, history: int | None = None, turns: int = 10_000,
             moves: Iterable[object] = (), fields: Mapping[str, Shape] | None = None) -> Encoding:
    """How a learner sees the game and numbers its moves: the same in every process.

    `history` limits the events that are read to so many last ones. A game that is not bundled is
    surveyed for `turns`; `moves` adds those that a survey may miss, and `fields` gives fields of
    the view their shapes, from `agon.rl.shapes`.
    """
    played = ready(game)
    if history is not None:
        history = checked_integer("history", history, 0, 10**6)
    turns = checked_integer("turns", turns, 1, 10**12)
    # A class or plugin of the user's may have a bundled game's name.
    bundled = {one["name"] for one in components()["games"] if one["bundled"]} & LAYOUTS.keys()
    if played.name in bundled and isinstance(with_parameters(played, {})["type"], str):
        names, shapes = LAYOUTS[played.name](played)
    else:
        survey = Survey(played, turns, played._facts["hidden_information"] and history != 0)
        names, shapes = in_order(survey.moves), survey.fields(history)
    shapes = {**shapes, "seat": OneOf(list(range(played.seats))), **(fields or {})}
    if history == 0:
        shapes.pop("history", None)
    names = list(dict.fromkeys([*map(str, moves), *names]))
    if not names:
        raise InputError(f"nobody ever moves in {played}, so there is nothing to learn")
    return Encoding(names, Fields(shapes), history)


def _or_usual(given: Encoding | None, game: ReadyGame) -> Encoding:
    return encoding(game) if given is None else given


def _require(package: str) -> None:
    try:
        importlib.import_module(package)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"{error}; pip install {package}", name=error.name) from None


def env(game: GameLike, *, encoding: Encoding | None = None,
        render_mode: str | None = None) -> AllSeats:
    """A PettingZoo AEC environment, with an agent for each seat."""
    _require("pettingzoo")
    from agon.rl.all_seats import AllSeats

    played = ready(game)
    return AllSeats(played, _or_usual(encoding, played), render_mode)


def gym(game: GameLike, against: StrategyLike | Sequence[StrategyLike] = "random", *,
        seat: int | None = None, encoding: Encoding | None = None,
        render_mode: str | None = None) -> OneSeat:
    """A Gymnasium environment for one seat, which is drawn for each episode unless you give it.

    `against` is a strategy for all other seats, or a list with one for each.
    """
    _require("gymnasium")
    from agon.rl.one_seat import OneSeat

    played = ready(game)
    if seat is not None:
        seat = checked_integer("seat", seat, 0, played.seats - 1)
    if isinstance(against, str) or not isinstance(against, Sequence):
        others = [strategy(against, played)] * (played.seats - 1)
    elif len(against) == played.seats - 1:
        others = [strategy(one, played) for one in against]
    else:
        raise InputError(f"against lists {len(against)} strategies; give one for each other seat, "
                         f"which makes {played.seats - 1}, or one without a list")
    return OneSeat(played, _or_usual(encoding, played), others, seat, render_mode)
