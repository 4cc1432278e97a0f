"""Turns a view into a fixed count of numbers, and moves into actions.

It needs nothing but Python 3.8, because `Encoding.save` copies it for an entry.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Iterable, Mapping, MutableSequence, Sequence

ABSENT: Any = ...
"""Stands for an item past a list's end, and for a field that a dict lacks."""
MOST_EXACT = 2**24
"""Beyond it, a float32 takes neighbouring whole numbers for the same."""


class Misfit(ValueError):
    """A view or a move for which the encoding has no place."""


def kind_of(value: object) -> str:
    if value is ABSENT:
        return "absent"
    kinds = {int: "number", float: "number", str: "text", list: "list", dict: "dict"}
    return kinds.get(type(value), "flag")


class Shape(ABC):
    """The columns for one part of a view. What it has no place for, it refuses."""

    @abstractmethod
    def labels(self, path: str) -> list[str]:
        """A name for each column."""

    @abstractmethod
    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        """Fills the columns from `at` on, which are 0."""

    @cached_property
    def size(self) -> int:
        return len(self.labels(""))


@dataclass
class Number(Shape):
    """One column: the number divided by `scale`. With `exact`, none is too large for a float32."""

    scale: float = 1
    exact: bool = True

    def labels(self, path: str) -> list[str]:
        return [path]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if kind_of(value) != "number" or self.exact and abs(value) > MOST_EXACT:
            raise Misfit(f"{value!r} where a number up to {MOST_EXACT} belongs")
        # A power of two, so that dividing rounds nothing.
        out[at] = value / (1 << max(int(self.scale) - 1, 0).bit_length())


@dataclass
class Bits(Shape):
    """A large whole number, such as a bitboard, in two's complement."""

    width: int

    def labels(self, path: str) -> list[str]:
        return [f"{path} bit {bit}" for bit in range(self.width)]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if not isinstance(value, int) or value.bit_length() >= self.width:
            raise Misfit(f"{value!r} where a whole number of {self.width} bits belongs")
        for bit in range(self.width):
            out[at + bit] = value >> bit & 1


@dataclass
class OneOf(Shape):
    """A column for each name, and 1 in the value's."""

    names: Sequence[object]

    @cached_property
    def places(self) -> dict[str, int]:
        return {repr(name): place for place, name in enumerate(self.names)}

    def labels(self, path: str) -> list[str]:
        return [f"{path}={name}" for name in self.names]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if repr(value) in self.places:
            out[at + self.places[repr(value)]] += 1
        elif value is not ABSENT:
            raise Misfit(f"the unknown value {value!r}")


@dataclass
class Bag(OneOf):
    """A list whose order means nothing: how often each name is in it."""

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if not isinstance(value, list):
            raise Misfit(f"{value!r} where a list belongs")
        for item in value:
            super().write(item, out, at)


@dataclass
class Row(Shape):
    """A list's items or a text's letters. Fewer than `length` need a `OneOf` or an `Either`."""

    length: int
    item: Shape

    def labels(self, path: str) -> list[str]:
        return [one for i in range(self.length) for one in self.item.labels(f"{path}[{i}]")]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if not isinstance(value, (list, str)):
            raise Misfit(f"{value!r} where a list belongs")
        if len(value) > self.length:
            raise Misfit(f"{len(value)} items where {self.length} fit")
        for i in range(self.length):
            self.item.write(value[i] if i < len(value) else ABSENT, out, at + i * self.item.size)


@dataclass
class Fields(Shape):
    """A dict."""

    fields: Mapping[str, Shape]

    def labels(self, path: str) -> list[str]:
        return [one for name, shape in self.fields.items()
                for one in shape.labels(f"{path}.{name}" if path else name)]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if not isinstance(value, dict):
            raise Misfit(f"{value!r} where a dict belongs")
        for name in value.keys() - self.fields.keys():
            raise Misfit(f"the unknown field {name!r}")
        for name, shape in self.fields.items():
            try:
                shape.write(value.get(name, ABSENT), out, at)
            except Misfit as misfit:
                raise Misfit(f"{misfit}, in {name!r}") from None
            at += shape.size


