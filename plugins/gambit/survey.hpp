// What follows from a game tree's shape. Branches of probability 0 count for nothing.
#pragma once

#include <agon/facts.hpp>
#include <agon/gambit.hpp>
#include <map>

namespace agon::efg {

class Survey {
 public:
  Survey() = default;
  /// Also settles the payoffs of the leaves that can be reached.
  explicit Survey(gambit::GameTree& tree);

  const Facts& facts() const { return facts_; }
  /// A node of one of the seat's information sets, as likely as random play makes it.
  std::int32_t guess_node(Seat seat, std::int64_t set_number, Rng& rng) const;

 private:
  struct Members {
    std::vector<std::int32_t> nodes;
    std::vector<double> running_odds;
  };

  Facts facts_;
  std::map<std::pair<Seat, std::int64_t>, Members> sets_;
};

}  // namespace agon::efg
