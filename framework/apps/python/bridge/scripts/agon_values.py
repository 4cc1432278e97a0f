"""An author's values in the few forms that agon knows. An unfit one raises `Unfit`."""

from __future__ import annotations

import dataclasses
import enum
import math
import numbers
from collections.abc import Collection, Mapping, Set
from fractions import Fraction
from typing import Any

from agon_mistakes import brief

LARGEST = 2**63 - 1
MOST_WEIGHT = 2**60


class Unfit(Exception):
    """Says why, in words that follow "but"."""


def is_wordless(value: object) -> bool:
    """Whether its text would be its address."""
    kind: Any = type(value)
    return kind.__repr__ is object.__repr__ and kind.__str__ is object.__str__


def plain(value: Any) -> Any:
    """As JSON would have it, with fractions. Equal values come out in one order."""
    kind = type(value)
    if kind is str or kind is bool or kind is float or value is None:
        return value
    if kind is int:
        return value if abs(value) <= LARGEST else str(value)
    if kind is tuple or kind is list:
        return [plain(item) for item in value]
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, Mapping):
        return dict(sorted((name_of(key), plain(item)) for key, item in value.items()))
    if isinstance(value, Set):
        items = [plain(item) for item in value]
        are_numbers = all(isinstance(item, numbers.Real) for item in items)
        return sorted(items) if are_numbers else sorted(items, key=repr)
    if isinstance(value, Fraction):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if hasattr(value, "_asdict"):
        return {name: plain(item) for name, item in value._asdict().items()}
    if dataclasses.is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, Collection) and not isinstance(value, str):
        return [plain(item) for item in value]
    if not is_wordless(value):
        return str(value)
    if not getattr(value, "__dict__", None):
        raise Unfit(f"a {kind.__name__} cannot be shown; use numbers, text, lists and dicts")
    return plain(vars(value))


def name_of(value: object) -> str:
    """The same in every process."""
    if isinstance(value, enum.Enum):
        return value.name or str(value.value)
    if isinstance(value, Set):
        return "{" + ", ".join(map(str, plain(value))) + "}"
    if isinstance(value, tuple) and type(value).__str__ is tuple.__str__:
        return "(" + ", ".join(map(name_of, value)) + ")"
    if is_wordless(value):
        raise Unfit(f"a {type(value).__name__} has no name; use text, or give it a __str__")
    return str(value)


def parts(value: Any) -> tuple[object, ...]:
    """What a value of no built-in type consists of, for its digest."""
    kind: Any = type(value)
    if isinstance(value, type):
        return ("class", value.__qualname__)
    if isinstance(value, enum.Enum):
        return (kind.__qualname__, name_of(value))
    if kind.__eq__ is object.__eq__:
        raise Unfit(
            f"a {kind.__name__} is equal only to itself; use tuples, frozen dataclasses and enums"
        )
    if isinstance(value, tuple):
        return (kind.__qualname__, *value)
    if isinstance(value, int):
        return (kind.__qualname__, hex(value))
    if dataclasses.is_dataclass(value):
        fields = dataclasses.fields(value)
        return (kind.__qualname__, *(getattr(value, each.name) for each in fields))
    try:
        _, *pieces = value.__reduce_ex__(2)
    except TypeError:
        raise Unfit(f"a {kind.__name__} cannot be part of a state") from None
    return (kind.__qualname__, *pieces[:2], *(tuple(more or ()) for more in pieces[2:4]))


def exact(number: Any) -> Fraction:
    """A float counts as the simple fraction that it stands for, or else as its 15 digits."""
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if not hasattr(number, "__float__") or not math.isfinite(number):
        raise Unfit(f"{brief(number)} is not a finite number")
    simple = Fraction(float(number)).limit_denominator(100_000)
    if math.isclose(simple, number, rel_tol=2e-15):
        return simple
    return Fraction(f"{float(number):.15g}")


def ratio(number: Any) -> Fraction:
    """In 64 bits. Only a float is rounded to fit."""
    value = exact(number)
    if not isinstance(number, numbers.Rational) and value.denominator > 10**15:
        value = round(value, 15)
    if max(abs(value.numerator), value.denominator) > LARGEST:
        raise Unfit(f"{brief(number)} has too many digits for a fraction of 64-bit integers")
    return value


def whole_weights(given: Collection[Any]) -> list[int]:
    """In proportion: exactly, if they fit."""
    are_whole = all(type(weight) is int for weight in given)
    weights: list[Any] = list(given) if are_whole else [exact(weight) for weight in given]
    total = sum(weights)
    if total <= 0 or min(weights) < 0:
        raise Unfit("no weight may be negative, and one must be above 0")
    scale = math.lcm(*(weight.denominator for weight in weights))
    if total * scale <= MOST_WEIGHT:
        return [int(weight * scale) for weight in weights]
    return [math.ceil(Fraction(weight * MOST_WEIGHT, total)) for weight in weights]
