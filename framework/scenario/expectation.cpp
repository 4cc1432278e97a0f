#include "scenario/expectation.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "config/paths.hpp"
#include "config/scalars.hpp"
#include "config/shapes.hpp"

namespace agon::scenario {
namespace {

using config::Node;

/// A computed decimal counts as equal within this.
constexpr double rounding = 1e-9;
// Limit (Scenarios): `expect`: bytes in a path
constexpr std::size_t most_path_bytes = 500;
// Limit (Scenarios): `expect`: paths
constexpr std::size_t most_expectations = 1000;

void check_wanted(const Node& wanted, config::Problems& problems) {
  for (const Node& item : wanted.items) {
    if (wanted.is_list()) check_wanted(item, problems);
  }
  if (const auto number = config::parse_number(wanted.text);
      number.is_ambiguous && !wanted.is_quoted) {
    problems.malformed(wanted, concat("in ", wanted.described(), " ", number.complaint));
  }
  if (!wanted.is_map()) return;
  config::Settings bounds(wanted, "an expectation", problems);
  for (const char* key : {"near", "within", "above", "below"}) bounds.get(key, Shape::number());
  bounds.refuse_others();
  if (wanted.items.empty() ||
      (wanted.find("within") == nullptr) != (wanted.find("near") == nullptr)) {
    problems.malformed(wanted, "an expectation needs near and within, or above, or below");
  }
}

std::optional<double> bound(const Node& wanted, std::string_view key) {
  const Node* node = wanted.find(key);
  const auto number = node != nullptr ? config::parse_number(node->text).value : std::nullopt;
  return number ? std::optional(number->to_double()) : std::nullopt;
}

bool is_within_bounds(double got, const Node& wanted) {
  const auto near = bound(wanted, "near");
  const double within = bound(wanted, "within").value_or(0);
  if (near && !(std::abs(got - *near) <= within * (1 + rounding))) return false;
  return got > bound(wanted, "above").value_or(-HUGE_VAL) &&
         got < bound(wanted, "below").value_or(HUGE_VAL);
}

bool meets(const Value& got, const Node& wanted) {
  if (wanted.is_null()) return got.is_null();
  if (wanted.is_map()) return got.is_number() && is_within_bounds(got.as_double(), wanted);
  if (wanted.is_list() || got.is_list()) {
    const std::vector<const Node*> items = wanted.as_items();
    if (!got.is_list() || got.size() != items.size()) return false;
    const auto item_meets = [](const Value& item, const Node* node) { return meets(item, *node); };
    if (std::equal(got.items().begin(), got.items().end(), items.begin(), item_meets)) return true;
    // Names, such as the best moves, may come in any order.
    std::multiset<std::string> got_names;
    std::multiset<std::string> wanted_names;
    for (const Value& item : got.items()) {
      if (item.is_text()) got_names.insert(canonical_name(item.as_text()));
    }
    for (const Node* node : items) wanted_names.insert(canonical_name(node->text));
    return got_names == wanted_names;
  }
  if (got.kind() == Value::Kind::boolean) return config::parse_flag(wanted.text) == got.as_bool();
  const auto number = config::parse_number(wanted.text).value;
  if (got.is_exact())
    return number ? got == *number : got.to_string() == replace_all(wanted.text, " ", "");
  if (got.is_number()) return number && std::abs(got.as_double() - number->to_double()) <= rounding;
  return got.is_text() && same_name(got.as_text(), wanted.text);
}

std::string in_words(const Node& wanted) {
  if (wanted.is_null()) return "undefined";
  if (wanted.is_scalar()) return wanted.text;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    parts.push_back((wanted.is_map() ? wanted.keys[i].text + " " : "") + in_words(wanted.items[i]));
  }
  return wanted.is_list() ? concat("[", joined(parts), "]") : joined(parts);
}

Value estimate_values(const Estimate& payoff, std::int64_t matches) {
  return Value::map({{"mean_payoff", payoff.mean},
                     {"low", payoff.low},
                     {"high", payoff.high},
                     {"matches", matches}});
}

}  // namespace

std::vector<Expectation> read_expectations(const Node* expect, config::Problems& problems) {
  std::vector<Expectation> expectations;
  if (expect == nullptr) return expectations;
  if (!expect->is_map()) {
    problems.malformed(*expect, "expect must be a map, such as {value: 63/100}");
    return expectations;
  }
  if (expect->keys.size() > most_expectations) {
    problems.malformed(
        *expect, concat("expect is past the limit of ", grouped(most_expectations), " paths"));
    return expectations;
  }
  for (std::size_t i = 0; i < expect->keys.size(); ++i) {
    const Node& wanted = expect->items[i];
    if (expect->keys[i].text.size() > most_path_bytes) {
      problems.malformed(expect->keys[i],
                         concat("a path is past the limit of ", most_path_bytes, " bytes"));
      continue;
    }
    if (wanted.is_null() && wanted.text.empty()) {
      problems.malformed(wanted, concat(expect->keys[i].text, " has no value to expect"));
    }
    check_wanted(wanted, problems);
    expectations.push_back({expect->keys[i].text, wanted, expect->keys[i].place});
  }
  return expectations;
}

std::vector<results::Expectation> judge(const std::vector<Expectation>& expectations,
                                        const Value& values, const Findings& findings) {
  std::vector<results::Expectation> verdicts;
  for (const auto& [path, wanted, place] : expectations) {
    auto got = config::follow(values, path);
    if (!got) got = config::follow_into_tables(findings, path);
    std::string words = in_words(wanted);
    if (!got)
      words += concat(" (there is no such value",
                      suggestion(path, config::known_paths(values, findings)), ")");
    verdicts.push_back(
        {path, words, got.value_or(Value()), got && meets(*got, wanted), got.has_value()});
  }
  return verdicts;
}

Value expectable_values(const results::Tournament& tournament) {
  Value standings = Value::map();
  for (const results::Standing& row : tournament.standings) {
    standings.append(row.entrant,
                     estimate_values(row.payoff, row.matches)
                         .append("rank", row.rank)
                         .append("wins", row.wins)
                         .append("draws", row.draws)
                         .append("losses", row.losses)
                         .append("rating", row.rating.mean)
                         .append("rating_low", row.rating.low)
                         .append("rating_high", row.rating.high)
                         .append("faults", row.faults)
                         .append("points", row.points)
                         .append("problem", row.problem.empty() ? Value() : row.problem));
  }
  Value head_to_head = Value::map();
  for (const results::HeadToHead& pair : tournament.head_to_head) {
    head_to_head.append(concat(pair.entrant, ".", pair.opponent),
                        estimate_values(pair.payoff, pair.matches));
  }
  Findings seats;
  seats.estimates("by_seat", tournament.by_seat);
  Value values = std::move(seats.values);
  values.append("matches", tournament.matches).append("head_to_head", std::move(head_to_head));
  // After the host's own keys, which therefore win over an entrant of the same name.
  for (std::size_t i = 0; i < standings.size(); ++i)
    values.append(standings.keys()[i], standings.at(i));
  // The long way to an entrant, for one whose name is taken.
  values.append("standings", std::move(standings));
  return values;
}

}  // namespace agon::scenario
