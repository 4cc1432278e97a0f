#include "base/text.hpp"
#include "bots.hpp"
#include "entries/protocol/reply.hpp"

namespace agon::test {
namespace {

/// Speaks the protocol itself, and runs `before_answering` with each message `m`.
Entry speaker(const std::string& before_answering) {
  return command_of({"python3", "bot.py"}, R"(import json, sys
for line in sys.stdin:
  m = json.loads(line)
  )" + before_answering + R"(
  if m["type"] == "start": print(json.dumps({"id": 0, "ready": True}))
  if m["type"] == "turn": print(json.dumps({"move": m["moves"][0], "id": m["id"]}))
)");
}

TEST(Protocol, ThePagesJavaScriptPlaysPerfectNim) {
  if (!entries::find_program("node")) GTEST_SKIP() << "node is not installed";
  const AnyGame nim = game("nim");
  const auto ready =
      prepared(command_of({"node", "bot.js"}, example_in("protocol.md", "js")), nim, {});
  ASSERT_EQ(ready->problem(), "");
  const Trial tried = trial_of(ready, nim, {{.strategy = strategy("nim.perfect", nim)}}, 10);
  EXPECT_TRUE(faultless(tried));
  EXPECT_DOUBLE_EQ(tried.against[0].mean_payoff, 0.5);
}

TEST(Protocol, ThePagesJavaPlaysBluff) {
  if (!entries::find_program("javac")) GTEST_SKIP() << "no JDK is installed";
  const Trial tried =
      trial(command_of({"java", "Bot.java"}, example_in("protocol.md", "java")), {}, 6, "bluff");
  EXPECT_TRUE(faultless(tried));
  EXPECT_EQ(tried.log, "");
}

TEST(Protocol, AnOwnFileRunsEvenIfAZipLostItsMode) {
  Entry entry = speaker("");
  entry.files.push_back({"run.sh", R"(#!/bin/sh
while read -r line; do case $line in
  *'"start"'*) echo '{"id":0,"ready":true}';;
  *'"turn"'*) id=${line#*'"id":'}; move=${line#*[}; echo "{\"id\":${id%%,*},\"move\":${move%%[],]*}}";;
esac; done)"});
  entry.command = {"./run.sh"};
  EXPECT_TRUE(faultless(trial(entry)));
  entry.command = {"./walk.sh"};
  EXPECT_TRUE(mentions(problem_of(entry), "not among its files"));
  entry.command = {"no-such-runtime"};
  EXPECT_TRUE(mentions(refusal_of([&] { problem_of(entry); }), "no-such-runtime"));
}

TEST(Protocol, StrayPrintingGoesToTheLog) {
  for (const char* stray :
       {"print(line)", "print('{thinking {', end='')", "print('x' * 3_000_000, end='')",
        "print(json.dumps({'id': -1, 'move': 'old'}))", "print('{\"id\":' + '[' * 100_000)"}) {
    const Trial tried = trial(speaker(stray));
    EXPECT_TRUE(faultless(tried)) << stray;
    EXPECT_NE(tried.log, "");
  }
}

TEST(Protocol, EachEventIsSentOnce) {
  const Entry entry = speaker("print(len(m.get('events', [])))");
  EXPECT_EQ(trial(entry, {}, 1, "{type: nim, rows: [1, 1, 1, 1, 1]}").log, "0\n0\n0\n2\n2\n");
}

TEST(Protocol, AMessageLargerThanAPipeArrivesWhole) {
  Entry entry = speaker("print(len(m.get('options', {}).get('book', '')))");
  entry.options = Value::map({{"book", std::string(200'000, 'x')}});
  EXPECT_TRUE(trial(entry).log.starts_with("200000\n"));
}

TEST(Protocol, ABotThatNeverReadsOrNeverStopsOnlyTimesOut) {
  for (const char* rest : {"exec sleep 999", "exec yes", "exec sleep 999 <&- >&- 2>&-"}) {
    Entry entry = command_of({"sh", "bot.sh"}, concat(R"(echo '{"id":0,"ready":true}'; )", rest));
    entry.options = Value::map({{"book", std::string(200'000, 'x')}});
    EXPECT_EQ(fault_of(entry, hurried).kind, FaultKind::timeout) << rest;
  }
}

TEST(Protocol, ACrashShowsTheLastWordsAndAWrongAnswerIsNamed) {
  const results::Fault crash = fault_of(speaker("if m['type'] == 'turn': sys.exit('no idea')"));
  EXPECT_EQ(crash.message, "it exited with status 1\nno idea");
  const Entry confused =
      speaker("if m['type'] == 'turn': print(json.dumps({'id': m['id'], 'ready': 1}))");
  EXPECT_EQ(fault_of(confused).kind, FaultKind::protocol);
}

TEST(Protocol, AnAnswerIsFoundAfterAnyJunkAndNeverInIt) {
  Rng rng(1);
  const std::vector<std::string> pieces{"{", "}",  "\"id\"", ":",    "7", ",",
                                        "[", "\"", "\\",     "\xff", " "};
  for (int round = 0; round < 2000; ++round) {
    std::string junk;
    for (int count = rng.below(30); count > 0; --count) junk += rng.pick(pieces);
    EXPECT_FALSE(entries::find_reply(junk, 7)) << junk;
    const std::string line = junk + R"({"id": 7, "move": "a {b}"})" + "\r\n";
    EXPECT_EQ(entries::find_reply(line, 7).value().text, "a {b}") << line;
    EXPECT_FALSE(entries::find_reply(line, 8));
  }
}

}  // namespace
}  // namespace agon::test
