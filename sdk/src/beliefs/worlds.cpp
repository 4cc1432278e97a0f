#include "worlds.hpp"

#include <limits>

#include "log_follower.hpp"

namespace agon::beliefs {
namespace {

/// Takes every world through one turn after another, keeping the ways that agree with the log.
class Listing {
 public:
  Listing(const Game& game, const GameInfo& info, const Situation& known, std::size_t most_worlds,
          SeenMove seen_move)
      : game_(game),
        info_(info),
        known_(known),
        seen_move_(seen_move),
        most_worlds_(std::min(most_worlds, most_bytes / static_cast<std::size_t>(info.state_size))),
        tries_left_(unmerged_per_world * most_worlds_ * (known.log.view().size() + 4)),
        now_(info.state_size),
        next_(info.state_size),
        arrived_(info.state_size),
        state_(info.state_size),
        after_(info.state_size),
        view_(info.view_size),
        moves_(static_cast<std::size_t>(info.most_choices)),
        outcomes_(static_cast<std::size_t>(info.most_choices)),
        by_seat_(static_cast<std::size_t>(info.seats)),
        choices_(by_seat_.size()) {}

  std::optional<Lottery> run() {
    check(game_.start(state_.data()));
    now_.add(state_.data(), 0, 1);
    while (now_.size() != 0) {
      for (const Worlds::World& world : now_.all()) {
        take_turn(world);
        if (is_too_much()) return std::nullopt;
      }
      if (next_.size() > now_.size()) next_.merge_equals();
      if (next_.size() > most_worlds_) return std::nullopt;
      std::swap(now_, next_);
      next_.clear();
      keep_odds_in_range();
    }
    if (arrived_.size() == 0) return std::nullopt;
    arrived_.merge_equals();
    return Lottery(std::move(arrived_));
  }

 private:
  static constexpr std::size_t most_bytes = 4 << 20;
  static constexpr std::size_t unmerged_per_world = 8;

  bool is_too_much() const {
    return tries_left_ == 0 || next_.size() + arrived_.size() > unmerged_per_world * most_worlds_;
  }

  void keep_odds_in_range() {
    double highest = std::numeric_limits<double>::min();
    for (const Worlds* worlds : {&now_, &arrived_}) {
      for (const Worlds::World& world : worlds->all()) highest = std::max(highest, world.odds);
    }
    now_.scale(1 / highest);
    arrived_.scale(1 / highest);
  }

  void take_turn(const Worlds::World& world) {
    now_.copy_state(world, state_.data());
    check(game_.turn(state_.data(), turn_));
    followed_ = world.followed;
    if (LogFollower(known_, followed_).has_arrived(turn_)) {
      check(game_.view(state_.data(), known_.seat, view_.data()));
      if (std::memcmp(view_.data(), known_.view, static_cast<std::size_t>(info_.view_size)) == 0)
        arrived_.add(state_.data(), followed_, world.odds);
    } else if (turn_.is_chance()) {
      outcomes_.clear();
      check(game_.chance(state_.data(), outcomes_));
      const double per_weight = world.odds / static_cast<double>(outcomes_.total());
      for (const auto& [outcome, weight] : outcomes_)
        try_turn(outcome, per_weight * static_cast<double>(weight));
    } else if (!turn_.is_over()) {
      if (const double share = list_choices(); share > 0)
        try_choices(turn_.movers, world.odds * share);
    }
  }

  /// Returns the chance of each combination of them.
  double list_choices() {
    const LogFollower follower(known_, followed_);
    double share = 1;
    for (const Seat mover : EachSeat(turn_.movers)) {
      moves_.clear();
      check(game_.moves(state_.data(), mover, moves_));
      if (follower.sees(turn_, mover)) {
        const auto move = follower.logged_move(turn_, mover, moves_);
        if (!move) return 0;
        choices_[mover].assign(1, *move);
        if (seen_move_ == SeenMove::was_legal) continue;
      } else {
        choices_[mover].assign(moves_.begin(), moves_.end());
      }
      share /= static_cast<double>(moves_.size());
    }
    return share;
  }

  void try_choices(Seats undecided, double odds) {
    if (undecided == nobody) return try_turn(turn_.is_joint() ? 0 : by_seat_[turn_.seat], odds);
    const Seat mover = *EachSeat(undecided);
    for (const Move move : choices_[mover]) {
      if (is_too_much()) return;
      by_seat_[mover] = move;
      try_choices(undecided & ~only(mover), odds);
    }
  }

  /// A joint turn takes its moves from `by_seat_`.
  void try_turn(Move move, double odds) {
    if (is_too_much()) return;
    --tries_left_;
    after_ = state_;
    LogFollower follower(known_, followed_);
    check(turn_.is_joint()
              ? game_.apply_joint(after_.data(), {by_seat_.data(), by_seat_.size()}, &follower)
              : game_.apply(after_.data(), move, &follower));
    if (follower.agrees()) next_.add(after_.data(), follower.followed(), odds);
  }

  const Game& game_;
  const GameInfo& info_;
  const Situation& known_;
  SeenMove seen_move_;
  std::size_t most_worlds_;
  std::size_t tries_left_;  ///< Secret draws may go round and round without adding to the log.
  Worlds now_;
  Worlds next_;
  Worlds arrived_;

  // The world that is taking its turn.
  Position state_;
  Turn turn_;
  std::size_t followed_ = 0;

  Position after_;
  ViewBuffer view_;
  MoveBuffer moves_;
  WeightBuffer outcomes_;
  std::vector<Move> by_seat_;
  std::vector<std::vector<Move>> choices_;
};

}  // namespace

void Worlds::copy_state(const World& world, void* out) const {
  std::memcpy(out, &states_[world.place], state_size_);
}

void Worlds::clear() {
  states_.clear();
  worlds_.clear();
}

void Worlds::add(const void* state, std::size_t followed, double odds) {
  worlds_.push_back({states_.size(), followed, odds});
  states_.append(static_cast<const char*>(state), state_size_);
}

void Worlds::merge_equals() {
  const auto key = [&](const World& world) {
    return std::pair(world.followed, std::string_view(&states_[world.place], state_size_));
  };
  std::ranges::stable_sort(worlds_, {}, key);
  std::vector<World> merged;
  for (const World& world : worlds_) {
    if (merged.empty() || key(merged.back()) != key(world)) {
      merged.push_back(world);
    } else {
      merged.back().odds += world.odds;
    }
  }
  worlds_ = std::move(merged);
}

void Worlds::scale(double factor) {
  // However unlikely, a world may be the only one left in the end.
  constexpr double least_odds = 1e-150;
  for (World& world : worlds_) world.odds = std::max(world.odds * factor, least_odds);
}

Lottery::Lottery(Worlds worlds) : worlds_(std::move(worlds)) {
  for (double sum = 0; const Worlds::World& world : worlds_.all())
    running_odds_.push_back(sum += world.odds);
}

void Lottery::draw(Rng& rng, void* state) const {
  const auto found = std::ranges::lower_bound(running_odds_, rng.unit() * total_odds());
  worlds_.copy_state(worlds_.all()[found - running_odds_.begin()], state);
}

std::optional<Lottery> list_worlds(const Game& game, const GameInfo& info, const Situation& known,
                                   std::size_t most_worlds, SeenMove seen_move) {
  return Listing(game, info, known, most_worlds, seen_move).run();
}

}  // namespace agon::beliefs
