#include "limits.hpp"

#include "common/game_kinds.hpp"
#include "common/walk.hpp"

namespace agon::solvers::cfr {
namespace {

// Limit (Solvers): `cfr`, and `exploitability` on a tree: histories
constexpr std::int64_t most_histories = 20'000'000;
// Limit (Solvers): `cfr`, and `exploitability` on a tree: information sets
constexpr std::size_t most_sets = 2'000'000;

[[noreturn]] void refuse_size(const AnyGame& game, const std::string& limit) {
  throw Refusal(concat(
      "the tree of this ", game.name(), " is too large: it passes the limit of ", limit, "; ",
      is_open(game) ? "use solve or optimal, which share repeated positions"
                    : "try smaller parameters, or use mcts to play and a tournament "
                      "to measure strategies"));
}

std::string history_limit() { return grouped(most_histories) + " histories"; }

}  // namespace

void require_duel(const AnyGame& game, std::string_view solver) {
  const GameInfo& info = game.info();
  const std::string instead = concat(
      "; use ", is_open(game) ? "solve, " : "", info.has_joint_turns ? "nash for a matrix, " : "",
      "mcts to play, or evaluate or simulate to measure given strategies");
  if (info.seats != 2) {
    throw Refusal(
        concat(solver, " needs two seats, and this ", game.name(), " has ", info.seats, instead));
  }
  if (!info.constant_sum) {
    throw Refusal(concat(solver, " needs payoffs with a constant sum, and this ", game.name(),
                         " has none", instead));
  }
  if (!info.perfect_recall) {
    throw Refusal(concat(solver, " needs perfect recall, and in this ", game.name(),
                         " a seat forgets what it knew or did (imperfect recall)", instead));
  }
}

void require_small_tree(const AnyGame& game) {
  // Knuth's estimate: the product of the choices along a random path is, on average, the number
  // of histories at its depth. By Markov's inequality, it puts fewer than one in `margin` trees
  // that are within the limit past `margin` times the limit.
  constexpr int probes = 32;
  constexpr double margin = 100'000;
  constexpr std::size_t deepest = 1000;
  Walk walk(game, nobody);
  Rng rng;
  for (int probe = 0; probe < probes; ++probe) {
    walk.start(game.start());
    for (double width = 1; walk.depth() < deepest && !walk.open().is_over(); walk.descend()) {
      walk.chooser() == no_seat ? walk.offer_outcomes() : walk.offer_moves();
      width *= static_cast<double>(walk.offered().size());
      if (width > probes * margin * most_histories) refuse_size(game, history_limit());
      const WeightedMove choice = rng.pick(walk.offered());
      walk.offer({&choice, 1});
    }
  }
}

void require_within_limits(const AnyGame& game, const Tree& tree, std::size_t other_bytes) {
  if (tree.histories > most_histories) refuse_size(game, history_limit());
  if (tree.set_count() > most_sets) refuse_size(game, grouped(most_sets) + " information sets");
  // Solving takes several numbers for each sequence, and sorts the leaves for each seat.
  constexpr std::size_t bytes_per_sequence = 64;
  constexpr std::size_t bytes_per_leaf = 40;
  const std::size_t bytes = other_bytes + tree.logs.bytes() + tree.leaf_count * bytes_per_leaf +
                            tree.set_count() * sizeof(InformationSet) +
                            tree.sequence_count() * bytes_per_sequence;
  if (bytes > most_megabytes << 20) refuse_size(game, concat(most_megabytes, " MB"));
}

}  // namespace agon::solvers::cfr
