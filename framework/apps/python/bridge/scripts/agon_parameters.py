"""A game's parameters, from the signature of its class."""

from __future__ import annotations

import collections.abc
import enum
import inspect
import os
import sys
import types
import typing
from fractions import Fraction
from typing import Any, Callable, NamedTuple

from agon_mistakes import Refusal, authors_frames, misbehaved, raised
from agon_values import Unfit, ratio

MOST_ITEMS = 100_000
UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
NO_VALUE = type(None)
SCALARS = {int: "integer", float: "number", Fraction: "number", bool: "flag", str: "text"}


class Form(NamedTuple):
    shape: dict[str, Any]
    """As the SDK's `Shape` describes it."""
    read: Callable[[Any], Any]
    """From the host's value to the author's."""


def list_of(item: dict[str, Any], length: int | None = None) -> dict[str, Any]:
    return {"kind": "list", "item": item, "shortest": length or 0, "longest": length or MOST_ITEMS}


def any_form() -> Form:
    scalars = [{"kind": kind} for kind in ("integer", "number", "flag", "text")]
    scalar = {"kind": "either", "alternatives": scalars}
    return Form({"kind": "either", "alternatives": [*scalars, list_of(scalar)]}, lambda same: same)


def choice_form(options: dict[str, Any]) -> Form:
    return Form({"kind": "choice", "options": list(options)}, lambda name: options[str(name)])


def form_of(hint: Any, example: Any) -> Form:
    """`example`, the default or an item of it, stands in for a hint that is missing."""
    origin, members = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin is typing.Annotated:
        form = form_of(members[0], example)
        for bounds in (each for each in members[1:] if isinstance(each, range)):
            form.shape.get("item", form.shape).update(lowest=bounds.start, highest=bounds.stop - 1)
        return form
    if origin in UNIONS:
        others = [each for each in members if each is not NO_VALUE]
        return form_of(others[0], example) if len(others) == 1 else any_form()
    if origin is Any:
        return any_form() if example is None else form_of(type(example), example)
    if origin in SCALARS:
        return Form({"kind": SCALARS[origin]}, origin)
    if origin is typing.Literal:
        return choice_form({str(option): option for option in members})
    if isinstance(origin, enum.EnumMeta):
        return choice_form(dict(origin.__members__))
    if origin in (list, tuple, collections.abc.Sequence):
        is_fixed = origin is tuple and bool(members) and members[-1] is not ...
        kinds = {type(each) for each in example or ()}
        is_alike = len(set(members)) == 1 if is_fixed else bool(members) or len(kinds) == 1
        item = any_form()
        if is_alike:
            item = form_of(members[0] if members else Any, example[0] if example else None)
        collect = list if origin is list else tuple
        shape = list_of(item.shape, len(members) if is_fixed else None)
        return Form(shape, lambda items: collect(map(item.read, items)))
    if origin in (dict, collections.abc.Mapping) and members[:1] in ((), (str,)):
        item = form_of(members[1] if members else Any, None)
        shape = {"kind": "map", "item": item.shape}
        return Form(shape, lambda given: {key: item.read(given[key]) for key in given})
    raise Unfit(
        "a parameter is an int, float, Fraction, bool, str, Literal or Enum, or a list, tuple or "
        "dict of those"
    )


def written(default: Any, shape: dict[str, Any]) -> Any:
    """As the host would have read it, so that a default and the same value typed are one game."""
    if default is None:
        return None
    if shape["kind"] == "choice":
        return default.name if isinstance(default, enum.Enum) else str(default)
    if isinstance(default, (list, tuple)):
        return [written(item, shape.get("item", shape)) for item in default]
    if isinstance(default, dict):
        return {key: written(item, shape.get("item", shape)) for key, item in default.items()}
    return ratio(default) if shape["kind"] == "number" or isinstance(default, float) else default


class Parameters:
    def __init__(self, game_class: type[Any]) -> None:
        self.game_class = game_class
        self.declarations: list[dict[str, Any]] = []
        self.forms: list[Form] = []
        for each in list(inspect.signature(game_class.__init__).parameters.values())[1:]:
            if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                continue
            try:
                self.declare(each)
            except (Unfit, NameError) as why:
                call = f"{game_class.__name__}.__init__"
                raise misbehaved(call, f"takes {each}, but {why}", game_class.__init__) from None

    def declare(self, parameter: inspect.Parameter) -> None:
        is_required = parameter.default is parameter.empty
        default = None if is_required else parameter.default
        hint = Any if parameter.annotation is parameter.empty else parameter.annotation
        if isinstance(hint, str):
            module = sys.modules.get(self.game_class.__module__)
            names = getattr(self.game_class.__init__, "__globals__", {})
            hint = eval(hint, {**getattr(module, "__dict__", {}), **names})
        form = form_of(hint, default)
        notes = getattr(hint, "__metadata__", ())
        self.forms.append(form)
        self.declarations.append({
            "name": parameter.name,
            "help": " ".join(note for note in notes if isinstance(note, str)),
            "shape": form.shape,
            "default": written(default, form.shape),
            "required": is_required,
        })

    def make(self, values: list[Any]) -> Any:
        given = {
            declared["name"]: form.read(value)
            for declared, form, value in zip(self.declarations, self.forms, values)
            if value is not None and value != declared["default"]
        }
        try:
            return self.game_class(**given)
        except ValueError as error:
            frames = authors_frames(error)
            place = [f"({os.path.basename(at.filename)}, line {at.lineno})" for at in frames[-1:]]
            raise Refusal(" ".join([str(error), *place])) from None
        except (Exception, SystemExit) as error:
            raise raised(f"{self.game_class.__name__}.__init__", error) from None
