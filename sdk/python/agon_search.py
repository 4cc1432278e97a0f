"""`imagine` and `seconds_left`, which bots import from agon_bot.

agon has the rules. A match here is only the number of a world and the moves made in it, so a copy
costs nothing, and agon is asked as late as can be.
"""

from __future__ import annotations

from _random import Random
from fractions import Fraction
from itertools import count
from time import process_time

import agon_bot
from agon_bot import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Mapping, Tuple

    from agon_bot import Question, View

    Payoffs = Tuple[Fraction, ...]

# Numbers that lie so far apart start runs of worlds or of luck that never meet.
APART = 1 << 32
NONE_CHOSEN: dict[int, int] = {}

lock = __import__("_thread").RLock()
fractions: dict[str, Fraction] = {}
has_joint_turns: bool | None = None


def format_fraction(number: Fraction, spec: str) -> str:
    return format(float(number) if spec.endswith(tuple("eEfFgG%")) else str(number), spec)


# Before Python 3.12, printing a payoff as f"{payoff:.2f}" would cost the match.
if "__format__" not in vars(Fraction):
    setattr(Fraction, "__format__", format_fraction)


def exactly(texts: list[str]) -> Payoffs:
    if len(fractions) > 10_000:
        fractions.clear()
    for text in texts:
        if text not in fractions:
            fractions[text] = Fraction(text)
    return tuple(map(fractions.__getitem__, texts))


