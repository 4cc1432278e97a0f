"""Games in Python, through the agon program."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest
from fractions import Fraction

GAMES = pathlib.Path(__file__).resolve().parent / "games"
PLUGINS = [str(GAMES / "small.py"), str(GAMES / "leduc.py")]
LOADED = [word for plugin in PLUGINS for word in ("--plugins", plugin)]


class AtDesk(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.desk = pathlib.Path(folder.name)

    def write(self, name, text):
        (self.desk / name).write_text(text)

    def agon(self, *words, status=0, typed="", folder=""):
        done = subprocess.run([os.environ["AGON"], *words], cwd=self.desk / folder, input=typed,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + (done.stderr if status else "")

    def run_scenario(self, *flags, out="out", status=0, **scenario):
        self.write("s.yaml", json.dumps({"plugins": PLUGINS, **scenario}))
        said = self.agon("run", "s.yaml", "--out", out, "--quiet", *flags, status=status)
        return said if status else json.loads((self.desk / out / "results.json").read_text())

    def analyze(self, kind, game, **parameters):
        analysis = {"name": "a", "type": kind, "game": game, **parameters}
        return self.run_scenario(analyses=[analysis])["analyses"]["a"]

    def standings(self, *flags, out="out", **tournament):
        results = self.run_scenario(*flags, out=out, tournaments=[{"name": "t", **tournament}])
        return {row["entrant"]: row for row in results["tournaments"]["t"]["standings"]}


class Answers(AtDesk):
    def test_first_seat_loses_just_the_multiples_of_three(self):
        for game in ("pebbles", "shown_pebbles"):
            for count in (7, 8, 9):
                found = self.analyze("solve", {"type": game, "count": count})
                self.assertEqual(found["values"]["value"], int(count % 3 != 0))

    def test_own_game_of_a_bundled_name_is_solved_and_searched_by_its_estimate(self):
        self.write("own.py", """import agon
class Coup(agon.Game):
    constant_sum = 1
    def __init__(self, guess: float = 0.9): self.guess = guess
    def start(self): return "first"
    def turn(self, state): return {"first": 0, "toss": agon.CHANCE, "far": 1}.get(state, agon.OVER)
    def moves(self, state, seat): return ["toss", "far"] if seat == 0 else ["lost"]
    def chances(self, state): return {"won": 1, "lost": 2, "first": 1}
    def apply(self, state, move): return move
    def payoffs(self, state): return (1, 0) if state == "won" else (0, 1)
    def estimate(self, state): return (self.guess, 1 - self.guess)
""")

        def payoff(strategy, *more, status=0):
            said = self.agon("analyze", "evaluate", "--plugins", "own.py", "--json", *more,
                             f"strategies={strategy}", status=status)
            return said if status else json.loads(said)["values"]["payoffs"][0]

        shallow = "{type: minimax, depth: 1}"
        self.assertAlmostEqual(payoff("best", "game=coup"), 1 / 3, delta=1e-9)
        self.assertEqual(payoff(shallow, "game=coup"), 0)
        self.assertAlmostEqual(payoff(shallow, "game={type: coup, guess: 0.1}"), 1 / 3, delta=1e-9)
        self.assertIn("payoff_range", payoff(shallow, "game={type: coup, guess: 2}", status=3))

    def test_a_small_games_range_is_found_and_its_strongest_is_best(self):
        self.write("own.py", """import agon
class Bet(agon.Game):
    strongest = ["random"]
    def start(self): return 0
    def turn(self, state): return agon.OVER if state else 0
    def moves(self, state, seat): return [-1, 3]
    def apply(self, state, move): return move
    def payoffs(self, state): return state, -state
