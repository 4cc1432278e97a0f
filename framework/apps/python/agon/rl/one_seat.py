"""The Gymnasium environment."""

from __future__ import annotations

from typing import Any

from agon.playing import ReadyGame, Strategy
from agon.rl import spaces
from agon.rl.episodes import Episode
from agon.rl.shapes import Encoding

Env: Any = spaces.gymnasium.Env


class OneSeat(Env):  # type: ignore[misc]
    """The learner has one seat, and `against` the others in order."""

    metadata = {"render_modes": spaces.RENDER_MODES, "render_fps": 1}

    def __init__(self, game: ReadyGame, encoding: Encoding, against: list[Strategy],
                 seat: int | None, render_mode: str | None) -> None:
        self.game, self.encoding = game, encoding
        self.render_mode = spaces.checked_render_mode(render_mode)
        self.observation_space = spaces.observation_space(encoding)
        self.action_space = spaces.action_space(encoding)
        self._against = against
        self._fixed_seat = seat
        self._seat = 0
        self._episode: Episode | None = None
        self._has_forfeited = False

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(self.game.seats))
        self._seat = drawn if self._fixed_seat is None else self._fixed_seat
        others = [seat for seat in range(self.game.seats) if seat != self._seat]
        self._episode = Episode(self.game, self.encoding, int(self.np_random.integers(2**63)),
                                dict(zip(others, self._against)))
        self._has_forfeited = False
        return spaces.observation(self._episode, self._seat), self._info()

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        episode = spaces.started(None if self._has_forfeited else self._episode)
        if episode.match.over or episode.mask(self._seat)[episode.checked(action)]:
            episode.play(action)
            reward, is_over = episode.reward(self._seat), episode.seat is None
        else:
            # Gymnasium lets a learner take any action of the space, so this may not be an error.
            self._has_forfeited = True
            reward, is_over = float(self.game.payoff_range[0]), True
        return spaces.observation(episode, self._seat), reward, is_over, False, self._info()

    def _info(self) -> dict[str, Any]:
        mask = spaces.numpy.array(spaces.started(self._episode).mask(self._seat), "int8")
        return {"seat": self._seat, "action_mask": mask, "illegal_move": self._has_forfeited}

    def action_masks(self) -> Any:
        """The mask, where sb3-contrib looks for it."""
        return self._info()["action_mask"].astype(bool)

    def render(self) -> str | None:
        return spaces.started(self._episode).match.draw(self._seat) if self.render_mode else None
