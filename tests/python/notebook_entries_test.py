"""Which statements of a handed-in notebook make the bot."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RUNNER = Path(__file__).parents[2] / "sdk/python/agon_bot.py"
BOT = "def choose(view, moves):\n  return str(T[0])"
AGENT = """class Agent:
  def __init__(self): self.q = {0: 0}
  def learn(self, n): self.q[0] += n
  def act(self, view, moves): return str(self.q[0])"""
HELPERS = "LATE = [0]\ndef fill(t): t[0] = 7\ndef init(): LATE[0] = 7\ndef match(bot): 1 / 0"


def ask(*cells):
    """What the runner says, for a question whose only move is "7"."""
    with tempfile.TemporaryDirectory() as folder:
        notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
        question = {"view": {"history": []}, "moves": ["7"], "seed": 1}
        Path(folder, "bot.ipynb").write_text(json.dumps(notebook))
        Path(folder, "q.json").write_text(json.dumps(question))
        Path(folder, "helpers.py").write_text(HELPERS)
        done = subprocess.run(
            [sys.executable, "-B", RUNNER, "bot.ipynb", "q.json"], cwd=folder, text=True,
            env={**os.environ, "PYTHONHASHSEED": "0"}, capture_output=True, timeout=60)
        return done.stdout + done.stderr


class NotebookEntries(unittest.TestCase):
    def plays_seven(self, *cells):
        with self.subTest(cells):
            self.assertIn("'7' is a legal move", ask(*cells))

    def test_what_builds_the_bots_data_runs(self):
        for building in [
            "for s in range(3):\n  T[s] = 7",
            "n = 0\nwhile n < 7:\n  n += 1\n  T[0] = n",
            "for s in range(3):\n\xa0\xa0T[s]\xa0= 7",
            "T.update({0: 7})",
            "T[0] = 3\nfor _ in range(4): T[0] += 1",
            "def fill(): T[0] = 7\nfill()",
            "def fill(table, n): table[0] = n\nprint(fill(n=7, table=T))",
            "def fill():\n  global T\n  T = [7]\nfill()",
            "def deep(n):\n  if n: deep(n - 1)\n  else: T[0] = 7\nunused = deep(3)",
            "same = T\nsame[0] = 7",
            "for table in [T]:\n  table[0] = 7",
            "def table(): return T\ntable()[0] = 7",
            "[T.update({0: n}) for n in range(8)]",
            "list(map(lambda n: T.update({0: n}), range(8)))",
            "import heapq\nT = [9]\nheapq.heappush(T, 7)",
            "T = [1, 7]\nfirst = T.pop(0)",
            "T = [1, 7]\ndel T[0]",
            "import helpers\nresult = helpers.fill(T)",
            "from helpers import *\nT = LATE\ninit()",
            "class Trainer:\n  def __init__(self, t): self.t = t\n"
            "  def go(self): self.t[0] = 7\ntrainer = Trainer(T)\ntrainer.go()",
            "def register(f): T[0] = f()\n@register\ndef seven(): return 7",
            "class Holder:\n  @property\n  def table(self): return self.t\n"
            "held = Holder()\nheld.t = T\nheld.table[0] = 7",
            "def fill(n, table=None): table[0] = n\nfill(7, **{'table': T})",
            "def fill(*, table): table[0] = 7\nfill(**{'table': T})",
            "from dataclasses import dataclass\n@dataclass\nclass N:\n  n: int\nT[0] = N(7).n",
            "def steps():\n  for n in range(8):\n    T[0] = n\n    yield\n"
            "work = steps()\nfor _ in work: pass",
            "import matplotlib.absent as plt\ndef gain():\n  T[0] = 7\n"
            "fig, ax = plt.subplots()\nax.plot(gain())",
            "exec('T[0] = 7')",
            "globals()['T'] = [7]",
            "import sys\nsys.setrecursionlimit(7000)\nT[0] = sys.getrecursionlimit() // 1000",
            "import random\nrandom.seed(9)\nT[0] = random.randrange(10)",
            "for _ in range(7):\n  T[0] = int(choose(0, 0)) + 1",
            "if T[0] == 1: pass\n" + "elif T[0] == 1: pass\n" * 200 + "else: T.update({0: 7})",
        ]:
            self.plays_seven("T = {0: 0}", BOT, building)
        self.plays_seven(AGENT, "agent = Agent()\nchoose = agent.act", "agent.learn(7)")
        self.plays_seven(
            "def make():\n  n = 0\n  def act(view, moves): return str(n)\n"
            "  def learn():\n    nonlocal n\n    n = 7\n  return act, learn",
            "act, learn = make()\ndef choose(view, moves): return act(view, moves)", "learn()")
        self.plays_seven(
            "from collections import defaultdict\nT = defaultdict(list)\nT[0].append('7')",
            "def choose(view, moves): return T[0][0]")

    def test_experiments_do_not_run(self):
        for trying in [
            "while True:\n  print(choose(None, None), 1 / 0)",
            "import matplotlib.absent as plt\nplt.plot(T)\nfig, ax = plt.subplots()\nax.plot(T)",
            "import agon.absent\nagon.tournament('nim', [choose])",
            "import helpers\nhelpers.match(choose)",
            "import json\njson.dump(T, open('/no/such/folder', 'w'))",
            "results = []\nfor s in range(9):\n  results.append((T[s], T.get(s), 1 / 0))",
            "for s in T:\n  print(sorted(T.items()), 1 / 0)",
            "def play(bot):\n  rows = list(T)\n  rows[0] -= 1\n  bot(rows, 1 / 0)\nplay(choose)",
            "other = dict(T)\nother[0] = 1 / 0",
            "if __name__ == '__main__':\n  for s in absent: T[s] = 0",
            "T is half a thought (",
        ]:
            self.plays_seven("T = {}\nfor s in range(3): T[s] = 7", BOT, trying)
        self.plays_seven(
            "import math, random\nclass Agent:\n"
            "  def __init__(self): self.rng = random.Random(1)\n"
            "  def act(self): return self.rng.randint(7, math.isqrt(49))",
            "agent = Agent()\ndef choose(view, moves): return str(agent.act())",
            "print([agent, Agent()][0].act(), 1 / 0)")
        self.plays_seven("T = {}\nfor s in absent: T[s] = 0", "T = [7]", BOT)
        self.plays_seven(AGENT, "agent = Agent()\nagent.learn(7)\nchoose = agent.act",
                         "rival = Agent()\nrival.learn(1 / 0)")

    def test_what_choose_remembers_of_a_trial_is_forgotten(self):
        bot = "seen = []\ndef choose(view, moves):\n  seen.append(1)\n  return str(6 + len(seen))"
        self.plays_seven(bot, "for _ in range(5): choose(0, 0)")

    def test_what_is_unclear_is_refused_with_its_cell(self):
        sweep = "for n in range(8):\n  T = [n]\n  print(choose(0, 0))"
        said = ask("T = [0]", BOT, sweep)
        self.assertIn("cell 3, line 1 tries the bot and changes T", said)
        self.plays_seven("T = [0]", BOT, sweep, "T = [7]")
        self.plays_seven("T = [0]", BOT, sweep, "T = [n]")
        self.assertRegex(ask("T = [0]", BOT, "for s in T\n  T[s] = 7"), "(?s)cell 3.*SyntaxError")


if __name__ == "__main__":
    unittest.main()
