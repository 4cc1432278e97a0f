#include "voting.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace agon::textbook {
namespace {

// Limit (Textbook): `coalition`: sums of weights below the quota, times the players squared
constexpr std::size_t most_counting_work = 120'000'000;

/// How many losing coalitions there are, by their weight and then their size.
using Losers = std::map<Exact, std::vector<Exact>>;

std::vector<Exact> different(std::vector<Exact> weights) {
  std::ranges::sort(weights);
  weights.erase(std::unique(weights.begin(), weights.end()), weights.end());
  return weights;
}

Losers count_losers(const Voting& voting, const Lab& lab) {
  const std::size_t players = voting.weights.size();
  Losers losers;
  losers.try_emplace(0, players + 1).first->second.front() = 1;
  for (const Exact& weight : voting.weights) {
    // From the heaviest and largest down, so that nobody joins twice.
    for (auto from = losers.lower_bound(voting.quota - weight); from != losers.begin();) {
      --from;
      std::vector<Exact>& to = losers.try_emplace(from->first + weight, players + 1).first->second;
      for (std::size_t size = players; size > 0; --size) to[size] += from->second[size - 1];
      if (losers.size() * players * players <= most_counting_work) continue;
      const std::size_t most_sums = most_counting_work / (players * players);
      throw Refusal(
          concat("these weights have too many different sums to count; round them to whole "
                 "numbers with a quota below ",
                 grouped(static_cast<std::int64_t>(most_sums))));
    }
    lab.progress();
  }
  return losers;
}

/// By size: the coalitions of the others that lose without a player of this weight, and win with
/// it.
std::vector<Exact> count_swings(Losers losers, const Exact& weight, const Exact& quota) {
  std::vector<Exact> swings(losers.begin()->second.size() - 1);
  for (auto& [sum, counts] : losers) {
    const auto without = losers.find(sum - weight);
    for (std::size_t size = 0; size < swings.size(); ++size) {
      if (size > 0 && without != losers.end()) counts[size] -= without->second[size - 1];
      if (sum + weight >= quota) swings[size] += counts[size];
    }
  }
  return swings;
}

}  // namespace

Contributions Voting::contributions(const Lab& lab) const {
  const Losers losers = count_losers(*this, lab);
  std::map<Exact, std::vector<Exact>> swings;
  for (const Exact& weight : different(weights)) {
    swings[weight] = count_swings(losers, weight, quota);
    lab.progress();
  }
  Contributions found;
  for (const Exact& weight : weights) found.add(swings[weight]);
  return found;
}

std::vector<std::size_t> Voting::veto_players() const {
  const Exact total = std::accumulate(weights.begin(), weights.end(), Exact());
  std::vector<std::size_t> found;
  for (std::size_t player = 0; player < weights.size(); ++player) {
    if (total - weights[player] < quota) found.push_back(player);
  }
  return found;
}

std::optional<Worths> Voting::worths(bool merges_equals) const {
  Worths found;
  std::vector<Exact> sums(1);
  for (const Exact& weight : merges_equals ? different(weights) : weights) {
    found.kinds.push_back(merges_equals ? std::ranges::count(weights, weight) : 1);
    const std::size_t more = sums.size() * found.kinds.back();
    if (sums.size() + more > std::size_t{1} << most_distinct_players) return std::nullopt;
    for (std::size_t i = 0; i < more; ++i) sums.push_back(sums[i] + weight);
  }
  for (const Exact& sum : sums) found.values.emplace_back(sum >= quota ? 1 : 0);
  return found;
}

std::optional<std::vector<Exact>> Voting::nucleolus(const Lab& lab) const {
  std::vector<Exact> shares(weights.size());
  const std::vector<std::size_t> vetoes = veto_players();
  for (const std::size_t player : vetoes) shares[player] = Exact(1) / vetoes.size();
  if (!vetoes.empty()) return shares;

  const std::optional<Worths> merged = worths(true);
  const auto by_kind = merged ? nucleolus_of(*merged, lab) : std::nullopt;
  if (!by_kind) return std::nullopt;
  const std::vector<Exact> kinds = different(weights);
  for (std::size_t player = 0; player < weights.size(); ++player) {
    shares[player] = (*by_kind)[std::ranges::find(kinds, weights[player]) - kinds.begin()];
  }
  return shares;
}

}  // namespace agon::textbook
