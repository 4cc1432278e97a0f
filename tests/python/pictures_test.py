"""A match's pictures in a notebook."""

import unittest
from xml.etree import ElementTree

import agon


def dealt(first, second):
    match = agon.game("kuhn_poker").start(chance="manual")
    match.play(first)
    match.play(second)
    return match


class Pictures(unittest.TestCase):
    def setUp(self):
        low, middle, high = agon.game("kuhn_poker").start(chance="manual").chances
        self.matches = dealt(low, middle), dealt(low, high)

    def test_a_seat_is_shown_its_own_secret_alone(self):
        for show in (lambda match, seat: match.picture(seat).svg,
                     lambda match, seat: match.replay(seat).html):
            for seat, differs in ((0, False), (None, False), (1, True), ("all", True)):
                one, other = (show(match, seat) for match in self.matches)
                self.assertEqual(one != other, differs, seat)

    def test_names_stay_text(self):
        name = "<script>&"
        drawn = ElementTree.fromstring(self.matches[0].picture("all", names=[name, "Lin"]).svg)
        self.assertIn(name, "".join(drawn.itertext()))
        self.assertNotIn("<script", self.matches[0].replay("all", names=[name, "Lin"]).html)


if __name__ == "__main__":
    unittest.main()
