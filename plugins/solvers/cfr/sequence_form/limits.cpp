#include "limits.hpp"

#include "common/walk.hpp"

namespace agon::solvers::cfr {

void require_recall(const AnyGame& game, std::string_view solver) {
  if (game.info().perfect_recall) return;
  throw Refusal(concat(solver, " needs perfect recall, and in this ", game.name(),
                       " a seat forgets what it knew or did (imperfect recall); use mcts to play, "
                       "or evaluate or simulate to measure given strategies"));
}

void require_small_tree(Room room, const AnyGame& game) {
  // A random path is the likelier to be taken the smaller the product of the choices along it. So
  // in a tree within the limit, no more than one path in k has a product past k times the limit.
  constexpr int probes = 64;
  constexpr double wide = 16;
  constexpr double vast = probes * 100'000;
  constexpr std::size_t deepest = 1000;
  Walk walk(game, nobody);
  Rng rng;
  int wide_paths = 0;
  for (int probe = 0; probe < probes; ++probe) {
    walk.start(game.start());
    double width = 1;
    for (; walk.depth() < deepest && !walk.open().is_over(); walk.descend()) {
      walk.chooser() == no_seat ? walk.offer_outcomes() : walk.offer_moves();
      width *= static_cast<double>(walk.offered().size());
      if (width > vast * room.histories()) room.refuse(game);
      const WeightedMove choice = rng.pick(walk.offered());
      walk.offer({&choice, 1});
    }
    if (width > wide * room.histories() && ++wide_paths == probes / 2) room.refuse(game);
  }
}

void require_within(Room room, const AnyGame& game, const Tree& tree, std::size_t other_bytes) {
  // Solving takes several numbers for each sequence, and sorts the leaves for each seat.
  constexpr std::size_t bytes_per_sequence = 64;
  const std::size_t seats = tree.seats.size();
  const std::size_t bytes_per_leaf = seats * (8 + 4 * seats) + 8 * tree.paid;
  std::size_t bytes = other_bytes + tree.leaf_count * bytes_per_leaf +
                      tree.set_count() * sizeof(InformationSet) +
                      tree.sequence_count() * bytes_per_sequence;
  for (const SeatTree& own : tree.seats) bytes += own.logs.bytes();
  if (room.is_full(bytes) || static_cast<double>(tree.histories) > room.histories()) {
    room.refuse(game);
  }
}

}  // namespace agon::solvers::cfr
