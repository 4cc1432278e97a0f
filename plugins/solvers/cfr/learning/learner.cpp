#include "learner.hpp"

#include <algorithm>
#include <numeric>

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

/// A seat's tree, cut into parts.
struct Learner::Layout {
  std::vector<Home> homes;
  std::vector<std::vector<InformationSet>> sets;  ///< By part, as is what follows.
  std::vector<std::uint32_t> first_places;        ///< With one more for the end.
  std::vector<PartLeaves> leaves;

  void cut(const SeatTree& own) {
    const std::vector<std::uint32_t> part_of = parts_by_sequence(own);
    homes.resize(own.moves.size());
    sets.resize(std::ranges::max(part_of) + 1);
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

  void sort_leaves(const std::vector<Leaves>& all, Seat seat, const Layout& other) {
    const auto for_each_leaf = [&](const auto& use) {
      for (const Leaves& some : all) {
        for (std::size_t i = 0; i < some.size(); ++i) {
          const Home home = homes[some.sequences[seat][i]];
          PartLeaves& part = leaves[home.part];
          use(part, part.starts[other.place_of(some.sequences[1 - seat][i])], home.sequence,
              some.weights[i]);
        }
      }
    };
    leaves.resize(sets.size());
    for (PartLeaves& part : leaves) part.starts.resize(other.first_places.back() + 1);
    for_each_leaf([](PartLeaves&, std::uint32_t& count, std::uint32_t, double) { ++count; });
    for (PartLeaves& part : leaves) {
      std::partial_sum(part.starts.begin(), part.starts.end(), part.starts.begin());
      part.sequences.resize(part.starts.back());
      part.weights.resize(part.starts.back());
    }
    for_each_leaf(
        [&](PartLeaves& part, std::uint32_t& start, std::uint32_t sequence, double weight) {
          part.sequences[--start] = sequence;
          part.weights[start] = seat == 0 ? weight : -weight;
        });
  }
};

std::array<Learner, 2> Learner::of_both_seats(Tree& tree, const Lab& lab) {
  std::array<Layout, 2> layouts;
  lab.parallel(2, [&](Seat seat) { layouts[seat].cut(tree.seats[seat]); });
  lab.parallel(2,
               [&](Seat seat) { layouts[seat].sort_leaves(tree.leaves, seat, layouts[1 - seat]); });
  tree.leaves.clear();
  std::array learners{Learner(lab), Learner(lab)};
  lab.parallel(2, [&](Seat seat) {
    Layout& layout = layouts[seat];
    learners[seat].homes_ = std::move(layout.homes);
    for (std::size_t i = 0; i < layout.sets.size(); ++i) {
      learners[seat].parts_.emplace_back(std::move(layout.sets[i]), layout.first_places[i],
                                         std::move(layout.leaves[i]));
    }
  });
  return learners;
}

void Learner::learn(const Learner& other, std::int64_t iteration) {
  lab_.parallel(std::ssize(parts_), [&](auto i) { parts_[i].learn(other.parts_, iteration); });
}

std::vector<std::int64_t> Learner::average() const {
  std::vector<std::vector<std::int64_t>> by_part(parts_.size());
  lab_.parallel(std::ssize(parts_), [&](auto i) { by_part[i] = parts_[i].average(); });
  std::vector<std::int64_t> weights;
  weights.reserve(homes_.size());
  for (const Home home : homes_) weights.push_back(by_part[home.part][home.sequence]);
  return weights;
}

void Learner::take_average() {
  lab_.parallel(std::ssize(parts_), [&](auto i) { parts_[i].take_average(); });
}

Response Learner::respond_to_average(const Learner& other) {
  std::vector<Response> by_part(parts_.size());
  lab_.parallel(std::ssize(parts_),
                [&](auto i) { by_part[i] = parts_[i].respond_to_average(other.parts_); });
  Response total;
  for (const Response& response : by_part) {
    total.by_average += response.by_average;
    total.at_best += response.at_best;
  }
  return total;
}

}  // namespace agon::solvers::cfr
