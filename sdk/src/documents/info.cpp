#include <agon/any_strategy.hpp>
#include <agon/detail/documents.hpp>
#include <agon/facts.hpp>

namespace agon::detail {
namespace {

std::optional<double> optional_double(const Value& value) {
  return value.is_null() ? std::nullopt : std::optional(value.as_double());
}

}  // namespace

Value document_of(const GameInfo& info) {
  Value measure_list = Value::list();
  for (const Measure& measure : info.measures) {
    measure_list.push(Value::map({{"name", measure.name},
                                  {"help", measure.help},
                                  {"lowest", measure.lowest},
                                  {"highest", measure.highest}}));
  }
  return Value::map({{"seats", info.seats},
                     {"teams", info.teams},
                     {"lowest_payoff", info.lowest_payoff},
                     {"highest_payoff", info.highest_payoff},
                     {"constant_sum", info.constant_sum},
                     {"hidden_information", info.hidden_information},
                     {"hidden_turn_order", info.hidden_turn_order},
                     {"perfect_recall", info.perfect_recall},
                     {"most_choices", info.most_choices},
                     {"most_turns", info.most_turns},
                     {"measures", measure_list},
                     {"has_chance", info.has_chance},
                     {"has_joint_turns", info.has_joint_turns},
                     {"resample_reads_log", info.resample_reads_log},
                     {"state_size", info.state_size},
                     {"key_size", info.key_size},
                     {"view_size", info.view_size},
                     {"abilities", info.abilities},
                     {"rules", info.rules},
                     {"round_event", info.round_event},
                     {"strongest", info.strongest}});
}

template <>
GameInfo from_document(const Value& document) {
  GameInfo info;
  info.seats = document["seats"].as_int();
  info.teams = document["teams"].as_int();
  info.lowest_payoff = document["lowest_payoff"].as_ratio();
  info.highest_payoff = document["highest_payoff"].as_ratio();
  if (!document["constant_sum"].is_null()) info.constant_sum = document["constant_sum"].as_ratio();
  info.hidden_information = document["hidden_information"].as_bool();
  info.hidden_turn_order = document["hidden_turn_order"].as_bool();
  info.perfect_recall = document["perfect_recall"].as_bool();
  info.most_choices = document["most_choices"].as_int();
  info.most_turns = document["most_turns"].as_integer();
  for (const Value& measure : document["measures"].items()) {
    info.measures.push_back({measure["name"].as_text(), measure["help"].as_text(),
                             optional_double(measure["lowest"]),
                             optional_double(measure["highest"])});
  }
  info.has_chance = document["has_chance"].as_bool();
  info.has_joint_turns = document["has_joint_turns"].as_bool();
  info.resample_reads_log = document["resample_reads_log"].as_bool();
  info.state_size = document["state_size"].as_int();
  info.key_size = document["key_size"].as_int();
  info.view_size = document["view_size"].as_int();
  for (const Value& name : document["abilities"].items()) info.abilities.push_back(name.as_text());
  info.strongest = document["strongest"].items();
  if (document.has("round_event")) info.round_event = document["round_event"].as_text();
  if (document.has("rules")) info.rules = document["rules"].as_text();
  return info;
}

Value document_of(const StrategyInfo& info) {
  return Value::map({{"reads_log", info.reads_log},
                     {"states_policy", info.states_policy},
                     {"uniform", info.uniform},
                     {"forgets_rounds", info.forgets_rounds}});
}

template <>
StrategyInfo from_document(const Value& document) {
  return {document["reads_log"].as_bool(), document["states_policy"].as_bool(),
          document["uniform"].as_bool(), document["forgets_rounds"] == true};
}

}  // namespace agon::detail
