"""Asks an author's game, checks each answer, and puts it in numbers."""

from __future__ import annotations

import copy
import inspect
import numbers
import zlib
from collections.abc import Iterable, Mapping, Set
from random import Random
from typing import Any, Callable

from agon.games import CHANCE, OVER, Game
from agon.pictures import column

from agon_members import misspelling
from agon_mistakes import Mistake, brief, misbehaved, raised
from agon_values import Unfit, name_of, plain, ratio, whole_weights

# As in the SDK's `Turn::Kind`.
IS_OVER, IS_SEAT, IS_JOINT, IS_CHANCE = range(4)
GIVEN_TO_BOTS = ("seat", "game", "options", "history", "agon")


class Numbering:
    """Numbers moves by their names alone, so that every process and thread agrees."""

    def __init__(self) -> None:
        self.by_text: dict[str, int] = {}
        self.values: dict[int, Any] = {}

    def number(self, value: Any) -> int:
        if type(value) is str and value in self.by_text:
            return self.by_text[value]
        if type(value) is int and abs(value) < 2**31:
            number = value
        else:
            name = name_of(value)
            if not name:
                raise Unfit("a name must not be empty")
            number = zlib.crc32(name.encode(errors="replace")) - 2**31
        known = self.values.setdefault(number, value)
        if known is not value and known != value:
            raise Unfit(f"agon cannot tell {brief(value)} from {brief(known)}; rename one")
        if type(value) is str:
            self.by_text[value] = number
        return number


