"""An engine, with the Python classes and functions that have been handed to it."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Union

from agon import _core
from agon.errors import InputError
from agon.games import Game
from agon.progress import Watcher

PACKAGE = Path(__file__).absolute().parent
# A wheel has the installation inside the package, and a build folder around it.
PREFIX = PACKAGE if (PACKAGE / "bin").is_dir() else PACKAGE.parent.parent

plugin_paths: list[Path] = []
"""What `agon.load` has added."""


class Made:
    """A game or strategy, which stands in a spec for what it was made from."""

    _source: object


GameLike = Union[str, Mapping[str, Any], "type[Game]", Made]
Choose = Callable[["dict[str, Any]", "list[str]"], object]
StrategyLike = Union[str, Mapping[str, Any], Choose, Made]
PathLike = Union[str, "os.PathLike[str]"]


def checked_integer(name: str, value: Any, lowest: int, highest: int) -> int:
    if not hasattr(value, "__index__") or not lowest <= operator.index(value) <= highest:
        raise InputError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
    return operator.index(value)


def checked_seed(seed: Any) -> int:
    return checked_integer("seed", seed, 0, 2**63 - 1)


def with_parameters(source: object, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A spec as a map of `type` and parameters."""
    source = source._source if isinstance(source, Made) else source
    return {**(source if isinstance(source, Mapping) else {"type": source}), **parameters}


def name_of(function: Any) -> str:
    inner = getattr(function, "func", function)
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def canonical(name: str) -> str:
    return name.lower().replace("-", "_")


class Engine:
    def __init__(self, jobs: int | None = None, plugins: list[Path] | None = None) -> None:
        self.door = _core.Door(
            bytes(PREFIX), os.fsencode(_core.__file__),
            0 if jobs is None else checked_integer("jobs", jobs, 1, 1024),
            [bytes(path) for path in (plugin_paths if plugins is None else plugins)],
        )
        self.admitted: list[tuple[object, str]] = []

    def link(self, spec: Any, key: str = "") -> Any:
        """The spec with a name in the place of each class and function. `key` is its own."""
        if isinstance(spec, Made):
            return self.link(spec._source, key)
        if isinstance(spec, Game):
            name = type(spec).__name__
            raise InputError(f"give the class and its parameters, as in agon.game({name}, ...)")
        if isinstance(spec, Mapping):
            return {name: self.link(value, name) for name, value in spec.items()}
        if isinstance(spec, (list, tuple)):
            items = [self.link(item) for item in spec]
            return self.named(spec, items) if key in ("entrants", "against") else items
        return self.admit(spec) if callable(spec) else spec

    def named(self, given: Any, entrants: list[Any]) -> list[Any]:
        """An entrant has its function's name, unless another one does."""
        taken = {one.get("name", one.get("type")) if isinstance(one, dict) else one
                 for one in entrants if isinstance(one, (dict, str))}
        for i, source in enumerate(given):
            if callable(source) and name_of(source) not in taken:
                taken.add(name_of(source))
                entrants[i] = {"type": entrants[i], "name": name_of(source)}
        return entrants

    def admit(self, source: object) -> str:
        for known, name in self.admitted:
            if known is source or (hasattr(source, "__func__") and known == source):
                return name
        name = self.door.admit(source, "" if isinstance(source, type) else self.free_name(source))
        self.admitted.append((source, name))
        return name

    def free_name(self, function: object) -> str:
        """A function must not hide a strategy that others name, or use by default."""
        with Watcher() as watcher:
            names = [canonical(one["name"]) for one in self.door.list(watcher)["strategies"]]
        taken = {"entry", "human", *names, *(name.split(".")[-1] for name in names)}
        name = own = name_of(function)
        number = 1
        while canonical(name) in taken:
            number += 1
            name = f"{own}_{number}"
        return name
