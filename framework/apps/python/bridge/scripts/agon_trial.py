"""A few matches before a game is used, for what its class does not say."""

from __future__ import annotations

from random import Random
from typing import Any, Callable

from agon_mistakes import Mistake, brief
from agon_rules import IS_CHANCE, IS_JOINT, IS_OVER, IS_SEAT, Rules

MATCHES = 20
MOST_TURNS = 1000


class Fickle(Exception):
    """Holds the mistake of a method that answered one question in two ways."""


class DoubtingRules(Rules):
    """Asks everything twice. Later each answer is remembered, which would freeze any luck in it."""

    def ask(self, method: str, read: Callable[[Any], Any], *arguments: Any) -> Any:
        first = super().ask(method, read, *arguments)
        second = super().ask(method, read, *arguments)
        if self.digest(first) == self.digest(second):
            return first
        shown = f", {brief(first[0])} and {brief(second[0])}" if read == self.read_state else ""
        raise Fickle(self.wrong(
            method, arguments,
            f"gave two answers{shown}; take all luck from chance turns, and keep all that changes "
            "in the state",
        ))


def has_joint_turns(rules: Rules) -> bool:
    """Other mistakes are left for the match that meets them, which can show how it got there."""
    doubting = DoubtingRules(rules.game, rules.digest)
    rng = Random(0)
    kinds: list[int] = []
    try:
        for _ in range(MATCHES):
            state, digest = doubting.start()
            while len(kinds) < MOST_TURNS:
                kind, movers, choices = doubting.look(state)
                kinds.append(kind)
                if doubting.is_hidden:
                    doubting.views(state)
                if kind == IS_OVER:
                    break
                if kind == IS_CHANCE:
                    move = rng.choice(choices)[0]
                elif kind == IS_SEAT:
                    move = rng.choice(choices[0])
                else:
                    move = dict(zip(movers, map(rng.choice, choices)))
                state, digest = doubting.apply(state, digest, kind, move)
    except Mistake:
        pass
    except Fickle as fickle:
        raise fickle.args[0] from None
    return IS_JOINT in kinds