class Turn:
    """What the matches of one turn share."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.deadline: float | None = None
        self.numbers = count(1)
        self.luck: Random | None = None
        self.after_joint: dict[tuple[int, tuple[int, ...]], Playouts] = {}
        self.first_tries: dict[tuple[int, ...], Playouts] = {}

    def ask(self, what: str, request: dict[str, Any]) -> dict[str, Any]:
        with lock:
            answer = host.ask(what, request)
            self.deadline = process_time() + answer["seconds_left"]
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def imagine(self, world: int, play: tuple[int, ...], **wanted: object) -> dict[str, Any]:
        global has_joint_turns
        self.require_current()
        plain = {"view": None, "playouts": 0, "luck": 0, "vary": False}
        answer = self.ask("imagine", {"world": world, "play": list(play), **plain, **wanted})
        has_joint_turns = "joint_turns" in answer
        return answer

    def require_current(self) -> None:
        if self.question is not host.question:
            raise ValueError("this match was imagined at an earlier turn; call imagine(view) again")


class Playouts:
    """A run of playouts without end, of one world or, if they vary, of one after another."""

    __slots__ = ("turn", "world", "play", "vary", "luck", "fetched", "stock")

    def __init__(self, turn: Turn, world: int, play: tuple[int, ...], vary: bool) -> None:
        self.turn, self.world, self.play, self.vary = turn, world, play, vary
        self.luck = 0 if vary else next(turn.numbers) * APART
        self.fetched = 0
        self.stock: list[Payoffs] = []  # The next is last.

    def take(self) -> Payoffs:
        """They come in batches that double, so that at most half are wasted."""
        if not self.stock:
            done = self.fetched
            world, luck = (self.world + done, 0) if self.vary else (self.world, self.luck + done)
            answer = self.turn.imagine(
                world, self.play, playouts=done + 1, luck=luck, vary=self.vary
            )
            outcomes = list(map(exactly, answer["exact"]))
            self.fetched += len(answer["playouts"])
            self.stock += map(outcomes.__getitem__, reversed(answer["playouts"]))
        return self.stock.pop()

    def last_world(self) -> int:
        return self.world + self.fetched - len(self.stock) - 1


latest: Turn | None = None


def this_turn() -> Turn:
    global latest
    if latest is None or latest.question is not host.question:
        latest = Turn(host.question)
    return latest


class Match:
    """An imagined match, in which chance moves by itself. It lasts until `choose` returns."""

    __slots__ = ("_turn", "_world", "_play", "_chosen", "_state", "_playouts")

    def __init__(self, turn: Turn, world: list[int], play: tuple[int, ...] = ()) -> None:
        self._turn = turn
        self._world = world  # Shared with copies, and empty until one of them is looked at.
        self._play = play
        self._chosen = NONE_CHOSEN  # In a joint turn that is under way. It is never changed.
        self._state: dict[str, Any] | None = None
        self._playouts: Playouts | None = None

    def _number(self) -> int:
        if not self._world:
            self._world.append(next(self._turn.numbers))
        return self._world[0]

    def _now(self) -> dict[str, Any]:
        if self._state is None:
            if self._play or has_joint_turns is not False:
                # Whether the game has joint turns is found out in a world that no match has.
                if has_joint_turns is None:
                    self._turn.imagine(0, ())
                    return self._now()
                self._state = self._turn.imagine(self._number(), self._play)
            else:
                _, moves, seat, _ = self._turn.question
                self._state = {"seats": [seat], "moves": [moves]}
        return self._state

    @property
    def over(self) -> bool:
        return not self._now()["seats"]

    @property
    def seats(self) -> tuple[int, ...]:
        """Those yet to move in this turn: several if it is joint."""
        seats: list[int] = self._now()["seats"]
        if self._chosen:
            seats = [seat for seat in seats if seat not in self._chosen]
        return tuple(seats)

    @property
    def seat(self) -> int | None:
        """The first of `seats`, or None at the end."""
        return next(iter(self.seats), None)

    @property
    def chances(self) -> dict[str, Fraction]:
        """Empty, since the match never waits for chance."""
        return {}

    @property
    def payoffs(self) -> Payoffs:
        """By seat, once it is over."""
        if not self.over:
            raise ValueError("the match is not over, and has no payoffs yet")
        return exactly(self._now()["exact"])

    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves, or none if the seat is not to move."""
        now, seats = self._now(), self.seats
        seat = seats[0] if seat is None and seats else seat
        return list(now["moves"][now["seats"].index(seat)]) if seat in seats else []

    def play(self, move: str | Mapping[int, str]) -> None:
        """Makes `seat`'s move, or {seat: move}. Raises ValueError if one is not legal."""
        now, seats = self._now(), self.seats
        if not seats:
            raise ValueError("the match is over")
        chosen = dict(self._chosen)
        for seat, name in move.items() if hasattr(move, "items") else [(seats[0], move)]:
            if seat not in seats:
                raise ValueError(f"seat {seat!r} is not to move")
            try:
                chosen[seat] = now["moves"][now["seats"].index(seat)].index(name)
            except ValueError:
                raise ValueError(f"{name!r} is not legal in the imagined match") from None
        self._chosen, self._playouts = chosen, None
        if len(chosen) == len(now["seats"]):
            self._play += tuple(map(chosen.__getitem__, now["seats"]))
            self._chosen, self._state = NONE_CHOSEN, None

    def view(self, seat: int | None = None) -> View:
        """As a bot gets it. With secrets about, another seat's history starts at this turn."""
        seat = self.seat if seat is None else seat
        if not isinstance(seat, int):
            raise ValueError(f"there is no seat {seat!r}")
        answer = self._turn.imagine(self._number(), self._play, view=seat)
        real, _, own_seat, history = self._turn.question
        return {
            **answer["view"],
            "seat": seat,
            "game": real["game"],
            "options": real["options"] if seat == own_seat else {},
            "history": (history if answer["continues"] else []) + answer["events"],
        }

    def copy(self) -> Match:
        """An independent match, with the same secrets and luck."""
        twin = Match(self._turn, self._world, self._play)
        twin._state, twin._chosen = self._state, self._chosen
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def playout(self) -> Payoffs:
        """Finishes a copy at random, with new luck at each call, and gives the payoffs by seat."""
        turn, playouts = self._turn, self._playouts
        if turn.question is not host.question:
            turn.require_current()
        if playouts is not None:
            try:
                return playouts.stock.pop()
            except IndexError:
                pass
        with lock:
            if self._chosen:
                return self._playout_of_joint_turn()
            if self._world:
                self._playouts = playouts or Playouts(turn, self._world[0], self._play, False)
                return self._playouts.take()
            # Nobody has looked at its world, so it may take one that came with a playout.
            tries = turn.first_tries.get(self._play)
            if tries is None:
                tries = Playouts(turn, next(turn.numbers) * APART, self._play, True)
                turn.first_tries[self._play] = tries
            payoffs = tries.take()
            self._world.append(tries.last_world())
            return payoffs

    def _playout_of_joint_turn(self) -> Payoffs:
        """agon knows only whole turns, so the seats that have yet to move draw their moves here."""
        turn, now = self._turn, self._now()
        turn.luck = turn.luck or Random(agon_bot.latest_seed + (1 << 61))
        play = self._play + tuple(
            self._chosen[seat] if seat in self._chosen else int(turn.luck.random() * len(moves))
            for seat, moves in zip(now["seats"], now["moves"])
        )
        key = self._number(), play
        if key not in turn.after_joint:
            turn.after_joint[key] = Playouts(turn, *key, False)
        return turn.after_joint[key].take()


def imagine(view: View) -> Match:
    """The match at this turn, with the secrets drawn anew to fit what your seat knows."""
    turn = this_turn()
    real, moves, _, _ = turn.question
    if not moves:
        raise ValueError("imagine works only while agon waits for a bot's choose")
    if view is not real and view != real:
        raise ValueError("imagine takes the view that choose was given; to go on, copy a match")
    return Match(turn, [])


def seconds_left() -> float:
    """The processor time left for this move. It shrinks as the match's time is used up."""
    turn = this_turn()
    if turn.deadline is None:
        turn.ask("time", {})
    return max(0.0, (turn.deadline or 0.0) - process_time())