""")
        for strategy, payoff in (("optimal", 3), ("best", 1)):
            said = self.agon("analyze", "evaluate", "game=bet", f"strategies={strategy}", "--json",
                             "--plugins", "own.py")
            self.assertEqual(json.loads(said)["values"]["payoffs"], [payoff, -payoff])

    def test_leduc_is_the_bundled_leduc(self):
        own, bundled = (self.analyze("exploitability", game, strategy="random")["exact"]
                        for game in ("leduc", "leduc_poker"))
        self.assertEqual(own["exploitability"], bundled["exploitability"])
        solved = self.analyze("cfr", "leduc", target=0.0001)["values"]
        self.assertEqual(solved["information_sets"], 288)
        self.assertAlmostEqual(solved["value"], -0.0856, delta=0.0003)

    def test_joint_moves_are_made_unseen(self):
        solved = self.analyze("cfr", "pennies", target=0.0001)["values"]
        self.assertAlmostEqual(solved["value"], 2 / 3, delta=0.001)

    def test_an_unseen_turn_is_not_noticed(self):
        solved = self.analyze("cfr", "stalling", target=0.0001)["values"]
        self.assertAlmostEqual(solved["value"], 1 / 2, delta=0.001)

    def test_parameters_and_odds_stay_exact(self):
        game = {"type": "coin", "stakes": ["1/7", 2], "side": "tails", "mode": "double", "bonus": 1}
        for spec, worth in (("coin", Fraction(1, 30)), (game, Fraction(9, 10) * Fraction(37, 7))):
            found = self.analyze("evaluate", spec, strategies="random")
            self.assertEqual(Fraction(found["exact"]["payoffs"][0]), worth)

    def test_measures_are_reported(self):
        found = self.analyze("simulate", "coin", matches=20000)["values"]
        self.assertAlmostEqual(found["won"], 0.1, delta=0.01)

    def test_search_believes_by_bayes_rule(self):
        found = self.analyze("simulate", "monty_hall", matches=1000,
                             strategies={"type": "mcts", "simulations": 200})
        self.assertAlmostEqual(found["values"]["payoffs"][0], 2 / 3, delta=0.06)

    def test_search_guesses_hands_that_are_too_many_to_list(self):
        found = self.analyze("simulate", "hoard", matches=3,
                             strategies=[{"type": "mcts", "simulations": 40}, "random"])
        self.assertEqual(found["values"]["mean_moves"], 2)

    def test_search_asks_for_a_resample_where_it_cannot_guess(self):
        search = {"name": "a", "type": "simulate", "matches": 20,
                  "strategies": {"type": "mcts", "simulations": 50}}
        said = self.run_scenario(status=2, analyses=[{**search, "game": "lock"}])
        self.assertIn("resample(self, view, seat, rng)", said)
        found = self.run_scenario(analyses=[{**search, "game": "picked_lock"}])["analyses"]["a"]
        self.assertEqual(found["values"]["payoffs"], [1])

    def test_every_kind_of_game_conforms(self):
        for game in ("pebbles", "shown_pebbles", "pennies", "coin", "monty_hall", "stalling",
                     "picked_lock", "leduc"):
            self.assertIn(f"{game} passes", self.agon("check", game, "--matches", "12", *LOADED))


class Tools(AtDesk):
    def test_threads_change_no_result_though_states_are_dropped(self):
        search = {"type": "mcts", "simulations": 100}
        for game, deals, rival in (("leduc", 40, search), ("digits", 3000, "random")):
            for jobs in "13":
                self.standings("--jobs", jobs, out=game + jobs, game=game, deals=deals,
                               entrants=[{"type": "random", "name": "first"}, rival])
            one, three = ((self.desk / (game + jobs) / "results.json").read_text() for jobs in "13")
            self.assertEqual(one, three)

    def test_a_bot_is_told_only_its_views_and_its_own_moves(self):
        self.write("bot.py", """
def choose(view, moves):
    assert set(view) == {"card", "board", "bets", "seat", "game", "options", "history"}
    assert {event["seat"] for event in view["history"]} == {view["seat"]}
    assert {event["event"] for event in view["history"]} <= {"move", "view"}
    assert view["history"][-1]["view"] == {name: view[name] for name in ("card", "board", "bets")}
    return moves[-1]
