"""The luck and notes of strategies, and the bridge beside Python's own threads and processes."""

import multiprocessing
import random
import secrets
import threading
import unittest

import agon

from games.leduc import Leduc

OWN_LUCK = random.Random()


def lucky(view, moves):
    return random.choice(moves)


def played(jobs):
    return agon.simulate(agon.game(Leduc), [lucky, lucky], matches=300, seed=5, jobs=jobs).rows


class Luck(unittest.TestCase):
    def test_random_is_seeded_from_the_deal_on_any_number_of_threads(self):
        rows = played(1)
        self.assertEqual(rows, played(4))
        self.assertGreater(len(set(map(tuple, rows))), 10)

    def test_the_callers_own_luck_goes_on_undisturbed(self):
        random.seed(1)
        played(2)
        self.assertEqual(random.random(), random.Random(1).random())

    def test_luck_that_hardly_ever_matters_is_still_refused(self):
        for draw in (random.random, OWN_LUCK.random, lambda: secrets.randbits(60)):
            def seldom(view, moves):
                return moves[draw() < 1e-12]
            with self.assertRaisesRegex(agon.InputError, "seldom uses luck"):
                agon.analyze("exploitability", game="kuhn_poker", strategy=seldom)

    def test_a_forked_process_plays_as_its_parent(self):
        rows = played(2)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            self.assertEqual(pool.apply_async(played, [2]).get(200), rows)


ANGRY = False


def is_wronged(view):
    return bool(view["last"]) and view["last"][1 - view["seat"]] == "defect"


class Grim:
    def __init__(self):
        self.wrongs = []

    def __call__(self, view, moves):
        self.wrongs += [True] * is_wronged(view)
        return "defect" if self.wrongs else "cooperate"


def grim_by_global(view, moves):
    global ANGRY
    ANGRY = ANGRY or is_wronged(view)
    return "defect" if ANGRY else "cooperate"


def bear_a_grudge(view):
    global ANGRY
    ANGRY = ANGRY or is_wronged(view)
    return ANGRY


def grim_by_helper(view, moves):
    return "defect" if bear_a_grudge(view) else "cooperate"


def grim_by_closure(angry=False):
    def choose(view, moves):
        nonlocal angry
        angry = angry or is_wronged(view)
        return "defect" if angry else "cooperate"
    return choose


def grim_by_history(view, moves):
    wrongs = [event for event in view["history"]
              if event["seat"] != view["seat"] and event.get("move") == "defect"]
    return "defect" if wrongs else "cooperate"


class Notes(unittest.TestCase):
    GRIMS = (Grim, Grim(), Grim().__call__, grim_by_global, grim_by_helper, grim_by_closure())
    GAME = {"type": "prisoners_dilemma", "rounds": 10}

    def test_each_seat_of_each_match_has_its_own(self):
        noisy = {**self.GAME, "noise": 0.05}
        right = agon.simulate(noisy, grim_by_history, 200)
        for grim in self.GRIMS:
            for jobs in (1, 3):
                league = agon.tournament(self.GAME, [{"type": grim, "name": "grim"}, "defector",
                                                     "cooperator"], deals=5, jobs=jobs)
                met = league.head_to_head["grim"]
                self.assertEqual({name: met[name]["mean_payoff"] for name in met},
                                 {"cooperator": 30, "defector": 9})
                self.assertEqual({row["high"] - row["low"] for row in league.standings}, {0})
                self.assertEqual(agon.simulate(noisy, grim, 200, jobs=jobs), right)
        self.assertFalse(ANGRY)

    def test_a_shared_list_is_filled_in_one_order(self):
        def counting(view, moves):
            asked.append(view["card"])
            return moves[len(asked) % 2]

        courses = []
        for jobs in (1, 4):
            asked = []
            courses.append((agon.simulate("kuhn_poker", counting, 3000, jobs=jobs), asked))
        self.assertTrue(courses[0] == courses[1])

    def test_only_a_strategy_that_notes_nothing_is_judged_exactly(self):
        class Steady:
            def __init__(self):
                self.lock, self.move = threading.Lock(), "defect"

            def __call__(self, view, moves):
                return self.move

        for grim in self.GRIMS:
            with self.assertRaisesRegex(agon.InputError, "memory"):
                agon.analyze("evaluate", self.GAME, strategies=[grim, "defector"])
        found = agon.analyze("evaluate", self.GAME, strategies=[Steady, "cooperator"])
        self.assertEqual(found.values["payoffs"], [50, 0])
        self.assertRaisesRegex(agon.InputError, "give its class", agon.simulate, self.GAME,
                               Steady())

    def test_the_copies_of_an_object_differ_in_their_luck(self):
        class Dicer:
            def __init__(self):
                self.luck = random.Random(1)

            def __call__(self, view, moves):
                return self.luck.choice(moves)

        tables = [agon.simulate(self.GAME, [Dicer(), "cooperator"], 100) for _ in "12"]
        self.assertEqual(*tables)
        self.assertGreater(len(set(tables[0]["payoff_0"])), 4)


if __name__ == "__main__":
    unittest.main()
