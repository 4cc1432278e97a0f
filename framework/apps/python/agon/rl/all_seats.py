"""The PettingZoo environment."""

from __future__ import annotations

import random
from importlib import import_module
from typing import Any

from agon.playing import ReadyGame
from agon.rl import spaces
from agon.rl.episodes import Episode
from agon.rl.shapes import Encoding
from agon.work import checked_seed

AECEnv: Any = import_module("pettingzoo").AECEnv


class AllSeats(AECEnv):  # type: ignore[misc]
    """Seat 0 is the agent `seat_0`. All stay until the end, when each gets its payoff."""

    def __init__(self, game: ReadyGame, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self.game, self.encoding = game, encoding
        self.metadata = {"name": game.name, "render_modes": spaces.RENDER_MODES,
                         "is_parallelizable": False}
        self.render_mode = spaces.checked_render_mode(render_mode)
        self._seats = {f"seat_{seat}": seat for seat in range(game.seats)}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {one: spaces.observation_space(encoding) for one in self._seats}
        self.action_spaces = {one: spaces.action_space(encoding) for one in self._seats}
        self._luck = random.Random()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._luck.seed(checked_seed(seed))
        self._episode = Episode(self.game, self.encoding, self._luck.getrandbits(63), {})
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._settle(self._episode)

    def step(self, action: Any) -> None:
        episode = spaces.started(self._episode if self.agents else None)
        if episode.seat is None:
            self._was_dead_step(action)
        else:
            episode.play(action)
            self._settle(episode)

    def _settle(self, episode: Episode) -> None:
        self.rewards = {agent: episode.reward(seat) for agent, seat in self._seats.items()}
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, episode.seat is None)
        self.agent_selection = self.agents[episode.seat or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        return spaces.observation(spaces.started(self._episode), self._seats[agent])

    def render(self) -> str | None:
        match = spaces.started(self._episode).match
        return match.draw(self._seats[self.agent_selection]) if self.render_mode else None

    def close(self) -> None:
        self._episode = None
