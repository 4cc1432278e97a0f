// Copies are found, and honest agreement is not: in made-up answers, and in classes of real bots.
#include "course/twins.hpp"

#include <agon/words.hpp>
#include <set>

#include "base/text.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using course::Answers;
using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

constexpr int questions = 240;

/// Each honest student follows one of a few methods, some to the letter and some with slips of
/// their own.
struct MadeUpClass {
  Rng luck;
  int choices;
  std::vector<Answers> entries{};

  Answers altered(Answers answers, int percent) {
    for (std::int32_t& answer : answers) {
      if (luck.below(100) < percent) answer = luck.below(choices);
    }
    return answers;
  }
  Answers fresh() { return altered(Answers(questions), 100); }

  void add_honest(std::size_t count) {
    const std::vector<Answers> methods{fresh(), fresh(), fresh()};
    const Answers low = fresh();
    const Answers high = fresh();
    for (std::size_t i = 0; i < count; ++i) {
      if (i % 4 == 0) {
        entries.push_back(methods[0]);
      } else if (i % 4 == 1) {
        // One rule with a constant in it.
        const int threshold = questions / 3 + luck.below(questions / 6);
        std::copy_n(low.begin(), threshold, entries.emplace_back(high).begin());
      } else {
        entries.push_back(altered(methods[luck.below(3)], 5 + luck.below(40)));
      }
    }
  }

  Pairs found() const {
    Pairs pairs;
    const auto common = [&] {
      return course::CommonGround{{},
                                  {Answers(questions, 0), Answers(questions, choices - 1)},
                                  std::vector(questions, choices),
                                  std::vector<Answers>(questions)};
    };
    for (const course::Twins& twins : course::find_twins(entries, common))
      pairs.emplace(twins.a, twins.b);
    return pairs;
  }
};

TEST(Twins, InSeededClassesEveryCopyIsFoundAndHardlyAnHonestPair) {
  // In a small class, two may be alone with one method, or with one value of the constant.
  for (const auto& [size, classes, most_false_alarms] :
       {std::tuple<std::size_t, int, std::size_t>{20, 12, 3}, {60, 12, 0}, {200, 2, 0}}) {
    std::size_t false_alarms = 0;
    for (int seed = 0; seed < classes; ++seed) {
      MadeUpClass made{Rng(seed), seed % 2 == 0 ? 2 : 6};
      made.add_honest(size);
      // Three exact copies of a variation on the commonest method, and a retouched copy.
      made.entries.insert(made.entries.end(), 3, made.altered(made.entries[0], 25));
      made.entries.push_back(made.fresh());
      made.entries.push_back(made.altered(made.entries.back(), 10));
      Pairs found = made.found();
      for (const auto& copy :
           Pairs{{size, size + 1}, {size, size + 2}, {size + 1, size + 2}, {size + 3, size + 4}})
        EXPECT_EQ(found.erase(copy), 1U) << size << " students, seed " << seed;
      false_alarms += found.size();
    }
    EXPECT_LE(false_alarms, most_false_alarms) << size << " students";
  }
}

TEST(Twins, EntriesThatAnswerNothingAreNotAlike) {
  MadeUpClass made{Rng(3), 6};
  made.add_honest(20);
  made.entries.insert(made.entries.end(), 2, Answers(questions, course::no_answer));
  EXPECT_EQ(made.found(), Pairs());
}

std::string bot_with(const std::string& body) {
  return concat("import random\ndef choose(view, moves):\n    ", replace_all(body, "\n", "\n    "),
                "\n");
}

std::string class_playing(const std::string& game) {
  return concat("seed: 1\naliases: true\ntournaments: [{name: t, game: ", game,
                ", format: gauntlet, deals: 2, entrants: [{submissions: in}], against: [random]}]\n"
                "grading: {rules: [{tournament: t, payoff: [0, 1], points: 1}]}\n");
}

/// Those with telling answers.
std::string pairs_in(const Desk& desk) {
  return desk.shell("awk -F, 'NR > 1 && $5 > 0' out/twins.csv | cut -d, -f1-3 | sort").out;
}

