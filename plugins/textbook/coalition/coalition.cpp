#include "coalition.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

namespace agon::textbook {
namespace {

// Limit (Textbook): `coalition`: players with `weights`
constexpr std::int64_t most_voters = 200;

std::vector<std::string> names_in(std::string coalition) {
  std::ranges::replace_if(
      coalition, [](char letter) { return letter == ',' || letter == '+'; }, ' ');
  std::istringstream words(coalition);
  std::vector<std::string> names;
  for (std::string name; words >> name;) names.push_back(name);
  return names;
}

/// Sheets write AB for the coalition of A and B. As a name, AB would be in no coalition at all.
std::vector<std::string> spelt_apart(std::vector<std::string> coalitions,
                                     const std::vector<std::string>& players) {
  if (coalitions.size() == 1) return coalitions;
  std::set<std::string> names(players.begin(), players.end());
  for (const std::string& coalition : coalitions) {
    const std::vector<std::string> members = names_in(coalition);
    if (members.size() > 1) names.insert(members.begin(), members.end());
  }
  std::set<char> letters;
  for (const std::string& coalition : coalitions)
    letters.insert(coalition.begin(), coalition.end());
  std::erase_if(letters, [](char letter) { return names_in({letter}).empty(); });
  const bool lists_all = std::ranges::any_of(coalitions, [&](const std::string& coalition) {
    return std::ranges::is_permutation(joined(names_in(coalition), ""), letters);
  });
  for (std::string& coalition : coalitions) {
    const std::vector<std::string> members = names_in(coalition);
    if (members.size() != 1 || members[0].size() == 1 || names.contains(members[0])) continue;
    if (!lists_all) {
      throw Refusal(concat("\"", coalition,
                           "\" is in no coalition with others. Write a coalition's ",
                           "names apart, as in {a b: 60}, and list that of all players"));
    }
    coalition.clear();
    for (const char letter : members[0]) coalition += {letter, ' '};
  }
  return coalitions;
}

/// In the order of the coalition of all if that is listed, else as they first appear.
std::vector<std::string> players_in(const std::vector<std::string>& coalitions) {
  std::vector<std::string> players;
  std::set<std::string> known;
  for (const std::string& coalition : coalitions) {
    for (const std::string& name : names_in(coalition)) {
      if (known.insert(name).second) players.push_back(name);
    }
  }
  for (const std::string& coalition : coalitions) {
    const std::vector<std::string> names = names_in(coalition);
    if (std::ranges::is_permutation(names, players)) return names;
  }
  return players;
}

}  // namespace

Coalition::Coalition(Params& params) {
  const Shape weight = Shape::number(Range<Ratio>{0, 1'000'000'000'000});
  const Value weights =
      params.value("weights", Shape::list(weight, {1, most_voters}), {}, "Each player's votes");
  const Value quota = params.value("quota", weight, {}, "The votes that a coalition needs to win");
  const Value values = params.value(
      "values", Shape::map(Shape::number()), {},
      "In place of a vote: what each coalition can get, as in {a: 10, a b: 60}; 0 if unlisted");
  const Value names =
      params.value("players", Shape::list(Shape::text(), {1, most_voters}), {},
                   "Their names, in order; by default numbers, or those in `values`");
  if (!params.ok()) return;
  for (const Value& one : names.items()) players_.push_back(one.as_text());
  if (std::set(players_.begin(), players_.end()).size() < players_.size()) {
    params.reject("players", "two players have the same name");
  } else if (values.is_null() == weights.is_null() || quota.is_null() != weights.is_null()) {
    params.reject("",
                  "give coalition either `weights` and `quota`, as in weights: [3, 2, 2] and "
                  "quota: 4, or `values`, as in {a b: 60, a c: 40, a b c: 90}");
  } else if (values.is_null()) {
    read_voting(params, weights, quota);
  } else {
    params.attempt("values", [&] { read_values(values); });
  }
}

void Coalition::read_voting(Params& params, const Value& weights, const Value& quota) {
  Voting& voting = voting_.emplace(Voting{{}, quota.as_ratio()});
  for (const Value& weight : weights.items()) voting.weights.emplace_back(weight.as_ratio());
  const Exact total = std::accumulate(voting.weights.begin(), voting.weights.end(), Exact());
  if (voting.quota == 0 || voting.quota > total) {
    params.reject("quota",
                  concat("it must be above 0, and no more than the weights' sum of ", total));
  }
  if (players_.empty()) {
    while (players_.size() < weights.size()) players_.push_back(concat("P", players_.size() + 1));
  } else if (players_.size() != weights.size()) {
    params.reject("players", concat("give a name for each of the ", weights.size(), " weights"));
  }
}

void Coalition::read_values(const Value& values) {
  const std::vector<std::string> coalitions = spelt_apart(values.keys(), players_);
  if (players_.empty()) players_ = players_in(coalitions);
  if (players_.empty()) throw Refusal("list a coalition, as in {a b: 60}");
  if (players_.size() > most_distinct_players) {
    throw Refusal(concat("they may name at most ", most_distinct_players, " players, not ",
                         players_.size(), "; merge some, or give a vote as `weights` and `quota`"));
  }
  worths_.kinds.assign(players_.size(), 1);
  worths_.values.resize(std::size_t{1} << players_.size());
  std::set<std::size_t> seen;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string& key = values.keys()[i];
    std::size_t coalition = 0;
    for (const std::string& player : names_in(coalitions[i])) {
      const auto place = std::ranges::find(players_, player);
      if (place == players_.end()) throw Refusal(concat("\"", player, "\" is not among `players`"));
      const std::size_t bit = std::size_t{1} << (place - players_.begin());
      if ((coalition & bit) != 0) throw Refusal(concat("\"", key, "\" names ", player, " twice"));
      coalition |= bit;
    }
    if (!seen.insert(coalition).second)
      throw Refusal(concat("\"", key, "\" is listed twice, in two orders"));
    if (coalition == 0 && values.at(i).as_ratio() != 0)
      throw Refusal("a coalition of nobody gets 0");
    worths_.values[coalition] = values.at(i).as_ratio();
  }
}

void Coalition::run(Lab& lab, Findings& findings) const {
  (voting_ ? Sharing(players_, *voting_, lab) : Sharing(players_, worths_, lab))
      .report(true, findings);
  if (!voting_ && worths_.values.back() == 0) {
    findings.note(concat("All together, ", joined(players_, " "),
                         ", get 0, as any coalition that is "
                         "not listed does."));
  }
}

}  // namespace agon::textbook
