#include <agon/plugin.hpp>

#include "fixtures.hpp"
#include "support/workbench.hpp"
#include "tournament/trial.hpp"

namespace agon::test {
namespace {

/// Each of four seats names 0 or 1, and the team with the higher sum wins.
struct TugOfWar {
  static constexpr auto name = "tug_of_war", about = "Two teams of two pull.";
  struct State {
    int turns = 0;
    int lead = 0;
  };

  Facts facts() const { return {.seats = 4, .teams = 2, .constant_sum = 2}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.turns == 4 ? Turn::over() : Turn::of(state.turns);
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 1); }
  void apply(State& state, Move pull) const { state.lead += state.turns++ % 2 == 0 ? pull : -pull; }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[0] = payoffs[2] = state.lead == 0 ? Ratio(1, 2) : Ratio(state.lead > 0);
    payoffs[1] = payoffs[3] = 1 - payoffs[0];
  }
  std::string move_name(Move pull) const { return concat("pull ", pull); }
};

struct Puller {
  static constexpr auto name = "tug_of_war.puller", about = "Always pulls.";
  Move choose(const Decision<TugOfWar::State>&) const { return 1; }
  using View = TugOfWar::State;
};

TEST(Teams, AnEntrantPlaysAWholeTeam) {
  add_plugin(detail::plugin_of<TugOfWar, Puller>());
  for (const auto format : {tournament::Format::round_robin, tournament::Format::gauntlet,
                            tournament::Format::knockout}) {
    tournament::Plan plan;
    plan.game = game("tug_of_war");
    plan.format = format;
    plan.deals = 4000;
    for (const std::string name : {"puller", "random"}) {
      const bool is_opponent = name == "random" && format == tournament::Format::gauntlet;
      tournament::Entrant& entrant = (is_opponent ? plan.opponents : plan.entrants).emplace_back();
      entrant.name = entrant.identity = name;
      entrant.strategy = strategy(name, plan.game);
    }
    const results::Tournament played = tournament::played(plan);
    EXPECT_EQ(played.matches, 8000);
    EXPECT_EQ(tournament::count_matches(plan), 8000);
    // Two random players draw level with two pullers one time in four, and never win.
    EXPECT_EQ(played.standings.at(0).losses, 0);
    EXPECT_NEAR(played.standings.at(0).payoff.mean, 7.0 / 8, 0.01);
  }
}

TEST(Teams, AnEntryIsItsOwnPartnerInItsTrial) {
  add_plugin(detail::plugin_of<TugOfWar, Puller>());
  const AnyGame tug = game("tug_of_war");
  const tournament::Entrant pulling = tournament::FakeEntry{"pulling", 1}.entrant();
  const tournament::Entrant rival{.strategy = strategy("puller", tug)};
  // Against random it would earn 11/16 beside a partner of the opponent's.
  const results::Trial trial = tournament::try_entry(pulling, tug, {{}, rival}, 2000);
  EXPECT_NEAR(trial.against.at(0).mean_payoff, 7.0 / 8, 0.02);
  EXPECT_EQ(trial.against.at(1).mean_payoff, 0.5);
}

}  // namespace
}  // namespace agon::test
