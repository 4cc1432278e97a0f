"""The package agon: matches, functions as strategies, and results."""

import contextlib
import copy
import doctest
import html.parser
import importlib
import io
import json
import os
import pathlib
import pickle
import random
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from fractions import Fraction

import agon
import agon.progress
import agon.work

GAMES = pathlib.Path(__file__).resolve().parent / "games"


class Toss(agon.Game):
    """A bent coin is called."""

    seats = 1

    def __init__(self, heads: int = 3):
        self.heads = heads

    def start(self):
        return ()

    def turn(self, state):
        return (0, agon.CHANCE, agon.OVER)[len(state)]

    def moves(self, state, seat):
        return ["heads", "tails"]

    def chances(self, state):
        return {"heads": self.heads, "tails": 1}

    def apply(self, state, move):
        return (*state, move)

    def payoffs(self, state):
        return [int(state[0] == state[1])]


def first(view, moves):
    return moves[0]


def even(view, moves):
    return {move: 1 for move in moves}


def worth(match):
    if match.over:
        return match.payoffs[0]
    odds = match.chances or {move: Fraction(1, len(match.moves())) for move in match.moves()}
    total = 0
    for move, chance in odds.items():
        after = match.copy()
        after.play(move)
        total += chance * worth(after)
    return total


def finished(match, choose=lambda match: match.moves()[0]):
    while not match.over:
        match.play(choose(match))
    return [match.view(seat) for seat in range(match.game.seats)], match.payoffs


def debians(test, package):
    """./dev installs Debian's, which any Python of its version can use."""
    sys.path.append("/usr/lib/python3/dist-packages")
    test.addCleanup(sys.path.pop)
    try:
        return importlib.import_module(package)
    except ImportError:
        test.skipTest(f"this Python has no {package}")


