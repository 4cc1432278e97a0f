// What a bot can ask for: imagined matches, its clock and the end of a match. And notebooks.
#include "base/text.hpp"
#include "bots.hpp"
#include "entries/intake/intake.hpp"
#include "session/session.hpp"

namespace agon::test {
namespace {

Entry searcher(const std::string& body) {
  Entry entry = python_doing(body);
  entry.files[0].content.insert(0, "from agon_bot import imagine, seconds_left\n");
  return entry;
}

Finished offline(const Entry& entry, const std::string& question) {
  const Desk desk;
  desk.write(entry.main_file, entry.files[0].content);
  desk.write("question.json", question);
  return desk.shell(concat("python3 '",
                           (context().installation.data() / "python/agon_bot.py").string(), "' ",
                           entry.main_file, " question.json"));
}

TEST(Imagine, ThePagesSearchPlaysPerfectNim) {
  const std::string page = read_file(source_folder() / "docs/students.md", 1 << 20);
  const std::size_t begin = page.find("from agon_bot import imagine\n");
  const AnyGame nim = game("{type: nim, rows: [1, 2, 2]}");
  const auto ready =
      prepared(python_file(page.substr(begin, page.find("```", begin) - begin)), nim, {});
  const Trial tried = trial_of(ready, nim, {{.strategy = strategy("nim.perfect", nim)}}, 4);
  EXPECT_TRUE(faultless(tried));
  EXPECT_DOUBLE_EQ(tried.against[0].mean_payoff, 0.5);
}

TEST(Imagine, OwesNothingToTheHiddenDiceOrTheLuckToCome) {
  const AnyGame bluff = game("{type: bluff, players: 2, dice: 1}");
  const auto ready = prepared(searcher(R"(for _ in range(8):
  match = imagine(view)
  print(match.playout(), match.view(1)["hand"], match.playout())
  while not match.over: match.play(match.moves()[-1])
  print(match.view(0)["history"][-2:]))"),
                              bluff, {});
  const auto imagined = [&](Session& real, std::uint64_t seed) {
    const auto player = ready->start();
    check(player->begin(0, seed));
    real.play_by(player.get(), 0);
    EXPECT_FALSE(player->fault()) << player->fault()->message;
    return player->log();
  };
  const auto hand = [&](Session& real, Seat seat) {
    return bluff.describe_view(real.situation(seat).view)["hand"].to_json();
  };
  std::map<std::string, std::string> by_other_hand;
  std::string own;
  for (std::uint64_t deal = 0; by_other_hand.size() < 3; ++deal) {
    Session real(bluff, deal);
    if (real.waiting() != only(0)) continue;
    if (own.empty()) own = hand(real, 0);
    const std::string other = hand(real, 1);
    if (hand(real, 0) != own || by_other_hand.contains(other)) continue;
    Session again = real;
    by_other_hand[other] = imagined(real, 7);
    EXPECT_EQ(by_other_hand[other], by_other_hand.begin()->second);
    EXPECT_NE(by_other_hand[other], imagined(again, 8));
  }
}

TEST(Imagine, PlayoutsHaveTheTrueOddsAndAMatchKeepsItsSecrets) {
  EXPECT_TRUE(faultless(trial(searcher(R"(from fractions import Fraction
if view["seat"] == 0 and len(view["history"]) < 3:
  others = [str(imagine(view).view(1)) for _ in range(300)]
  assert sorted(100 < others.count(one) < 200 for one in set(others)) == [True, True]
for _ in range(20):
  match = imagine(view)
  match.play(moves[0])
  twin, first = match.copy(), match.playout()
  assert str(twin.view(0)) == str(match.view(0)) and str(twin.view(1)) == str(match.view(1))
  assert not match.over or match.payoffs == first == twin.playout()
  assert type(first[0]) is Fraction)"),
                              {}, 4, "kuhn_poker")));
  // From a row of three, a random player wins 1/3 * 1/2 + 0 + 1/3 of the time.
  EXPECT_TRUE(faultless(trial(searcher(R"(match = imagine(view)
for start in (lambda: match, lambda: imagine(view)):
  assert abs(sum(float(start().playout()[0]) for _ in range(4000)) / 4000 - 1 / 2) < 0.04
return moves[-1])"),
                              {}, 1, "{type: nim, rows: [3]}")));
}

TEST(Imagine, AJointTurnTakesAMoveForEachSeatAndHistoryGoesOn) {
  EXPECT_TRUE(faultless(trial(searcher(R"(match = imagine(view)
assert match.seats == (0, 1) and match.view(view["seat"]) == view
half = match.copy()
half.play("defect")
assert half.seat == 1 and half.moves() == moves and match.seat == 0
if view["round"] == 3:
  assert {half.playout()[0] - view["totals"][0] for _ in range(50)} == {1, 5}
rounds = 0
while not match.over:
  match.play({0: "defect", 1: "cooperate"})
  rounds += 1
assert match.payoffs == (view["totals"][0] + 5 * rounds, view["totals"][1]))"),
                              {}, 2, "{type: prisoners_dilemma, rounds: 3}")));
}

TEST(Imagine, AMistakeIsNamedInTheBotsOwnLine) {
  for (const auto& [body, words] :
       {std::pair{"imagine(view).play('win')", "'win' is not legal"},
        {"imagine(view).payoffs", "not over"},
        {"imagine(view).view(9)", "no seat 9"},
        {"imagine({})", "the view that choose was given"},
        {"globals().setdefault('m', imagine(view)).playout()", "earlier turn"}}) {
    const std::string message = fault_of(searcher(body)).message;
    EXPECT_TRUE(mentions(message, words));
    EXPECT_FALSE(mentions(message, "agon_search"));
  }
}

TEST(Imagine, TheHostsTimeIsTheBots) {
  // Each playout costs the host far more than the bot.
  const char* long_game = "{type: prisoners_dilemma, rounds: 100000}";
  const Trial tried = trial(searcher(R"(match, began = imagine(view), time.process_time()
while seconds_left() > 0.05: match.playout()
print(time.process_time() - began < 0.1)
while True: match.playout())"),
                            {.limits = {.move_seconds = 0.3}}, 1, long_game);
  EXPECT_EQ(tried.log, "True\n");
  EXPECT_EQ(tried.faults.at(0).fault.kind, FaultKind::timeout);
}

TEST(SecondsLeft, ShrinksWithTheMatchsTimeSoThatLaterMovesHaveSome) {
  // Were each move offered its whole limit, the fourth would start within its reserve.
  const Trial tried = trial(searcher(R"(print(seconds_left() > 0.05, end=" ")
while seconds_left() > 0.05: pass)"),
                            {.limits = {.move_seconds = 0.3, .match_seconds = 0.75}}, 1,
                            "{type: nim, rows: [7], max_take: 1}");
  EXPECT_TRUE(faultless(tried));
  EXPECT_EQ(tried.log, "True True True True ");
}

TEST(Imagine, AnyLanguageMayAskAndABadRequestGetsAnError) {
  const Entry entry = command_of({"python3", "bot.py"}, R"(import json, sys
def ask(**request):
  print(json.dumps({"id": m["id"], "ask": "imagine", **request}), flush=True)
  return json.loads(input())
for line in sys.stdin:
  m = json.loads(line)
  if m["type"] == "start": print('{"id":0,"ready":true,"finish":true}', flush=True)
  if m["type"] == "finish": print(m["payoffs"], json.dumps({"id": m["id"], "ready": True}), flush=True)
  if m["type"] == "turn":
    assert 0 < ask(ask="time")["seconds_left"] <= 1
    assert ask()["moves"] == [m["moves"]] and ask(play=[1])["payoffs"] == [1, 0]
    assert 1 <= len(ask(playouts=10**12)["playouts"]) <= 1024
    for bad in ({"play": [2]}, {"play": [-1]}, {"play": [1, 0]}, {"play": "x"}, {"play": [[0]]},
                {"view": -1}, {"world": "a"}, {"ask": "secrets"}, {"play": [0] * 100001}):
      assert "error" in ask(**bad), bad
    print(json.dumps({"id": m["id"], "move": m["moves"][1]}), flush=True)
)");
  const Trial tried = trial(entry, {}, 1, "{type: nim, rows: [2]}");
  EXPECT_TRUE(faultless(tried));
  EXPECT_EQ(tried.log, "[1, 0] ");
}

TEST(Imagine, AFaultRepeatsOfflineAndWhatWasNotRecordedSaysWhereToGo) {
  const Entry entry = searcher(R"(match = imagine(view)
match.play(moves[0])
if len(view["history"]) > 3: raise ValueError(match.playout(), match.view(1)["hand"], seconds_left() > 0))");
  const results::Fault fault = trial(entry, {}, 4, "bluff").faults.at(0).fault;
  EXPECT_TRUE(mentions(offline(entry, fault.question).err, split(fault.message, '\n').back()));
  EXPECT_TRUE(mentions(offline(searcher("imagine(view).view(0)"), fault.question).err,
                       "agon check bot.py --game bluff"));
}

TEST(Imagine, TheStarterBeatsRandomPlayAndIsKnownForAStarter) {
  const std::string source = read_file(source_folder() / "sdk/templates/bot/search.py", 10'000);
  const Trial tried = trial(python_file(source), {}, 2, "{type: prisoners_dilemma, rounds: 1}");
  EXPECT_TRUE(faultless(tried));
  EXPECT_EQ(trial(python_file(source), {}, 1, "{type: nim, rows: [5]}").against[0].mean_payoff, 1);
  const Desk desk;
  desk.write("in/Ada/search.py", source);
  desk.write("in/Ada/mine.py", "def choose(view, moves): return moves[0]");
  desk.write("in/Bo/bot.py", source);
  EXPECT_EQ(intake::read_submissions(desk.path("in")).entries.at(0).main_file, "mine.py");
}

TEST(Imagine, WorksInCppWithFinish) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer's shadow memory does not fit under an entry's limits";
#endif
  const Entry entry = entry_of(Entry::Language::cpp, "bot.cpp", R"(#include <agon/bot.hpp>
#include <agon/games/nim.hpp>
#include <agon/plugin.hpp>
#include <cstdio>
struct Mine {
  static constexpr auto name = "mine", about = "Takes what wins every playout.";
  using View = agon::nim::View;
  agon::Move choose(const agon::Decision<View>& decision) const {
    const auto now = agon::imagine(decision);
    for (const agon::Move move : now.moves()) {
      auto after = now;
      after.play(move);
      int wins = 0;
      for (int i = 0; i < 100; ++i) wins += after.playout()[decision.seat()] == 1;
      std::printf("%d", after.view(0).rows()[0]);
      if (wins == 100 && after.payoffs()[0] == 1 && agon::seconds_left() > 0) return move;
    }
    return -1;
  }
  static void finish(const agon::Decision<View>& end, std::span<const agon::Ratio> payoffs) {
    std::printf(" won %d", payoffs[end.seat()] == 1);
  }
};
AGON_PLUGIN(Mine)
AGON_FINISH(Mine))");
  const Trial tried = trial(entry, {}, 1, "{type: nim, rows: [3]}");
  EXPECT_TRUE(faultless(tried));
  EXPECT_EQ(tried.log, "210 won 1");
}

TEST(Finish, TellsEveryEndEvenToASeatThatNeverMoved) {
  const std::string choose = "def choose(view, moves): return moves[0]\n";
  const char* one_coin = "{type: nim, rows: [1]}";
  const Entry entry = python_file(choose +
                                  "def finish(view, payoffs): print(view['rows'], "
                                  "len(view['history']), payoffs[view['seat']])");
  EXPECT_EQ(trial(entry, {}, 2, one_coin).log, "[0] 1 1\n[0] 1 0\n");
  const Entry failing = python_file(choose + "def finish(v, p): raise ValueError(p)");
  const results::Fault fault = fault_of(failing);
  EXPECT_EQ(fault.kind, FaultKind::crash);
  EXPECT_TRUE(mentions(offline(failing, fault.question).err, split(fault.message, '\n').back()));
}

TEST(Finish, APayoffCanBePrintedWithDecimals) {
  const Entry entry = python_file(
      "def choose(view, moves): return moves[0]\n"
      "def finish(view, payoffs): print(f'{payoffs[0] / 3:.2f} {payoffs[0] / 3}')");
  EXPECT_EQ(trial(entry, {}, 1, "{type: nim, rows: [1]}").log, "0.33 1/3\n");
}

TEST(Finish, AHelperOfThatNameIsLeftAlone) {
  EXPECT_TRUE(
      faultless(trial(python_file("def finish(moves, place): return moves[place]\ndef choose(view, "
                                  "moves): return finish(moves, 0)"))));
}

TEST(PythonEntry, AHistoryThatIsKeptOrChangedAffectsNoOther) {
  for (const char* habit :
       {"kept.append((view, len(history)))", "history.reverse()", "history.clear()", "pass"}) {
    const Entry entry = python_file(concat(R"(kept = []
def choose(view, moves):
  history = view["history"]
  assert [each["seat"] for each in history] == [n % 2 for n in range(9 - sum(view["rows"]))]
  assert all(len(old["history"]) == length for old, length in kept)
  )",
                                           habit, "\n  return moves[0]"));
    EXPECT_TRUE(faultless(trial(entry, {}, 2, "{type: nim, rows: [9], max_take: 1}"))) << habit;
  }
}

TEST(Weights, AreDrawnWithTheirOddsAndBadOnesAreFaults) {
  const Entry entry = python_doing(
      "return {moves[0]: 0.5, moves[-1]: 1.5, 'no move': 0} if moves[1:] else {moves[0]: 1}");
  // Moving first, it wins by taking both; moving second, it wins half the time.
  const Trial tried = trial(entry, {}, 1000, "{type: nim, rows: [2]}");
  EXPECT_TRUE(faultless(tried));
  EXPECT_NEAR(tried.against[0].mean_payoff, (0.75 + 0.5) / 2, 0.05);
  EXPECT_EQ(fault_of(python_doing("return {moves[0]: 1, 'win': 1e-9}")).kind,
            FaultKind::illegal_move);
  for (const char* bad :
       {"{}", "{moves[0]: -1, moves[1]: 2}", "{moves[0]: float('nan')}", "{0: 1}"}) {
    EXPECT_TRUE(mentions(fault_of(python_doing(concat("return ", bad))).message, "from 0 up"))
        << bad;
  }
}

std::string notebook_of(std::initializer_list<const char*> sources) {
  Value cells = Value::list({Value::map({{"cell_type", "markdown"}, {"source", "# Mine"}})});
  for (const char* source : sources) {
    cells.push(Value::map({{"cell_type", "code"}, {"source", Value::list({source})}}));
  }
  return Value::map({{"cells", cells}}).to_json(1);
}

TEST(Notebook, RunsWhatTheBotNeedsAndNoExperiment) {
  const Entry entry = entry_of(
      Entry::Language::python, "My bot.ipynb",
      notebook_of(
          {"%matplotlib inline\n!pip install nothing\nimport no_such_plots as plt\nimport math",
           "%%bash\nexit 1",
           "try:\n  import absent\nexcept ImportError:\n  absent = 0\nTABLE = {n: n\n  % 2 for n "
           "in range(3)}\nTABLE[9] = absent",
           "%%time\ndef forever():\n  while True: pass\ndef choose(view, moves):\n  result = "
           "TABLE[9] + math.floor(0.5)\n  return moves[result]",
           "result = forever()\nforever()\nplt.plot(result)\nprint(TABLE)\nchoose?",
           "for n in range(9):\n  TABLE[9] += n\nTABLE[9] -= 36", "half a thought ("}));
  const Trial tried = trial(entry);
  EXPECT_TRUE(faultless(tried));
  EXPECT_TRUE(mentions(tried.log, "cell 8 is left out"));
}

TEST(Notebook, TrainingThatFailsOrNeverEndsIsAProblemWithItsCellAndRemedy) {
  for (const char* training : {"for n in absent: T[n] = 1", "while True: T[0] = 1"}) {
    const std::string problem = problem_of(
        entry_of(
            Entry::Language::python, "bot.ipynb",
            notebook_of({"T = {}\ndef choose(view, moves): return moves[T.get(0, 0)]", training})),
        {.limits = {.start_seconds = 1}});
    EXPECT_TRUE(mentions(problem, "cell 3, line 1 runs because the bot may need it"));
    EXPECT_TRUE(mentions(problem, "save the result in a file"));
  }
}

TEST(Notebook, ATracebackNamesTheCell) {
  const auto notebook = [](const char* cell) {
    return entry_of(Entry::Language::python, "bot.ipynb", notebook_of({"x = 0", cell}));
  };
  EXPECT_TRUE(
      mentions(fault_of(notebook("%time y = 1\ndef choose(view, moves):\n  return y / x")).message,
               "File \"bot.ipynb, cell 3\", line 3, in choose\n    return y / x"));
  EXPECT_TRUE(mentions(problem_of(notebook("def choose(view, moves)\n  pass")), "cell 3"));
  EXPECT_TRUE(mentions(problem_of(entry_of(Entry::Language::python, "bot.ipynb", "[")), "damaged"));
}

TEST(Notebook, IsTheBotOnlyWhereNoOtherFileIs) {
  const std::string notebook = notebook_of({"def choose(view, moves): pass"});
  const Desk desk;
  for (const char* student : {"Ada", "Bo", "Cy"})
    desk.write(concat("in/", student, "/work.ipynb"), notebook);
  desk.write("in/Ada/mine.py", "def choose(view, moves): pass");
  desk.write("in/Bo/bot.py", read_file(source_folder() / "sdk/templates/bot/bot.py", 10'000));
  desk.write("in/Cy/helper.py", "");
  desk.write("in/Cy/plots.ipynb", notebook_of({"choose(1, 2)"}));
  std::vector<std::string> mains;
  for (const Entry& entry : intake::read_submissions(desk.path("in")).entries)
    mains.push_back(entry.main_file);
  EXPECT_EQ(mains, (std::vector<std::string>{"mine.py", "work.ipynb", "work.ipynb"}));
}

}  // namespace
}  // namespace agon::test