TEST(Twins, TheSameSourceAndTheSameAnswersAreAlwaysListed) {
  const Desk desk;
  desk.write("in/a.py", bot_with("return moves[0]"));
  desk.write("in/b/bot.py", bot_with("return moves[ 0 ]  # mine"));
  const auto listed = [&] {
    EXPECT_EQ(desk.run(class_playing("nim")).status, 0);
    return desk.shell("tail -n +2 out/twins.csv | cut -d, -f1,2,7,8").out;
  };
  EXPECT_EQ(listed(), "a,b,source,2\n");
  desk.write("in/c.py", bot_with("return next(iter(moves))"));
  desk.write("in/d.py", bot_with("return ("));
  desk.write("in/e.py", bot_with("return ("));
  desk.write("in/f.py", bot_with("return 1 / 0"));
  for (const char* starter : {"in/g.py", "in/h.py"})
    fs::copy(source_folder() / "sdk/templates/bot/bot.py", desk.path(starter));
  EXPECT_EQ(listed(), "a,b,source,2\nd,e,source,2\na,c,answers,3\n");
}

TEST(Twins, DisguisedCopiesAreTellingButNotTheRightAnswerOrTheStarter) {
  const std::string solve =
      "total = 0\nfor coins in view['rows']:\n    total ^= coins\n"
      "for row, coins in reversed(list(enumerate(view['rows'], 1))):\n    if coins ^ total < "
      "coins:\n"
      "        return f'take {coins - (coins ^ total)} from {row}'\n";
  const Desk desk;
  for (const auto& [name, body] : std::vector<std::pair<std::string, std::string>>{
           {"solver1", solve + "return random.choice(moves)"},
           {"solver2", solve + "return moves[random.randrange(len(moves))]"},
           {"starter1", "return random.choice(moves)"},
           {"starter2", "return random.choice(moves)"},
           {"last1", solve + "return moves[-1]"},
           {"last2", solve + "return list(reversed(moves))[0]"},
           {"odd", "return moves[sum(view['rows']) * 7 // 3 % len(moves)]"},
           {"odd_copy",
            "n = 0\nfor r in view['rows']:\n    n += 7 * r\nreturn moves[n // 3 % len(moves)]"},
           {"lucky", "return random.choices(moves, range(1, len(moves) + 1))[0]"},
           {"lucky_copy",
            "w = [i + 1 for i, _ in enumerate(moves)]\nreturn random.choices(moves, "
            "weights=w).pop()"},
           {"crasher1", "return 1 / 0"},
           {"crasher2", "return 1 / 0"}}) {
    desk.write(concat("in/", name, ".py"), bot_with(body));
  }
  const Finished run = desk.run(class_playing("nim"));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(pairs_in(desk), "lucky,lucky_copy,1\nodd,odd_copy,1\n");
  EXPECT_EQ(desk.shell("grep -rliE 'answers? alike|telling' out").out.size(),
            std::string("out/twins.csv\nout/report.html\n").size());
  EXPECT_TRUE(mentions(desk.read("out/report.html"), "odd and odd_copy"));
}

TEST(Twins, AKnownStrategyIsNoCopyAndARerunStartsNoEntry) {
  const std::string theirs =
      "last = view['last'][1 - view['seat']] if view['round'] > 1 else 'cooperate'\n";
  const Desk desk;
  const std::string note_start =
      concat("open(r'", desk.path("started").string(), "', 'w').close()\n");
  for (const auto& [name, body] : std::vector<std::pair<std::string, std::string>>{
           {"tft1", theirs + "return last"},
           {"tft2", theirs + "return 'defect' if last == 'defect' else 'cooperate'"},
           {"mean1", "return 'defect'"},
           {"mean2", "return 'defect'"},
           {"sly", theirs + "return 'defect' if view['round'] % 5 == 3 else last"},
           {"sly_copy", theirs + "return last if (view['round'] + 2) % 5 else 'defect'"},
           {"other", theirs + "return 'defect' if view['round'] % 7 == 0 else last"}}) {
    desk.write(concat("in/", name, ".py"), note_start + bot_with(body));
  }
  for (const bool is_first : {true, false}) {
    ASSERT_EQ(desk.run(class_playing("prisoners_dilemma"), "--no-sandbox").status, 0);
    EXPECT_EQ(pairs_in(desk), "sly,sly_copy,1\n");
    EXPECT_EQ(fs::remove(desk.path("started")), is_first);
  }
}

}  // namespace
}  // namespace agon::test