@dataclass
class Either(Shape):
    """A value that may be absent or of several kinds: for each, a column that says so and a shape.

    The kinds are number, text, list, dict, and flag for True, False and None.
    """

    kinds: Mapping[str, Shape]

    def labels(self, path: str) -> list[str]:
        return [one for kind, shape in self.kinds.items()
                for one in (f"{path} is a {kind}", *shape.labels(path))]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        if value is ABSENT:
            return
        for kind, shape in self.kinds.items():
            if kind == kind_of(value):
                out[at] = 1
                return shape.write(value, out, at + 1)
            at += 1 + shape.size
        raise Misfit(f"the unknown value {value!r}")


@dataclass
class Tally(Shape):
    """A history of any length: how often each seat was seen to make each move, and how lately.

    "Lately" is 1 for the last move seen, 1/2 for the one before, and so on.
    """

    seats: int
    moves: Sequence[str]

    @cached_property
    def places(self) -> dict[str, int]:
        return {move: place for place, move in enumerate(self.moves)}

    def labels(self, path: str) -> list[str]:
        return [f"{path}: seat {seat} {move}, {how}" for seat in range(self.seats)
                for move in self.moves for how in ("times", "lately")]

    def write(self, value: Any, out: MutableSequence[float], at: int) -> None:
        made = [event for event in value if event["event"] == "move"]
        for i, event in enumerate(made):
            if event["move"] not in self.places:
                raise Misfit(f"the unknown move {event['move']!r}")
            place = at + 2 * (event["seat"] * len(self.moves) + self.places[event["move"]])
            out[place] += 1
            out[place + 1] = 1 / (len(made) - i)


@dataclass
class Encoding:
    """How a learner sees one game and names its moves, from `agon.rl.encoding`."""

    moves: Sequence[str]
    """The move of each action."""
    shape: Fields
    history: int | None = None
    """How many of the last events are read. None is all."""

    @property
    def size(self) -> int:
        return self.shape.size

    @property
    def labels(self) -> list[str]:
        """What each number of an observation means."""
        return self.shape.labels("")

    @cached_property
    def _actions(self) -> dict[str, int]:
        return {move: action for action, move in enumerate(self.moves)}

    def observe(self, view: Mapping[str, Any]) -> array[float]:
        """The observation, as float32s that `numpy.asarray` takes."""
        seen = {name: view[name] for name in view.keys() - {"game", "options", "history", "agon"}}
        if "history" in self.shape.fields:
            seen["history"] = view["history"][-(self.history or 0):]
        out = array("f", bytes(4 * self.size))
        try:
            self.shape.write(seen, out, 0)
        except Misfit as misfit:
            raise Misfit(f"a view has {misfit}; give agon.rl.encoding more `turns`, a limit for "
                         "`history`, or a shape in `fields`") from None
        return out

    def actions(self, moves: Iterable[str]) -> list[int]:
        try:
            return [self._actions[move] for move in moves]
        except KeyError as move:
            raise Misfit(f"the move {move} has no number; give agon.rl.encoding more `turns`, or "
                         "list it in `moves`") from None

    def mask(self, moves: Iterable[str]) -> array[int]:
        """For each action, 1 if it is one of these moves and else 0."""
        mask = array("b", bytes(len(self.moves)))
        for action in self.actions(moves):
            mask[action] = 1
        return mask

    def best(self, scores: Sequence[float], moves: Iterable[str]) -> str:
        """The legal move whose action has the highest score."""
        return self.moves[max(self.actions(moves), key=lambda action: scores[action])]

    def save(self, path: str | Path) -> None:
        """Writes a module that has this as `encoding`. It overwrites only such a module."""
        file = Path(path)
        lines = file.read_bytes().strip().splitlines() if file.exists() else []
        if lines and not (b"class Encoding:" in lines and lines[-1].startswith(b"encoding = Enc")):
            raise FileExistsError(f"{path} is not a saved encoding; choose another name")
        source = Path(__file__).read_text(encoding="utf-8")
        file.write_text(f"{source}\n\nencoding = {self!r}\n", encoding="utf-8")
