#include "bots.hpp"

namespace agon::test {
namespace {

class CppEntry : public ::testing::Test {
  void SetUp() override {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer's shadow memory does not fit under an entry's limits";
#endif
  }
};

Entry cpp_file(const std::string& source) {
  return entry_of(Entry::Language::cpp, "my bot.cpp", source);
}

TEST_F(CppEntry, ThePagesExamplePlaysPerfectNimAndNoOtherGame) {
  const Entry entry = cpp_file(example_in("students.md", "cpp"));
  const AnyGame nim = game("nim");
  const auto ready = prepared(entry, nim, {});
  ASSERT_EQ(ready->problem(), "");
  const Trial tried = trial_of(ready, nim, {{.strategy = strategy("nim.perfect", nim)}}, 10);
  EXPECT_TRUE(faultless(tried));
  EXPECT_DOUBLE_EQ(tried.against[0].mean_payoff, 0.5);
  EXPECT_TRUE(
      mentions(prepared(entry, game("bluff"), {})->problem(), "no strategy for the View of bluff"));
}

TEST_F(CppEntry, GetsItsOptionsLogAndHelpersAndFaultsOnlyItself) {
  Entry entry = cpp_file(R"(#include <agon/plugin.hpp>
#include <cstdio>
#include <unistd.h>
int first_place();
const bool is_alone = access("/etc/passwd", F_OK) != 0;
struct Moody {
  static constexpr auto name = "moody", about = "Does as it is told.";
  static constexpr bool reads_log = true;
  int mood;
  explicit Moody(agon::Params& params) : mood(params.integer("mood", 0, {0, 5}, "")) {}
  void prepare(const agon::AnyGame& game, agon::Lab& lab) {
    std::printf("%d seats, alone %d:", game.seats(), is_alone);
    if (mood == 5) lab.strategy("nim.perfect", game);
  }
  agon::Move choose(const agon::Decision<>& decision) const {
    std::printf(" %zu", decision.log().size());
    if (mood == 1) throw std::runtime_error("no idea");
    if (mood == 2) std::abort();
    if (mood == 3) return std::vector<char>(1ULL << 32, 1).at(decision.moves()[0]);
    return mood == 4 ? -5 : decision.moves()[first_place()];
  }
};
AGON_PLUGIN(Moody))");
  entry.files.push_back({"helper.cpp", "int first_place() { return 0; }"});
  entry.files.push_back({"try.cpp", "int main() { unfinished"});
  EXPECT_EQ(trial(entry, {}, 2, "{type: nim, rows: [1, 1, 1]}").log, "2 seats, alone 1: 0 2 1");
  const auto in_mood = [&](int mood) {
    entry.options = Value::map({{"mood", mood}});
    return entry;
  };
  EXPECT_EQ(fault_of(in_mood(1)).message, "no idea");
  EXPECT_TRUE(mentions(fault_of(in_mood(2)).message, "signal 6"));
  EXPECT_EQ(fault_of(in_mood(3)).kind, FaultKind::memory);
  EXPECT_EQ(fault_of(in_mood(4)).kind, FaultKind::illegal_move);
  EXPECT_TRUE(mentions(problem_of(in_mood(5)), "not the rules or the Lab"));
  EXPECT_TRUE(mentions(problem_of(in_mood(6)), "from 0 to 5"));
}

TEST_F(CppEntry, EveryMatchFindsItsStaticsAsTheyWereLoaded) {
  Entry entry = cpp_file(R"(#include <agon/plugin.hpp>
#include <cstdio>
std::vector<int> table(9);
struct Hoarder {
  static constexpr auto name = "hoarder", about = "Counts its turns.";
  int place;
  mutable int member = 0;
  explicit Hoarder(agon::Params& params) : place(params.integer("place", 0, {0, 3}, "")) {
    std::printf("L");
  }
  agon::Move choose(const agon::Decision<>& decision) const {
    static int calls = 0;
    std::printf("%d", place == 1 ? calls++ : place == 2 ? table[4]++ : place == 3 ? member++ : 0);
    return decision.moves()[0];
  }
};
AGON_PLUGIN(Hoarder))");
  for (int place = 0; place <= 3; ++place) {
    entry.options = Value::map({{"place", place}});
    const char* one_turn_each = "{type: nim, rows: [1, 1]}";
    EXPECT_EQ(trial(entry, {}, 3, one_turn_each).log, place == 0 ? "L000" : "L0L0L0");
    EXPECT_EQ(trial(entry, {.keeps_globals = true}, 3, one_turn_each).log,
              place == 0 ? "L000" : "L012");
  }
}

TEST_F(CppEntry, ABuildFailsWithTheCompilersWordsAndSeesNoOtherFile) {
  EXPECT_TRUE(mentions(problem_of(cpp_file("int main( {\n")), "\nmy bot.cpp:1:"));
  EXPECT_TRUE(mentions(problem_of(cpp_file("int main() {}\n")), "must end with AGON_PLUGIN"));
  const Desk desk;
  desk.write("answers.txt", "for the lecturer only");
  const std::string problem =
      problem_of(cpp_file(concat("#include \"", desk.path("answers.txt").string(), "\"\n")));
  EXPECT_TRUE(mentions(problem, "No such file"));
  EXPECT_FALSE(mentions(problem, "lecturer"));
}

TEST_F(CppEntry, ALinkersComplaintIsTheSameEveryTime) {
  const std::string source = "int missing();\nint value = missing();\n";
  EXPECT_TRUE(mentions(problem_of(cpp_file(source)), "undefined reference"));
  EXPECT_EQ(problem_of(cpp_file(source)), problem_of(cpp_file(source + "\n")));
}

}  // namespace
}  // namespace agon::test
