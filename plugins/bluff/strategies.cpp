#include "strategies.hpp"

#include <limits>

#include "chances.hpp"

namespace agon::bluff {
namespace {

struct Option {
  Move move = doubt;
  double cost = std::numeric_limits<double>::infinity();
};

/// The lowest of the raises that cost least; `doubt` if there is none. Only the lowest raise on
/// each face can be that one, and a stretch of the track has every face.
template <class Cost>
Option cheapest_raise(std::span<const Move> moves, Cost cost_of) {
  Option best;
  std::array<bool, star + 1> tried{};
  for (const Move move : moves.first(std::min<std::size_t>(moves.size(), bids_per_stretch))) {
    if (!is_bid(move)) break;
    if (std::exchange(tried[track[move].face], true)) continue;
    const double cost = cost_of(track[move]);
    if (cost < best.cost) best = {move, cost};
  }
  return best;
}

// An expected loss is the sum of the chances of losing a first die, a second, and so on.

double loss_by_doubting(const KnownDice& known, Bid bid, int own_dice) {
  double loss = known.chance(bid);
  for (int die = 2; die <= own_dice; ++die) loss += known.chance(bid.quantity + die, bid.face);
  return loss;
}

double loss_if_doubted(const KnownDice& known, Bid bid, int own_dice) {
  double loss = 0;
  for (int die = 1; die <= own_dice; ++die) {
    loss += 1 - known.chance(bid.quantity - die + 1, bid.face);
  }
  return loss;
}

}  // namespace

Move reroll_for_bid(const View& view) {
  const int face = track[view.bid].face;
  Hand backing;
  backing.add(star, view.hand.count(star));
  if (face != star) backing.add(face, view.hand.count(face));
  if (backing == view.hand) return keep;
  for (int lowest = 1; backing.empty(); ++lowest) {
    backing.add(lowest, std::min(view.hand.count(lowest), 1));
  }
  return show(backing);
}

Threshold::Threshold(Params& params)
    : doubt_below_(read_doubt_below(params).to_double()),
      counts_own_dice_(params.flag("own_dice", true, "Whether it looks at its own hand")) {}

Move Threshold::choose(const Decision<View>& decision) const {
  const View& view = decision.view();
  if (view.may_reroll()) return counts_own_dice_ ? reroll_for_bid(view) : keep;
  const KnownDice known(view, counts_own_dice_ ? view.hand : Hand{});
  if (view.bid != no_bid && known.chance(track[view.bid]) < doubt_below_) return doubt;
  return cheapest_raise(decision.moves(), [&](Bid raise) { return -known.chance(raise); }).move;
}

Weigh::Weigh(Params& params)
    : doubt_rate_(params
                      .number("doubt_rate", Ratio(1, 4), {0, 1},
                              "How often it expects a raise to be doubted")
                      .to_double()) {}

Move Weigh::choose(const Decision<View>& decision) const {
  const View& view = decision.view();
  if (view.may_reroll()) return reroll_for_bid(view);
  const KnownDice known(view, view.hand);
  const int own_dice = view.dice[decision.seat()];
  const Option raise = cheapest_raise(
      decision.moves(), [&](Bid bid) { return loss_if_doubted(known, bid, own_dice); });
  if (view.bid == no_bid || raise.move == doubt) return raise.move;
  const bool doubting_is_cheaper =
      loss_by_doubting(known, track[view.bid], own_dice) < doubt_rate_ * raise.cost;
  return doubting_is_cheaper ? doubt : raise.move;
}

}  // namespace agon::bluff
