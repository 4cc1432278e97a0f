"""The luck of functions that play, and the bridge beside Python's own threads and processes."""

import multiprocessing
import random
import secrets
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


if __name__ == "__main__":
    unittest.main()
