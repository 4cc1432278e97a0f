"""Finds the members of a game that agon was meant to read, but would pass over."""

from __future__ import annotations

import difflib
import dis
import types
from collections.abc import Iterator
from typing import Any

from agon.games import Game

# A later release must not add to these, or it would refuse games that were sound.
OPTIONAL = ("seats", "payoff_range", "constant_sum", "teams", "hidden_information", "most_choices",
            "most_turns", "measures", "strongest", "chances", "view", "resample", "estimate",
            "measure", "picture", "draw")
IN_CPP = {"lowest_payoff": "payoff_range", "highest_payoff": "payoff_range"}


def own_members(game: Game) -> dict[str, Any]:
    owners = [each for each in type(game).__mro__ if each not in Game.__mro__]
    return {name: value for owner in (*owners[::-1], game) for name, value in vars(owner).items()}


def attributes_read(member: Any) -> Iterator[str]:
    for wrapper in ("fget", "func", "__func__", "__wrapped__", "__code__"):
        member = getattr(member, wrapper, member)
    if isinstance(member, types.CodeType):
        steps = dis.get_instructions(member)
        yield from (step.argval for step in steps if step.opname in ("LOAD_ATTR", "LOAD_METHOD"))
        for inner in member.co_consts:
            yield from attributes_read(inner)


def misspelling(game: Game) -> str | None:
    """A member that the class itself reads is a helper, whatever its name."""
    members = own_members(game)
    unset = [name for name in OPTIONAL if name not in members]
    players = members.get("players")
    if "seats" in unset and isinstance(players, int) and players != game.seats:
        return f"players is {players}, but agon reads seats, which is {game.seats}; set seats"
    for name in members:
        if name.startswith("_") or hasattr(Game, name):
            continue
        meant = difflib.get_close_matches(IN_CPP.get(name, name), unset, 1, 0.85)
        if meant and not any(name in attributes_read(member) for owner in type(game).__mro__
                             for member in vars(owner).values()):
            return f"nothing reads {name}; did you mean {meant[0]}? If not, call it _{name}"
    return None
