#include "cfr/saved_policy/policy_file.hpp"
#include "cfr/solving/solution.hpp"
#include "support/workbench.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void policy(std::string_view bytes) {
  namespace cfr = solvers::cfr;
  static const AnyGame game = test::game("kuhn_poker");
  static const cfr::Tree tree = cfr::compile(game, test::lab(), cfr::Room::fixed());
  const cfr::Policy read = cfr::read_policy(game, tree, {"p", std::string(bytes)}, test::lab());
  for (const Seat seat : {0, 1}) {
    for (const cfr::InformationSet& set : tree.seats[seat].sets) {
      std::int64_t total = 0;
      for (auto i = set.first; i < set.end; ++i) {
        require(read[seat][i] >= 0, "no chance is negative");
        total += read[seat][i];
      }
      require(std::abs(total - cfr::certainty) < cfr::certainty / 100, "the chances add up to 1");
    }
  }
}

}  // namespace agon::fuzz