class Rules:
    def __init__(self, game: Game, digest: Callable[[object], bytes]) -> None:
        self.game = game
        self.digest = digest
        self.moves = Numbering()
        self.outcomes = Numbering()
        try:
            lowest, highest = game.payoff_range
            self.lowest, self.highest = ratio(lowest), ratio(highest)
            self.sum = None if game.constant_sum is None else ratio(game.constant_sum)
        except (Unfit, TypeError, ValueError):
            raise self.wrong_fact("payoff_range must be two numbers, and constant_sum one or None")
        self.is_hidden = self.has("view") and game.hidden_information is not False
        self.check_facts()

    def has(self, method: str) -> bool:
        return getattr(type(self.game), method) is not getattr(Game, method)

    def wrong_fact(self, rule: str) -> Mistake:
        return Mistake(f"in {type(self.game).__name__}, {rule}")

    def check_facts(self) -> None:
        game = self.game
        if slip := misspelling(game):
            raise self.wrong_fact(slip)
        if not isinstance(game.strongest, (list, tuple)) or not all(
            isinstance(each, (str, dict)) for each in game.strongest
        ):
            raise self.wrong_fact("strongest must be a list of strategies' names or specs")
        bounds = {"seats": (1, 64), "teams": (0, 64), "most_choices": (1, 10**6),
                  "most_turns": (0, 10**18)}
        for name, (lowest, highest) in bounds.items():
            value = getattr(game, name)
            if not isinstance(value, int) or not lowest <= value <= highest:
                raise self.wrong_fact(f"{name} must be a whole number from {lowest} to {highest:,}")
        if self.lowest > self.highest:
            raise self.wrong_fact("payoff_range must give the lowest payoff first")
        if game.hidden_information and not self.is_hidden:
            raise self.wrong_fact("hidden_information needs view(self, state, seat)")
        if not isinstance(game.measures, Mapping) or bool(game.measures) != self.has("measure"):
            raise self.wrong_fact("measures = {name: meaning} and measure(self, state) go together")

    def facts(self) -> dict[str, Any]:
        game = self.game
        abilities = {"chance": self.has("chances"), "view": self.is_hidden,
                     "resample": self.is_hidden and self.has("resample"),
                     "estimate": self.has("estimate"),
                     "measure": self.has("measure"), "draw": self.has("draw"),
                     "picture": self.has("picture")}
        return {
            "seats": game.seats, "teams": game.teams, "lowest_payoff": self.lowest,
            "highest_payoff": self.highest, "constant_sum": self.sum,
            "most_choices": game.most_choices, "most_turns": game.most_turns,
            "measures": {str(name): str(meaning) for name, meaning in game.measures.items()},
            "strongest": game.strongest,
            "abilities": [name for name, has in abilities.items() if has],
            "moves_about": inspect.cleandoc(game.moves.__doc__ or ""),
        }

    def call_in_words(self, method: str, arguments: tuple[Any, ...]) -> str:
        return f"{type(self.game).__name__}.{method}({', '.join(map(brief, arguments))})"

    def wrong(self, method: str, arguments: tuple[Any, ...], how: str) -> Mistake:
        return misbehaved(self.call_in_words(method, arguments), how, getattr(self.game, method))

    def ask(self, method: str, read: Callable[[Any], Any], *arguments: Any) -> Any:
        """Reading may run the author's code too, as a generator's or a `__str__`."""
        try:
            answer = getattr(self.game, method)(*arguments)
            return read(answer)
        except Unfit as why:
            raise self.wrong(method, arguments, f"gave {brief(answer)}, but {why}") from None
        except (Exception, SystemExit) as error:
            raise raised(self.call_in_words(method, arguments), error) from None

    def read_state(self, state: Any) -> tuple[Any, bytes]:
        return self.read_passing_state(state), self.digest(state)

    def read_passing_state(self, state: Any) -> Any:
        if state is None:
            raise Unfit("it must return the state")
        try:
            hash(state)
        except TypeError as why:
            raise Unfit(
                f"a state must be immutable and hashable ({why}); use tuples for lists, frozensets "
                "for sets, and frozen dataclasses"
            ) from None
        return state

    def read_turn(self, turn: Any) -> tuple[int, list[int]]:
        if type(turn) is int and 0 <= turn < self.game.seats:
            return IS_SEAT, [turn]
        if turn is OVER or turn is CHANCE:
            return IS_OVER if turn is OVER else IS_CHANCE, []
        is_joint = isinstance(turn, Iterable)
        seats = list(turn) if is_joint else [turn]
        if not seats or len(set(map(brief, seats))) < len(seats) or not all(
            isinstance(seat, numbers.Integral) and 0 <= int(seat) < self.game.seats
            for seat in seats
        ):
            raise Unfit(
                f"a turn is a seat from 0 to {self.game.seats - 1}, a tuple of different seats, "
                "agon.CHANCE or agon.OVER"
            )
        return IS_JOINT if is_joint else IS_SEAT, sorted(map(int, seats))

    def require_room(self, choices: int) -> None:
        if choices > self.game.most_choices:
            raise Unfit(f"most_choices is {self.game.most_choices:,}; raise it in the class")

    def read_moves(self, moves: Any) -> list[int]:
        if type(moves) is not list:
            if isinstance(moves, Set):
                moves = sorted(moves, key=name_of)
            elif not isinstance(moves, Iterable):
                raise Unfit("it must return a list of moves")
        found = list(map(self.moves.number, moves))
        if not found:
            raise Unfit("turn() says that this seat moves; offer a move, if only to pass")
        if len(set(found)) < len(found):
            raise Unfit("each move may be offered only once")
        self.require_room(len(found))
        return found

    def read_chances(self, chances: Any) -> list[tuple[int, int]]:
        """Sorted, since a deal must not depend on the order in which a set was gone through."""
        if not isinstance(chances, Mapping):
            raise Unfit("it must return {outcome: weight}")
        self.require_room(len(chances))
        pairs = zip(map(self.outcomes.number, chances), whole_weights(chances.values()))
        return sorted(pair for pair in pairs if pair[1])

    def read_by_seat(self, given: Any) -> list[Any]:
        is_list = isinstance(given, Iterable) and not isinstance(given, (Mapping, Set))
        given = list(given) if is_list else []
        if len(given) != self.game.seats:
            raise Unfit(f"it must return a payoff for each of {self.game.seats} seats, in order")
        return list(given)

    def read_estimate(self, given: Any) -> list[float]:
        guesses = self.read_by_seat(given)
        rounding = (self.highest - self.lowest) * 1e-6
        if not all(isinstance(each, numbers.Real)
                   and self.lowest - rounding <= float(each) <= self.highest + rounding
                   for each in guesses):
            raise Unfit(f"payoff_range is {self.lowest} to {self.highest}")
        return list(map(float, guesses))

    def read_payoffs(self, given: Any) -> list[tuple[int, int]]:
        given = self.read_by_seat(given)
        payoffs: list[Any] = [each if type(each) is int else ratio(each) for each in given]
        miss = 0 if self.sum is None else self.sum - sum(payoffs)
        if miss:
            floats = [i for i, each in enumerate(given) if not isinstance(each, numbers.Rational)]
            if not floats or abs(miss) * 10**13 > max(1, max(payoffs), -min(payoffs)):
                raise Unfit(f"constant_sum is {self.sum}")
            rounded = max(floats, key=lambda seat: int(payoffs[seat].denominator))
            payoffs[rounded] = ratio(payoffs[rounded] + miss)
        if min(payoffs) < self.lowest or max(payoffs) > self.highest:
            raise Unfit(f"payoff_range is {self.lowest} to {self.highest}; set it in the class")
        return [(payoff.numerator, payoff.denominator) for payoff in payoffs]

    def read_view(self, view: Any) -> dict[str, Any]:
        if not isinstance(view, Mapping):
            raise Unfit("a view is a dict")
        return {name_of(name): plain(value) for name, value in view.items()}

    def read_measures(self, found: Any) -> list[float]:
        if not isinstance(found, Mapping) or found.keys() != self.game.measures.keys():
            raise Unfit(f"it must return a number for each of {brief(list(self.game.measures))}")
        return [float(ratio(found[name])) for name in self.game.measures]

    def start(self) -> Any:
        return self.ask("start", self.read_state)

    def look(self, state: Any) -> tuple[int, list[int], Any]:
        """The kind of turn, who moves, and the payoffs, the outcomes or each mover's moves."""
        kind, movers = self.ask("turn", self.read_turn, state)
        if kind == IS_OVER:
            return kind, movers, self.ask("payoffs", self.read_payoffs, state)
        if kind == IS_CHANCE:
            return kind, movers, self.ask("chances", self.read_chances, state)
        return kind, movers, [self.ask("moves", self.read_moves, state, seat) for seat in movers]

    def authors_move(self, kind: int, move: Any) -> Any:
        if kind == IS_JOINT:
            return {seat: self.moves.values[number] for seat, number in move.items()}
        return (self.outcomes if kind == IS_CHANCE else self.moves).values[move]

    def apply(self, state: Any, digest: bytes, kind: int, move: Any) -> Any:
        move = self.authors_move(kind, move)
        after = self.ask("apply", self.read_state, state, move)
        if self.digest(state) != digest:
            raise self.wrong("apply", (state, move), "changed its state; return a new one")
        return after

    def apply_in_passing(self, state: Any, kind: int, move: Any) -> Any:
        return self.ask("apply", self.read_passing_state, state, self.authors_move(kind, move))

    def view(self, state: Any, seat: int) -> Any:
        view = self.ask("view", self.read_view, state, seat)
        if view.get("seat") == seat:
            return {name: value for name, value in view.items() if name != "seat"}
        return view

    def views(self, state: Any) -> list[tuple[Any, bytes]]:
        views = (self.view(state, seat) for seat in range(self.game.seats))
        return [(view, self.digest(view)) for view in views]

    def for_bots(self, view: dict[str, Any]) -> dict[str, Any]:
        for name in view.keys() & GIVEN_TO_BOTS:
            how = f"gives a field {name!r}, but bots get another of that name; rename it"
            raise misbehaved(f"{type(self.game).__name__}.view", how, self.game.view)
        return view

    def draw(self, view: dict[str, Any]) -> Any:
        return self.ask("draw", str, copy.deepcopy(view))

    def read_picture(self, given: Any) -> dict[str, Any]:
        def numbered(item: dict[str, Any]) -> dict[str, Any]:
            move = {"move": self.moves.number(item["move"])} if "move" in item else {}
            return {**item, **move, "items": list(map(numbered, item.get("items", ())))}

        if isinstance(given, str) or not isinstance(given, Iterable):
            raise Unfit("it must return items from agon.pictures")
        return numbered(column(given))

    def picture(self, view: dict[str, Any], seat: int) -> Any:
        return self.ask("picture", self.read_picture, copy.deepcopy(view), seat)

    def resample(self, view: dict[str, Any], seat: int, seed: int) -> Any:
        return self.ask("resample", self.read_state, copy.deepcopy(view), seat, Random(seed))

    def estimate(self, state: Any) -> Any:
        return self.ask("estimate", self.read_estimate, state)

    def measure(self, state: Any) -> Any:
        return self.ask("measure", self.read_measures, state)

    def name(self, number: int, is_outcome: bool) -> str:
        known = (self.outcomes if is_outcome else self.moves).values
        return name_of(known.get(number, number))

    def outcome(self, number: int) -> Any:
        return plain(self.outcomes.values[number])
