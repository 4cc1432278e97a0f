// What an analyzer can report is in <agon/findings.hpp>, and what it can use in <agon/lab.hpp>.
#include <agon/plugin.hpp>

struct MyProject {
  static constexpr auto name = "my_project";
  static constexpr auto about = "Asks whether any seat is better than the others.";

  agon::AnyGame game;
  std::vector<agon::AnyStrategy> strategies;
  std::int64_t matches;

  explicit MyProject(agon::Params& params)
      : game(params.game("game", "The game to look at")),
        strategies(params.strategies("strategies", "random", "One per seat, or one for all")),
        matches(params.count("matches", 2000, {2, 1'000'000'000}, "How many to play")) {}

  void run(agon::Lab& lab, agon::Findings& findings) const {
    const agon::Simulation played = lab.simulate(game, strategies, matches);
    agon::Table& table = findings.table(
        {.name = "seats", .columns = {"seat", "payoff", "payoff_low", "payoff_high"}});
    int best = 0;
    for (int seat = 0; seat < game.seats(); ++seat) {
      const agon::Estimate& payoff = played.payoffs[seat];
      table.rows.push_back({seat, payoff.mean, payoff.low, payoff.high});
      if (payoff.mean > played.payoffs[best].mean) best = seat;
    }
    findings.conclude(agon::concat("Seat ", best, " did best in ", game.name(), "."));
    findings.value("best_seat", best, "The seat with the highest mean payoff");
    findings.chart(
        {.kind = agon::Chart::Kind::bars, .table = "seats", .x = "seat", .y = {"payoff"}});
  }
};

AGON_PLUGIN(MyProject)
