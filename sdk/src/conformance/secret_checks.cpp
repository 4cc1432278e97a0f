// That nothing a seat is shown depends on what it may not know. One secret of a match is changed
// and the rest replayed: each seat that did not witness it must notice nothing until an event that
// is marked as a disclosure tells it something else.
#include <agon/words.hpp>
#include <algorithm>
#include <optional>

#include "checks.hpp"

namespace agon::conformance {
namespace {

struct ChangedSecret {
  Step step;
  Seats unaware = nobody;
};

std::optional<ChangedSecret> change(const Playing& playing, const Step& step, Rng& rng) {
  std::vector<Move> others;
  Seats aware = step.turn.witnesses;
  Seat mover = 0;
  if (step.turn.is_chance()) {
    for (const WeightedMove& outcome : playing.outcomes()) others.push_back(outcome.move);
  } else {
    std::vector<Seat> choosers;
    for (const Seat seat : EachSeat(step.turn.movers)) {
      if (playing.moves(seat).size() > 1) choosers.push_back(seat);
    }
    if (choosers.empty()) return std::nullopt;
    mover = rng.pick(choosers);
    others = playing.moves(mover);
    aware |= only(mover);
  }
  std::erase(others, step.move_of(mover));
  if (others.empty()) return std::nullopt;
  ChangedSecret changed{step, first_seats(playing.game().seats()) & ~aware};
  changed.step.moves[step.turn.is_joint() ? mover : 0] = rng.pick(others);
  return changed;
}

/// The match as it was, beside the same match with one secret changed.
class TwoWorlds {
 public:
  TwoWorlds(const Playing& played, Rng& rng)
      : steps_(played.steps()),
        rng_(rng),
        real_(played.game()),
        other_(played.game()),
        compared_(static_cast<std::size_t>(played.game().seats())) {}

  void compare_from(std::size_t secret_step) {
    while (next_ < secret_step) take_both(steps_[next_], steps_[next_]);
    const auto changed = change(real_, steps_[next_], rng_);
    if (!changed) return;
    unaware_ = changed->unaware;
    change_in_words_ = step_in_words(real_.game(), changed->step);
    secret_step_ = secret_step;
    take_both(steps_[next_], changed->step);
    while (unaware_ != nobody) {
      pass_chance();
      for (const Seat seat : EachSeat(unaware_)) compare_seat(seat);
      if (real_.turn().is_over() || other_.turn().is_over()) return;
      const auto step = matching_step(steps_[next_]);
      if (!step) return;
      take_both(steps_[next_], *step);
    }
  }

 private:
  void take_both(const Step& real, const Step& other) {
    real_.take(real);
    other_.take(other);
    ++next_;
  }

  /// The worlds may differ in their secret draws, so each goes on to its next decision.
  void pass_chance() {
    while (real_.turn().is_chance() || other_.turn().is_chance()) {
      if (!real_.turn().is_chance()) {
        unaware_ &= ~other_.turn().witnesses;
        other_.take(other_.random_step(rng_));
      } else if (!other_.turn().is_chance()) {
        unaware_ &= ~real_.turn().witnesses;
        real_.take(steps_[next_++]);
      } else if (other_.allows(steps_[next_])) {
        unaware_ &= ~(real_.turn().witnesses ^ other_.turn().witnesses);
        take_both(steps_[next_], steps_[next_]);
      } else {
        unaware_ &= ~(real_.turn().witnesses | other_.turn().witnesses);
        take_both(steps_[next_], other_.random_step(rng_));
      }
    }
  }

  /// The same moves in the other world, where they are legal; any other makes its witnesses aware.
  std::optional<Step> matching_step(const Step& real) {
    const Turn& turn = other_.turn();
    if (turn.kind != real.turn.kind || turn.movers != real.turn.movers) return std::nullopt;
    Step step = real;
    for (const Seat seat : EachSeat(turn.movers)) {
      const std::vector<Move> legal = other_.moves(seat);
      if (std::find(legal.begin(), legal.end(), real.move_of(seat)) != legal.end()) continue;
      step.moves[turn.is_joint() ? seat : 0] = rng_.pick(legal);
      unaware_ &= ~(turn.witnesses | real.turn.witnesses | only(seat));
    }
    return step;
  }

