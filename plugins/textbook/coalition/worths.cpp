#include "worths.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/linear_program.hpp"

namespace agon::textbook {
namespace {

Exact share_of(const std::vector<Exact>& members, const std::vector<Exact>& shares) {
  return std::inner_product(members.begin(), members.end(), shares.begin(), Exact());
}

/// The directions in which shares can still move without changing what a settled coalition gets.
class Freedom {
 public:
  explicit Freedom(std::size_t kinds) : directions_(kinds, std::vector<Exact>(kinds)) {
    for (std::size_t kind = 0; kind < kinds; ++kind) directions_[kind][kind] = 1;
  }

  bool moves(const std::vector<Exact>& members) const {
    return std::ranges::any_of(directions_,
                               [&](const auto& one) { return share_of(members, one) != 0; });
  }

  /// It must still move.
  void settle(const std::vector<Exact>& members) {
    const auto place = std::ranges::find_if(
        directions_, [&](const auto& one) { return share_of(members, one) != 0; });
    const std::vector<Exact> lost = std::move(*place);
    directions_.erase(place);
    for (std::vector<Exact>& direction : directions_) {
      const Exact factor = share_of(members, direction) / share_of(members, lost);
      for (std::size_t kind = 0; kind < lost.size(); ++kind) direction[kind] -= factor * lost[kind];
    }
  }

 private:
  Grid<Exact> directions_;
};

}  // namespace

std::vector<Exact> Worths::members(std::size_t coalition) const {
  std::vector<Exact> counts;
  for (const std::size_t size : kinds) {
    counts.emplace_back(coalition % (size + 1));
    coalition /= size + 1;
  }
  return counts;
}

const Exact& Worths::alone(std::size_t kind) const {
  std::size_t coalition = 1;
  while (kind-- > 0) coalition *= kinds[kind] + 1;
  return values[coalition];
}

void Contributions::add(const std::vector<Exact>& by_size) {
  const auto players = std::ssize(by_size);
  Exact& value = shapley.emplace_back();
  for (std::int64_t size = 0; size < players; ++size) {
    value += by_size[size] / (binomial(players - 1, size) * players);
  }
  swings.push_back(std::accumulate(by_size.begin(), by_size.end(), Exact()));
}

Contributions contributions_to(const Worths& worths) {
  Contributions found;
  for (std::size_t bit = 1; bit < worths.values.size(); bit *= 2) {
    std::vector<Exact> by_size(worths.kinds.size());
    for (std::size_t others = 0; others < worths.values.size(); ++others) {
      if ((others & bit) != 0) continue;
      by_size[std::popcount(others)] += worths.values[others | bit] - worths.values[others];
    }
    found.add(by_size);
  }
  return found;
}

/// Maschler's scheme: make the greatest complaint as small as can be, settle the coalitions whose
/// prices show that theirs can be no smaller, and go on with the others. The variables are each
/// kind's share beyond what it gets alone, and how far the complaints lie below a ceiling.
std::optional<std::vector<Exact>> nucleolus_of(const Worths& worths, const Lab& lab) {
  const std::size_t kinds = worths.kinds.size();
  std::vector<Exact> alone;
  for (std::size_t kind = 0; kind < kinds; ++kind) alone.push_back(worths.alone(kind));
  std::vector<Exact> surplus = worths.values;
  for (std::size_t i = 0; i < surplus.size(); ++i) surplus[i] -= share_of(worths.members(i), alone);
  if (surplus.back() < 0) return std::nullopt;
  const Exact ceiling = std::ranges::max(surplus);

  LinearProgram settled{std::vector<Exact>(kinds + 1)};
  settled.gains.back() = 1;
  Freedom freedom(kinds);
  const auto settle = [&](const std::vector<Exact>& members, const Exact& share) {
    if (!freedom.moves(members)) return;
    freedom.settle(members);
    settled.at_most(members, share);
    settled.at_least(members, share);
  };
  const std::vector<Exact> everybody = worths.members(surplus.size() - 1);
  settle(everybody, surplus.back());
  std::vector<Exact> shares(kinds,
                            surplus.back() / std::reduce(everybody.begin(), everybody.end()));
  std::vector<std::size_t> open(surplus.size());
  std::iota(open.begin(), open.end(), 0);
  while (true) {
    std::erase_if(open, [&](std::size_t one) { return !freedom.moves(worths.members(one)); });
    if (open.empty()) break;
    LinearProgram program = settled;
    for (const std::size_t coalition : open) {
      std::vector<Exact> row = worths.members(coalition);
      row.emplace_back(-1);
      program.at_least(std::move(row), surplus[coalition] - ceiling);
    }
    const Optimum best = maximise(std::move(program), lab).value();
    shares.assign(best.point.begin(), best.point.end() - 1);
    const auto prices = std::span(best.prices).last(open.size());
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (prices[i] > 0) settle(worths.members(open[i]), share_of(worths.members(open[i]), shares));
    }
  }
  for (std::size_t kind = 0; kind < kinds; ++kind) shares[kind] += alone[kind];
  return shares;
}

bool is_in_core(const Worths& worths, const std::vector<Exact>& shares) {
  for (std::size_t coalition = 0; coalition < worths.values.size(); ++coalition) {
    if (share_of(worths.members(coalition), shares) < worths.values[coalition]) return false;
  }
  return true;
}

}  // namespace agon::textbook
