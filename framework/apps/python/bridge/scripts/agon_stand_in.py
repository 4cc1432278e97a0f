"""The package `agon` as a game sees it in the agon program, which has an engine of its own."""

import sys

from agon.games import CHANCE, OVER, Game

__all__ = ["CHANCE", "OVER", "Game", "InputError", "pictures"]
games, pictures = sys.modules["agon.games"], sys.modules["agon.pictures"]
__path__: list[str] = []


class InputError(ValueError):
    pass


def __getattr__(name: str) -> object:
    raise AttributeError(
        f"a plugin can use {', '.join(__all__)} of agon, but not {name}; "
        'put other uses under if __name__ == "__main__":'
    )
