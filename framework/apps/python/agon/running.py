"""Scenarios, tournaments and analyses.

Each takes `seed`, from which all luck comes, so that the same call gives the same figures, and
`jobs`, the most threads to use, which changes no result. With `out`, the report and the other files
are written to that folder, and other results that it held move to its earlier/N.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from agon import _core
from agon.errors import InputError
from agon.folders import keeping_earlier
from agon.progress import Watcher, warn
from agon.results import Analysis, Run, Table, Tournament
from agon.work import (
    Engine, GameLike, Made, PathLike, StrategyLike, checked_seed, plugin_paths, with_parameters,
)


def options_of(seed: int | None, out: PathLike | None = None) -> dict[str, object]:
    return {
        "seed": None if seed is None else checked_seed(seed),
        "out": None if out is None else os.fspath(out),
    }


def results_of(outcome: _core.Outcome) -> Run:
    results = Run(json.loads(outcome.json()), outcome)
    for league in results.tournaments.values():
        for row in league.standings:
            if row.get("problem") and not results.grades:
                warn(f"{row['entrant']} is out of {league.name}: {row['problem']}")
    for found in results.analyses.values():
        if found.values.get("reached_target") is False:
            warn(f"{found.name} gave up before it reached its target")
    for message in [*results.warnings, *(f"missed {miss}" for miss in results.missed)]:
        warn(message)
    if refusal := outcome.troubles().get("refusal"):
        error = InputError(refusal)
        error.run = results
        raise error
    return results


def as_list(strategies: StrategyLike | Iterable[StrategyLike]) -> list[object]:
    if isinstance(strategies, (str, Mapping, Made)) or not isinstance(strategies, Iterable):
        return [strategies]
    return list(strategies)


def run(
    scenario: PathLike | Mapping[str, Any], *, out: PathLike | None = None, seed: int | None = None,
    jobs: int | None = None, fresh: bool = False, sandbox: bool = True,
) -> Run:
    """Runs a YAML file, or a dict with the same keys, which may hold games and functions.

    `fresh` forgets what `out` has stored. `sandbox=False` runs entries with all of your rights.
    """
    engine = Engine(jobs, scenario)
    options = options_of(seed, out)
    options.update(fresh=fresh, sandbox=sandbox)
    if isinstance(scenario, Mapping):
        file, tree = b"", engine.link(scenario)
    elif isinstance(scenario, (str, os.PathLike)):
        file, tree = os.fsencode(scenario), None
    else:
        raise InputError(f"a scenario is a path or a dict, not {scenario!r}")
    with keeping_earlier(out), Watcher() as watcher:
        outcome = engine.door.run(file, tree, options, watcher)
    return results_of(outcome)


def tournament(
    game: GameLike, entrants: Iterable[StrategyLike], *, out: PathLike | None = None,
    seed: int = 1, jobs: int | None = None, sandbox: bool = True, **settings: Any,
) -> Tournament:
    """Plays one tournament. `settings` are a scenario's: `deals`, `format`, `keep_matches`, ...

    An entrant is a name, a dict, a function `choose(view, moves)`, a class of such, or
    `{"file": "bot.py"}`.
    """
    spec = {"game": game, "entrants": as_list(entrants), **settings}
    seed = checked_seed(seed)
    results = run({"tournaments": [spec]}, out=out, seed=seed, jobs=jobs, sandbox=sandbox)
    league = next(iter(results.tournaments.values()))
    league._asked = {**spec, "name": league.name}, sandbox
    return league


def analyze(
    analyzer: str | Mapping[str, Any], /, game: GameLike | None = None, *,
    out: PathLike | None = None, seed: int = 1, jobs: int | None = None, **parameters: Any,
) -> Analysis:
    """Runs one analysis: `agon.analyze("cfr", "kuhn_poker", target=0.001)`.

    `agon.components()["analyzers"]` lists them, and `agon.describe(name)` their parameters. One
    that reads a `tournament` takes the result of `agon.tournament`, with that one's seed.
    """
    spec = with_parameters(analyzer, parameters if game is None else {"game": game, **parameters})
    league = spec.get("tournament")
    if isinstance(league, Tournament) and league._asked:
        # An analyzer reads each deal's payoffs and may add matches, which takes the engine's own.
        asked, sandbox = league._asked
        results = run({"tournaments": [asked], "analyses": [{**spec, "tournament": league.name}]},
                      out=out, seed=league.seed, jobs=jobs, sandbox=sandbox)
        if results.tournaments[league.name].standings != league.standings:
            raise InputError(f"{league.name} does not repeat, so {league._how_to_use()}")
    else:
        engine = Engine(jobs, spec)
        options = options_of(checked_seed(seed), out)
        with keeping_earlier(out), Watcher() as watcher:
            outcome = engine.door.analyze(engine.link(spec), options, watcher)
        results = results_of(outcome)
    return next(iter(results.analyses.values()))


def simulate(
    game: GameLike, strategies: StrategyLike | Iterable[StrategyLike] = "random",
    matches: int = 10_000, *, seed: int = 1, jobs: int | None = None,
) -> Table:
    """A row for each match: `payoff_0`, `payoff_1`, ..., `moves` and the game's measures.

    There is a strategy for each seat, or one for all. The analyzer `simulate` gives the means of
    these very matches.
    """
    spec = {"type": "simulate", "game": game, "strategies": as_list(strategies), "matches": matches}
    engine = Engine(jobs, spec)
    with Watcher() as watcher:
        names, packed = engine.door.simulate(
            engine.link(spec), options_of(checked_seed(seed)), watcher
        )
    cells: Any = memoryview(packed).cast("d")
    columns = [cells[i::len(names)].tolist() for i in range(len(names))]
    columns = [list(map(int, one)) if all(map(float.is_integer, one)) else one for one in columns]
    return Table("matches", names, list(map(list, zip(*columns))))


def load(path: PathLike) -> None:
    """Adds a plugin for all that follows: a library, a folder of them, or a .py file of games."""
    if Path(path, "results.json").exists():
        raise InputError(f"{path} holds results, and no plugin; use agon.read_results")
    plugins = list(dict.fromkeys([*plugin_paths, Path(path).resolve()]))
    with Watcher() as watcher:
        Engine(plugins=plugins).door.list(watcher)
    plugin_paths[:] = plugins


def components() -> dict[str, list[dict[str, Any]]]:
    """The `games`, `strategies` and `analyzers` that are loaded, as `agon list` has them."""
    with Watcher() as watcher:
        return Engine().door.list(watcher)


def describe(name: str, /, **parameters: Any) -> list[dict[str, Any]]:
    """What `agon describe` tells of each component of this name. `parameters` are a game's."""
    engine = Engine()
    spec = engine.link({**parameters, "type": name})
    with Watcher() as watcher:
        return engine.door.describe(spec.pop("type"), spec, watcher)
