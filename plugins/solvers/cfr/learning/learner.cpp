#include "learner.hpp"

#include <algorithm>
#include <numeric>

#include "cfr/sequence_form/response.hpp"

namespace agon::solvers::cfr {
namespace {

/// Every part goes through the other seat's whole plan, so more of them cost more time and memory.
constexpr std::uint32_t most_parts = 12;
/// Less is done sooner than another thread wakes.
constexpr std::uint32_t fewest_sequences_in_a_part = 2000;

/// For each sequence, its part. The largest subtrees come first, so that threads end together.
std::vector<std::uint32_t> parts_by_sequence(const SeatTree& own) {
  struct Subtree {
    std::uint32_t index = 0;
    std::uint32_t size = 0;
  };
  std::vector<Subtree> subtrees(1);
  std::vector<std::uint32_t> found(own.moves.size());
  for (const InformationSet& set : own.sets) {
    if (set.parent == 0) subtrees.push_back({static_cast<std::uint32_t>(subtrees.size())});
    Subtree& subtree = set.parent == 0 ? subtrees.back() : subtrees[found[set.parent]];
    subtree.size += set.end - set.first;
    std::fill(found.begin() + set.first, found.begin() + set.end, subtree.index);
  }
  std::ranges::stable_sort(subtrees, std::greater(), &Subtree::size);
  const auto full = std::max<std::size_t>(found.size() / most_parts, fewest_sequences_in_a_part);
  std::vector<std::uint32_t> part_of(subtrees.size());
  std::uint32_t part = 0;
  std::size_t size = 0;
  for (const Subtree& subtree : subtrees) {
    if (subtree.size == 0) continue;
    if (size >= full) {
      ++part;
      size = 0;
    }
    part_of[subtree.index] = part;
    size += subtree.size;
  }
  for (std::uint32_t& index : found) index = part_of[index];
  return found;
}

}  // namespace

struct TreeLearner::Layout {
  std::vector<Home> homes;
  std::vector<std::vector<InformationSet>> sets;  ///< By part, like the next two.
  std::vector<std::uint32_t> first_places;        ///< And last, the number of places.
  std::vector<PartLeaves> leaves;
  std::uint32_t first_chance = 0;

  void cut(const SeatTree& own) {
    const std::vector<std::uint32_t> part_of = parts_by_sequence(own);
    homes.resize(part_of.size());
    sets.resize(*std::ranges::max_element(part_of) + 1);
    std::vector<std::uint32_t> sizes(sets.size(), 1);
    for (const InformationSet& set : own.sets) {
      const std::uint32_t part = part_of[set.first];
      const std::uint32_t first = sizes[part];
      for (auto i = set.first; i < set.end; ++i) homes[i] = {part, sizes[part]++};
      sets[part].push_back({homes[set.parent].sequence, first, sizes[part]});
    }
    first_places.assign(1, 0);
    std::partial_sum(sizes.begin(), sizes.end(), std::back_inserter(first_places));
  }

  std::uint32_t place_of(std::uint32_t sequence) const {
    return first_places[homes[sequence].part] + homes[sequence].sequence;
  }

