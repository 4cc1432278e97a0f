#include "search.hpp"

namespace agon::solvers {
namespace {

/// At a joint turn, one choice in so many is random. Seats that all follow the same formula would
/// fall into step, and each would only ever see its moves against the same replies.
constexpr int joint_choices_per_random_one = 10;

double reward_per_payoff(const GameInfo& info) {
  const double range = info.highest_payoff.to_double() - info.lowest_payoff.to_double();
  return range > 0 ? 1 / range : 0;
}

}  // namespace

Search::Search(const AnyGame& game, const Situation& known, SearchTree& tree, int simulations,
               float exploration, Rng& rng)
    : game_(game),
      known_(known),
      tree_(tree),
      rng_(rng),
      exploration_(exploration),
      is_hidden_(game.info().hidden_information),
      lowest_payoff_(game.info().lowest_payoff.to_double()),
      reward_per_payoff_(reward_per_payoff(game.info())),
      start_(game.info().state_size),
      moves_(game.move_buffer()),
      by_seat_(static_cast<std::size_t>(game.seats())),
      payoffs_(by_seat_.size()),
      knowledge_(game.seats()) {
  if (!is_hidden_) game.resample(known, rng, start_);
  position_ = start_;
  const std::size_t nodes_per_simulation = game.info().has_joint_turns ? by_seat_.size() : 1;
  tree.restart(static_cast<std::size_t>(simulations) * nodes_per_simulation + 1);
  root_ = tree.add(decision_key(known.seat, known.moves.view()), known.moves.view());
}

void Search::simulate() {
  if (is_hidden_) {
    game_.resample(known_, rng_, position_);
    knowledge_.forget();
  } else {
    position_ = start_;
  }
  descend();
  game_.playout(position_, rng_, payoffs_);
  back_up();
}

void Search::descend() {
  EventSink* const listener = is_hidden_ ? &knowledge_ : nullptr;
  const std::int64_t most_turns = game_.info().most_turns;
  path_.clear();
  left_tree_ = false;
  for (depth_ = 0; !left_tree_ && depth_ < most_turns; ++depth_) {
    const Turn turn = game_.turn(position_);
    if (turn.is_over()) return;
    if (turn.is_joint()) {
      for (const Seat seat : EachSeat(turn.movers)) by_seat_[seat] = decide(seat, true);
      game_.apply_joint(position_, by_seat_, listener);
    } else {
      const Move move = turn.is_chance() ? game_.sample(position_, rng_) : decide(turn.seat, false);
      game_.apply(position_, move, listener);
    }
  }
}

Move Search::decide(Seat seat, bool is_joint) {
  if (is_hidden_) game_.moves(position_, seat, moves_);
  const std::uint64_t key = decision_key(seat, moves_.items());
  SearchTree::Node* node = tree_.find(key);
  if (node == nullptr) {
    if (!is_hidden_) game_.moves(position_, seat, moves_);
    if (moves_.size() <= 1) return moves_.draw(rng_);
    node = tree_.add(key, moves_.items());
  }
  if (node == nullptr) {
    left_tree_ = true;
    return moves_.draw(rng_);
  }
  const bool is_new = node->tried < node->count;
  left_tree_ |= is_new;
  const SearchTree::EdgeIndex edge =
      is_joint && !is_new && rng_.below(joint_choices_per_random_one) == 0
          ? node->first + rng_.below(node->count)
          : tree_.select(*node, exploration_, rng_);
  path_.push_back({edge, seat});
  return tree_.edge(edge).move;
}

/// With secrets, a decision is what the seat has heard and what it may do. Without, it is the
/// position, so that different ways there share their lessons; the depth keeps cycles out.
std::uint64_t Search::decision_key(Seat seat, std::span<const Move> moves) const {
  const std::uint64_t hash = is_hidden_
                                 ? hash_bytes(knowledge_.of(seat), std::as_bytes(moves))
                                 : hash_bytes(mix(static_cast<std::uint64_t>(depth_)),
                                              std::as_bytes(std::span(game_.key(position_))));
  return derive_seed(hash, static_cast<std::uint64_t>(seat));
}

void Search::back_up() {
  for (const Step& step : path_) {
    const double above_lowest = payoffs_[step.seat].to_double() - lowest_payoff_;
    tree_.reward(step.edge, std::max(0.0, above_lowest * reward_per_payoff_));
  }
}

}  // namespace agon::solvers
