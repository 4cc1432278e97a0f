#include "explorer.hpp"

#include <agon/exact.hpp>
#include <algorithm>

namespace agon::solvers::cfr {

Explorer::Explorer(const AnyGame& game, bool for_strategy)
    : game_(game),
      seats_(seats_in_tree(game)),
      paid_(paid_seats(game)),
      keeps_views_(for_strategy),
      is_exact_(for_strategy),
      walk_(game, everyone),
      path_(1),
      pasts_(seats_) {
  stretch_.trails.resize(seats_);
  walk_.start(game.start());
}

void Explorer::explore(std::int64_t histories) {
  for (Trail& trail : stretch_.trails) {
    trail.stops.clear();
    trail.moves.clear();
    trail.events.clear();
    trail.views.clear();
  }
  stretch_.leaves = {};
  stretch_.histories = 0;
  if (!std::exchange(has_begun_, true)) enter();
  while (!is_done() && stretch_.histories < histories) {
    if (walk_.has_next()) {
      descend();
      enter();
    } else {
      path_.pop_back();
      if (!is_done()) walk_.ascend();
    }
  }
  stretch_.leaves.weights.shrink_to_fit();
  stretch_.leaves.exact_weights.shrink_to_fit();
  stretch_.leaves.sequences.assign(seats_, std::vector<std::uint32_t>(stretch_.leaves.count));
}

std::size_t Explorer::depth_to_split() const {
  // Splitting copies the path, which must stay cheap beside a stretch.
  constexpr std::size_t deepest = 256;
  return walk_.depth() > deepest ? none : walk_.depth_to_split().value_or(none);
}

Explorer Explorer::split() {
  const std::size_t depth = depth_to_split();
  Explorer other(game_, keeps_views_);
  other.is_exact_ = is_exact_;
  other.has_begun_ = true;
  other.walk_ = walk_.split(depth);
  other.path_ = path_;
  other.path_.resize(depth + 1);
  other.pasts_ = pasts_;
  return other;
}

void Explorer::descend() {
  const std::size_t end = path_.size() * seats_;
  if (pasts_.size() == end) pasts_.resize(end + seats_);
  std::copy_n(&pasts_[end - seats_], seats_, &pasts_[end]);
  path_.push_back(path_.back());
  Step& step = path_.back();
  if (walk_.chooser() == no_seat) {
    const std::int64_t weight = walk_.offered()[walk_.next_index()].weight;
    step.reach *= static_cast<double>(weight) / static_cast<double>(step.total_weight);
    if (is_exact_) step.exact_reach = exact_product(step.exact_reach, {weight, step.total_weight});
  } else {
    past_of(walk_.chooser()).last_choice = walk_.next_index();
  }
  walk_.descend();
}

void Explorer::enter() {
  ++stretch_.histories;
  if (walk_.is_endless()) {
    throw Refusal(concat("this ", game_.name(), " seems cyclic: a match passes its limit of ",
                         grouped(game_.info().most_turns), " turns; use mcts or simulate"));
  }
  Step& step = path_.back();
  const Turn& turn = walk_.open();
  if (turn.is_over()) {
    note_leaf(step);
  } else if (turn.is_chance()) {
    walk_.offer_outcomes();
    step.total_weight = walk_.total_weight();
  } else {
    note_decision();
    walk_.offer_listed_moves();
  }
}

void Explorer::note_leaf(const Step& step) {
  const std::span<const Ratio> payoffs = walk_.payoffs().first(paid_);
  if (std::ranges::all_of(payoffs, [](Ratio payoff) { return payoff == 0; })) return;
  for (Seat seat = 0; seat < seats_; ++seat) {
    const Past& past = past_of(seat);
    stretch_.trails[seat].stops.push_back({past.decisions, past.last_choice});
  }
  Leaves& leaves = stretch_.leaves;
  ++leaves.count;
  for (const Ratio payoff : payoffs) {
    leaves.weights.push_back(step.reach * payoff.to_double());
    if (is_exact_) leaves.exact_weights.push_back(exact_product(step.exact_reach, payoff));
  }
}

void Explorer::note_decision() {
  const Situation situation = walk_.situation();
  Past& past = past_of(situation.seat);
  Trail& trail = stretch_.trails[situation.seat];
  const std::span<const Move> moves = situation.moves.view();
  const Log news = situation.log.view().subspan(past.log_length);
  trail.stops.push_back({past.decisions, past.last_choice, static_cast<std::uint32_t>(moves.size()),
                         static_cast<std::uint32_t>(news.size()),
                         hash_key(situation.view, game_.info().view_size)});
  for (const Move move : moves) trail.moves.push_back(move);
  for (const Event& event : news) trail.events.push_back(event);
  if (keeps_views_) {
    const auto* view = static_cast<const std::uint64_t*>(situation.view);
    trail.views.insert(trail.views.end(), view, view + words_per_view());
  }
  ++past.decisions;
  past.log_length = situation.log.size;
}

Ratio Explorer::exact_product(Ratio a, Ratio b) {
  const std::optional<Ratio> product = (Exact(a) * b).to_ratio();
  if (!product) give_up_exactness();
  return product.value_or(0);
}

}  // namespace agon::solvers::cfr