""")
        rows = self.standings(game="leduc", deals=20, entrants=[{"file": "bot.py"}, "random"])
        self.assertEqual(rows["bot"]["faults"], 0)

    def test_another_process_replays_a_stored_match(self):
        self.write("bot.py", "def choose(view, moves):\n    return moves[-1]\n")
        self.standings(game="leduc", deals=20, entrants=[{"file": "bot.py"}, "random"])
        told = self.agon("replay", "out", "t", "--deal", "17")
        self.assertRegex(told, "bot: (bet|raise)")
        self.assertIn("sees {card: ", told)

    def test_an_edited_game_is_played_anew(self):
        source = (GAMES / "small.py").read_text()
        tournament = {"name": "t", "game": {"type": "pebbles", "count": 1}, "deals": 2,
                      "entrants": [{"file": "bot.py"}, "random"]}
        self.write("bot.py", "def choose(view, moves):\n    return moves[0]\n")
        for payoffs, wins in (("(1, 0) if", 2), ("(0.5, 0.5) if", 0)):
            self.write("g.py", source.replace("(1, 0) if", payoffs))
            results = self.run_scenario(plugins=["g.py"], tournaments=[tournament])
            self.assertEqual(results["tournaments"]["t"]["standings"][0]["wins"], wins)

    def test_a_game_is_played_anew_when_what_it_imports_or_reads_is_edited(self):
        source = (GAMES / "small.py").read_text().replace("(1, 0) if", "prize() if")
        self.write("g.py", source + "\ndef prize():\n    from rules import won\n    return won\n")
        self.write("bot.py", "def choose(view, moves):\n    return moves[0]\n")
        tournament = {"name": "t", "game": {"type": "pebbles", "count": 1}, "deals": 2,
                      "entrants": [{"file": "bot.py"}, "random"]}
        reads = "won = eval(open('prize.txt').read())"
        for rules, prize, wins in (("won = 1, 0", "", 2), (reads, ".5, .5", 0), (reads, "1, 0", 2)):
            self.write("rules.py", rules)
            self.write("prize.txt", prize)
            results = self.run_scenario(plugins=["g.py"], tournaments=[tournament])
            self.assertEqual(results["tournaments"]["t"]["standings"][0]["wins"], wins)

    def test_a_saved_policy_is_read_back(self):
        self.analyze("cfr", "leduc", target=0.01, save="policy.jsonl")
        found = self.analyze("exploitability", "leduc",
                             strategy={"type": "cfr", "policy": "policy.jsonl"})
        self.assertLessEqual(found["values"]["exploitability"], 0.0101)

    def test_a_description_comes_from_the_class(self):
        text = self.agon("describe", "pebbles", *LOADED)
        for part in ("Take one or two", "from 1 to 99", "How many there are", "`take 2` takes two"):
            self.assertIn(part, text)

    def test_a_person_is_shown_the_games_picture(self):
        told = self.agon("play", "shown_pebbles", "count=2", *LOADED, typed="take 2\n")
        self.assertIn("\noo\n", told)

    def test_bad_parameters_are_refused_at_their_line(self):
        for count, why in ((0, "from 1 to 99"), ("many", "whole number"), (13, "13 is unlucky")):
            analysis = {"name": "a", "type": "solve", "game": {"type": "pebbles", "count": count}}
            self.assertRegex(self.run_scenario(status=2, analyses=[analysis]), "s.yaml:1:.*" + why)

    def test_a_new_game_passes_and_runs(self):
        self.agon("new", "game", "my-stones", "--python")
        self.assertIn("passes", self.agon("check", "my_stones.py", folder="my-stones"))
        self.agon("run", "scenario.yaml", "--quiet", folder="my-stones")

    def test_check_never_runs_a_bot_as_a_plugin(self):
        for rest in ("import agon_bot\nGame = choose = print", "import agon",
                     "import agon\nclass Mine(agon.Game): pass\ndef choose(view, moves): pass"):
            self.write("bot.py", "open('ran', 'w')\n" + rest)
            self.assertIn("--game", self.agon("check", "bot.py", status=2))
            self.assertFalse((self.desk / "ran").exists())


SOUND = """import agon, random
class Sound(agon.Game):
    constant_sum, payoff_range = 1, (0, 1)
    def start(self): return 0
    def turn(self, state): return (agon.CHANCE, 0, (0, 1), agon.OVER)[state]
    def chances(self, state): return {1: 1, 2: 1}
    def moves(self, state, seat): return ["a", "b"]
    def apply(self, state, move): return state + 1
    def payoffs(self, state): return (1, 0)
class Box:
    def __init__(self): self.n = 0
    def __index__(self): return self.n
class Cell(Box):
    def __eq__(self, other): return self.n == other.n
    def __hash__(self): return 0