  void sort_leaves(const Tree& tree, Seat seat, std::span<const Layout> all) {
    const std::size_t next = (seat + 1) % all.size();
    const std::size_t further = all.size() - 2;
    const auto for_each_leaf = [&](const auto& use) {
      for (const Leaves& some : tree.leaves) {
        for (std::size_t i = 0; i < some.count; ++i) {
          PartLeaves& part = leaves[homes[some.sequences[seat][i]].part];
          use(part, part.starts[all[next].place_of(some.sequences[next][i])], some, i);
        }
      }
    };
    leaves.resize(sets.size());
    for (PartLeaves& part : leaves) part.starts.resize(all[next].first_places.back() + 1);
    for_each_leaf([](PartLeaves&, std::uint32_t& count, const Leaves&, std::size_t) { ++count; });
    for (PartLeaves& part : leaves) {
      std::partial_sum(part.starts.begin(), part.starts.end(), part.starts.begin());
      part.sequences.resize(part.starts.back());
      part.weights.resize(part.starts.back());
      part.further.resize(part.starts.back() * further);
    }
    for_each_leaf([&](PartLeaves& part, std::uint32_t& start, const Leaves& some, std::size_t i) {
      part.sequences[--start] = homes[some.sequences[seat][i]].sequence;
      part.weights[start] = tree.weight(some.weights, i, seat);
      for (std::size_t step = 0; step < further; ++step) {
        const std::size_t other = (next + 1 + step) % all.size();
        part.further[start * further + step] =
            all[other].first_chance + all[other].place_of(some.sequences[other][i]);
      }
    });
  }
};

TreeLearner::TreeLearner(const AnyGame& game, Tree tree, const Lab& lab)
    : TreeSolution(game, std::move(tree)), lab_(lab), sides_(tree_.seats.size()) {
  std::vector<Layout> layouts(sides_.size());
  lab.parallel(tree_.seat_count(), [&](Seat seat) { layouts[seat].cut(tree_.seats[seat]); });
  std::uint32_t places = 0;
  for (Layout& layout : layouts) {
    layout.first_chance = std::exchange(places, places + layout.first_places.back());
  }
  if (sides_.size() > 2) chances_.resize(places);
  lab.parallel(tree_.seat_count(),
               [&](Seat seat) { layouts[seat].sort_leaves(tree_, seat, layouts); });
  tree_.leaves.clear();
  lab.parallel(tree_.seat_count(), [&](Seat seat) {
    Layout& layout = layouts[seat];
    sides_[seat].homes = std::move(layout.homes);
    sides_[seat].first_chance = layout.first_chance;
    for (std::size_t i = 0; i < layout.sets.size(); ++i) {
      sides_[seat].parts.emplace_back(std::move(layout.sets[i]), layout.first_places[i],
                                      std::move(layout.leaves[i]));
    }
  });
}

Others TreeLearner::others_of(std::size_t seat) const {
  return {sides_[(seat + 1) % sides_.size()].parts, chances_};
}

void TreeLearner::spread(const Side& side, bool average) {
  if (chances_.empty()) return;
  for (const Part& part : side.parts) {
    part.spread(average, std::span(chances_).subspan(side.first_chance));
  }
}

void TreeLearner::iterate(int, std::int64_t iteration) {
  for (const Side& side : sides_) spread(side, false);
  for (std::size_t seat = 0; seat < sides_.size(); ++seat) {
    std::vector<Part>& parts = sides_[seat].parts;
    lab_.parallel(std::ssize(parts), [&](auto i) { parts[i].learn(others_of(seat), iteration); });
    spread(sides_[seat], false);
  }
}

std::optional<Assessment<double>> TreeLearner::measure(int) {
  for (Side& side : sides_) {
    lab_.parallel(std::ssize(side.parts), [&](auto i) { side.parts[i].take_average(); });
    spread(side, true);
  }
  Assessment<double> found;
  for (std::size_t seat = 0; seat < sides_.size(); ++seat) {
    std::vector<Part>& parts = sides_[seat].parts;
    std::vector<Response> by_part(parts.size());
    lab_.parallel(std::ssize(parts),
                  [&](auto i) { by_part[i] = parts[i].respond_to_average(others_of(seat)); });
    double& payoff = found.payoffs.emplace_back();
    double& response = found.responses.emplace_back();
    for (const Response& part : by_part) {
      payoff += part.by_average;
      response += part.at_best;
    }
  }
  return completed(game_, std::move(found));
}

/// A check costs about as much as an iteration, so they are few until the target is near.
std::int64_t TreeLearner::next_check(std::int64_t done, double times_the_target) const {
  if (times_the_target > 3) return done + (done + 1) / 2;
  return done + std::max(std::min<std::int64_t>(done, 10), done / 20);
}

double TreeLearner::share_spent(int, std::int64_t done) const {
  constexpr std::int64_t most_updates = 5'000'000'000;
  const auto updates = static_cast<std::int64_t>(tree_.leaf_count + tree_.sequence_count());
  const auto most = std::clamp<std::int64_t>(most_updates / updates, 1000, 1'000'000);
  return static_cast<double>(done) / static_cast<double>(most);
}

void TreeLearner::keep(Archive& archive) {
  archive.fixed(tree_.sequence_count());
  for (Side& side : sides_) {
    for (Part& part : side.parts) part.keep(archive);
  }
}

void TreeLearner::finish() {
  for (const Side& side : std::exchange(sides_, {})) {
    std::vector<std::vector<std::int64_t>> by_part(side.parts.size());
    lab_.parallel(std::ssize(by_part), [&](auto i) { by_part[i] = side.parts[i].average(); });
    std::vector<std::int64_t>& weights = policy_.emplace_back();
    weights.reserve(side.homes.size());
    for (const Home home : side.homes) weights.push_back(by_part[home.part][home.sequence]);
  }
}

}  // namespace agon::solvers::cfr
