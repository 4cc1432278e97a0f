#include "base/installation.hpp"
#include "base/text.hpp"
#include "bots.hpp"

namespace agon::test {
namespace {

TEST(PythonEntry, ThePagesExampleWinsNimWheneverItStarts) {
  const AnyGame nim = game("nim");
  const auto ready = prepared(python_file(example_in("students.md", "python")), nim, {});
  const Trial tried = trial_of(ready, nim, {{.strategy = strategy("nim.perfect", nim)}}, 10);
  EXPECT_TRUE(faultless(tried));
  EXPECT_DOUBLE_EQ(tried.against[0].mean_payoff, 0.5);
}

TEST(PythonEntry, SeesItsSeatGameOptionsAndExactlyItsOwnLog) {
  Entry entry = python_doing("import json\nprint(json.dumps(view))\nview['history'].clear()");
  entry.options = Value::map({{"bold", true}});
  const AnyGame bluff = game("{type: bluff, players: 2, dice: 2}");
  const auto player = prepared(entry, bluff, {})->start();
  Match match(bluff);
  match.seat(1, player.get(), true);
  match.play(1);
  Transcript transcript;
  match.play(2, &transcript);

  Value seen = Value::list();
  Value seen_before_last_move;
  for (const Transcript::Line& line : transcript.lines) {
    if (line.event.is<Moved>() && line.event.seat == 1) seen_before_last_move = seen;
    if ((line.audience & only(1)) != 0) seen.push(bluff.describe_event(line.event));
  }
  const Value view = parse_json(split(trimmed(player->log()), '\n').back());
  EXPECT_EQ(view["history"], seen_before_last_move);
  EXPECT_EQ(view["seat"], Value(1));
  EXPECT_EQ(view["game"]["players"], Value(2));
  EXPECT_EQ(view["options"], entry.options);
}

TEST(PythonEntry, LuckAndTheOrderOfSetsFollowFromTheDealAlone) {
  const AnyGame nim = game("nim");
  const auto ready = prepared(python_doing("return random.choice(list(set(moves)))"), nim, {});
  const auto course = [&](entries::EntryPlayer& player, std::uint64_t deal) {
    Match match(nim);
    match.seat(0, &player, true);
    match.play(deal);
    return match.fingerprint();
  };
  const auto seasoned = ready->start();
  const std::uint64_t other_deal = course(*seasoned, 1);
  EXPECT_EQ(course(*seasoned, 2), course(*ready->start(), 2));
  EXPECT_NE(course(*seasoned, 2), other_deal);
}

TEST(PythonEntry, MayHaveAnyNameHelpersAndDataInASubfolder) {
  Entry entry = entry_of(Entry::Language::python, "Übung 3/mein böt.py", R"(
from agon_bot import View
import dataclasses, helper
@dataclasses.dataclass
class Note:
    text: "str"
open("notes.txt", "w").write("mine")
def choose(view: View, moves):
    return moves[helper.PLACE + int(open("data/ö.txt").read())]
if __name__ == "__main__":
    input("a test of my own")
)");
  entry.files.push_back({"Übung 3/helper.py", "PLACE = 1"});
  entry.files.push_back({"Übung 3/data/ö.txt", "-1"});
  EXPECT_TRUE(faultless(trial(entry)));
}

TEST(PythonEntry, ATracebackNamesItsOwnFilesAndNoFolder) {
  Entry entry = python_doing("import json\njson.loads('{')");
  entry.files.push_back({"traceback.py", "raise SystemExit"});
  for (const bool sandbox : {true, false}) {
    const results::Fault fault = fault_of(entry, {.sandbox = sandbox});
    EXPECT_EQ(fault.kind, FaultKind::crash);
    EXPECT_TRUE(mentions(fault.message, "File \"bot.py\", line 4, in choose\n    json.loads('{')"));
    EXPECT_TRUE(mentions(fault.message, "File \"json/decoder.py\""));
    EXPECT_FALSE(mentions(fault.message, "\"/"));
    EXPECT_FALSE(mentions(fault.message, "agon_bot"));
  }
}

TEST(PythonEntry, ARecordedQuestionRepeatsTheFaultOfflineWithTheSameLuck) {
  const Entry entry = python_doing(
      "luck = random.random()\nif len(view['history']) > 1: raise ValueError(luck, "
      "list(set(moves)))");
  const results::Fault fault = fault_of(entry);
  const Desk desk;
  desk.write("bot.py", entry.files[0].content);
  desk.write("question.json", fault.question);
  const Finished again = desk.shell(
      concat("python3 '", (context().installation.data() / "python/agon_bot.py").string(),
             "' bot.py question.json"));
  EXPECT_EQ(again.status, 1);
  EXPECT_TRUE(mentions(fault.message, "ValueError: (0."));
  EXPECT_TRUE(mentions(again.err, split(fault.message, '\n').back()));
}

TEST(PythonEntry, ABrokenFileIsItsOwnProblem) {
  EXPECT_TRUE(mentions(problem_of(python_file("def choose(view, moves)\n")), "SyntaxError"));
  EXPECT_TRUE(mentions(problem_of(python_file("")), "must define a function choose"));
  EXPECT_TRUE(mentions(problem_of(python_file("import no_such_thing")), "ModuleNotFoundError"));
  EXPECT_TRUE(mentions(problem_of(python_file("input('Name?')")), "EOFError"));
  EXPECT_TRUE(
      mentions(problem_of(python_file("while True: pass"), {.limits = {.start_seconds = 0.4}}),
               "more than 0.4 s to start"));
  for (const char* path : {"../out.py", "/etc/x", "bot.py/x", "a//", ""}) {
    Entry entry = python_doing("");
    entry.files.push_back({path, ""});
    EXPECT_TRUE(mentions(problem_of(entry), "cannot be unpacked")) << path;
  }
}

TEST(PythonEntry, ABadInterpreterOrLimitIsNeverTheEntrysProblem) {
  for (const char* python : {"no-such-python", "/bin/true"}) {
    EXPECT_TRUE(
        mentions(refusal_of([&] { problem_of(python_doing(""), {.python = python}); }), python));
  }
  EXPECT_THROW(problem_of(python_doing(""), {.limits = {.memory_mb = 1}}), Error);
}

TEST(PythonEntry, AVirtualEnvironmentLendsItsPackagesButNotItsNeighbours) {
  const Desk desk;
  const Finished made =
      desk.shell(R"sh(python3 -m venv --without-pip . && cd lib/python*/site-packages &&
    echo 'PLACE = 0' > lent.py && echo "$OLDPWD" > editable.pth)sh");
  ASSERT_EQ(made.status, 0) << made.err;
  desk.write("answers.txt", "");
  desk.write("bin/answers.txt", "");
  const Entry entry = python_doing(R"(import lent
assert not os.path.exists(sys.prefix + '/answers.txt')
assert not os.path.exists(sys.prefix + '/bin/answers.txt')
return moves[lent.PLACE])");
  EXPECT_TRUE(faultless(trial(entry, {.python = desk.path("bin/python")})));
}

TEST(EntryHash, FollowsWhatPlaysAndNotWhoHandedItIn) {
  Entry entry = python_doing("");
  entry.files.push_back({"helper.py", "x = 1"});
  const auto changes_hash = [&](auto change) {
    Entry changed = entry;
    change(changed);
    return entries::hash_of(changed) != entries::hash_of(entry);
  };
  EXPECT_FALSE(changes_hash([](Entry& e) { e.name = e.student.name = "other"; }));
  EXPECT_FALSE(changes_hash([](Entry& e) { std::swap(e.files[0], e.files[1]); }));
  EXPECT_TRUE(changes_hash([](Entry& e) { e.files[1].content = "x = 2"; }));
  EXPECT_TRUE(changes_hash([](Entry& e) { e.files[1].path = "aide.py"; }));
  EXPECT_TRUE(changes_hash([](Entry& e) { e.main_file = "helper.py"; }));
  EXPECT_TRUE(changes_hash([](Entry& e) { e.options = Value::map({{"bold", true}}); }));
  EXPECT_TRUE(changes_hash([](Entry& e) { e.command = {"node"}; }));
}

}  // namespace
}  // namespace agon::test
