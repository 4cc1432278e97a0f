from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, List

from agon.playing import ReadyGame
from agon.progress import Watcher
from agon.showing import Picture, Replay, Viewer

version: str

class Match:
    """One playing of a game, from `game.start()`."""
    @property
    def game(self) -> ReadyGame: ...
    @property
    def seed(self) -> int:
        """What its luck comes from."""
    @property
    def over(self) -> bool: ...
    @property
    def seat(self) -> int | Any:
        """The first of `seats`. None at a chance turn and at the end."""
    @property
    def seats(self) -> tuple[int, ...]:
        """Those yet to move in this turn."""
    @property
    def chances(self) -> dict[str, Fraction]:
        """{outcome: probability} at a manual chance turn, else empty."""
    @property
    def payoffs(self) -> tuple[Fraction, ...]:
        """By seat, once it is over."""
    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves, or chance's outcomes."""
    def play(self, move: object) -> None:
        """Makes `seat`'s move, chance's outcome, or {seat: move} in a joint turn."""
    def view(self, seat: int | None = None, history: bool = True) -> dict[str, Any]:
        """All that a seat knows, as a bot gets it."""
    def draw(self, seat: int | None = None) -> str:
        """A seat's view as a picture in text."""
    def copy(self, seed: int | None = None) -> Match:
        """An independent match with the same past, and luck of its own to come."""
    def playout(self) -> tuple[Fraction, ...]:
        """Finishes a copy at random, and gives the payoffs by seat."""
    def picture(
        self, seat: Viewer = None, names: Sequence[str] = (), width: float = 360
    ) -> Picture:
        """What a seat sees, as SVG. By default the seat to move; "all" shows every secret."""
    def replay(self, seat: Viewer = None, names: Sequence[str] = ()) -> Replay:
        """The match so far, to step through in a notebook or a browser."""
    def _picture(self, seat: object, names: List[str], width: float, /) -> tuple[str, str]: ...
    def _page(self, seat: object, names: List[str], /) -> str: ...
    def _choice_of(self, strategy: Strategy, seat: int | None, /) -> str: ...

class Strategy:
    def spec(self) -> dict[str, Any]: ...

class Game:
    def spec(self) -> dict[str, Any]: ...
    def start(self, owner: ReadyGame, seed: int, is_manual: bool, /) -> Match: ...

class Outcome:
    def json(self) -> str: ...
    def troubles(self) -> dict[str, Any]: ...
    def verdicts(self) -> dict[str, str]: ...
    def shown(self, kind: str, name: str, as_html: bool, /) -> str: ...

class Door:
    def __init__(self, prefix: bytes, file: bytes, jobs: int, plugins: List[bytes], /) -> None: ...
    def admit(self, source: object, name: str, /) -> str: ...
    def list(self, watcher: Watcher, /) -> dict[str, List[dict[str, Any]]]: ...
    def describe(
        self, name: str, parameters: object, watcher: Watcher, /
    ) -> List[dict[str, Any]]: ...
    def game(self, spec: object, watcher: Watcher, /) -> Game: ...
    def facts(self, game: Game, /) -> dict[str, Any]: ...
    def strategy(self, spec: object, game: Game, watcher: Watcher, /) -> Strategy: ...
    def run(
        self, file: bytes, tree: object, options: Mapping[str, object], watcher: Watcher, /
    ) -> Outcome: ...
    def analyze(
        self, spec: object, options: Mapping[str, object], watcher: Watcher, /
    ) -> Outcome: ...
    def simulate(
        self, spec: object, options: Mapping[str, object], watcher: Watcher, /
    ) -> tuple[List[str], bytes]: ...

def table_html(name: str, columns: list[str], rows: Sequence[Sequence[object]], /) -> str: ...
