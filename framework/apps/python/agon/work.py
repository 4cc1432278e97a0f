"""An engine, with the Python classes and functions that have been handed to it."""

from __future__ import annotations

import enum
import inspect
import operator
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Union

from agon import _core
from agon.errors import InputError
from agon.games import Game
from agon.matrices import as_lists, cells_of
from agon.progress import Watcher

PACKAGE = Path(__file__).absolute().parent
# A wheel has the installation inside the package, and a build folder around it.
PREFIX = PACKAGE if (PACKAGE / "bin").is_dir() else PACKAGE.parent.parent

plugin_paths: list[Path] = []
"""What `agon.load` has added."""


class Made:
    """A game or strategy, which stands in a spec for what it was made from."""

    _source: object

    def __deepcopy__(self, memo: object) -> Made:
        """Nothing in it changes, and making it again may mean solving a game."""
        return self


class Found:
    """A result, which stands for nothing in a spec."""

    def _how_to_use(self) -> str:
        return "a result is no parameter; give one of its values"


GameLike = Union[str, Mapping[str, Any], "type[Game]", Game, Made]
Choose = Callable[["dict[str, Any]", "list[str]"], object]
StrategyLike = Union[str, Mapping[str, Any], Choose, "type[Any]", Made]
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
    spec = dict(source) if isinstance(source, Mapping) else {"type": source}
    if isinstance(spec.get("type"), Game):
        spec = {**spec_of_instance(spec.pop("type")), **spec}
    return {**spec, **parameters}


def spec_of_instance(game: Game) -> dict[str, Any]:
    kind: Any = type(game)
    by_place, by_name = vars(game)["_agon_arguments"]
    twin = kind(*by_place, **by_name)
    for name, value in vars(game).items():
        # Other objects are told by their addresses, which always differ.
        if repr(value) != repr(getattr(twin, name, None)) and " at 0x" not in repr(value):
            raise InputError(f"{name} was changed after this {kind.__name__} was made, and agon "
                             "makes a game from its parameters; give it to __init__")
    names = list(inspect.signature(kind.__init__).parameters)[1:]
    return {"type": kind, **dict(zip(names, by_place)), **by_name}


def may_share_notes(spec: Any) -> bool:
    """Whether it holds a function or object. All matches reach the same lists and dicts in it."""
    if isinstance(spec, Made):
        return may_share_notes(spec._source)
    if isinstance(spec, (Mapping, list, tuple)):
        return any(map(may_share_notes, spec.values() if isinstance(spec, Mapping) else spec))
    return callable(spec) and not isinstance(spec, type)


def with_cells(spec: Mapping[str, Any]) -> Mapping[str, Any]:
    """With the payoffs of `matrix`, given or swept, in a scenario's form."""
    def cells(game: Mapping[str, Any], payoffs: Any) -> Any:
        return as_lists(payoffs) if game.get("zero_sum") else cells_of(payoffs)

    if spec.get("type") == "matrix" and "payoffs" in spec:
        return {**spec, "payoffs": cells(spec, spec["payoffs"])}
    sweep = spec.get("sweep")
    if isinstance(sweep, Mapping) and isinstance(sweep.get("game.payoffs"), (list, tuple)):
        game = with_parameters(spec.get("game"), {})
        if game.get("type") == "matrix":
            swept = [cells(game, each) for each in sweep["game.payoffs"]]
            return {**spec, "sweep": {**sweep, "game.payoffs": swept}}
    return spec


def name_of(function: Any) -> str:
    inner = getattr(function, "func", function)
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def canonical(name: str) -> str:
    return name.lower().replace("-", "_")


class Engine:
    def __init__(
        self, jobs: int | None = None, spec: object = None, plugins: list[Path] | None = None
    ) -> None:
        """`spec` is the work. Where its matches may affect each other, they keep one order."""
        threads = 0 if jobs is None else checked_integer("jobs", jobs, 1, 1024)
        self.door = _core.Door(
            bytes(PREFIX), os.fsencode(_core.__file__), 1 if may_share_notes(spec) else threads,
            [bytes(path) for path in (plugin_paths if plugins is None else plugins)],
        )
        self.admitted: list[tuple[object, str]] = []

    def link(self, spec: Any, key: str = "") -> Any:
        """The spec with a name in the place of each class and function. `key` is its own."""
        if isinstance(spec, Made):
            return self.link(spec._source, key)
        if isinstance(spec, Found):
            raise InputError(spec._how_to_use())
        if isinstance(spec, enum.Enum):
            return spec.name
        if isinstance(spec, (Game, Mapping)):
            members = with_cells(with_parameters(spec, {}))
            return {name: self.link(value, name) for name, value in members.items()}
        if isinstance(spec, (list, tuple)):
            items = [self.link(item) for item in spec]
            return self.named(spec, items) if key in ("entrants", "against") else items
        return self.admit(spec) if callable(spec) else spec

    def named(self, given: Any, entrants: list[Any]) -> list[Any]:
        """An entrant has its function's name, unless another one does."""
        taken = {one.get("name", one.get("type")) if isinstance(one, dict) else one
                 for one in entrants if isinstance(one, (dict, str))}
        for i, source in enumerate(given):
            if isinstance(source, Mapping) and str(source.get("file")).endswith(".policy"):
                raise InputError('a policy is no program; enter {"type": "cfr", "policy": '
                                 f'"{source["file"]}"}}')
            if callable(source) and name_of(source) not in taken:
                taken.add(name_of(source))
                entrants[i] = {"type": entrants[i], "name": name_of(source)}
        return entrants

    def admit(self, source: object) -> str:
        for known, name in self.admitted:
            if known is source or (hasattr(source, "__func__") and known == source):
                return name
        is_game = isinstance(source, type) and issubclass(source, Game)
        name = self.door.admit(source, "" if is_game else self.free_name(source))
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
