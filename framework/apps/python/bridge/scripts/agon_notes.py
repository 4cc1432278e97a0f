"""What a strategy in Python remembers, which belongs to one seat of one match."""

from __future__ import annotations

import copy
import dis
import io
import pickle
import random
import sys
import types
from typing import Any

from agon_mistakes import Refusal

UNSET: Any = ...
EMPTY_CELL = types.CellType()


def own_copy(value: Any) -> Any:
    """Its generators are seeded from `random`, or else every copy would have the same luck."""
    copies: dict[int, Any] = {}
    try:
        value = copy.deepcopy(value, copies)
    except Exception as why:
        raise Refusal(
            f"each seat of each match gets its own copy of a strategy, but this one cannot be "
            f"copied ({why}); give its class, or share it on purpose as "
            "lambda view, moves: mine(view, moves)"
        ) from None
    numpy = sys.modules.get("numpy.random")
    for each in copies.values():
        if isinstance(each, random.Random) or (numpy and isinstance(each, numpy.RandomState)):
            each.seed(random.getrandbits(32))
        elif numpy and isinstance(each, numpy.Generator):
            each.bit_generator.state = type(each.bit_generator)(random.getrandbits(64)).state
    return value


def assigned(code: types.CodeType) -> set[tuple[bool, str]]:
    """The outer variables that it sets: whether each is global, and its name."""
    found = {(step.opname == "STORE_GLOBAL", step.argval) for step in dis.get_instructions(code)
             if step.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    for inner in code.co_consts:
        found |= assigned(inner) if isinstance(inner, types.CodeType) else set()
    return {(is_global, name) for is_global, name in found if is_global or name in code.co_freevars}


def set_by_helpers(code: types.CodeType, members: dict[str, Any], seen: set[str]) -> set[str]:
    """The globals that are set by the functions of its module which it names, directly or not."""
    found: set[str] = set()
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    for name in set(code.co_names) - seen:
        helper = members.get(name)
        if isinstance(helper, types.FunctionType) and helper.__globals__ is members:
            seen.add(name)
            found |= {name for is_global, name in assigned(helper.__code__) if is_global}
            inner.append(helper.__code__)
    return found.union(*(set_by_helpers(each, members, seen) for each in inner))


class Variables:
    """Those that a function or its helpers set through `global` and `nonlocal`."""

    def __init__(self, source: Any) -> None:
        function = getattr(source, "func", source)
        self.globals: dict[str, Any] = {}
        self.places: list[str | types.CellType] = []
        if isinstance(function, types.FunctionType):
            self.globals = function.__globals__
            cells = dict(zip(function.__code__.co_freevars, function.__closure__ or ()))
            names = assigned(function.__code__) | {
                (True, name) for name in set_by_helpers(function.__code__, self.globals, set())}
            self.places = [name if is_global else cells[name] for is_global, name in sorted(names)]

    def read(self) -> list[Any]:
        return [self.globals.get(place, UNSET) if isinstance(place, str)
                else UNSET if place == EMPTY_CELL else place.cell_contents
                for place in self.places]

    def swap(self, values: list[Any]) -> list[Any]:
        before = self.read()
        for place, value in zip(self.places, values):
            if not isinstance(place, str):
                place.cell_contents = value
                if value is UNSET:
                    del place.cell_contents
            elif value is UNSET:
                self.globals.pop(place, None)
            else:
                self.globals[place] = value
        return before


class Notetaker:
    """A new instance of a class, a copy of an object, or a function with variables of its own."""

    def __init__(self, source: Any, variables: Variables) -> None:
        self.variables = variables
        self.values = own_copy(variables.read())
        self.choose = source() if isinstance(source, type) else own_copy(source)

    def __call__(self, view: dict[str, Any], moves: list[str]) -> Any:
        if not self.values:
            return self.choose(view, moves)
        callers = self.variables.swap(self.values)
        try:
            return self.choose(view, moves)
        finally:
            self.values = self.variables.swap(callers)

    def notes(self) -> bytes:
        """Equal as long as it has noted nothing."""
        file = io.BytesIO()
        if self.values or not isinstance(self.choose, types.FunctionType):
            Sketcher(file).dump((self.choose, self.values))
        return file.getvalue()


class Sketcher(pickle.Pickler):
    """For comparing only: what cannot be pickled by content is known by its address."""

    def reducer_override(self, value: Any) -> Any:
        if value is int:
            return NotImplemented
        try:
            if not isinstance(value, (type, types.FunctionType)):
                parts = value.__reduce_ex__(4)
                if isinstance(parts, tuple):
                    return parts
        except Exception:
            pass
        return int, (id(value),)
