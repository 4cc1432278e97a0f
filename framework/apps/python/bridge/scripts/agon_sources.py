"""Finds an author's games, and what they and functions are called."""

from __future__ import annotations

import inspect
import os
import re
import sys
import types
from typing import Any

from agon.games import Game

from agon_mistakes import Refusal, brief, traceback_of

# By plugin: the modules beside it that it imported.
neighbours: dict[str, list[str]] = {}


def is_game(source: object) -> bool:
    return isinstance(source, type) and issubclass(source, Game)


def listing(source: Any) -> tuple[bool, str, str]:
    """Whether it is a game, its name, and what it is about."""
    if is_game(source):
        if inspect.isabstract(source):
            lacking = ", ".join(f"{method}()" for method in sorted(source.__abstractmethods__))
            raise Refusal(f"the game {source.__name__} needs {lacking}")
        snake_case = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", source.__name__).lower()
        name = vars(source).get("name", snake_case)
        if not isinstance(name, str) or not name:
            raise Refusal(f"the name of {source.__name__} must be text, not {brief(name)}")
        return True, name, " ".join((source.__doc__ or "").split())
    kind = source if isinstance(source, type) else type(source)
    if not any("__call__" in vars(each) for each in kind.__mro__):
        raise Refusal(
            f"{brief(source)} is no subclass of agon.Game, no function choose(view, moves), and no "
            "class with __call__(self, view, moves)"
        )
    inner = getattr(source, "func", source)
    name = getattr(inner, "__name__", type(inner).__name__)
    return False, name.strip("<>"), " ".join((inner.__doc__ or "").split())


def games_in(path: str) -> list[type]:
    """Runs the file's own bytes, which are what it is known by, and never a compiled copy."""
    folder = os.path.dirname(os.path.abspath(path))
    if folder not in sys.path:
        sys.path.append(folder)
    # A notebook may load it again after a neighbour was edited.
    for name in neighbours.pop(os.path.abspath(path), ()):
        sys.modules.pop(name, None)
    before = set(sys.modules)
    module = types.ModuleType(f"agon_plugin_{len(sys.modules)}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        with open(path, "rb") as file:
            exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise Refusal(f"cannot load the plugin {path}\n{traceback_of(error)}") from None
    neighbours[os.path.abspath(path)] = [
        name for name in sys.modules.keys() - before - {module.__name__}
        if os.path.exists(os.path.join(folder, name.partition(".")[0] + ".py"))
        or os.path.isdir(os.path.join(folder, name.partition(".")[0]))
    ]
    own = [
        each for each in dict.fromkeys(filter(is_game, vars(module).values()))
        if each.__module__ == module.__name__
    ]
    # An unfinished class that others build on is no game, and no mistake.
    games = [each for each in own if not (inspect.isabstract(each) and each.__subclasses__())]
    if not games:
        raise Refusal(f"cannot load the plugin {path}: it defines no subclass of agon.Game")
    return games