class AtDesk(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.addCleanup(agon.work.plugin_paths.clear)
        os.chdir(folder.name)

    def command(self, *words):
        program = [sys.executable, "-m", "agon"]
        return subprocess.run([*program, *words], capture_output=True, text=True)


class Matches(unittest.TestCase):
    def test_the_packages_own_example_holds(self):
        self.assertEqual(tuple(doctest.testmod(agon))[0], 0)

    def test_a_tree_walked_by_hand_has_the_solvers_value(self):
        for source in ("kuhn_poker", "leduc_poker", Toss):
            game = agon.game(source)
            found = agon.analyze("evaluate", game=game, strategies="random")
            self.assertEqual(worth(game.start(chance="manual")), found.exact["payoffs"][0])

    def test_a_python_game_names_its_outcomes(self):
        match = agon.game(Toss, heads=2).start(chance="manual")
        self.assertEqual(match.chances, {})
        match.play("tails")
        self.assertEqual((match.seat, match.seats, match.over), (None, (), False))
        self.assertEqual(match.chances, {"heads": Fraction(2, 3), "tails": Fraction(1, 3)})
        self.assertRaisesRegex(agon.InputError, "heads", match.play, "edge")
        match.play("tails")
        self.assertEqual(match.payoffs, (1,))

    def test_every_bundled_game_plays_to_payoffs_in_its_range(self):
        luck, played = random.Random(1), 0
        for listing in agon.components()["games"]:
            if any(one["required"] for one in agon.describe(listing["name"])[0]["parameters"]):
                continue
            with contextlib.suppress(agon.InputError):
                game = None
                game = agon.game(listing["name"])
            for chance in ("dealt", "manual") if game else ():
                _, payoffs = finished(game.start(1, chance), lambda one: luck.choice(one.moves()))
                lowest, highest = game.payoff_range
                self.assertTrue(lowest <= min(payoffs) <= max(payoffs) <= highest)
                played += 1
        self.assertGreater(played, 20)

    def test_a_seed_fixes_the_luck_of_a_match_and_of_its_copies(self):
        game = agon.game("flip7")
        course = finished(game.start(seed=5))
        self.assertEqual(finished(game.start(seed=5)), course)
        self.assertNotEqual(finished(game.start(seed=6)), course)
        self.assertEqual(*(finished(game.start(seed=5).copy()) for _ in "12"))
        match = game.start(seed=5)
        self.assertEqual(finished(match.copy(seed=6)), finished(match.copy(seed=6)))
        self.assertNotEqual(finished(match.copy()), finished(match.copy()))
        self.assertEqual(finished(match), course)
        fresh = game.start()
        self.assertEqual(finished(game.start(fresh.seed)), finished(fresh))

    def test_no_copy_foretells_a_toss(self):
        game = agon.game(Toss, heads=1)
        for copied in (agon.Match.copy, copy.copy, copy.deepcopy):
            alike = 0
            for match in map(game.start, range(400)):
                alike += finished(copied(match))[1] == finished(match)[1]
            self.assertAlmostEqual(alike / 400, 0.5, delta=0.1)

    def test_playouts_average_to_the_worth_of_random_play(self):
        for chance in ("dealt", "manual"):
            match = agon.game(Toss).start(1, chance)
            self.assertAlmostEqual(sum(match.playout()[0] for _ in range(2000)), 1000, delta=100)
        match.play("heads")
        self.assertAlmostEqual(sum(match.playout()[0] for _ in range(2000)), 1500, delta=100)
        self.assertFalse(match.over)

    def test_an_instance_stands_for_its_parameters(self):
        for game in (Toss(7), Toss(heads=7), {"type": Toss(7)}):
            self.assertEqual(agon.game(game).spec["heads"], 7)
            found = agon.analyze("evaluate", game, strategies=first)
            self.assertEqual(found.exact["payoffs"], [Fraction(7, 8)])
        changed = Toss()
        changed.heads = 9
        self.assertRaisesRegex(agon.InputError, "heads was changed", agon.game, changed)

    def test_a_new_match_follows_what_the_class_rests_on(self):
        cell = {"Toss": Toss, "__name__": "cell"}
        exec("""
PRIZE, BONUS = 1, {"all": 0}
def prize(): return PRIZE + BONUS["all"]
class Paid(Toss):
    payoff_range = 0, 9
    def payoffs(self, state): return [prize()]
""", cell)
        game = agon.game(cell["Paid"])
        begun = game.start(1)
        for edit, paid in (("", 1), ("PRIZE = 2", 2), ("BONUS['all'] = 1", 3),
                           ("def prize(): return 4", 4), ("Paid.payoffs = lambda *_: [5]", 5)):
            exec(edit, cell)
            self.assertEqual(finished(game.start(1))[1], (paid,))
            self.assertEqual(agon.analyze("solve", game).values["value"], paid)
            self.assertIs(game.start().game, game.start().game)
        # Its end is the one that the first match reached, whose payoff is remembered.
        self.assertEqual(finished(begun)[1], (1,))

    def test_a_matrix_for_each_seat_is_never_taken_for_rows_of_cells(self):
        numpy = debians(self, "numpy")
        for rows, columns in ((2, 2), (3, 2), (2, 3), (3, 3)):
            one = numpy.arange(rows * columns).reshape(rows, columns)
            cells = numpy.stack([one, -2 * one], -1)
            forms = [(one, -2 * one), cells.tolist()]
            forms += [cells] * (rows != 2) + [[one, -2 * one]] * (columns != 2)
            for payoffs in forms:
                self.assertEqual(agon.game("matrix", payoffs=payoffs).spec["payoffs"],
                                 cells.tolist())
        own = numpy.array([[3, 0], [5, 1]])
        for unclear in ([own, own.T], numpy.array([own, own.T]), (own.tolist(), own.T.tolist())):
            self.assertRaisesRegex(agon.InputError, "each seat", agon.game, "matrix",
                                   payoffs=unclear)
        self.assertRaisesRegex(agon.InputError, "one shape", agon.game, "matrix",
                               payoffs=(one[:2], one[:2].T))
        swept = agon.analyze("nash", "matrix", sweep={"game.payoffs": [(own, own.T)]})
        self.assertEqual(swept.tables["sweep"]["count"], [1])

    def test_a_joint_turn_is_made_whole_or_not_at_all(self):
        match = agon.game("prisoners_dilemma", rounds=1).start()
        self.assertEqual(match.seats, (0, 1))
        self.assertRaises(agon.InputError, match.play, {0: "defect", 1: "dance"})
        self.assertEqual(match.seats, (0, 1))
        one_by_one, unseen = match.copy(), match.view(1)
        match.play({0: "defect", 1: "cooperate"})
        one_by_one.play("defect")
        self.assertEqual((one_by_one.view(1), one_by_one.moves(0)), (unseen, []))
        one_by_one.play("cooperate")
        self.assertEqual((match.payoffs, one_by_one.payoffs), ((5, 0), (5, 0)))

    def test_what_cannot_be_done_is_bad_input(self):
        game = agon.game("nim", rows=[1])
        match = game.start()
        for wrong in (lambda: match.payoffs, lambda: match.view(2), lambda: match.moves(-1),
                      lambda: match.view("0"), lambda: match.play({1: "take 1 from 1"}),
                      lambda: game.start(seed=-1), lambda: game.start(chance="no"),
                      lambda: match.copy(seed=0.5),
                      lambda: agon.game(int), lambda: agon.game("nim", rows=object())):
            self.assertRaises(agon.InputError, wrong)
        match.play("take 1 from 1")
        self.assertRaisesRegex(agon.InputError, "over", match.play, "take 1 from 1")

    def test_a_game_can_be_sent_to_another_process(self):
        self.assertEqual(pickle.loads(pickle.dumps(agon.game(Toss, heads=7))).spec["heads"], 7)


class Strategies(AtDesk):
    def test_perfect_play_wins_a_won_nim(self):
        perfect = agon.strategy("perfect", agon.game("nim", rows=[3, 4, 5]))
        match = agon.game("nim", rows=[3, 4, 5]).start()
        self.assertEqual(finished(match, perfect.choose)[1], (1, 0))
        self.assertRaises(agon.InputError, perfect.choose, agon.game("nim", rows=[1]).start())

    def test_a_strategy_repeats_with_the_seed_and_varies_between_copies(self):
        game = agon.game("nim")
        chosen = agon.strategy("random", game).choose
        self.assertEqual(finished(game.start(3), chosen), finished(game.start(3), chosen))
        match = game.start(3)
        self.assertGreater(len({chosen(match.copy()) for _ in range(20)}), 3)

    def test_a_function_gets_the_view_of_the_match(self):
        seen = []
        match = agon.game("bluff").start(seed=2)
        match.play(match.moves()[0])
        agon.strategy(lambda view, moves: seen.append(view) or moves[0], match.game).choose(match)
        self.assertEqual(seen, [match.view()])

    def test_a_function_is_judged_exactly(self):
        found = agon.analyze("exploitability", game="kuhn_poker", strategy=even)
        self.assertEqual(found.exact["exploitability"], Fraction(11, 24))
        found = agon.analyze("evaluate", game=Toss, strategies=first)
        self.assertEqual(found.exact["payoffs"], [Fraction(3, 4)])

    def test_a_function_with_luck_of_its_own_is_not_judged_exactly(self):
        with self.assertRaisesRegex(agon.InputError, "luck"):
            agon.analyze("exploitability", game="kuhn_poker",
                         strategy=lambda view, moves: random.choice(moves))

    def test_a_function_hides_no_strategy_of_its_name(self):
        def tit_for_tat(view, moves):
            return "defect"

        def payoffs(*entrants):
            league = agon.tournament("prisoners_dilemma", entrants, deals=1)
            return {row["entrant"]: row["mean_payoff"] for row in league.standings}

        self.assertEqual(payoffs(tit_for_tat, "tit_for_tat"),
                         {"tit_for_tat_2": 204, "tit_for_tat": 199})
        self.assertEqual(payoffs(tit_for_tat, first), {"tit_for_tat": 1000, "first": 0})
        self.assertEqual(payoffs(lambda *_: "cooperate", lambda *_: "defect"),
                         {"lambda": 0, "lambda_2": 1000})

    def test_an_edited_function_is_played_anew_in_the_same_folder(self):
        pathlib.Path("bot.py").write_text("def choose(view, moves):\n    return 'cooperate'\n")
        for move, earned in (("cooperate", 600), ("defect", 1000)):
            with warnings.catch_warnings(record=True):
                league = agon.tournament("prisoners_dilemma", [lambda *_: move, {"file": "bot.py"}],
                                         deals=1, out="out")
            self.assertEqual(league.head_to_head["lambda"]["bot"]["mean_payoff"], earned)

    def test_a_move_that_is_a_number_may_be_given_as_one(self):
        game = {"type": "matrix", "payoffs": [[[1, 0], [2, 0]], [[3, 0], [4, 0]]]}
        found = agon.analyze("evaluate", game, strategies=[lambda *_: 2, lambda *_: {1: 1, 2: 1}])
        self.assertEqual(found.values["payoffs"], [3.5, 0])

    def test_a_solution_in_the_place_of_a_strategy_is_shown_the_way(self):
        solved = agon.analyze("cfr", "kuhn_poker", save="my.policy")
        for wrong in (solved, {"file": "my.policy"}):
            with self.assertRaisesRegex(agon.InputError, '{"type": "cfr", "policy": "my.policy"}'):
                agon.tournament("kuhn_poker", [wrong, "random"])

    def test_a_functions_exception_comes_with_its_traceback(self):
        with self.assertRaisesRegex(agon.Failure, r"(?s)package_test.py.*ZeroDivisionError"):
            agon.simulate("nim", lambda view, moves: 1 // 0, matches=50)

    def test_a_function_may_itself_use_agon(self):
        def planner(view, moves):
            found = agon.analyze("evaluate", game=Toss, strategies=first)
            return moves[0] if found.values["payoffs"][0] > 0.5 else moves[1]

        self.assertEqual(agon.simulate(Toss, planner, 9, jobs=2), agon.simulate(Toss, first, 9))


class Tags(html.parser.HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names = set()
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag} | (Tags(dict(attrs)["srcdoc"]).names if tag == "iframe" else set())


class Results(AtDesk):
    SCENARIO = {
        "seed": 4,
        "tournaments": [{"name": "t", "game": "bluff", "deals": 20,
                         "entrants": ["random", {"type": "threshold", "name": "<script>\"&"}]}],
        "analyses": [{"name": "a", "type": "cfr", "game": "kuhn_poker", "target": 0.001}],
    }

    def test_a_file_a_dict_and_the_command_give_the_same(self):
        pathlib.Path("s.yaml").write_text(json.dumps({"title": "T", **self.SCENARIO}))
        by_dict = agon.run({"title": "T", **self.SCENARIO})
        self.assertEqual(os.listdir(), ["s.yaml"])
        agon.run("s.yaml", out="python", jobs=1)
        self.command("run", "s.yaml", "--out", "command")
        python, command = (pathlib.Path(out, "results.json").read_text()
                           for out in ("python", "command"))
        self.assertEqual(python, command)
        self.assertEqual(by_dict.document, json.loads(command))

    def test_bad_input_has_the_commands_message(self):
        with self.assertRaises(ValueError) as raised:
            agon.analyze("solve", game={"type": "nim", "row": 3})
        self.assertIn(str(raised.exception), self.command("analyze", "solve", "game=nim",
                                                          "game.row=3").stderr)

    def test_a_refused_part_loses_no_other(self):
        with self.assertRaises(agon.InputError) as raised:
            agon.run({"analyses": [
                {"name": "good", "type": "solve", "game": "nim"},
                {"name": "bad", "type": "exploitability", "game": "kuhn_poker",
                 "strategy": lambda view, moves: random.choice(moves)}]})
        self.assertEqual(list(raised.exception.run.analyses), ["good"])

    def test_a_missed_expectation_is_warned_of_at_the_callers_line(self):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            agon.analyze("solve", game={"type": "nim", "rows": [1]}, expect={"value": 0})
        self.assertEqual([(one.category, one.filename) for one in caught],
                         [(agon.ResultWarning, __file__)])

    def test_what_lacks_an_answer_is_warned_of(self):
        with self.assertWarnsRegex(agon.ResultWarning, "Undefined in 1 of 2.*noise"):
            agon.tournament("prisoners_dilemma", ["cooperator", "defector"], deals=1,
                            sweep={"game.noise": [0, 5]})
        with self.assertWarnsRegex(agon.ResultWarning, "target"):
            agon.analyze("cfr", "kuhn_poker", max_iterations=1)
        pathlib.Path("bot.py").write_text("import missing\n")
        with self.assertWarnsRegex(agon.ResultWarning, "bot is out"):
            agon.tournament("nim", ["random", "perfect", {"file": "bot.py"}], deals=1)

    def test_a_second_call_keeps_the_first_ones_results(self):
        def files(folder):
            paths = pathlib.Path(folder).glob("[ct]*/*")
            return {path.name: path.read_bytes() for path in paths}

        for _ in "12":
            league = agon.tournament("kuhn_poker", ["random", "cfr"], deals=5, out="o")
        self.assertRaises(agon.InputError, agon.analyze, "cfr", "nothing", out="o")
        self.assertFalse(os.path.exists("o/earlier"))
        written = files("o")
        with self.assertWarnsRegex(agon.ResultWarning, "o/earlier/1") as warned:
            found = agon.analyze("cfr", "kuhn_poker", out="o")
        self.assertEqual(warned.filename, __file__)
        self.assertEqual(files("o/earlier/1"), written)
        self.assertEqual(agon.read_results("o/earlier/1").tournaments["kuhn_poker"].standings,
                         league.standings)
        self.assertEqual(agon.read_results("o").analyses["cfr"].values, found.values)

    def test_results_outlast_the_process(self):
        run = agon.run(self.SCENARIO, out="o")
        league = agon.tournament("nim", [lambda view, moves: moves[0], "perfect"], deals=5)
        for result in (run, run.analyses["a"], league):
            again = pickle.loads(pickle.dumps(result))
            self.assertEqual((again.document, repr(again), again._repr_html_()),
                             (result.document, repr(result), result._repr_html_()))
        read = agon.read_results("o")
        self.assertEqual((read.document, read.seed), (run.document, 4))
        self.assertIn(run.analyses["a"].conclusion, repr(read))
        self.assertEqual({"table", "script"} & Tags(read._repr_html_()).names, {"table"})
        for text, why in (("{", "damaged"), ('{"format": 2}', "format 2")):
            pathlib.Path("o/results.json").write_text(text)
            self.assertRaisesRegex(agon.InputError, why, agon.read_results, "o")
        self.assertRaisesRegex(agon.InputError, "cannot read", agon.read_results, "missing")

    def test_a_result_tells_its_seed(self):
        for seed, result in ((1, agon.analyze("solve", "nim")),
                             (7, agon.tournament("nim", ["random", "perfect"], seed=7))):
            self.assertEqual(result.seed, seed)
            self.assertIn(f"Seed {seed}.", repr(result))
        self.assertIn("perfect", result.conclusion)

    def test_a_played_tournament_is_analysed_on_its_own_deals(self):
        league = agon.tournament("kuhn_poker", ["random", first], deals=50, seed=9)
        means = {row["entrant"]: row["mean_payoff"] for row in league.standings}
        found = agon.analyze("compare", tournament=league, a="random", b="first")
        self.assertAlmostEqual(found.values["difference"], means["random"] - means["first"])
        self.assertIn("shares", agon.analyze("evolution", tournament=league).values)
        with self.assertRaisesRegex(agon.InputError, "agon.run"):
            agon.analyze("evolution", tournament=pickle.loads(pickle.dumps(league)))

    def test_a_measure_hides_no_column(self):
        class Measured(Toss):
            measures = dict.fromkeys(["moves", "payoff_0", "measure_moves"], "")

            def measure(self, state):
                return {"moves": 5, "payoff_0": 6, "measure_moves": 7}

        row, = agon.simulate(Measured(heads=10**9), first, 1)
        self.assertEqual(row, {"payoff_0": 1, "moves": 1, "measure_measure_moves": 5,
                               "measure_payoff_0": 6, "measure_moves": 7})

    def test_rows_are_the_matches_that_the_analyzer_adds_up(self):
        table = agon.simulate("werewolf", matches=3000, seed=7)
        means = agon.analyze("simulate", game="werewolf", matches=3000, seed=7).values
        means |= {"moves": means["mean_moves"],
                  **{f"payoff_{seat}": mean for seat, mean in enumerate(means["payoffs"])}}
        self.assertGreater(len(table.columns), table.columns.index("moves") + 1)
        for column in table.columns:
            self.assertAlmostEqual(sum(table[column]) / 3000, means[column])

    def test_kept_matches_add_up_to_the_standings_and_change_none(self):
        pathlib.Path("bot.py").write_text("def choose(view, moves):\n    return moves[-1]\n")
        for game, settings in (
            ({"type": "bluff", "players": 3, "dice": 1}, {}),
            ("kuhn_poker", {"format": "swiss", "rounds": 2}),
            ("kuhn_poker", {"format": "gauntlet", "against": ["cfr"]}),
        ):
            entrants = ["random", {"type": "random", "name": "other"}, {"file": "bot.py"}, first]
            league, plain = (agon.tournament(game, entrants, deals=4, keep_matches=keep, **settings)
                             for keep in (True, False))
            self.assertEqual(league.standings, plain.standings)
            table = league.tables["matches"]
            self.assertEqual((len(table), set(table["deal"])), (league.matches, {1, 2, 3, 4}))
            for standing in league.standings:
                earned = [row[f"payoff_{seat}"] for row in table for seat in range(3)
                          if row.get(f"seat_{seat}") == standing["entrant"]]
                self.assertAlmostEqual(sum(earned) / len(earned), standing["mean_payoff"])

    def test_a_kept_match_has_its_forfeit_and_is_there_again_on_resuming(self):
        pathlib.Path("bot.py").write_text(
            "def choose(view, moves):\n    return moves[0] if view['card'] != 'king' else 0\n")
        tables = [agon.tournament("kuhn_poker", ["random", "cfr", {"file": "bot.py"}], deals=20,
                                  keep_matches=True, out="out").tables["matches"] for _ in "12"]
        self.assertEqual(*tables)
        forfeits = {(row["seat_" + row["faulted"]], row["payoff_" + row["faulted"]])
                    for row in tables[0] if row["faulted"]}
        self.assertEqual(forfeits, {("bot", -2)})
        self.assertEqual(len(list(pathlib.Path("out/tables").glob("*-matches.csv"))), 1)

    def test_matches_that_cannot_be_kept_are_refused_before_any_is_played(self):
        for settings in ({"deals": 10**9}, {"sweep": {"deals": [1, 2]}}):
            with self.assertRaisesRegex(agon.InputError, "keep_matches"):
                agon.tournament("nim", ["random", "perfect"], keep_matches=True, **settings)

    def test_pandas_gets_the_rows(self):
        debians(self, "pandas")
        table = agon.simulate("kuhn_poker", matches=50)
        self.assertEqual(table.to_pandas().to_dict("records"), list(table))
        swept = agon.tournament("nim", ["random", "perfect"], sweep={"deals": [1, 2]})
        self.assertEqual(list(swept.to_pandas()["deals"]), [1, 2])
        league = agon.tournament("nim", ["random", "perfect"], deals=5)
        self.assertEqual(list(league.to_pandas()["entrant"]), ["perfect", "random"])

    def test_the_guides_examples_run(self):
        guide = (GAMES.parents[2] / "docs" / "python.md").read_text()
        names = {"print": str}
        for example in guide.split("```python")[1:]:
            exec(example.split("```")[0], names)
        self.assertEqual(names["found"].exact["exploitability"], Fraction(11, 24))

    def test_a_notebook_gets_tables_and_charts_and_names_stay_text(self):
        run = agon.run(self.SCENARIO)
        for shown in (run, run.tournaments["t"], run.analyses["a"]):
            tags = Tags(shown._repr_html_()).names
            self.assertLessEqual({"table", "svg"}, tags)
            self.assertNotIn("script", tags)
        self.assertNotIn("script", Tags(agon.Table("t", ["a"], [["<script>"]])._repr_html_()).names)
        self.assertIn("random", repr(run.tournaments["t"]))

    def test_a_plugin_is_loaded_for_good_or_for_one_scenario(self):
        analysis = {"name": "a", "type": "solve", "game": {"type": "pebbles", "count": 9}}
        run = agon.run({"plugins": [GAMES / "small.py"], "analyses": [analysis]})
        self.assertEqual(run.analyses["a"].exact["value"], 0)
        self.assertRaises(agon.InputError, agon.game, "pebbles")
        self.assertRaises(agon.InputError, agon.load, "missing.so")
        self.assertRaises(agon.InputError, agon.load, "missing.py")
        agon.load(GAMES / "small.py")
        self.assertEqual(agon.game("pebbles", count=1).start().moves(), ["take 1"])


class LongWork(unittest.TestCase):
    def test_ctrl_c_stops_the_engine_and_even_a_stuck_function(self):
        def interrupting(view, moves):
            if not sent:
                sent.append(os.kill(os.getpid(), signal.SIGINT))
            while is_stuck:
                time.sleep(0.01)
            return moves[0]

        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        for is_stuck in (False, True):
            sent = []
            with self.assertRaises(KeyboardInterrupt):
                agon.tournament("nim", [interrupting, "random"], deals=10**9, jobs=2)
        self.assertEqual(len(agon.simulate("nim", first, 5)), 5)

    def test_a_bar_is_drawn_only_for_a_person_and_is_wiped(self):
        class Terminal(io.StringIO):
            def isatty(self):
                return True

        def waiting(view, moves):
            time.sleep(0 if "%" in screen.getvalue() else 0.02)
            return moves[0]

        self.addCleanup(setattr, agon.progress, "QUIET_SECONDS", agon.progress.QUIET_SECONDS)
        agon.progress.QUIET_SECONDS = 0
        with contextlib.redirect_stderr(Terminal()) as screen:
            agon.tournament("nim", [waiting, "random"], deals=50, name="cup")
        self.assertRegex(screen.getvalue(), r"cup \[[# ]+\] \d+%\r +\r$")
        with contextlib.redirect_stderr(io.StringIO()) as screen:
            agon.simulate("nim", waiting, 2)
        self.assertEqual(screen.getvalue(), "")


if __name__ == "__main__":
    unittest.main()
