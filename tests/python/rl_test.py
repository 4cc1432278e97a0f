"""agon.rl. The environments' tests are skipped without Gymnasium or PettingZoo."""

import importlib.util
import os
import pathlib
import random
import subprocess
import sys
import tempfile
import unittest

import agon
from agon.rl import Misfit, shapes
from agon.rl.episodes import Episode
from agon.rl.layouts import LAYOUTS

ROOT = pathlib.Path(__file__).resolve().parents[2]
ROLES = ["seer", "healer", "witch", "hunter", "cupid"]
NEEDED = {
    "efg": {"file": str(ROOT / "scenarios" / "games" / "entry.efg")},
    "formula": {"moves": {"from": 0, "to": 2, "step": 0.5}, "values": [1, 2], "rounds": 2,
                "score": "own", "payoff": "wins * (value - own)"},
    "tree": {"root": {"seat": 0, "moves": {
        "out": [0, 2], "in": {"seat": 1, "moves": {"fight": [-1, -1], "yield": [1, 1]}}}}},
    "matrix": {"payoffs": [[[3, "1/3"], [0, 0], [1, -1]], [[0, 0], [2, 3], [0.5, 0]]],
               "moves": [["up", "down"], ["left", "down", "right"]], "rounds": 3, "noise": 0.2},
}
VARIANTS = [
    ("bluff", {"dice": [3, 1, 2], "reroll": True}), ("bluff", {"players": 6, "dice": 10}),
    ("coup", {"players": 6, "may_concede": True}), ("coup", {"players": 2, "max_turns": 3}),
    ("dice_bet", {"dice": 100, "sides": 1000}),
    ("flip7", {"players": 18, "rounds": 2}), ("flip7", {"players": 1, "deck": "numbers"}),
    ("guess_who", {"pool": [3, 40], "final_guess": True}),
    ("liars_dice", {"dice": [2, 3], "sides": 16, "wild": False}),
    ("nim", {"rows": [0, 40, 2], "max_take": 3, "misere": True}),
    ("nim_paper", {"board": "xxxxxxxxx|x|xx"}), ("nim_paper", {"crosses": 1}),
    ("nim_paper", {"crosses": 75, "max_take": 2}),
    ("werewolf", {"players": 9, "roles": ROLES}), ("werewolf", {"players": 3, "wolves": 2}),
]


class Cards(agon.Game):
    """Each gets a card and says a word. The view forgets the first word."""

    def start(self):
        return ()

    def turn(self, state):
        return (agon.CHANCE, agon.CHANCE, 0, 1, (0, 1), agon.OVER)[len(state)]

    def chances(self, state):
        return {card: 1 for card in (1, 2, 3) if card not in state}

    def moves(self, state, seat):
        return ["high", "low"]

    def apply(self, state, move):
        return (*state, move[0] if isinstance(move, dict) else move)

    def view(self, state, seat):
        return {"card": state[seat:seat + 1], "word": state[-1] if len(state) > 2 else None}

    def payoffs(self, state):
        return (1, 0) if state[0] > state[1] else (0, 1)


class Marks(agon.Game):
    """Cells are marked in turn, on a board of letters and on a bitboard."""

    def start(self):
        return "." * 12, 0

    def turn(self, state):
        return state[0].count(".") % 2 if "." in state[0] else agon.OVER

    def moves(self, state, seat):
        return [cell for cell, mark in enumerate(state[0]) if mark == "."]

    def apply(self, state, cell):
        board = state[0][:cell] + "xo"[self.turn(state)] + state[0][cell + 1:]
        return board, state[1] | 1 << 4 * cell

    def payoffs(self, state):
        return (1, 0) if state[0][0] == "x" else (0, 1)


def games():
    bundled = [one["name"] for one in agon.components()["games"]]
    return [*(agon.game(name, **NEEDED.get(name, {})) for name in bundled),
            *(agon.game(name, **parameters) for name, parameters in VARIANTS), agon.game(Cards)]


def states(game, turns):
    """Whole random matches, of at least so many turns in all."""
    luck = random.Random(1)
    while turns > 0:
        match = game.start(luck.getrandbits(60))
        while not match.over:
            yield match
            match.play(luck.choice(match.moves()))
            turns -= 1
        yield match
        turns -= 1


def legal(mask):
    return [action for action, flag in enumerate(mask) if flag]


def needs(package):
    return unittest.skipUnless(importlib.util.find_spec(package), f"{package} is not installed")


