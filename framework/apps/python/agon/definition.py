"""What a game's class rests on, which in a notebook another cell may change."""

from __future__ import annotations

from types import CodeType, FunctionType, ModuleType
from typing import Any

from agon.games import Game

MOST_ITEMS = 100


def names_in(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in names_in(each))]


class Definition:
    """Its members, and the helpers and variables that they name, as they are now."""

    def __init__(self, game_class: type) -> None:
        self.modules = {each.__module__ for each in game_class.__mro__ if each not in Game.__mro__}
        self.met: set[int] = set()
        # Each is a way to read something again, with what it gave.
        self.readings: list[tuple[Any, tuple[Any, ...], Any]] = []
        self.contents: list[tuple[Any, list[Any]]] = []
        self.follow(game_class)

    def watch(self, read: Any, *arguments: Any) -> None:
        self.readings.append((read, arguments, read(*arguments)))
        self.follow(self.readings[-1][2])

    def follow(self, value: Any) -> None:
        if id(value) in self.met:
            return
        self.met.add(id(value))
        is_own = getattr(value, "__module__", None) in self.modules
        if isinstance(value, FunctionType) and is_own:
            self.follow_function(value)
        elif isinstance(value, (staticmethod, classmethod, property)):
            self.follow(value.fget if isinstance(value, property) else value.__func__)
        elif isinstance(value, (list, set, dict)) or (is_own and hasattr(value, "__dict__")):
            holder = value if isinstance(value, (list, set, dict)) else vars(value)
            if len(holder) <= MOST_ITEMS or is_own:
                self.contents.append((holder, items_of(holder)))
                for item in self.contents[-1][1]:
                    self.follow(item)
            for kind in getattr(value, "__bases__", [type(value)]):
                self.follow(kind)

    def follow_function(self, function: FunctionType) -> None:
        self.watch(getattr, function, "__code__")
        names = dict.fromkeys(names_in(function.__code__))
        for name in names.keys() & function.__globals__.keys():
            self.watch(function.__globals__.get, name)
            if isinstance(module := function.__globals__[name], ModuleType):
                for member in names.keys() & vars(module).keys():
                    self.watch(vars(module).get, member)
        for cell in function.__closure__ or ():
            self.watch(content_of, cell)

    def has_changed(self) -> bool:
        return any(read(*arguments) is not was for read, arguments, was in self.readings) or any(
            list(map(id, items_of(holder))) != list(map(id, were)) for holder, were in self.contents
        )


def items_of(holder: Any) -> list[Any]:
    return [*holder, *holder.values()] if hasattr(holder, "values") else [*holder]


def content_of(cell: Any) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return None
