#include "induction.hpp"

#include <algorithm>

namespace agon::solvers::exact {
namespace {

/// A count, not a time, so that every machine accepts the same games.
constexpr std::int64_t most_steps = 40'000'000;
constexpr std::uint32_t positions_in_cache = 20'000;
constexpr std::size_t scouted_at_once = 12;

Seats log_readers(const std::vector<AnyStrategy>& strategies) {
  Seats readers = nobody;
  for (std::size_t seat = 0; seat < strategies.size(); ++seat) {
    if (strategies[seat] && strategies[seat].info().reads_log)
      readers |= only(static_cast<Seat>(seat));
  }
  return readers;
}

bool is_duel(const AnyGame& game) { return game.seats() == 2 && game.info().constant_sum; }

bool is_simultaneous(const Turn& turn) { return std::popcount(turn.movers) > 1; }

[[noreturn]] void refuse_simultaneous(const AnyGame& game) {
  throw Refusal(concat(game.name(),
                       " has simultaneous moves, which keep each seat's choice hidden "
                       "from the others; use nash for a matrix, ",
                       is_duel(game) ? "cfr for an equilibrium, " : "",
                       "evaluate for given strategies, or mcts to play"));
}

}  // namespace

Induction::Induction(const AnyGame& game, const Lab& lab, Setup setup)
    : game_(game),
      lab_(lab),
      setup_(std::move(setup)),
      merges_(log_readers(setup_.strategies) == nobody),
      width_(is_duel(game) ? 1 : game.seats()),
      step_cost_(1 + game.info().state_size / 128),
      walk_(game, log_readers(setup_.strategies)),
      policies_(game),
      positions_(game.info().key_size) {
  setup_.strategies.resize(game.seats());
}

Induction::Worth Induction::work_out(const Position& position) {
  walk_.start(position);
  for (Worth found = enter();;) {
    if (found != unfinished) {
      if (walk_.depth() == 0) return remember(none, found);
      walk_.ascend();
      absorb(found);
    }
    if (walk_.has_next()) {
      if (positions_.size() > positions_in_cache && walk_.next_index() % scouted_at_once == 0)
        scout();
      walk_.descend();
      found = enter();
    } else {
      found = leave();
    }
  }
}

/// The worth of the walk's step, or `unfinished` if its choices must be walked first.
Induction::Worth Induction::enter() {
  ++visited_;
  work_ += step_cost_;
  if (work_ >= next_check_) check_limits();
  Step step;
  if (merges_ && walk_.starts_turn()) {
    step.entry = positions_.insert(walk_.position().data());
    const Worth known = positions_.note(step.entry);
    if (known == unfinished) refuse("is cyclic: a position can come round again");
    if (known != none) return known;
    positions_.note(step.entry) = unfinished;
  }
  work_ += 2 * step_cost_;
  if (walk_.is_endless()) {
    refuse(concat("seems cyclic: a match passes its limit of ", grouped(game_.info().most_turns),
                  " turns"));
  }
  const Turn& turn = walk_.open();
  if (turn.is_over()) {
    const auto worth = static_cast<Worth>(worths_.size());
    for (const Ratio payoff : walk_.payoffs().first(width_)) worths_.emplace_back(payoff);
    return step.entry == none ? worth : remember(step.entry, worth);
  }
  offer_choices(turn, step);
  if (step.averages) sums_.resize(sums_.size() + width_);
  path_.push_back(step);
  return unfinished;
}

void Induction::offer_choices(const Turn& turn, Step& step) {
  if (turn.is_chance()) {
    walk_.offer_outcomes();
  } else if (const AnyStrategy& strategy = setup_.strategies[walk_.chooser()]) {
    const Situation situation = walk_.situation();
    work_ += static_cast<std::int64_t>(situation.moves.size + situation.log.size) / 4;
    walk_.offer(policies_.read(strategy, situation));
  } else {
    if (is_simultaneous(turn)) refuse_simultaneous(game_);
    walk_.offer_moves();
    return;
  }
  step.averages = walk_.offered().size() > 1;
}

/// A large table is mostly waited for, so the next few positions in it are fetched all at once.
void Induction::scout() {
  const auto choices = walk_.offered().subspan(walk_.next_index());
  const std::size_t count = std::min(choices.size(), scouted_at_once);
  if (count < 3 || walk_.turn().is_joint()) return;
  std::array<std::uint32_t, scouted_at_once> hashes{};
  for (std::size_t i = 0; i < count; ++i) {
    scouted_ = walk_.position();
    game_.apply(scouted_, choices[i].move);
    hashes[i] = hash_bytes(scouted_.data(), game_.info().key_size);
    positions_.prefetch_slot(hashes[i]);
  }
  for (std::size_t i = 0; i < count; ++i) positions_.prefetch_key(hashes[i]);
}

void Induction::absorb(Worth child) {
  Step& step = path_.back();
  if (!step.averages) return prefer(child, step);
  const std::int64_t weight = walk_.last_taken().weight;
  const std::span<Exact> sums = std::span(sums_).last(width_);
  for (std::size_t i = 0; i < width_; ++i) {
    const Exact& part = worths_[child + i];
    if (part.sign() == 0) continue;
    sums[i] += weight == 1 ? part : part * weight;
    charge_for(sums[i]);
  }
  worths_.resize(kept_);
}

void Induction::prefer(Worth child, Step& step) {
  const Seat seat = walk_.chooser();
  if (!walk_.has_next() && step.best == none) {
    step.best = child;
    return;
  }
  if (child == step.best) return;
  remember(none, child);
  const bool minimises = width_ == 1 && seat == 1;
  const std::size_t own = width_ == 1 ? 0 : seat;
  if (step.best != none) {
    const auto order = worths_[child + own] <=> worths_[step.best + own];
    if (std::is_eq(order) && width_ > 1 && !same(child, step.best)) ties_matter_ = true;
    if (minimises ? std::is_gteq(order) : std::is_lteq(order)) return;
  }
  step.best = child;
  const Ratio most = minimises ? game_.info().lowest_payoff : game_.info().highest_payoff;
  if (!setup_.visits_all && width_ == 1 && worths_[child] == most) walk_.skip_rest();
}

Induction::Worth Induction::leave() {
  Step step = path_.back();
  path_.pop_back();
  if (step.averages) {
    step.best = static_cast<Worth>(worths_.size());
    const std::int64_t total = walk_.total_weight();
    for (const Exact& sum : std::span(sums_).last(width_)) {
      worths_.push_back(sum / total);
      charge_for(sum);
    }
    sums_.resize(sums_.size() - width_);
  }
  return step.entry == none ? step.best : remember(step.entry, step.best);
}

Induction::Worth Induction::remember(std::uint32_t entry, Worth worth) {
  if (entry != none) positions_.note(entry) = worth;
  kept_ = std::max(kept_, worth + width_);
  return worth;
}

/// Arithmetic counts as about as many steps as it takes time.
void Induction::charge_for(const Exact& number) {
  const auto bits = number.to_ratio() ? 0 : static_cast<std::int64_t>(number.bit_size());
  work_ += 1 + bits / 8 + bits * bits / 16'384;
  if (work_ >= next_check_) check_limits();
}

void Induction::check_limits() {
  next_check_ = work_ + steps_between_checks;
  lab_.progress();
  const std::size_t bytes = positions_.bytes() + walk_.bytes() + path_.size() * sizeof(Step) +
                            (sums_.size() + worths_.size()) * sizeof(Exact);
  if (work_ <= most_steps && bytes <= most_megabytes << 20) return;
  refuse(concat("is too large to work out exactly: it passes the limit of ",
                work_ > most_steps ? grouped(most_steps) + " steps" : concat(most_megabytes, " MB"),
                merges_ ? "" : ", since no positions are shared when a strategy reads the log"));
}

void Induction::refuse(const std::string& reason) const {
  throw Refusal(concat("this ", game_.name(), " ", reason, "; ", setup_.advice));
}

Induction::Worth Induction::find(const Position& position) const {
  const std::uint32_t entry = positions_.find(position.data());
  return entry == none ? none : positions_.note(entry);
}

Exact Induction::payoff(Worth worth, Seat seat) const {
  if (width_ == 1 && seat == 1) return *game_.info().constant_sum - worths_[worth];
  return worths_[worth + seat];
}

std::vector<Exact> Induction::payoffs(Worth worth) const {
  std::vector<Exact> by_seat;
  for (Seat seat = 0; seat < game_.seats(); ++seat) by_seat.push_back(payoff(worth, seat));
  return by_seat;
}

bool Induction::same(Worth a, Worth b) const {
  return a == b || std::equal(&worths_[a], &worths_[a] + width_, &worths_[b]);
}

void require_open_game(const AnyGame& game, std::string_view solver) {
  if (game.info().hidden_information) {
    throw Refusal(concat(game.name(), " has hidden information, and ", solver,
                         " needs a game with nothing hidden; use ",
                         is_duel(game) ? "cfr for an equilibrium of a small game, " : "",
                         "mcts to play, or simulate to measure given strategies"));
  }
  if (!game.info().has_joint_turns) return;
  // One match finds most such games at once; the solver itself finds the rest.
  constexpr int turns_sampled = 1000;
  Position position = game.start();
  Rng rng;
  for (int turns = 0; turns < turns_sampled; ++turns) {
    const Turn turn = game.turn(position);
    if (turn.is_over()) return;
    if (is_simultaneous(turn)) refuse_simultaneous(game);
    game.apply_random(position, turn, rng);
  }
}

void make_move(const AnyGame& game, const Turn& turn, Move move, Position& position) {
  if (!turn.is_joint()) return game.apply(position, move);
  if (is_simultaneous(turn)) refuse_simultaneous(game);
  game.apply_joint(position, std::vector<Move>(game.seats(), move));
}

std::string in_words(const Exact& number) {
  constexpr std::size_t longest_readable = 16;
  std::string fraction = number.to_string();
  if (number.is_whole()) return fraction;
  const std::string rounded = decimal(number.to_double(), 4);
  return fraction.size() > longest_readable ? "about " + rounded
                                            : concat(fraction, " (", rounded, ")");
}

}  // namespace agon::solvers::exact
