"""The package's promised names and parameters. With --list, it prints them for a new release."""

import inspect
import pathlib
import sys
import unittest

import agon
import agon.rl.shapes

RELEASED = pathlib.Path(__file__).resolve().parents[1] / "released"
SHAPES = ("Bag", "Fields", "Number", "OneOf", "Row")


def parameters_of(function):
    """Each with its place if it has one, and with its default."""
    try:
        signature = inspect.signature(function)
    except ValueError:
        # pybind11 gives a signature only as the docstring's first line.
        words = function.__doc__.split("(", 1)[1].split(") ->")[0].split(", ")
        plain = [word.split(":")[0] + "".join(word.partition(" = ")[1:]) for word in words]
        signature = inspect.signature(eval(f"lambda {', '.join(plain)}: None"))
    given = [each for each in signature.parameters.values() if each.name != "self"]
    for place, each in enumerate(given):
        has_place = each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        yield f"{place}: " * has_place + str(each.replace(annotation=each.empty))


def lines_of(name, value):
    yield name
    if inspect.isroutine(value):
        yield from (f"{name}({parameter})" for parameter in parameters_of(value))


def members_of(name, holder):
    for member in dir(holder):
        if not member.startswith("_"):
            yield from lines_of(f"{name}.{member}", inspect.getattr_static(holder, member))


def names():
    game = agon.game("nim", rows=[1])
    match = game.start()
    run = agon.run({"tournaments": [{"game": game, "entrants": ["random", "perfect"], "deals": 1}],
                    "analyses": [{"type": "solve", "game": game}]})
    for module in (agon, agon.pictures, agon.rl):
        for name in module.__all__:
            yield from lines_of(f"{module.__name__}.{name}", getattr(module, name))
    for name in SHAPES:
        yield from lines_of(f"agon.rl.shapes.{name}", getattr(agon.rl.shapes, name).__init__)
    yield from members_of("agon.Game", agon.Game)
    yield from lines_of("agon.InputError.run", agon.InputError.run)
    for one in (game, match, match.picture(), match.replay(), agon.strategy("random", game), run,
                run.tournaments["nim"], run.analyses["solve"], agon.simulate(game, matches=1)):
        yield from members_of(type(one).__name__, one)
    yield from (line for line in members_of("Encoding", agon.rl.encoding(game))
                if line not in ("Encoding.shape", "Encoding.history"))


class Released(unittest.TestCase):
    def test_every_name_and_parameter_is_still_there(self):
        lists = sorted(RELEASED.glob("*/python.txt"))
        self.assertTrue(lists)
        promised = {line for path in lists for line in path.read_text().splitlines()}
        self.assertEqual(sorted(promised - set(names())), [])


if __name__ == "__main__":
    if sys.argv[1:] == ["--list"]:
        print(*names(), sep="\n")
    else:
        unittest.main()
