"""Matches in a learner's terms. Both environments wrap these, which need no other package."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from typing import Any

from agon.errors import InputError
from agon.playing import ReadyGame, Strategy
from agon.rl.shapes import Encoding
from agon.work import checked_integer


class Episode:
    """One match, in which `others` play their seats and learners the rest.

    An environment may not end before its first step. So if the match ends before a learner has
    moved, the first of them has one action, 0, which does nothing.
    """

    def __init__(self, game: ReadyGame, encoding: Encoding, seed: int,
                 others: Mapping[int, Strategy]) -> None:
        self.match = game.start(seed)
        self.encoding = encoding
        self._others = others
        self._let_others_move()
        self._idler = min(set(range(game.seats)) - set(others)) if self.match.over else None

    def _let_others_move(self) -> None:
        while self.match.seat in self._others:
            self.match.play(self._others[self.match.seat].choose(self.match))

    @property
    def seat(self) -> int | None:
        """The learner to act, or None at the end. In a joint turn they act in order, unseen."""
        return self._idler if self.match.over else self.match.seat

    def observe(self, seat: int) -> array[float]:
        with_history = "history" in self.encoding.shape.fields
        return self.encoding.observe(self.match.view(seat, history=with_history))

    def mask(self, seat: int) -> array[int]:
        if seat == self._idler:
            return self.encoding.mask(self.encoding.moves[:1])
        return self.encoding.mask(self.match.moves(seat) if seat in self.match.seats else [])

    def checked(self, action: Any) -> int:
        return checked_integer("an action", action, 0, len(self.encoding.moves) - 1)

    def play(self, action: Any) -> None:
        move = self.encoding.moves[self.checked(action)]
        if self.seat is None:
            raise InputError("the episode is over; call reset()")
        if self._idler is None:
            self.match.play(move)
            self._let_others_move()
        self._idler = None

    def reward(self, seat: int) -> float:
        """For the last step: the payoff at the end, and 0 before."""
        return float(self.match.payoffs[seat]) if self.seat is None else 0.0
