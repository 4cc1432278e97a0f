
#include <agon/detail/game_adapter.hpp>
#include <agon/payoffs.hpp>

#include "beliefs/worlds.hpp"

namespace agon {

void detail::validate_facts(const GameInfo& info) {
  beliefs::forget_beliefs();
  constexpr int choice_limit = 1'000'000;
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw Error(concat("facts(): ", rule));
  };
  require(info.seats >= 1 && info.seats <= max_seats, "seats must be from 1 to 64");
  require(info.teams == 0 || (info.teams >= 2 && info.seats % info.teams == 0),
          "teams must be 0, or at least 2 and divide seats");
  require(info.lowest_payoff <= info.highest_payoff, "lowest_payoff is above highest_payoff");
  require(info.most_choices >= 1 && info.most_choices <= choice_limit,
          "most_choices must be from 1 to 1,000,000");
  require(info.most_turns >= 0, "most_turns must not be negative");
  require(info.key_size >= 0 && info.key_size <= info.state_size, "key_size() exceeds the State");
  const auto has = [&](const char* ability) {
    return std::find(info.abilities.begin(), info.abilities.end(), ability) != info.abilities.end();
  };
  require(!info.hidden_information || has("view"),
          "a game with hidden_information needs: View view(const State&, agon::Seat) const");
  require(info.measures.empty() || has("measure"),
          "a game with measures needs: void measure(const State&, std::span<double>) const");
  require(!info.measures.empty() || !has("measure"), "measure() needs its names in measures");
  for (const Measure& measure : info.measures) {
    const std::string& name = measure.name;
    require(name != "payoffs" && name != "mean_moves" && name != "agon" &&
                !name.ends_with("_low") && !name.ends_with("_high"),
            "a measure must not be called payoffs, mean_moves or agon, nor end in _low or _high");
  }
  if (info.lowest_payoff < -payoff_limit || info.highest_payoff > payoff_limit) {
    throw Refusal("payoffs past the limit of ±1,000,000,000,000; use a larger unit");
  }
}

}  // namespace agon
