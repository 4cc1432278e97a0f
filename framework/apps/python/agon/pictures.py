"""The pieces from which `Game.picture` draws what a seat sees. agon alone lays them out.

>>> heap(coin(plays=f"take {left}") for left in (2, 1))["items"][0]
{'kind': 'coin', 'text': '', 'move': 'take 2'}

Every function takes these looks as keywords:

plays: the move that a touch makes, whenever it is legal.
colour: one of `COLOURS`. icon: one of `ICONS`. note: a few small words.
hidden (face down), faded (out of play), marked (it draws the eye), small: True or False.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Union

__all__ = [
    "COLOURS", "ICONS", "Item", "Items", "button", "card", "cell", "coin", "colour_of", "column",
    "cross", "die", "face", "grid", "heading", "heap", "label", "menu", "meter", "name", "option",
    "player", "row", "slot", "table",
]

Item = dict[str, Any]
Items = Union[Item, Iterable[Item]]

COLOURS = ("plain", "blue", "red", "green", "purple", "orange", "teal", "yellow", "grey")
ICONS = ("none", "star", "heart", "crown", "shield", "dagger", "anchor", "swap", "sun", "moon",
         "wolf", "eye", "potion", "target", "house", "snow", "bolt", "skull", "plus", "yes", "no")


def _item(kind: str, looks: dict[str, Any], **parts: Any) -> Item:
    item: Item = {"kind": kind, **parts}
    for name, value in looks.items():
        if name in ("colour", "icon"):
            choices = COLOURS if name == "colour" else ICONS
            if value not in choices:
                raise ValueError(f"{name} is one of {', '.join(choices)}, not {value!r}")
            item[name] = value
        elif name in ("hidden", "faded", "marked", "small"):
            item[name] = bool(value)
        elif name == "note":
            item[name] = str(value)
        elif name != "plays":
            raise TypeError(f"{kind}() has no look {name!r}; the looks are plays, colour, icon, "
                            "note, hidden, faded, marked and small")
        elif value is not None:
            item["move"] = value
    return item


def _flat(items: Iterable[Items]) -> list[Item]:
    flat: list[Item] = []
    for each in items:
        group: list[object] = [each]
        if isinstance(each, Iterable) and not isinstance(each, (dict, str)):
            group = list(each)
        for item in group:
            if not isinstance(item, dict) or "kind" not in item:
                raise TypeError(f"{item!r} is no piece; for text, use label() or cell()")
            flat.append(item)
    return flat


def column(*items: Items, **looks: Any) -> Item:
    """Like all groups, it takes items, and lists or generators of them."""
    return _item("column", looks, items=_flat(items))


def row(*items: Items, **looks: Any) -> Item:
    """It wraps where the screen is narrow."""
    return _item("row", looks, items=_flat(items))


def heap(*items: Items, **looks: Any) -> Item:
    """A row in which touching a piece takes it and all those after it."""
    return _item("heap", looks, items=_flat(items))


def grid(columns: int, *items: Items, **looks: Any) -> Item:
    """A board of equal squares, filled row by row."""
    return _item("grid", looks, number=int(columns), items=_flat(items))


def table(columns: int, *items: Items, **looks: Any) -> Item:
    """Of cells, row by row. Each column is as wide as its text."""
    return _item("table", looks, number=int(columns), items=_flat(items))


def player(seat: int, *items: Items, **looks: Any) -> Item:
    """A seat's place, under its name. Put in it what only that seat sees."""
    return _item("player", looks, number=int(seat), items=_flat(items))


def menu(prompt: str, *options: Items, **looks: Any) -> Item:
    """For moves of two touches: one on an option's head, and one on what that opens."""
    return _item("menu", looks, text=str(prompt), items=_flat(options))


def option(head: Item, opens: Item, **looks: Any) -> Item:
    """Left out while it opens no legal move."""
    return _item("option", looks, items=_flat([head, opens]))


def label(text: object, **looks: Any) -> Item:
    return _item("label", looks, text=str(text))


def heading(text: object, **looks: Any) -> Item:
    return _item("heading", looks, text=str(text))


def button(text: object, **looks: Any) -> Item:
    """Left out while its move is not legal."""
    return _item("button", looks, text=str(text))


def cell(text: object = "", **looks: Any) -> Item:
    return _item("cell", looks, text=str(text))


def die(face: int = 0, **looks: Any) -> Item:
    return _item("die", looks, number=int(face or 0))


def card(text: object = "", **looks: Any) -> Item:
    return _item("card", looks, text=str(text))


def coin(text: object = "", **looks: Any) -> Item:
    return _item("coin", looks, text=str(text))


def cross(**looks: Any) -> Item:
    return _item("cross", looks)


def slot(**looks: Any) -> Item:
    """An empty place, of a coin's size."""
    return _item("slot", looks)


def face(number: int, **looks: Any) -> Item:
    """A person's, different for each number."""
    return _item("face", looks, number=int(number))


def meter(filled: float, whole: float, text: object = "", **looks: Any) -> Item:
    share = min(max(filled / whole, 0), 1) if whole else 0
    return _item("meter", looks, number=int(1000 * share), text=str(text))


def name(seat: int) -> str:
    """In any text, agon puts the seat's name in place of this."""
    return f"{{seat {seat}}}"


def colour_of(seat: int) -> str:
    """That of the seat's `player`."""
    return COLOURS[1 + seat % 6]
