"""The `payoffs` of the game `matrix`, as NumPy's users write them."""

from __future__ import annotations

from typing import Any

from agon.errors import InputError


def is_array(value: object) -> bool:
    return getattr(value, "ndim", 0) > 0


def as_lists(value: Any) -> Any:
    if is_array(value):
        return (value.to_numpy() if hasattr(value, "to_numpy") else value).tolist()
    return list(map(as_lists, value)) if isinstance(value, (list, tuple)) else value


def shape_of(value: Any) -> list[int]:
    return [len(value), *shape_of(value[0])] if isinstance(value, list) and value else []


def interleaved(by_seat: list[Any]) -> list[Any]:
    sizes = {len(one) if isinstance(one, list) else None for one in by_seat}
    if len(sizes) > 1:
        raise InputError("payoffs: the seats' matrices must have one shape, with a row for each "
                         "move of seat 0; seat 1's may need transposing")
    return by_seat if sizes == {None} else [interleaved(list(each)) for each in zip(*by_seat)]


def cells_of(payoffs: Any) -> Any:
    """Rows of cells, as in a scenario. Two matrices of two columns have that very shape too."""
    table = as_lists(payoffs)
    shape = shape_of(table)
    seats = len(shape) - 1
    if seats < 2 or shape[0] != seats:
        return table
    if isinstance(payoffs, list) and all(isinstance(row, list) for row in payoffs):
        return table
    if shape[-1] != seats or (isinstance(payoffs, tuple) and all(map(is_array, payoffs))):
        return interleaved(table)
    raise InputError(
        "payoffs may be a matrix for each seat, or rows of cells; for the first give a tuple of "
        "arrays, as in (A, B), and for the second a list of lists, as from array.tolist()"
    )