class Encodings(unittest.TestCase):
    def test_each_bundled_game_has_a_layout(self):
        self.assertEqual(set(LAYOUTS), {one["name"] for one in agon.components()["games"]})

    def test_every_view_and_move_fits_and_different_views_look_different(self):
        for game in [*games(), agon.game(Marks)]:
            with self.subTest(game):
                encoding, seen = agon.rl.encoding(game, history=0, turns=2000), {}
                self.assertEqual(len(encoding.labels), encoding.size)
                for match in states(game, 300):
                    for seat in {match.seat or 0, game.seats - 1}:
                        view = match.view(seat, history=False)
                        numbers = encoding.observe(view)
                        self.assertEqual(len(numbers), encoding.size)
                        self.assertEqual(seen.setdefault(numbers.tobytes(), view), view)
                    masked = [encoding.moves[one] for one in legal(encoding.mask(match.moves()))]
                    self.assertCountEqual(masked, match.moves())

    def test_a_small_game_has_one_observation_for_each_information_set(self):
        for game, count in (("kuhn_poker", 12), ("leduc_poker", 288), (Cards, 3 + 6 + 12 + 12),
                            (agon.game("liars_dice", sides=3), 3 * 2**6)):
            encoding, seen = agon.rl.encoding(game), set()
            ahead = [agon.game(game).start(chance="manual")]
            while ahead:
                match = ahead.pop()
                seen.update(encoding.observe(match.view(seat)).tobytes() for seat in match.seats)
                for move in match.moves():
                    ahead.append(match.copy())
                    ahead[-1].play(move)
            self.assertEqual(len(seen), count, game)

    def test_labels_tell_where_each_number_is(self):
        game = agon.game("liars_dice", dice=[2, 1], sides=2)
        match = game.start(chance="manual")
        while match.chances:
            match.play(match.moves()[0])
        match.play("bid 1x2")
        match.play("bid 2x1")
        encoding, view = agon.rl.encoding(game), {**match.view(0), "hand": [2, 2]}
        shown = {label: x for label, x in zip(encoding.labels, encoding.observe(view)) if x}
        self.assertEqual(shown, {
            "hand=2": 2, "dice[0]": 1, "dice[1]": 0.5, "bid is a dict": 1, "bid.quantity": 0.5,
            "bid.face=1": 1, "seat=0": 1,
            "history: seat 0 bid 1x2, times": 1, "history: seat 0 bid 1x2, lately": 0.5,
            "history: seat 1 bid 2x1, times": 1, "history: seat 1 bid 2x1, lately": 1})

    def test_the_others_card_changes_nothing(self):
        game = agon.game(Cards)
        encoding, seen = agon.rl.encoding(game), []
        for cards in ("12", "13", "23"):
            match = game.start(chance="manual")
            for move in (*cards, "low", "high"):
                match.play(move)
            seen.append(encoding.observe(match.view(0)))
        self.assertEqual(seen[0], seen[1])
        self.assertNotEqual(seen[1], seen[2])

    def test_what_has_no_place_is_refused(self):
        encoding, view = agon.rl.encoding("nim"), agon.game("nim").start().view(0)
        for change in ({"rows": [1] * 6}, {"rows": [1]}, {"rows": [2**25] * 5}, {"rows": None},
                       {"seat": 2}, {"colour": "red"}):
            with self.subTest(change), self.assertRaisesRegex(Misfit, next(iter(change))):
                encoding.observe({**view, **change})
        with self.assertRaisesRegex(Misfit, "take 9 from 1"):
            encoding.mask(["take 9 from 1"])

    def test_an_author_may_give_moves_shapes_and_a_limit_to_history(self):
        encoding = agon.rl.encoding(Cards, moves=["rare"], history=1,
                                    fields={"card": shapes.Bag([1, 2, 3])})
        self.assertEqual(encoding.moves, ["rare", "high", "low"])
        self.assertIn("card=3", encoding.labels)
        self.assertFalse([label for label in encoding.labels if label.startswith("history[1]")])
        for match in states(agon.game(Cards), 10):
            self.assertEqual(len(encoding.observe(match.view(0))), encoding.size)

    def test_another_process_has_the_same_encoding(self):
        code = ("from rl_test import *\n"
                "print([agon.rl.encoding(one, turns=500) for one in (Cards, Marks, 'coup')])")
        printed = {subprocess.check_output([sys.executable, "-Bc", code], cwd=ROOT / "tests/python",
                                           env={**os.environ, "PYTHONHASHSEED": seed,
                                                "PYTHONPATH": os.pathsep.join(sys.path)})
                   for seed in "12"}
        self.assertEqual(len(printed), 1)

    def test_an_entry_sees_what_the_learner_saw(self):
        game = agon.game("bluff", players=2, dice=2)
        encoding = agon.rl.encoding(game)
        source = ("import zlib\ndef choose(view, moves):\n"
                  "    seen = encoding.observe(view).tobytes()\n"
                  "    return moves[zlib.crc32(seen) % len(moves)]\n")
        names = {"encoding": encoding}
        exec(source, names)
        with tempfile.TemporaryDirectory() as desk:
            for _ in "12":
                encoding.save(pathlib.Path(desk, "seeing.py"))
            pathlib.Path(desk, "bot.py").write_text("from seeing import encoding\n" + source)
            self.assertRaises(FileExistsError, encoding.save, pathlib.Path(desk, "bot.py"))
            entry, function = (
                agon.tournament(game, [{**bot, "name": "bot"}, "random", "threshold"], deals=50,
                                seed=1).standings
                for bot in ({"file": desk}, {"type": names["choose"]}))
        self.assertEqual([(row["entrant"], row["wins"], row["faults"]) for row in entry],
                         [(row["entrant"], row["wins"], 0) for row in function])


