"""The moves and the views' shapes of the bundled games, for any parameters.

A survey of a large tree would miss what is rare, so these follow from the rules.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from typing import Any

from agon.playing import ReadyGame
from agon.rl.shapes import Bag, Either, Fields, Number, OneOf, Row, Shape, Tally
from agon.rl.survey import Survey, in_order

Layout = tuple[list[str], dict[str, Shape]]

FLAG = OneOf([False, True])


def or_none(names: Iterable[object]) -> OneOf:
    return OneOf([None, *names])


def each(verbs: Iterable[str], targets: Iterable[object]) -> list[str]:
    names = list(targets)
    return [f"{verb} {name}" for verb in verbs for name in names]


def dice_bet(game: ReadyGame) -> Layout:
    dice, sides = game.spec["dice"], game.spec["sides"]
    return ["pass", "play"], {"rolled": Number(dice), "sum": Number(dice * sides)}


def nim(game: ReadyGame) -> Layout:
    rows = game.spec["rows"]
    return game.start(0).moves(), {"rows": Row(len(rows), Number(max(rows)))}


def nim_paper(game: ReadyGame) -> Layout:
    # One corridor of all the crosses would offer 1 + 2 + … + crosses strokes.
    crosses = math.isqrt(2 * game._facts["most_choices"])
    opening = game.start(0, chance="manual")
    longest = len(opening.chances) or max(opening.view(0)["rows"])
    moves = [f"take {take} from {row}" + (f" after {left}" if left else "")
             for row in range(1, crosses + 1)
             for end in range(1, min(longest, crosses - row + 1) + 1)
             for take in range(1, min(end, game.spec["max_take"] or end) + 1)
             for left in [end - take]]
    return moves, {"rows": Row(crosses, Either({"number": Number(longest)}))}


def bidding(game: ReadyGame, faces: list[object], more_moves: list[str]) -> Layout:
    opening = game.start(0)
    dice = opening.view(0)["dice"]
    moves = [*opening.moves(), "doubt", *more_moves]
    bid = Fields({"quantity": Number(sum(dice)), "face": OneOf(faces)})
    return moves, {"hand": Bag(faces), "dice": Row(game.seats, Number(max(dice))),
                   "bid": Either({"flag": OneOf([None]), "dict": bid}),
                   "history": Tally(game.seats, moves)}


def liars_dice(game: ReadyGame) -> Layout:
    return bidding(game, list(range(1, game.spec["sides"] + 1)), [])


def bluff(game: ReadyGame) -> Layout:
    faces: list[object] = [1, 2, 3, 4, 5, "*"]
    shown = (" ".join(map(str, hand)) for count in range(max(game.start(0).view(0)["dice"]))
             for hand in combinations_with_replacement(faces, count + 1))
    rerolls = ["keep", *each(["show"], shown)] if game.spec["reroll"] else []
    moves, fields = bidding(game, faces, rerolls)
    return moves, {"open": Row(game.seats, Bag(faces)), "bidder": or_none(range(game.seats)),
                   "round": Number(16), **fields}


def guess_who(game: ReadyGame) -> Layout:
    most = max(game.spec["pool"])
    moves = each(["ask"], range(1, most)) + ["guess"] * game.spec["final_guess"]
    return moves, {"candidates": Row(2, Number(most))}


def pig(game: ReadyGame) -> Layout:
    points = Number(game.spec["target"])
    return ["roll", "hold"], {"totals": Row(game.seats, points), "turn_total": points}


def connect_four(game: ReadyGame) -> Layout:
    row = Row(game.spec["columns"], or_none([0, 1]))
    return game.start(0).moves(), {"board": Row(game.spec["rows"], row)}


def werewolf(game: ReadyGame) -> Layout:
    seats = list(range(game.seats))
    roles = ["villager", "wolf", *game.spec["roles"]]
    powers = {"seer": each(["inspect", "claim seer and accuse", "claim seer and clear"], seats),
              "healer": each(["shield"], seats),
              "witch": ["cure", *each(["poison", "cure and poison"], seats)],
              "hunter": each(["shoot"], seats),
              "cupid": [f"bind {one} and {other}" for one, other in combinations(seats, 2)]}
    moves = ["pass", *each(["claim"], roles), *each(["attack", "accuse", "clear", "vote"], seats),
             *(move for role in powers if role in roles for move in powers[role])]
    return moves, {
        "role": OneOf(roles), "day": Number(game.seats),
        "phase": OneOf(["binding", "hunt", "potions", "shot", "talk", "vote", "over"]),
        "roles": Row(game.seats, or_none(roles)),
        **dict.fromkeys(["alive", "wolves", "harmless", "lovers"], Bag(seats)),
        "victim": or_none(seats), "shielded": or_none(seats), "has_cure": FLAG, "has_poison": FLAG,
        "history": Tally(game.seats, moves),
    }


def flip7(game: ReadyGame) -> Layout:
    seats = list(range(game.seats))
    actions = ["freeze", "flip_three", "second_chance"]
    pile = Fields(dict.fromkeys(game.start(0).view(0)["deck"], Number(12)))
    waiting = Either({"dict": Fields({"card": OneOf(actions), "seat": OneOf(seats)})})
    return ["hit", "stay", *each([f"give {card} to" for card in actions], seats)], {
        "round": Number(16), "dealer": OneOf(seats),
        "totals": Row(game.seats, Number(game.spec["target"])),
        "scores": Row(game.seats, Number(64)),
        "status": Row(game.seats, OneOf(["active", "banked", "bust"])),
        "numbers": Row(game.seats, Bag(list(range(13)))),
        "modifiers": Row(game.seats, Bag(["+2", "+4", "+6", "+8", "+10", "x2"])),
        "second_chance": Row(game.seats, FLAG), "deck": pile, "discards": pile,
        "giving": or_none(actions), "waiting": Row(3 * len(actions), waiting),
        "flips_left": Number(3),
    }


def coup(game: ReadyGame) -> Layout:
    seats = list(range(game.seats))
    cards = ["duke", "assassin", "captain", "ambassador", "contessa"]
    alone = ["income", "foreign aid", "tax", "exchange"]
    moves = [*alone, *each(["steal from", "assassinate", "coup"], seats), "pass", "challenge",
             *each(["block with", "lose"], cards),
             *each(["return"], map(" ".join, combinations_with_replacement(cards, 2))),
             *["show", "concede"] * game.spec["may_concede"]]
    phases = ["action", "challenge", "block", "challenge_block", "challenged", "lose", "return"]
    return moves, {
        "phase": OneOf([*phases, "over"]), "hand": Bag(cards),
        "coins": Row(game.seats, Number(12)),
        "influence": Row(game.seats, Number(2)), "lost": Row(game.seats, Bag(cards)),
        "unseen": Fields(dict.fromkeys(cards, Number(3))), "claims": Row(game.seats, Bag(cards)),
        "turn": Number(game.spec["max_turns"]),
        "action": or_none([*alone, "steal", "assassinate", "coup"]), "claim": or_none(cards),
        **dict.fromkeys(["actor", "target", "blocker", "claimant"], or_none(seats)),
        "history": Tally(game.seats, moves),
    }


def matrix(game: ReadyGame) -> Layout:
    opening = game.start(0)
    moves = list(dict.fromkeys(move for seat in opening.seats for move in opening.moves(seat)))
    total = Number(math.ceil(max(abs(end) for end in game.payoff_range)), exact=False)
    return moves, {"round": Number(game.spec["rounds"]), "last": Row(game.seats, or_none(moves)),
                   "totals": Row(game.seats, total)}


def formula(game: ReadyGame) -> Layout:
    def scaled(numbers: Any) -> Either:
        ends = [numbers["from"], numbers["to"]] if isinstance(numbers, dict) else numbers or [1]
        scale = math.ceil(max(abs(Fraction(end)) for end in ends))
        return Either({"flag": OneOf([None]), "number": Number(scale, exact=False)})

    return game.start(0).moves(0), {
        "round": Number(game.spec["rounds"]), "value": scaled(game.spec["values"]),
        "last": Row(game.seats, scaled(game.spec["moves"])),
        "totals": Row(game.seats, scaled(game.payoff_range))}


def poker(game: ReadyGame) -> Layout:
    survey = Survey(game, math.inf, with_history=True)
    return in_order(survey.moves), survey.fields(None)


def efg(game: ReadyGame) -> Layout:
    survey = Survey(game, math.inf, with_history=False)
    # A set's number is a name, and the set is all that the seat knows.
    sets = {view["information_set"] for view in survey.views()} - {None}
    return in_order(survey.moves), {"information_set": or_none(sorted(sets))}


def tree(game: ReadyGame) -> Layout:
    moves, fields = efg(game)
    labels = {view["knows"] for view in Survey(game, math.inf, with_history=False).views()}
    return moves, {**fields, "knows": or_none(sorted(labels - {None}))}


LAYOUTS: dict[str, Callable[[ReadyGame], Layout]] = {
    "bluff": bluff, "coup": coup, "dice_bet": dice_bet, "efg": efg, "flip7": flip7,
    "guess_who": guess_who, "kuhn_poker": poker, "leduc_poker": poker, "liars_dice": liars_dice,
    "matrix": matrix, "nim": nim, "nim_paper": nim_paper, "prisoners_dilemma": matrix,
    "formula": formula, "tree": tree, "werewolf": werewolf,
    "connect_four": connect_four, "pig": pig,
}
