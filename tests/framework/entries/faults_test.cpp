#include <csignal>
#include <thread>

#include "base/pool.hpp"
#include "base/text.hpp"
#include "bots.hpp"

namespace agon::test {
namespace {

/// Python that uses this much processor time, however busy the machine is.
std::string working_for(double seconds) {
  return concat("end = time.process_time() + ", seconds, "\nwhile time.process_time() < end: pass");
}

TEST(Faults, EachHasItsKindAndSaysWhy) {
  struct Case {
    const char* body;
    FaultKind kind;
    const char* words;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"1 / 0", FaultKind::crash, "ZeroDivisionError"},
           {"sys.exit()", FaultKind::crash, "SystemExit"},
           {"os._exit(3)", FaultKind::crash, "exited with status 3"},
           {"os.abort()", FaultKind::crash, "signal 6"},
           {"os.kill(os.getpid(), 9)", FaultKind::crash, "signal 9"},
           {"choose(view, moves)", FaultKind::crash, "RecursionError"},
           {"raise ValueError('x' * 200_000)", FaultKind::crash, "ValueError: xxx"},
           {"return None", FaultKind::crash, "a string, not None"},
           {"return 4", FaultKind::crash, "not 4: the moves were 'take 1 from 1', "},
           {"return {4: 1}", FaultKind::crash, "The moves were 'take 1 from 1', "},
           {"return 'pass'", FaultKind::illegal_move, "offered: \"take 1 from 1\", "},
           {"view['cards']", FaultKind::crash, "KeyError: 'cards'; view has only 'rows', 'seat'"},
           {"return 'take 9 from 9'", FaultKind::illegal_move, "\"take 9 from 9\""},
           {"return '\\x1b\\ud800' * 50_000", FaultKind::illegal_move, "not one of the moves"},
           {"hoard = []\nwhile True: hoard.append(bytes(1 << 16))", FaultKind::memory, "bot.py"},
           {"b'x' * (2 << 30)", FaultKind::memory, "more than 512 MB"}}) {
    // On a busy machine, filling the memory can take longer than a move may.
    const Conditions patient{.limits = {.move_seconds = 30, .match_seconds = 30}};
    const results::Fault fault = fault_of(python_doing(each.body), patient);
    EXPECT_EQ(fault.kind, each.kind) << each.body;
    EXPECT_TRUE(mentions(fault.message, each.words));
    EXPECT_LT(fault.message.size(), 10'000U);
    EXPECT_EQ(fault.message, printable(fault.message));
    EXPECT_GT(parse_json(fault.question)["moves"].size(), 0U);
  }
}

TEST(Faults, SpinningSleepingAndStoppingAllTimeOut) {
  for (const char* body :
       {"while True: pass", "time.sleep(9999)", "while True: time.sleep(0.002)",
        "os.kill(os.getpid(), 19)", "while True: print('x' * 1000, end='')",
        ("import threading\nthreading.Thread(target=lambda: sum(iter(int, 1))).start()\n"
         "time.sleep(99)")}) {
    const results::Fault fault = fault_of(python_doing(body), hurried);
    EXPECT_EQ(fault.kind, FaultKind::timeout) << body;
    EXPECT_TRUE(mentions(fault.message, "more than 0.1 s for one move"));
  }
}

TEST(Faults, ATimeoutSaysWhereTheBotWas) {
  const Entry entry = python_doing("def search(): time.sleep(99)\nsearch()");
  EXPECT_TRUE(mentions(fault_of(entry, hurried).message, "search (bot.py), called by choose"));
  const Entry endless = python_doing("for move in moves:\n  while True:\n    for _ in moves: pass");
  EXPECT_TRUE(mentions(fault_of(endless, hurried).message, "choose (bot.py, the loop at line 4)"));
}

TEST(Faults, TheMatchLimitAddsUpMovesAndStartsAnewEachMatch) {
  const Conditions setup{.limits = {.match_seconds = 0.1}};
  const Entry slow = python_doing(working_for(0.04));
  const Trial long_match = trial(slow, setup, 1, "{type: nim, rows: [1, 1, 1, 1, 1, 1, 1]}");
  ASSERT_EQ(long_match.faults.size(), 1U);
  EXPECT_TRUE(mentions(long_match.faults[0].fault.message, "more than 0.1 s in one match"));
  EXPECT_TRUE(faultless(trial(slow, setup, 4, "{type: nim, rows: [1, 1]}")));
}

TEST(Faults, HalfTheTimeIsNeverTooMuchOnACrowdedMachine) {
  const AnyGame nim = game("{type: nim, rows: [1]}");
  const auto ready = prepared(python_doing(working_for(0.05)), nim, hurried);
  const AnyGame long_nim = game("{type: nim, rows: [255]}");
  const auto quick = prepared(python_doing(""), long_nim, {.limits = {.match_seconds = 0.1}});
  std::vector<std::jthread> crowd;
  for (int i = 0; i < 6 * available_cores(); ++i) {
    crowd.emplace_back([](const std::stop_token& stop) {
      while (!stop.stop_requested()) continue;
    });
  }
  EXPECT_TRUE(faultless(trial_of(ready, nim, {}, 1)));
  EXPECT_TRUE(faultless(trial_of(quick, long_nim, {entrant_of(quick)}, 1)));
}

TEST(Faults, ACrashBringsAFreshProcessAndAnIllegalMoveDoesNot) {
  const auto faults_with = [](const std::string& misdeed) {
    return trial(python_doing("if not hasattr(sys, 'warned'):\n  sys.warned = True\n  " + misdeed),
                 {}, 3)
        .fault_count();
  };
  EXPECT_EQ(faults_with("1 / 0"), 3);
  EXPECT_EQ(faults_with("return 'nonsense'"), 1);
}

TEST(Faults, ABotThatKeepsRaisingStillStartsEachMatchWithFreshGlobals) {
  Entry entry = python_doing("import helper\nhelper.calls += 1\nraise ValueError(helper.calls)");
  entry.files.push_back({"helper.py", "calls = 0"});
  const Trial tried = trial(entry, {}, 5);
  ASSERT_EQ(tried.faults.size(), 1U);
  EXPECT_EQ(tried.faults[0].times, 5);
  EXPECT_TRUE(tried.faults[0].fault.message.ends_with("ValueError: 1"));
}

TEST(Faults, AKillFromOutsideIsNotChargedAndChangesNothing) {
  const AnyGame nim = game("{type: nim, rows: [9, 9, 9]}");
  // Without a sandbox, the bot knows the id by which this test can end it.
  const Entry entry = python_doing("print(os.getpid())\nreturn random.choice(moves)");
  const auto player = prepared(entry, nim, {.sandbox = false})->start();
  struct Killer final : EventSink {
    entries::EntryPlayer* victim = nullptr;
    void hear(const Event&, Seats) noexcept override {
      if (victim != nullptr) kill(std::stoi(std::exchange(victim, nullptr)->log()), SIGKILL);
    }
  } killer;
  Match match(nim);
  match.seat(0, player.get(), true);
  match.play(1);
  const std::uint64_t undisturbed = match.fingerprint();
  killer.victim = player.get();
  match.play(1, &killer);
  EXPECT_FALSE(player->fault());
  EXPECT_EQ(match.fingerprint(), undisturbed);
  const std::vector<std::string> ids = split(trimmed(player->log()), '\n');
  EXPECT_NE(ids.front(), ids.back());
}

TEST(Faults, MuchPrintingIsNoneAndTheLogIsCapped) {
  const Trial tried = trial(python_doing("print('é' * 200_000)\nos.write(1, b'\\xff{')"));
  EXPECT_TRUE(faultless(tried));
  EXPECT_TRUE(tried.log.starts_with("ééé"));
  EXPECT_LT(tried.log.size(), 17'000U);
  EXPECT_TRUE(is_utf8(tried.log));
}

}  // namespace
}  // namespace agon::test
