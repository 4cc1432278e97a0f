"""Asks a function `choose(view, moves)`, as a bot is asked."""

from __future__ import annotations

import json
import os
import random
import sys
from collections.abc import Mapping
from contextlib import contextmanager
from typing import Any, Callable, Iterator

from agon_mistakes import Refusal, brief, misbehaved, raised
from agon_notes import Notetaker, Variables
from agon_values import Unfit, name_of, whole_weights


@contextmanager
def luck_of(seed: int) -> Iterator[None]:
    """Seeds the shared generators, and then gives the caller's own luck back."""
    numpy = sys.modules.get("numpy.random")
    before = random.getstate(), numpy and numpy.get_state()
    random.seed(seed)
    if numpy:
        numpy.seed(seed % 2**32)
    try:
        yield
    finally:
        random.setstate(before[0])
        if numpy:
            numpy.set_state(before[1])


def numpy_luck(function: Any) -> list[object]:
    """The states of NumPy's generators within the function's reach. No profiler sees their use."""
    numpy = sys.modules.get("numpy.random")
    if not numpy:
        return []
    near = [numpy.mtrand._rand, *getattr(function, "__globals__", {}).values()]
    near += getattr(getattr(function, "__self__", function), "__dict__", {}).values()
    near += getattr(function, "__defaults__", None) or ()
    near += [cell.cell_contents for cell in getattr(function, "__closure__", None) or ()]
    states = [each.bit_generator.state for each in near if type(each) is numpy.Generator]
    states += [each.get_state(legacy=False) for each in near if type(each) is numpy.RandomState]
    return [
        [part.tobytes() if hasattr(part, "tobytes") else part for part in state["state"].values()]
        + [state.get("uinteger"), state.get("has_uint32"), state.get("has_gauss")]
        for state in states
    ]


class Function:
    def __init__(self, source: Any, name: str) -> None:
        self.source = source
        self.name = name
        self.variables = Variables(source)
        self.examined: tuple[Notetaker, bytes] | None = None

    def seat(self) -> Seat:
        return Seat(self)

    def guarded(self, call: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return call(*arguments)
        except Refusal as refusal:
            raise Refusal(f"{self.name}: {refusal}") from None
        except (Exception, SystemExit) as error:
            raise raised(f"the strategy {self.name}", error) from None

    def fresh(self) -> Notetaker:
        made: Notetaker = self.guarded(Notetaker, self.source, self.variables)
        return made

    def ask(self, player: Notetaker, question: str, history: list[Any]) -> list[int]:
        """A weight for each move. `question` holds the view, the moves and the latest events."""
        view, moves, events = json.loads(question)
        history += events
        view["history"] = history[:]
        answer = self.guarded(player, view, moves[:])
        try:
            given = answer if isinstance(answer, Mapping) else {answer: 1}
            weights = {name_of(move): weight for move, weight in given.items()}
            if len(weights) < len(given) or not weights.keys() <= set(moves):
                raise Unfit(f"the moves are {brief(moves)}")
            return whole_weights([weights.get(move, 0) for move in moves])
        except (Unfit, TypeError) as error:
            why = error if isinstance(error, Unfit) else "it must return a move or {move: weight}"
            how = f"gave {brief(answer)}, but {why}"
            raise misbehaved(f"the strategy {self.name}", how, self.source) from None

    def policy(self, question: str) -> list[int]:
        """Equal answers alone would pass luck that seldom matters, so its use is watched for.

        Questions come in any order, so notes are ruled out too, even before they change an answer.
        """
        draws = []

        def watch(_frame: object, event: str, called: Any) -> None:
            is_draw = isinstance(getattr(called, "__self__", None), random.Random)
            if event == "c_call" and (is_draw or called is os.urandom):
                draws.append(called)

        if self.examined is None:
            with luck_of(0):
                player = self.fresh()
            self.examined = player, player.notes()
        (player, notes), self.examined = self.examined, None
        with luck_of(0):
            luck = numpy_luck(player.choose)
            is_watched = sys.getprofile() is None
            if is_watched:
                sys.setprofile(watch)
            try:
                weights = self.ask(player, question, [])
            finally:
                if is_watched:
                    sys.setprofile(None)
            is_lucky = draws or player.notes() != notes or weights != self.ask(player, question, [])
            if not is_lucky and luck == numpy_luck(player.choose) and random.random() == FIRST_DRAW:
                self.examined = player, notes
                return weights
        raise Refusal(
            f"{self.name} uses luck or memory of its own, so its probabilities are not known; let "
            "it return {move: weight} from the view and its history, or measure it by playing: "
            'with simulate, a tournament, or exploitability with method="learnt", matches=20_000. '
            "If it only keeps a cache, give lambda view, moves: mine(view, moves)"
        )


class Seat:
    """A strategy in one seat of one match."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.player: Notetaker | None = None
        self.history: list[Any] = []

    def choose(self, question: str, seed: int) -> list[int]:
        with luck_of(seed):
            self.player = self.player or self.function.fresh()
            return self.function.ask(self.player, question, self.history)


FIRST_DRAW = random.Random(0).random()
