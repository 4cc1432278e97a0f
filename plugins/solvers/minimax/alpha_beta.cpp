#include "alpha_beta.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "common/walk.hpp"
#include "induction/open_game.hpp"

namespace agon::solvers {
namespace {

constexpr std::size_t longest_line = 1000;
constexpr std::int64_t steps_between_stop_checks = 1 << 16;
constexpr int history_bits = 12;
/// A guess stays this share of the range inside it, so that only a sure thing gets the very ends.
constexpr double doubt_of_a_guess = 1e-9;

}  // namespace

/// The best that the seat to move has found so far.
class AlphaBeta::Choice {
 public:
  Choice(bool maximises, Window window)
      : maximises(maximises),
        window(window),
        best(std::numeric_limits<double>::infinity() * (maximises ? -1 : 1)) {}

  void consider(Move move, double value) {
    if (maximises ? value <= best : value >= best) return;
    best = value;
    best_move = move;
    if (maximises) {
      window.low = std::max(window.low, value);
    } else {
      window.high = std::min(window.high, value);
    }
  }
  bool is_enough() const { return window.low >= window.high; }

  const bool maximises;
  Window window;
  double best;
  Move best_move = 0;
};

AlphaBeta::AlphaBeta(const AnyGame& game, const Lab& lab, Seat seat)
    : game_(game),
      lab_(lab),
      estimator_(Estimator::of(game.boundary())),
      seat_(seat),
      widest_{game.info().lowest_payoff.to_double(), game.info().highest_payoff.to_double()},
      key_words_((game.info().key_size + 7) / 8),
      step_cost_(1 + game.info().state_size / 128),
      table_(game.info().key_size),
      history_(std::size_t{1} << history_bits),
      moves_(game.move_buffer()),
      outcomes_(game.weight_buffer()),
      payoffs_(game.seats()),
      guesses_(game.seats()) {}

double AlphaBeta::value(const Position& position, int depth, Window window) {
  Child root{.position = position, .turn = game_.turn(position), .depth = depth};
  return visit(root, 0, window);
}

double AlphaBeta::value_after(const Position& position, Move move, int depth, Window window) {
  Child next;
  step({.position = position, .turn = game_.turn(position), .depth = depth}, move, next);
  return visit(next, 0, window);
}

std::optional<Ratio> AlphaBeta::payoff_behind(double value) const {
  if (const auto met = payoffs_met_.find(value); met != payoffs_met_.end()) return met->second;
  // Only bounds that leave no room can give a value that no match has paid.
  return game_.info().lowest_payoff;
}

void AlphaBeta::step(const Child& from, Move move, Child& to) {
  steps_ += step_cost_;
  to.position = from.position;
  make_move(game_, from.turn, move, to.position);
  to.turn = game_.turn(to.position);
  to.move = move;
  const bool is_free = from.depth == to_the_end || (to.turn.is_chance() && !from.turn.is_chance());
  to.depth = from.depth - (is_free ? 0 : 1);
}

double AlphaBeta::visit(Child& node, std::size_t ply, Window window) {
  if (is_leaf(node)) return judge(node);
  node.hash = table_.hash_of(node.position);
  return search(node, ply, window);
}

double AlphaBeta::judge(const Child& leaf) {
  if (!leaf.turn.is_over()) {
    ++guesses_made_;
    return guess(leaf.position);
  }
  game_.payoffs(leaf.position, payoffs_);
  require_fitting_payoffs(game_, payoffs_);
  const double value = payoffs_[seat_].to_double();
  if (leaf.depth == to_the_end) {
    std::optional<Ratio>& met = payoffs_met_.try_emplace(value, payoffs_[seat_]).first->second;
    if (met != payoffs_[seat_]) met.reset();
  }
  return value;
}

double AlphaBeta::guess(const Position& position) {
  if (estimator_ == nullptr) return (widest_.low + widest_.high) / 2;
  check(estimator_->estimate(position.data(), std::span(guesses_)));
  if (std::isnan(guesses_[seat_])) throw Error(concat("the estimate of ", game_.name(), " is NaN"));
  const double margin = (widest_.high - widest_.low) * doubt_of_a_guess;
  return std::clamp(guesses_[seat_], widest_.low + margin, widest_.high - margin);
}

double AlphaBeta::search(const Child& node, std::size_t ply, Window window) {
  if (steps_ > most_steps_) throw OutOfSteps();
  if (steps_ > next_stop_check_) {
    next_stop_check_ = steps_ + steps_between_stop_checks;
    lab_.progress();
  }
  if (ply == longest_line) throw OutOfDepth();
  if (ply == levels_.size()) levels_.emplace_back();

  const std::optional<BoundsTable::Note> note = table_.find(node.position, node.hash);
  const std::int64_t guesses_before = guesses_made_;
  const bool is_known = note && note->depth == node.depth;
  Window known = is_known ? note->bounds : widest_;
  if (is_known && note->is_guess) ++guesses_made_;
  if (known.low >= window.high || known.low == known.high) return known.low;
  if (known.high <= window.low) return known.high;
  window = {std::max(window.low, known.low), std::min(window.high, known.high)};

  ++positions_;
  const std::int64_t steps_before = steps_;
  Choice choice(contains(node.turn.movers, seat_), window);
  if (node.turn.is_chance()) {
    known.low = known.high = choice.best = average(node, ply);
  } else {
    Level& level = levels_[ply];
    list_children(node, level, choice);
    rank_children(node, level, choice, note ? std::optional(note->best) : std::nullopt);
    try_children(level, ply, choice);
    if (choice.best > window.low) known.low = choice.best;
    if (choice.best < window.high) known.high = choice.best;
  }
  const auto work = std::bit_width(static_cast<std::uint64_t>(steps_ - steps_before));
  table_.keep(node.position, node.hash,
              {known, choice.best_move, static_cast<std::int16_t>(node.depth),
               static_cast<std::uint8_t>(work), guesses_made_ > guesses_before});
  return choice.best;
}

double AlphaBeta::average(const Child& node, std::size_t ply) {
  Level& level = levels_[ply];
  game_.chance(node.position, outcomes_);
  if (outcomes_.empty()) throw Error(concat(game_.name(), " has a chance turn with no outcome"));
  level.outcomes.assign(outcomes_.begin(), outcomes_.end());
  if (level.children.empty()) level.children.emplace_back();
  const auto total = static_cast<double>(outcomes_.total());
  double sum = 0;
  for (const auto& [outcome, weight] : level.outcomes) {
    step(node, outcome, level.children.front());
    sum += static_cast<double>(weight) * visit(level.children.front(), ply + 1, widest_);
  }
  return std::clamp(sum / total, widest_.low, widest_.high);
}

/// Judges the children that need no search, and leaves the others waiting.
void AlphaBeta::list_children(const Child& node, Level& level, Choice& choice) {
  level.waiting.clear();
  moves_.clear();
  if (node.turn.movers != nobody) game_.moves(node.position, *EachSeat(node.turn.movers), moves_);
  if (moves_.empty()) throw Error(concat(game_.name(), " leaves a seat without a legal move"));
  if (moves_.size() > level.children.size()) {
    children_held_ += moves_.size() - level.children.size();
    const std::size_t bytes = children_held_ * (sizeof(Child) + game_.info().state_size);
    if (bytes > most_megabytes << 18) throw OutOfDepth();
    level.children.resize(moves_.size());
  }
  for (std::size_t i = 0; i < moves_.size() && !choice.is_enough(); ++i) {
    Child& child = level.children[i];
    step(node, moves_[i], child);
    if (is_leaf(child)) {
      choice.consider(child.move, judge(child));
    } else {
      child.hash = table_.hash_of(child.position);
      table_.prefetch(child.hash);
      level.waiting.push_back(&child);
    }
  }
}

/// The table may settle the matter at once. If not, the order of the moves decides the effort.
void AlphaBeta::rank_children(const Child& node, Level& level, Choice& choice,
                              std::optional<Move> hint) {
  for (const Child* child : level.waiting) {
    if (choice.is_enough()) return;
    const std::optional<BoundsTable::Note> note = table_.find(child->position, child->hash);
    if (!note || note->depth != child->depth) continue;
    const double sure = choice.maximises ? note->bounds.low : note->bounds.high;
    if (choice.maximises ? sure >= choice.window.high : sure <= choice.window.low) {
      choice.consider(child->move, sure);
      if (note->is_guess) ++guesses_made_;
    }
  }
  if (choice.is_enough()) return;
  for (Child* child : level.waiting) {
    if (estimator_ != nullptr) {
      child->promise = guess(child->position) * (choice.maximises ? 1 : -1);
    } else {
      child->change = change_between(node.position, child->position);
      child->promise = history_[child->change];
    }
    if (child->move == hint) child->promise = std::numeric_limits<double>::infinity();
  }
  std::ranges::sort(level.waiting, [](const Child* a, const Child* b) {
    return a->promise > b->promise || (a->promise == b->promise && a < b);
  });
}

void AlphaBeta::try_children(Level& level, std::size_t ply, Choice& choice) {
  for (std::size_t tried = 0; tried < level.waiting.size() && !choice.is_enough(); ++tried) {
    const Child& child = *level.waiting[tried];
    choice.consider(child.move, search(child, ply + 1, choice.window));
    if (!choice.is_enough()) continue;
    history_[child.change] += static_cast<float>(tried);
    for (std::size_t i = 0; i < tried; ++i) history_[level.waiting[i]->change] -= 1;
  }
}

/// A move's number may mean little: `drop 4` fills one cell now and another later. The bits that
/// it flips say more.
std::uint32_t AlphaBeta::change_between(const Position& before, const Position& after) const {
  const auto* one = static_cast<const std::uint64_t*>(before.data());
  const auto* other = static_cast<const std::uint64_t*>(after.data());
  std::uint64_t hash = 0;
  for (std::size_t word = 0; word < key_words_; ++word) {
    hash = (std::rotl(hash, 29) + (one[word] ^ other[word]) + 1) * 0x9e3779b97f4a7c15;
  }
  return static_cast<std::uint32_t>(hash >> (64 - history_bits));
}

}  // namespace agon::solvers
