"""Games, matches, tournaments and analyses, with the engine and the results of the agon command.

>>> import agon
>>> match = agon.game("nim", rows=[1, 2]).start()
>>> match.moves()
['take 1 from 1', 'take 1 from 2', 'take 2 from 2']
>>> agon.analyze("exploitability", game="kuhn_poker", strategy="random").exact["exploitability"]
Fraction(11, 24)
"""

from agon import _core, pictures, rl
from agon._core import Match
from agon.errors import Failure, InputError, ResultWarning
from agon.games import CHANCE, OVER, Game
from agon.playing import ReadyGame, Strategy, game, strategy
from agon.results import Analysis, Run, Table, Tournament, read_results
from agon.running import analyze, components, describe, load, run, simulate, tournament

__version__ = _core.version
__all__ = [
    "CHANCE", "OVER", "Analysis", "Failure", "Game", "InputError", "Match", "ReadyGame",
    "ResultWarning", "Run", "Strategy", "Table", "Tournament", "analyze", "components", "describe",
    "game", "load", "pictures", "read_results", "rl", "run", "simulate", "strategy", "tournament",
]
