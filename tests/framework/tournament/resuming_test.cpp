#include <algorithm>

#include "fixtures.hpp"
#include "store/replay.hpp"
#include "store/store.hpp"

namespace agon::tournament {
namespace {

class Resuming : public ::testing::Test {
 protected:
  Resuming() {
    for (const FakeEntry& entry : {a, b, broken}) plan.entrants.push_back(entry.entrant());
    plan.deals = 150;
    plan.make_judge = [judge = plan.entrants[0].strategy] { return judge; };
  }

  /// Runs the plan, holds it to a run from nothing, and returns the processes that `a` needed.
  int starts_to_resume() {
    const int before = a.counts->started;
    const std::string resumed = text_of(played(plan, 3, &store));
    const int starts = a.counts->started - before;
    EXPECT_EQ(resumed, text_of(played(plan, 1)));
    return starts;
  }

  std::vector<std::string> replayed(const results::ReplayRequest& request) {
    using store::Remaker;
    const Remaker remaker{
        [&](const Value& spec) {
          return Remaker::Remade<AnyGame>{test::lab().game(spec), spec.to_json()};
        },
        [&](Value spec, const AnyGame& game) {
          const std::string identity = spec.to_json() + (changed_aim ? "rebuilt" : "");
          if (changed_aim && spec["at"] == 5) spec.set("at", *changed_aim);
          return Remaker::Remade<AnyStrategy>{test::lab().strategy(spec, game), identity};
        }};
    std::vector<std::string> matches;
    replay(test::context(), store, read_history(store, "t"), request, remaker,
           [&](int, const auto& match) { matches.push_back(text_of(match)); });
    return matches;
  }
  std::string refusal_to_replay(const results::ReplayRequest& request) {
    return test::refusal_of([&] { replayed(request); });
  }

  TemporaryFolder folder;
  store::Store store{folder.path(), false};
  FakeEntry a{"a", 7, 0.1};
  FakeEntry b{"b", 2, 0.05, results::Fault::Kind::timeout};
  FakeEntry broken{.name = "broken", .problem = "SyntaxError"};
  Plan plan = darts_plan({5, 6});
  std::optional<int> changed_aim;  ///< What a rebuilt plugin makes of an aim at 5.
};

TEST_F(Resuming, AFinishedRunPreparesNoEntry) {
  const std::string first = text_of(played(plan, 2, &store));
  EXPECT_EQ(text_of(played(plan, 2, &store)), first);
  for (const FakeEntry& entry : {a, b, broken}) EXPECT_EQ(entry.counts->prepared, 1);
}

TEST_F(Resuming, ARunCutShortAnywhereEndsAsAWholeOneDoes) {
  for (int cut = 0; cut < 5; ++cut) {
    std::atomic<int> units = 0;
    const auto stop = [&](std::int64_t) {
      if (++units > 7 * cut) throw Interrupted();
    };
    EXPECT_THROW(play_on(plan, {stop}, 2, &store), Interrupted);
  }
  EXPECT_LT(starts_to_resume(), 16);
}

TEST_F(Resuming, AChangeReplaysJustWhatItTouches) {
  plan.entrants[3] = FakeEntry{"b", 2}.entrant();
  EXPECT_EQ(starts_to_resume(), 4 * 4);
  plan.entrants.push_back(FakeEntry{"late", 1}.entrant());
  EXPECT_EQ(starts_to_resume(), 4);
  plan.entrants.back() = FakeEntry{"late", 3}.entrant();
  EXPECT_EQ(starts_to_resume(), 4);
  plan.entrants.back().name = "later";
  EXPECT_EQ(starts_to_resume(), 0);
  plan.deals = 200;
  EXPECT_EQ(starts_to_resume(), 5 * 2);
  ++plan.seed;
  EXPECT_EQ(starts_to_resume(), 5 * 4);
  plan.limits.move_seconds = 2;
  EXPECT_EQ(starts_to_resume(), 5 * 4);
  plan.game_identity += "rebuilt";
  EXPECT_EQ(starts_to_resume(), 5 * 4);
}

TEST_F(Resuming, BlocksOfAGameThatChangedUnannouncedArePlayedAgain) {
  EXPECT_EQ(starts_to_resume(), 4 * 4);
  plan.game = test::game("{type: darts, luck: 7}");
  EXPECT_EQ(starts_to_resume(), 4 * 4);
}

TEST_F(Resuming, MatchesAmongPluginsTakeNoRoom) {
  played(darts_plan({1, 2, 3}), 2, &store);
  EXPECT_TRUE(store.keys(store::Section::blocks).empty());
}

TEST_F(Resuming, ReplayShowsTheMatchesThatWerePlayedInEveryFormatAndRunsNoEntry) {
  for (const auto format :
       {Format::round_robin, Format::swiss, Format::knockout, Format::gauntlet}) {
    plan.format = format;
    if (format == Format::gauntlet) plan.opponents = {aiming(plan, "staff", 8)};
    const auto results = played(plan, 2, &store);
    const int starts = a.counts->started;
    std::vector<results::MatchRecord> known = results.samples;
    for (const auto& match : results.entries[0].lost_matches) known.push_back(match);
    for (const results::MatchRecord& match : known) {
      const auto shown = replayed({match.deal, match.seats});
      EXPECT_NE(std::ranges::find(shown, text_of(match)), shown.end()) << text_of(match);
    }
    EXPECT_EQ(std::ssize(replayed({150})) * 150,
              results.matches + standing(results, "broken").matches);
    EXPECT_EQ(a.counts->started, starts);
  }
}

TEST_F(Resuming, ReplayForOneSeatLeavesOutWhatItDidNotSee) {
  played(plan, 2, &store);
  const std::string seen = replayed({1, {"p00", "p01"}, 1}).at(0);
  EXPECT_TRUE(test::mentions(seen, "1:aim 6"));
  EXPECT_FALSE(test::mentions(seen, "aim 5"));
}

TEST_F(Resuming, ReplayRefusesOnlyMatchesAmongPluginsOnceOnePlaysOtherwise) {
  played(plan, 2, &store);
  const std::vector<std::string> as_played = replayed({1, {"p00"}});
  changed_aim = 5;
  EXPECT_EQ(replayed({1, {"p00"}}), as_played);
  changed_aim = 4;
  EXPECT_EQ(replayed({120, {"a"}}).size(), 4U * 2);
  EXPECT_TRUE(test::mentions(refusal_to_replay({1, {"p00"}}), "darts.aim has changed"));
}

TEST_F(Resuming, ReplayNamesWhatItCannotFind) {
  played(plan, 2, &store);
  EXPECT_TRUE(test::mentions(test::refusal_of([&] { read_history(store, "tt"); }),
                             "no finished tournament \"tt\""));
  EXPECT_TRUE(test::mentions(refusal_to_replay({151}), "deals 1 to 150"));
  EXPECT_TRUE(test::mentions(refusal_to_replay({1, {"brokn"}}), "did you mean \"broken\""));
  EXPECT_TRUE(test::mentions(refusal_to_replay({1, {}, 2}), "seats 0 to 1"));
}

}  // namespace
}  // namespace agon::tournament