class Episodes(unittest.TestCase):
    def test_rewards_add_up_to_the_payoff(self):
        luck = random.Random(2)
        for game in games():
            encoding, other = agon.rl.encoding(game), agon.strategy("random", game)
            for seat in (0, game.seats - 1):
                with self.subTest(game=game, seat=seat):
                    others = {one: other for one in range(game.seats) if one != seat}
                    episode, total = Episode(game, encoding, seat, others), 0
                    self.assertEqual(episode.seat, seat)
                    while episode.seat is not None:
                        self.assertEqual(len(episode.observe(seat)), encoding.size)
                        episode.play(luck.choice(legal(episode.mask(seat))))
                        total += episode.reward(seat)
                    self.assertEqual(total, float(episode.match.payoffs[seat]))
                    self.assertFalse(any(episode.mask(seat)))

    def test_a_move_in_a_joint_turn_is_unseen_until_all_have_moved(self):
        for game in (agon.game("prisoners_dilemma"), agon.game(Cards)):
            seen = []
            for action in (0, 1):
                episode = Episode(game, agon.rl.encoding(game), 1, {})
                while len(episode.match.seats) < 2:
                    episode.play(0)
                episode.play(action)
                seen.append((episode.seat, episode.observe(1), episode.mask(1)))
            self.assertEqual(seen[0], seen[1])

    def test_a_seat_that_never_moves_still_gets_its_payoff(self):
        game = agon.game("nim", rows=[1], misere=True)
        episode = Episode(game, agon.rl.encoding(game), 1, {0: agon.strategy("random", game)})
        self.assertEqual((episode.seat, legal(episode.mask(1)), episode.reward(1)), (1, [0], 0))
        episode.play(0)
        self.assertEqual((episode.seat, episode.reward(1)), (None, 1))


@needs("gymnasium")
class Gymnasium(unittest.TestCase):
    def test_its_checker_passes_every_game(self):
        from gymnasium.utils.env_checker import check_env
        for game in games():
            with self.subTest(game):
                check_env(agon.rl.gym(game, render_mode="ansi"), skip_render_check=True)

    def test_a_seed_fixes_seats_luck_and_opponents_of_all_later_episodes(self):
        def played(seed):
            env, trace = agon.rl.gym("bluff", against=["random", "weigh"]), []
            for episode in range(6):
                (seen, info), over = env.reset(seed=None if episode else seed), False
                while not over:
                    seen, reward, over, _, info = env.step(legal(env.action_masks())[-1])
                    trace.append((info["seat"], seen["observation"].tobytes(), reward))
            return trace
        self.assertEqual(played(1), played(1))
        self.assertNotEqual(played(1), played(2))
        self.assertGreater(len({seat for seat, _, _ in played(1)}), 1)

    def test_an_illegal_action_forfeits(self):
        env = agon.rl.gym("kuhn_poker", seat=0)
        env.reset(seed=1)
        _, reward, over, _, info = env.step(env.encoding.moves.index("fold"))
        self.assertEqual((reward, over, info["illegal_move"]), (-2, True, True))
        with self.assertRaisesRegex(agon.InputError, "reset"):
            env.step(0)


@needs("pettingzoo")
class PettingZoo(unittest.TestCase):
    def test_its_api_and_seed_tests_pass_every_game(self):
        from pettingzoo.test import api_test, seed_test
        for game in games():
            with self.subTest(game):
                api_test(agon.rl.env(game), num_cycles=50)
                seed_test(lambda: agon.rl.env(game), num_cycles=10)

    def test_each_agent_collects_its_payoff(self):
        env = agon.rl.env(agon.game("prisoners_dilemma", rounds=3))
        env.reset(seed=1)
        totals = dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            _, reward, over, _, _ = env.last()
            totals[agent] += reward
            move = "defect" if agent == "seat_0" else "cooperate"
            env.step(None if over else env.encoding.moves.index(move))
        self.assertEqual(totals, {"seat_0": 15, "seat_1": 0})


if __name__ == "__main__":
    unittest.main()