  void compare_seat(Seat seat) {
    const AnyGame& game = real_.game();
    const bool moves_in_both = contains(real_.turn().movers & other_.turn().movers, seat);
    if (game.info().hidden_turn_order && !moves_in_both) return;

    const Log real = real_.log(seat).subspan(compared_[seat]);
    const Log other = other_.log(seat).subspan(compared_[seat]);
    const auto [first, second] =
        std::mismatch(real.begin(), real.end(), other.begin(), other.end());
    if (first != real.end() || second != other.end()) {
      if ((first != real.end() && first->disclosure) ||
          (second != other.end() && second->disclosure)) {
        unaware_ &= ~only(seat);
        return;
      }
      leak(seat, concat("is told ", first != real.end() ? game.describe_event(*first) : "nothing",
                        " in one case and ",
                        second != other.end() ? game.describe_event(*second) : "nothing",
                        " in the other; tell only those who may know, or use events.disclose()"));
    }
    compared_[seat] += real.size();

    if (!game.info().hidden_turn_order && real_.turn().movers != other_.turn().movers) {
      if (real_.turn().is_over() || other_.turn().is_over()) {
        leak(seat, "can tell from whether the match is over; use events.disclose() to say why");
      }
      leak(seat, "can tell from the turn order; let every seat that might move take the turn");
    }
    if (real_.turn().is_over()) return;
    if (const ViewBuffer a = real_.view(seat), b = other_.view(seat); a != b) {
      const Value one = game.describe_view(a.data());
      const Value two = game.describe_view(b.data());
      for (const std::string& field : one.keys()) {
        if (one[field] == two[field]) continue;
        leak(seat, concat("sees the view's ", field, " as ", one[field], " in one case and as ",
                          two[field], " in the other"));
      }
      leak(seat, "sees the view differ in a member that is not described");
    }
    if (moves_in_both && real_.moves(seat) != other_.moves(seat)) {
      leak(seat, "is offered other legal moves");
    }
  }

  [[noreturn]] void leak(Seat seat, const std::string& how) const {
    real_.fail(concat("seat ", seat, " may not know turn ", secret_step_ + 1, ", but with \"",
                      change_in_words_, "\" in its place, it ", how));
  }

  const std::vector<Step>& steps_;
  Rng& rng_;
  Playing real_;
  Playing other_;
  std::vector<std::size_t> compared_;
  std::size_t next_ = 0;
  std::size_t secret_step_ = 0;
  Seats unaware_ = nobody;
  std::string change_in_words_;
};

/// Solvers take the log for all that a seat knows, so a draw that it witnesses must reach its log
/// before it shows in its view.
void check_witnessed_draw(const Playing& played, std::size_t index, Rng& rng) {
  const std::vector<Step>& steps = played.steps();
  Playing real(played, index);
  Playing other(played, index);
  const auto changed = change(real, steps[index], rng);
  if (!changed) return;
  real.take(steps[index]);
  other.take(changed->step);
  for (std::size_t i = index + 1; real.turn().is_chance(); ++i) {
    if (!other.allows(steps[i])) return;
    real.take(steps[i]);
    other.take(steps[i]);
  }
  for (const Seat seat : EachSeat(real.turn().movers & other.turn().movers)) {
    if (!std::ranges::equal(real.log(seat), other.log(seat))) continue;
    if (real.view(seat) == other.view(seat) && real.moves(seat) == other.moves(seat)) continue;
    real.fail(concat("the outcome of turn ", index + 1, " changes the view of seat ", seat,
                     ", but not its log; tell the seat with an event"));
  }
}

}  // namespace

void check_secrets(Playing& playing, Rng& rng) {
  constexpr int secrets_per_match = 4;
  walk(playing, rng, [] {});
  std::vector<std::size_t> secrets;
  std::vector<std::size_t> draws;
  for (std::size_t i = 0; i < playing.steps().size(); ++i) {
    const Turn& turn = playing.steps()[i].turn;
    if (is_secret(turn, playing.game().seats())) secrets.push_back(i);
    if (turn.is_chance()) draws.push_back(i);
  }
  for (int i = 0; i < secrets_per_match && !secrets.empty(); ++i) {
    TwoWorlds(playing, rng).compare_from(rng.pick(secrets));
  }
  if (!draws.empty()) check_witnessed_draw(playing, rng.pick(draws), rng);
}

}  // namespace agon::conformance
