"""Finds a game's moves, and the shapes of its views, by playing it."""

from __future__ import annotations

import json
import math
import random
import re
from collections.abc import Callable
from typing import Any

from agon._core import Match
from agon.playing import ReadyGame
from agon.rl.shapes import (
    ABSENT, MOST_EXACT, Bits, Either, Fields, Number, OneOf, Row, Shape, kind_of,
)

# More texts than this, such as boards, are read letter by letter.
MOST_NAMES = 32


def in_order(names: set[str]) -> list[str]:
    """With `take 2` before `take 10`."""
    return sorted(names, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name), name))


class Survey:
    """Walks the whole tree if it has at most `turns`; else adds as many turns of random matches."""

    def __init__(self, game: ReadyGame, turns: float, with_history: bool) -> None:
        self.with_history = with_history
        self.moves: set[str] = set()
        self._views: set[str] = set()
        self._events: set[str] = set()
        self._longest = 0
        self.is_whole = self._walk(game, turns)
        if not self.is_whole:
            self._sample(game, turns)

    def _note(self, match: Match) -> None:
        for seat in range(match.game.seats):
            # A history only grows, so the last one has all its events.
            view = match.view(seat, history=self.with_history and match.over)
            history = view.pop("history", [])
            self._events.update(map(json.dumps, history))
            self._longest = max(self._longest, len(history))
            del view["game"], view["options"]
            self._views.add(json.dumps(view))
        for seat in match.seats:
            self.moves.update(match.moves(seat))

    def _walk(self, game: ReadyGame, turns: float) -> bool:
        ahead = [game.start(seed=0, chance="manual")]
        while ahead:
            match = ahead.pop()
            if match.seats or match.over:
                self._note(match)
            moves = [] if match.over else match.moves()
            turns -= len(moves)
            if turns < 0:
                return False
            for move in moves:
                ahead.append(match.copy())
                ahead[-1].play(move)
        return True

    def _sample(self, game: ReadyGame, turns: float) -> None:
        luck = random.Random(0)
        while turns > 0:
            # Of a Random's methods, only this one is promised to stay the same in every Python.
            match = game.start(seed=int(luck.random() * 2**53))
            while not match.over:
                self._note(match)
                moves = match.moves()
                match.play(moves[int(luck.random() * len(moves))])
                turns -= 1
            self._note(match)
            turns -= 1

    def views(self) -> list[dict[str, Any]]:
        return [json.loads(view) for view in self._views]

    def fields(self, history: int | None) -> dict[str, Shape]:
        fields = dict(self._dicts(self.views()).fields)
        if self.with_history:
            event = self._shape([ABSENT, *map(json.loads, self._events)])
            fields["history"] = Row(history or self._with_room(self._longest), event)
        return fields

    def _with_room(self, longest: int) -> int:
        return longest if self.is_whole else 2 * longest

    def _shape(self, values: list[Any]) -> Shape:
        by_kind: dict[str, list[Any]] = {}
        for value in values:
            by_kind.setdefault(kind_of(value), []).append(value)
        read: dict[str, Callable[[list[Any]], Shape]] = {
            "flag": self._flags, "text": self._texts, "number": self._numbers,
            "list": self._lists, "dict": self._dicts,
        }
        kinds = {kind: shape(by_kind[kind]) for kind, shape in read.items() if kind in by_kind}
        names = [shape.names for shape in kinds.values() if isinstance(shape, OneOf)]
        if len(names) == len(kinds):
            return OneOf([name for some in names for name in some])
        return Either(kinds) if len(by_kind) > 1 else kinds.popitem()[1]

    def _flags(self, flags: list[bool | None]) -> Shape:
        return OneOf([None] * (None in flags) + [False, True] * (set(flags) != {None}))

    def _texts(self, texts: list[str]) -> Shape:
        names = set(texts)
        if len(names) <= MOST_NAMES or all(len(name) <= 1 for name in names):
            return OneOf(in_order(names))
        return self._lists(list(names))

    def _numbers(self, numbers: list[float]) -> Shape:
        largest = max(abs(number) for number in numbers)
        if not all(isinstance(number, int) for number in numbers):
            return Number(math.ceil(largest), exact=False)
        if largest > (MOST_EXACT if self.is_whole else MOST_EXACT // 256):
            return Bits(self._with_room(int(largest).bit_length()) + 1)
        return Number(largest)

    def _lists(self, lists: list[Any]) -> Shape:
        lengths = set(map(len, lists))
        items = [item for one in lists for item in one]
        if len(lengths) == 1:
            return Row(max(lengths), self._shape(items))
        return Row(self._with_room(max(lengths)), self._shape([ABSENT, *items]))

    def _dicts(self, dicts: list[dict[str, Any]]) -> Fields:
        names = in_order({name for one in dicts for name in one})
        return Fields({name: self._shape([one.get(name, ABSENT) for one in dicts])
                       for name in names})
