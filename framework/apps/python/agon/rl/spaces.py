"""What both environments share: Gymnasium's spaces, and arrays that lie in them."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from agon.errors import InputError
from agon.rl.episodes import Episode
from agon.rl.shapes import Encoding

gymnasium: Any = import_module("gymnasium")
numpy: Any = import_module("numpy")

RENDER_MODES = ["ansi"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InputError(f'render_mode is "ansi" or None, not {mode!r}')
    return mode


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise InputError("no episode is running; call reset()")
    return episode


def action_space(encoding: Encoding) -> Any:
    return gymnasium.spaces.Discrete(len(encoding.moves))


def observation_space(encoding: Encoding) -> Any:
    most = numpy.finfo(numpy.float32).max
    return gymnasium.spaces.Dict({
        "observation": gymnasium.spaces.Box(-most, most, (encoding.size,), numpy.float32),
        "action_mask": gymnasium.spaces.Box(0, 1, (len(encoding.moves),), numpy.int8),
    })


def observation(episode: Episode, seat: int) -> dict[str, Any]:
    return {"observation": numpy.array(episode.observe(seat), numpy.float32),
            "action_mask": numpy.array(episode.mask(seat), numpy.int8)}