class Bad(Sound):
"""


class Mistakes(AtDesk):
    def said_of(self, *members, status=3):
        self.write("bad.py", SOUND + "".join(f"    {member}\n" for member in members))
        return self.run_scenario(status=status, plugins=["bad.py"], analyses=[
            {"name": "a", "type": "simulate", "game": "bad", "matches": 20}])

    def test_a_mistake_names_the_method_and_its_line(self):
        for method, why in (
            ("start(self): return [0]", "immutable and hashable"),
            ("start(self): return Box()", "equal only to itself"),
            ("apply(self, state, move): pass", "must return the state"),
            ("apply(self, state, move): return 1 // 0", "ZeroDivisionError"),
            ("apply(self, state, move): exit(0)", "SystemExit"),
            ("apply(self, state, move): return random.randint(state + 1, 3)", "two answers"),
            ("turn(self, state): return 2", "a seat from 0 to 1"),
            ("turn(self, state): return None", "agon.OVER"),
            ("turn(self, state): return (0, 0)", "different seats"),
            ("moves(self, state, seat): return []", "offer a move"),
            ("moves(self, state, seat): return ['a', 'a']", "only once"),
            ("moves(self, state, seat): yield {}[1]", "KeyError"),
            ("moves(self, state, seat): return range(5000)", "most_choices"),
            ("moves(self, state, seat): return ['plumless', 'buckeroo']", "rename one"),
            ("chances(self, state): return [1, 2]", "{outcome: weight}"),
            ("chances(self, state): return {1: -1, 2: 2}", "negative"),
            ("payoffs(self, state): return (2, -1)", "payoff_range is 0 to 1"),
            ("payoffs(self, state): return (1, 1)", "constant_sum is 1"),
            ("payoffs(self, state): return 1", "each of 2 seats"),
            ("payoffs(self, state): return (float('nan'), 0)", "finite"),
            ("view(self, state, seat): return state", "a view is a dict"),
            ("__init__(self, box: Box = None): pass", "a parameter is"),
            ("__init__(self): self.x", "AttributeError"),
        ):
            with self.subTest(method):
                said = self.said_of("def " + method)
                for part in ("Bad." + method.split("(")[0], why, 'bad.py", line 17'):
                    self.assertIn(part, said)
                self.assertNotIn('File "<agon', said)

    def test_a_state_must_not_be_changed_in_place(self):
        said = self.said_of("def start(self): return Cell()",
                            "def apply(self, state, move): state.n += 1; return state")
        self.assertRegex(said, "Bad.apply.*(changed its state|two answers)")

    def test_what_a_view_leaves_on_self_reaches_no_picture(self):
        for show in ("picture(self, view, seat): return agon.pictures.label(self.all)",
                     "draw(self, view): return self.all"):
            said = self.said_of("def view(self, state, seat): self.all = state; return {}",
                                "def " + show)
            self.assertRegex(said, "Bad.(picture|draw).*two answers")

    def test_a_member_that_agon_would_pass_over_is_named(self):
        for member, meant in (("def views(self, state, seat): pass", "mean view?"),
                              ("def estimates(self, state): pass", "mean estimate?"),
                              ("def __init__(self): self.most_turn = 5", "mean most_turns?"),
                              ("players = 3", "set seats"), ("strongest = 'mcts'", "a list")):
            self.assertIn(meant, self.said_of(member))
        self.said_of("players, team = 2, (1, 0)", "def payoffs(self, state): return self.team",
                     status=0)

    def test_floats_that_miss_the_sum_by_rounding_are_no_mistake(self):
        found = self.said_of("def payoffs(self, state): return 0.1**0.5, 1 - 0.1**0.5", status=0)
        self.assertAlmostEqual(found["analyses"]["a"]["values"]["payoffs"][0], 0.1**0.5)

    def test_a_file_that_does_not_load_is_bad_input(self):
        self.assertIn("SyntaxError", self.said_of("def", status=2))
        self.assertIn("needs apply()", self.said_of("pass\nclass Half(agon.Game): pass", status=2))

    def test_check_shows_the_match_that_leads_to_a_mistake(self):
        self.write("bad.py", SOUND + "    def payoffs(self, state): return {}[state]\n")
        said = self.agon("check", "bad.py", status=1)
        self.assertRegex(said, r"(?s)Bad.payoffs\(3\).*KeyError.*2\. seat 0: ")

    def test_check_fails_a_view_that_hides_nothing(self):
        self.write("bad.py", SOUND + """
    def start(self): return ()
    def turn(self, state): return (agon.CHANCE, 0, agon.OVER)[len(state)]
    def apply(self, state, move): return (*state, move)
    def view(self, state, seat): return {"all": state}
""")
        self.assertIn("shows every draw and move", self.agon("check", "bad.py", status=1))

    def test_check_finds_a_secret_in_the_moves(self):
        self.write("bad.py", SOUND + """
    def start(self): return 0, 0
    def turn(self, state): return (agon.CHANCE, 0, agon.OVER)[state[0]]
    def apply(self, state, move): return state[0] + 1, move
    def moves(self, state, seat): return range(state[1])
    def view(self, state, seat): return {}
""")
        self.assertIn("is offered other legal moves", self.agon("check", "bad.py", status=1))


if __name__ == "__main__":
    unittest.main()
