// What a strategy's author writes: a struct, immutable once made and shared by all threads.
//
// Required
//   static constexpr auto name = "bluff.threshold", about = "Its rule in words.";
//   using View = bluff::View;           leave it out to play every game, with Decision<>
//   and at least one of
//   Move choose(const Decision<View>&) const;                 always the same move
//   void policy(const Decision<View>&, Weights&) const;       odds that solvers can read
//   Move choose(const Decision<View>&, Rng&) const;           beside `policy`, its fast path
//   Move choose(const Decision<View>&, Memory&, Rng&) const;  with a `struct Memory`, which is
//                                       made anew for each match, or `reset()` if it can be
// As needed
//   explicit Strategy(Params&);
//   void prepare(const AnyGame&, Lab&);       once the parameters are good; may throw Refusal
//   bool reads_log = true;                    static or not; needed for `Decision::log`
//   bool forgets_rounds = true;               the log before `Facts::round_event` changes nothing
//   bool uniform = true;                      every legal move is as likely, so games need not ask
//   bool states_policy = false;               withdraws `policy`, as `prepare` may decide
//   void move_values(const Decision<View>&, std::span<double>) const;
#pragma once

#include <agon/boundary/strategy.hpp>
#include <agon/error.hpp>
#include <agon/rules.hpp>

namespace agon {

/// The view of a game that the strategy knows nothing about. Pass the decision to `AnyGame`.
struct AnyView {};

/// All that a seat knows when it must move.
template <class View = AnyView>
class Decision {
 public:
  Decision(const Situation& situation, bool has_log) : situation_(situation), has_log_(has_log) {}

  Seat seat() const { return situation_.seat; }
  const View& view() const { return *static_cast<const View*>(situation_.view); }
  /// The legal moves, never none.
  std::span<const Move> moves() const { return situation_.moves.view(); }
  Log log() const {
    if (!has_log_) throw Error("a strategy that calls log() must say: bool reads_log = true;");
    return situation_.log.view();
  }
  /// For handing on to a game or to another strategy.
  const Situation& situation() const { return situation_; }

 private:
  const Situation& situation_;
  bool has_log_;
};

}  // namespace agon
