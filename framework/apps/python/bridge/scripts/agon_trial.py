"""A few matches before a game is used, for what its class does not say."""

from __future__ import annotations

import copy
import itertools
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any, Callable, NamedTuple

from agon_members import own_members
from agon_mistakes import Mistake, brief
from agon_rules import IS_CHANCE, IS_JOINT, IS_OVER, Numbering, Rules
from agon_values import LARGEST

MATCHES = 20
MOST_TURNS = 1000
MOST_PICTURES = 40
MOST_ASKED_LATER = 200
# In search of the payoffs' range, and of a secret.
MOST_STEPS = 5000
SHOWS = ("picture", "draw")


class Fickle(Exception):
    """Holds the mistake of a method that answered one question in two ways."""


class DoubtingRules(Rules):
    """Asks everything twice. Later each answer is remembered, which would freeze any luck in it."""

    def __init__(self, rules: Rules) -> None:
        vars(self).update(vars(rules))
        self.answers: list[tuple[Any, ...]] = []

    def ask(self, method: str, read: Callable[[Any], Any], *arguments: Any) -> Any:
        first = self.ask_once(method, read, arguments)
        self.answers.append((first, method, read, arguments))
        self.ask_again(*self.answers[-1])
        return first

    def ask_once(self, method: str, read: Any, arguments: tuple[Any, ...]) -> Any:
        given = copy.deepcopy(arguments) if method in SHOWS else arguments
        return super().ask(method, read, *given)

    def ask_again(self, first: Any, method: str, read: Any, arguments: tuple[Any, ...]) -> None:
        second = self.ask_once(method, read, arguments)
        if self.digest(first) == self.digest(second):
            return
        shown = f", {brief(first[0])} and {brief(second[0])}" if read == self.read_state else ""
        raise Fickle(self.wrong(
            method, arguments,
            f"gave two answers{shown}; take all luck from chance turns, and keep all that changes "
            "in the state, never on self",
        ))

    def ask_later(self, rng: Random) -> None:
        """Out of order, which shows what one method has left on `self` for another."""
        shown = [one for one in self.answers if one[1] in SHOWS]
        questions = shown + rng.sample(self.answers, min(len(self.answers), MOST_ASKED_LATER))
        rng.shuffle(questions)
        for question in questions:
            self.ask_again(*question)


class Position(NamedTuple):
    state: Any
    digest: bytes
    kind: int
    movers: list[int]
    choices: Any

    def options(self) -> list[list[int]]:
        """For each mover, or for chance."""
        if self.kind == IS_CHANCE:
            return [[outcome for outcome, _ in self.choices]]
        return list(self.choices)

    def after(self, rules: Rules, picks: Any) -> tuple[Any, bytes]:
        move = dict(zip(self.movers, picks)) if self.kind == IS_JOINT else picks[0]
        found: tuple[Any, bytes] = rules.apply(self.state, self.digest, self.kind, move)
        return found


def position_of(rules: Rules, found: tuple[Any, bytes]) -> Position:
    kind, movers, choices = rules.look(found[0])
    return Position(found[0], found[1], kind, movers, choices)


def find_payoff_range(rules: Rules) -> None:
    """Where the whole game is small enough, and its payoffs leave 0 to 1."""
    free = copy.copy(rules)
    free.lowest, free.highest = Fraction(-LARGEST), Fraction(LARGEST)
    ahead = [free.start()]
    met, payoffs, steps = {ahead[0][1]}, set(), 0
    while ahead:
        here = position_of(free, ahead.pop())
        if here.kind == IS_OVER:
            payoffs.update(here.choices)
            continue
        for picks in itertools.product(*here.options()):
            if (steps := steps + 1) > MOST_STEPS:
                return
            found = here.after(free, picks)
            if found[1] not in met:
                met.add(found[1])
                ahead.append(found)
    values = [Fraction(*payoff) for payoff in payoffs]
    if not all(0 <= value <= 1 for value in values):
        values += [Fraction(0)] * (len(values) == 1)
        rules.lowest, rules.highest = min(values), max(values)


def play(rules: DoubtingRules, rng: Random, course: list[tuple[Position, list[int]]]) -> None:
    for _ in range(MATCHES):
        found = rules.start()
        while len(course) < MOST_TURNS:
            here = position_of(rules, found)
            picks = [] if here.kind == IS_OVER else [rng.choice(each) for each in here.options()]
            course.append((here, picks))
            views = rules.views(here.state) if rules.is_hidden else []
            if views and len(course) <= MOST_PICTURES:
                seat = rng.randrange(len(views))
                with suppress(Mistake):
                    for show, arguments in (("picture", [seat]), ("draw", [])):
                        if rules.has(show):
                            getattr(rules, show)(views[seat][0], *arguments)
            if not picks:
                break
            found = here.after(rules, picks)


def hides_nothing(rules: Rules, course: list[tuple[Position, list[int]]]) -> bool:
    """Whether at each turn all the other seats could tell, by their views, what was chosen."""
    steps, has_seen_a_match = 0, False
    for here, picks in {(one.digest, *picks): (one, picks) for one, picks in course}.values():
        has_seen_a_match |= here.kind == IS_OVER
        for i in range(len(picks)):
            others = set(range(rules.game.seats)) - set(here.movers[i:i + 1])
            led_to: dict[tuple[int, bytes], bytes] = {}
            for pick in here.options()[i]:
                if (steps := steps + 1) > MOST_STEPS:
                    return has_seen_a_match
                state, digest = here.after(rules, [*picks[:i], pick, *picks[i + 1:]])
                if rules.ask("turn", rules.read_turn, state)[0] == IS_OVER:
                    continue
                for seat, (_, sight) in enumerate(rules.views(state)):
                    if seat in others and led_to.setdefault((seat, sight), digest) != digest:
                        return False
    return has_seen_a_match


def facts_by_trial(rules: Rules) -> dict[str, Any]:
    """Other mistakes are left for the match that meets them, which can show how it got there.

    The abilities `view_defines_secrets` and `view_hides_nothing` are for `agon check`.
    """
    # What these matches happen to meet must not shape the game's numbering of its moves.
    tried = copy.copy(rules)
    tried.moves, tried.outcomes = Numbering(), Numbering()
    if "payoff_range" not in own_members(rules.game):
        with suppress(Mistake):
            find_payoff_range(tried)
        rules.lowest, rules.highest = tried.lowest, tried.highest
    facts = rules.facts()
    doubting = DoubtingRules(tried)
    rng = Random(0)
    course: list[tuple[Position, list[int]]] = []
    try:
        play(doubting, rng, course)
        doubting.ask_later(rng)
        if rules.is_hidden and rules.game.seats > 1 and hides_nothing(tried, course):
            facts["abilities"].append("view_hides_nothing")
    except Mistake:
        pass
    except Fickle as fickle:
        raise fickle.args[0] from None
    if any(here.kind == IS_JOINT for here, _ in course):
        facts["abilities"].append("apply_joint")
    if rules.is_hidden:
        facts["abilities"].append("view_defines_secrets")
    return facts
