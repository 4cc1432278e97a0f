#include <agon/walk.hpp>
#include <algorithm>
#include <cmath>

namespace agon {

void require_fitting_payoffs(const AnyGame& game, std::span<const Ratio> payoffs) {
  const GameInfo& info = game.info();
  double sum = 0;
  double size = 1;
  bool fits = true;
  for (const Ratio payoff : payoffs) {
    fits = fits && payoff >= info.lowest_payoff && payoff <= info.highest_payoff;
    sum += payoff.to_double();
    size += std::abs(payoff.to_double());
  }
  if (!fits ||
      (info.constant_sum && std::abs(sum - info.constant_sum->to_double()) > size * 1e-12)) {
    throw Error(concat(game.name(), " pays ", payoffs, ", which breaks the ",
                       fits ? "constant_sum" : "payoff bounds",
                       " in its facts; mend one or the other"));
  }
}

Walk::Walk(const AnyGame& game, Seats readers)
    : game_(game),
      readers_(readers & first_seats(game.seats())),
      logs_(game.seats(), readers_),
      moves_(game.move_buffer()),
      outcomes_(game.weight_buffer()),
      view_(game.view_buffer()),
      payoffs_(static_cast<std::size_t>(game.seats())) {}

void Walk::start(const Position& position) {
  if (steps_.empty()) steps_.emplace_back();
  depth_ = 0;
  here() = {.position = position, .turn = {}};
  logs_.restart(readers_);
  log_lengths_.clear();
}

std::size_t Walk::bytes() const {
  std::size_t total = steps_.size() * (sizeof(Step) + game_.info().state_size) +
                      choices_.size() * sizeof(WeightedMove) +
                      log_lengths_.size() * sizeof(std::size_t);
  for (const Seat seat : EachSeat(readers_)) total += logs_.of(seat).size_bytes();
  return total;
}

const Turn& Walk::open() {
  Step& step = here();
  step.turn = game_.turn(step.position);
  const Seats waiting = step.turn.movers & ~step.chosen;
  step.chooser = waiting == nobody ? no_seat : *EachSeat(waiting);
  if (step.chooser >= game_.seats() || (step.turn.is_joint() && waiting == nobody)) {
    throw Error(concat(game_.name(), " gives a turn to none of its seats"));
  }
  return step.turn;
}

void Walk::list_moves() {
  game_.moves(position(), chooser(), moves_);
  if (moves_.empty()) throw Error(concat(game_.name(), " leaves a seat without a legal move"));
}

Situation Walk::situation() {
  list_moves();
  game_.view(position(), chooser(), view_);
  return {chooser(), view_.data(), logs_.of(chooser()), moves_.items()};
}

std::span<const Ratio> Walk::payoffs() {
  game_.payoffs(position(), payoffs_);
  require_fitting_payoffs(game_, payoffs_);
  return payoffs_;
}

void Walk::offer_outcomes() {
  game_.chance(position(), outcomes_);
  if (outcomes_.empty()) throw Error(concat(game_.name(), " has a chance turn with no outcome"));
  offer(outcomes_.items());
}

void Walk::offer_moves() {
  list_moves();
  offer_listed_moves();
}

void Walk::offer_listed_moves() {
  Step& step = here();
  step.end = step.first + moves_.size();
  if (choices_.size() < step.end) choices_.resize(step.end);
  for (std::size_t i = 0; i < moves_.size(); ++i) choices_[step.first + i] = {moves_[i], 1};
}

void Walk::offer(std::span<const WeightedMove> choices) {
  Step& step = here();
  if (choices_.size() < step.first + choices.size()) choices_.resize(step.first + choices.size());
  step.end = step.first;
  for (const WeightedMove& choice : choices) {
    if (choice.weight > 0) choices_[step.end++] = choice;
  }
}

std::int64_t Walk::total_weight() const {
  std::int64_t total = 0;
  for (const WeightedMove& choice : offered()) total += choice.weight;
  return total;
}

void Walk::descend() {
  if (depth_ + 1 == steps_.size()) steps_.emplace_back();
  for (const Seat seat : EachSeat(readers_)) log_lengths_.push_back(logs_.of(seat).size());
  Step& from = steps_[depth_];
  Step& to = steps_[depth_ + 1];
  const Move move = choices_[from.next++].move;
  to.position = from.position;
  to.first = to.next = to.end = from.end;
  to.chosen = nobody;
  if (!from.turn.is_joint()) {
    game_.apply(to.position, move, readers_ == nobody ? nullptr : &logs_);
  } else if ((from.chosen | only(from.chooser)) == from.turn.movers) {
    finish_joint_turn(to.position);
  } else {
    to.chosen = from.chosen | only(from.chooser);
  }
  to.turns = from.turns + (to.chosen == nobody ? 1 : 0);
  ++depth_;
}

void Walk::finish_joint_turn(Position& position) {
  std::array<Move, max_seats> by_seat{};
  for (const Step& step :
       std::span(steps_).first(depth_ + 1).last(std::popcount(here().turn.movers))) {
    by_seat[step.chooser] = choices_[step.next - 1].move;
  }
  game_.apply_joint(position, std::span(by_seat).first(game_.seats()),
                    readers_ == nobody ? nullptr : &logs_);
}

void Walk::ascend() {
  --depth_;
  if (readers_ == nobody) return;
  const std::size_t first = log_lengths_.size() - std::popcount(readers_);
  std::size_t next = first;
  for (const Seat seat : EachSeat(readers_)) logs_.truncate(seat, log_lengths_[next++]);
  log_lengths_.resize(first);
}

/// Half, counting the choice that the walk is in the middle of.
std::size_t Walk::spare_choices(std::size_t depth) const {
  return (steps_[depth].end - steps_[depth].next + (depth < depth_ ? 1 : 0)) / 2;
}

std::optional<std::size_t> Walk::depth_to_split() const {
  for (std::size_t depth = 0; depth <= depth_; ++depth) {
    if (spare_choices(depth) > 0) return depth;
  }
  return std::nullopt;
}

Walk Walk::split(std::size_t depth) {
  Walk other(game_, readers_);
  other.logs_ = logs_;
  other.steps_ = steps_;
  other.depth_ = depth_;
  other.choices_ = choices_;
  other.log_lengths_ = log_lengths_;
  while (other.depth_ > depth) other.ascend();
  other.here().next = steps_[depth].end -= spare_choices(depth);
  return other;
}

std::span<const WeightedMove> StatedOdds::read(const AnyStrategy& strategy,
                                               const Situation& situation) {
  by_move_.clear();
  for (const Move move : situation.moves.view()) by_move_.push_back({move, 0});
  strategy.policy(situation, stated_);
  if (stated_.empty()) throw Error(concat(strategy.name(), " gives no move any chance"));
  auto place = by_move_.begin();
  for (const WeightedMove& stated : stated_) {
    // Most strategies keep the order of the moves, so the search goes on from the last one.
    const auto is_stated = [&](const WeightedMove& legal) { return legal.move == stated.move; };
    place = std::find_if(place, by_move_.end(), is_stated);
    if (place == by_move_.end()) place = std::find_if(by_move_.begin(), place, is_stated);
    if (place == by_move_.end()) {
      throw Error(concat(strategy.name(), " would make move ", stated.move, ", which is illegal"));
    }
    place->weight += stated.weight;
  }
  return by_move_;
}

}  // namespace agon
