#include <agon/any_strategy.hpp>
#include <agon/detail/game_adapter.hpp>
#include <agon/facts.hpp>

namespace agon {
namespace {

std::optional<double> optional_double(const Value& value) {
  return value.is_null() ? std::nullopt : std::optional(value.as_double());
}

}  // namespace

Value GameInfo::to_value() const {
  Value measure_list = Value::list();
  for (const Measure& measure : measures) {
    measure_list.push(Value::map({{"name", measure.name},
                                  {"help", measure.help},
                                  {"lowest", measure.lowest},
                                  {"highest", measure.highest}}));
  }
  return Value::map({{"seats", seats},
                     {"teams", teams},
                     {"lowest_payoff", lowest_payoff},
                     {"highest_payoff", highest_payoff},
                     {"constant_sum", constant_sum},
                     {"hidden_information", hidden_information},
                     {"hidden_turn_order", hidden_turn_order},
                     {"perfect_recall", perfect_recall},
                     {"most_choices", most_choices},
                     {"most_turns", most_turns},
                     {"measures", measure_list},
                     {"has_chance", has_chance},
                     {"has_joint_turns", has_joint_turns},
                     {"resample_reads_log", resample_reads_log},
                     {"state_size", state_size},
                     {"key_size", key_size},
                     {"view_size", view_size},
                     {"abilities", abilities}});
}

GameInfo GameInfo::from_value(const Value& value) {
  GameInfo info;
  info.seats = value["seats"].as_int();
  info.teams = value["teams"].as_int();
  info.lowest_payoff = value["lowest_payoff"].as_ratio();
  info.highest_payoff = value["highest_payoff"].as_ratio();
  if (!value["constant_sum"].is_null()) info.constant_sum = value["constant_sum"].as_ratio();
  info.hidden_information = value["hidden_information"].as_bool();
  info.hidden_turn_order = value["hidden_turn_order"].as_bool();
  info.perfect_recall = value["perfect_recall"].as_bool();
  info.most_choices = value["most_choices"].as_int();
  info.most_turns = value["most_turns"].as_integer();
  for (const Value& measure : value["measures"].items()) {
    info.measures.push_back({measure["name"].as_text(), measure["help"].as_text(),
                             optional_double(measure["lowest"]),
                             optional_double(measure["highest"])});
  }
  info.has_chance = value["has_chance"].as_bool();
  info.has_joint_turns = value["has_joint_turns"].as_bool();
  info.resample_reads_log = value["resample_reads_log"].as_bool();
  info.state_size = value["state_size"].as_int();
  info.key_size = value["key_size"].as_int();
  info.view_size = value["view_size"].as_int();
  for (const Value& name : value["abilities"].items()) info.abilities.push_back(name.as_text());
  return info;
}

Value StrategyInfo::to_value() const {
  return Value::map(
      {{"reads_log", reads_log}, {"states_policy", states_policy}, {"uniform", uniform}});
}

StrategyInfo StrategyInfo::from_value(const Value& value) {
  return {value["reads_log"].as_bool(), value["states_policy"].as_bool(),
          value["uniform"].as_bool()};
}

void detail::validate_facts(const GameInfo& info) {
  constexpr std::int64_t payoff_limit = 1'000'000'000'000;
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
  if (info.lowest_payoff < -payoff_limit || info.highest_payoff > payoff_limit) {
    throw Refusal("payoffs past the limit of ±1,000,000,000,000; use a larger unit");
  }
}

}  // namespace agon
