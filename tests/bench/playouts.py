"""A bot for Bluff, which times `playout()` against the same in plain Python.

It prints the microseconds of a plain playout, and how many times as fast agon's are: of one match,
and each of a freshly imagined one. It is timed by `seconds_left`, which counts the host's work too.
"""

from __future__ import annotations

import random
from bisect import bisect_right
from functools import partial
from typing import Callable

from agon_bot import View, imagine, seconds_left

STAR = 6
TRACK = sorted(
    ((quantity, face) for quantity in range(1, 21) for face in range(1, STAR + 1)),
    key=lambda bid: (2 * bid[0] - 0.5 if bid[1] == STAR else bid[0], bid[1]),
)
BIDS = [
    [place for place, (count, face) in enumerate(TRACK) if count <= min(dice, 20 - 10 * (face > 5))]
    for dice in range(31)
]
SECONDS = 0.25


def next_seat(dice: list[int], seat: int) -> int:
    while True:
        seat = (seat + 1) % len(dice)
        if dice[seat]:
            return seat


def plain_playout(dice: list[int]) -> list[int]:
    dice, seat = dice[:], 0
    while dice.count(0) < len(dice) - 1:
        rolled = random.choices(range(1, STAR + 1), k=sum(dice))
        bids = BIDS[len(rolled)]
        bid = random.choice(bids)
        while True:
            bidder, seat = seat, next_seat(dice, seat)
            move = random.choice(bids[bisect_right(bids, bid):] + [-1])
            if move < 0:
                break
            bid = move
        quantity, face = TRACK[bid]
        found = rolled.count(STAR) + (rolled.count(face) if face != STAR else 0)
        if found == quantity:
            dice = [max(0, count - (other != bidder)) for other, count in enumerate(dice)]
        else:
            loser = bidder if found < quantity else seat
            dice[loser] = max(0, dice[loser] - abs(found - quantity))
        seat = seat if found < quantity else bidder
    return [int(count > 0) for count in dice]


def microseconds(play: Callable[[], object]) -> float:
    began, done = seconds_left(), 0
    while began - seconds_left() < SECONDS:
        for _ in range(200):
            play()
        done += 200
    return 1e6 * (began - seconds_left()) / done


def choose(view: View, moves: list[str]) -> str:
    if view["round"] > 1 or view["bid"] is not None:
        return moves[0]
    plain = microseconds(partial(plain_playout, view["dice"]))
    one = microseconds(imagine(view).playout)
    fresh = microseconds(lambda: imagine(view).playout())
    raise SystemExit(f"figures = {plain:.1f} {plain / one:.1f} {plain / fresh:.1f}")
