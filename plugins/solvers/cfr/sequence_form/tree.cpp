// Compiling goes in rounds. First every explorer walks a stretch; then each seat files what they
// met, one explorer after another. So the tree does not depend on which thread did what.
#include "tree.hpp"

#include <algorithm>

#include "common/stated_odds.hpp"
#include "explorer.hpp"
#include "limits.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr std::size_t most_explorers = 8;
constexpr std::int64_t histories_per_stretch = 8192;
constexpr std::size_t most_exact_leaves = 500'000;

/// One of a seat's decisions on an explorer's path.
struct Decided {
  LogIndex::Node log = 0;
  std::uint32_t first_sequence = 0;
};

struct Share {
  Explorer explorer;
  /// By seat. Entry 0 stands for the time before its first decision.
  std::vector<std::vector<Decided>> decided;
};

/// Files one seat's trails in its part of the tree.
class alignas(cache_line) SeatTreeBuilder {
 public:
  SeatTreeBuilder(const AnyGame& game, const AnyStrategy& strategy, Seat seat, Tree& tree)
      : game_(game), strategy_(strategy), seat_(seat), own_(tree.seats[seat]), stated_odds_(game) {}

  void file(Share& share) {
    const Trail& trail = share.explorer.stretch().trails[seat_];
    const std::size_t words_per_view = strategy_ ? share.explorer.words_per_view() : 0;
    std::vector<Decided>& decided = share.decided[seat_];
    auto leaf = share.explorer.stretch().leaves.sequences[seat_].begin();
    const Move* moves = trail.moves.data();
    const Event* events = trail.events.data();
    const std::uint64_t* view = trail.views.data();
    for (const Trail::Stop& stop : trail.stops) {
      const Decided before = decided[stop.decisions_before];
      const std::uint32_t sequence = before.first_sequence + stop.last_choice;
      if (stop.move_count == 0) {
        *leaf++ = sequence;
        continue;
      }
      const LogIndex::Node log = own_.logs.extend(before.log, {events, stop.event_count});
      const Situation situation{seat_, view, {}, std::span(moves, stop.move_count)};
      if (own_.logs.set_at(log) == none) add_set(log, sequence, situation, stop.view_hash);
      const InformationSet& set = matching_set(log, situation, stop.view_hash);
      if (decided.size() == stop.decisions_before + 1) decided.emplace_back();
      decided[stop.decisions_before + 1] = {log, set.first};
      moves += stop.move_count;
      events += stop.event_count;
      view += words_per_view;
    }
  }

 private:
  void add_set(LogIndex::Node log, std::uint32_t parent, Situation situation,
               std::uint32_t view_hash) {
    own_.logs.place_set(log, own_.sets.size());
    const auto first = static_cast<std::uint32_t>(own_.moves.size());
    for (const Move move : situation.moves.view()) own_.moves.push_back(move);
    own_.sets.push_back({parent, first, static_cast<std::uint32_t>(own_.moves.size()), log});
    view_hashes_.push_back(view_hash);
    if (!strategy_) return;
    std::vector<Event> events;
    if (strategy_.info().reads_log) events = own_.logs.log_of(log);
    situation.log = Log(events);
    for (const WeightedMove& stated : stated_odds_.read(strategy_, situation)) {
      own_.stated.push_back(stated.weight);
    }
  }

  const InformationSet& matching_set(LogIndex::Node log, const Situation& situation,
                                     std::uint32_t view_hash) const {
    const std::uint32_t index = own_.logs.set_at(log);
    const InformationSet& set = own_.sets[index];
    if (view_hash != view_hashes_[index] ||
        !std::ranges::equal(situation.moves.view(),
                            std::span(own_.moves).subspan(set.first, set.end - set.first))) {
      throw Refusal(concat(game_.name(), " shows seat ", seat_,
                           " different views or moves after the same log, so its information sets "
                           "are unknown; its rules must tell, as events, all that a seat learns"));
    }
    return set;
  }

  const AnyGame& game_;
  const AnyStrategy& strategy_;
  Seat seat_;
  SeatTree& own_;
  StatedOdds stated_odds_;
  std::vector<std::uint32_t> view_hashes_;  ///< By information set.
};

void take_stretch(Explorer& explorer, Tree& tree) {
  tree.histories += explorer.stretch().histories;
  tree.leaf_count += explorer.stretch().leaves.count;
  tree.leaves.push_back(std::move(explorer.stretch().leaves));
  if (tree.has_exact_weights && (!explorer.is_exact() || tree.leaf_count > most_exact_leaves)) {
    tree.has_exact_weights = false;
    for (Leaves& leaves : tree.leaves) leaves.exact_weights = std::vector<Ratio>();
  }
  if (!tree.has_exact_weights) explorer.give_up_exactness();
}

/// Drops the explorers that are done, and splits those with the most to do.
void share_out(std::vector<Share>& shares) {
  std::erase_if(shares, [](const Share& share) { return share.explorer.is_done(); });
  const auto depth_of = [](const Share& share) { return share.explorer.depth_to_split(); };
  while (!shares.empty() && shares.size() < most_explorers) {
    const auto richest = std::ranges::min_element(shares, {}, depth_of);
    if (depth_of(*richest) == none) return;
    shares.insert(richest + 1, {richest->explorer.split(), richest->decided});
  }
}

}  // namespace

std::size_t Tree::set_count() const {
  std::size_t count = 0;
  for (const SeatTree& own : seats) count += own.sets.size();
  return count;
}

std::size_t Tree::sequence_count() const {
  std::size_t count = 0;
  for (const SeatTree& own : seats) count += own.moves.size();
  return count;
}

Tree compile(const AnyGame& game, const Lab& lab, Room room, const AnyStrategy& strategy) {
  require_small_tree(room, game);
  Tree tree;
  tree.seats = std::vector<SeatTree>(seats_in_tree(game));
  tree.paid = paid_seats(game);
  tree.has_exact_weights = static_cast<bool>(strategy);
  std::vector<SeatTreeBuilder> builders;
  for (Seat seat = 0; seat < tree.seat_count(); ++seat) {
    builders.emplace_back(game, strategy, seat, tree);
  }
  std::vector<Share> shares;
  shares.push_back({Explorer(game, static_cast<bool>(strategy)),
                    std::vector(tree.seats.size(), std::vector<Decided>(1))});
  for (; !shares.empty(); share_out(shares)) {
    lab.progress(0);
    in_parallel(lab, shares.size(),
                [&](std::size_t index) { shares[index].explorer.explore(histories_per_stretch); });
    in_parallel(lab, builders.size(), [&](std::size_t seat) {
      for (Share& share : shares) builders[seat].file(share);
    });
    std::size_t bytes = 0;
    for (Share& share : shares) {
      take_stretch(share.explorer, tree);
      bytes += share.explorer.bytes();
    }
    require_within(room, game, tree, bytes);
  }
  return tree;
}

}  // namespace agon::solvers::cfr
