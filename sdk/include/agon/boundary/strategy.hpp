// A strategy as the host and other plugins see it. Authors see decision.hpp instead.
#pragma once

#include <agon/boundary/data.hpp>
#include <agon/choices.hpp>
#include <agon/events.hpp>
#include <agon/turn.hpp>

namespace agon {

/// All that a seat knows when it must move. It never includes the true state.
struct Situation {
  Seat seat = 0;
  const void* view = nullptr;
  Span<const Event> log;  ///< Empty unless the strategy says that it reads the log.
  Span<const Move> moves;
};

/// A strategy in one seat, with its memory. For one thread at a time, match after match.
class Player {
 public:
  virtual ~Player() = default;
  /// Forgets the last match.
  virtual Status begin(Seat seat, std::uint64_t seed) noexcept = 0;
  virtual Status choose(const Situation& situation, Move& out) noexcept = 0;
  /// A further interface by its versioned name, or null. It lives as long as the player.
  virtual void* extension(Text) noexcept { return nullptr; }
};

/// A way to play one game. Immutable, so any thread may call anything.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// A map with the members of `StrategyInfo`.
  virtual Status facts(Writer& out) const noexcept = 0;
  /// The caller deletes the player, before the strategy.
  virtual Status make_player(Player*& out) const noexcept = 0;
  /// The odds of each move that it may make. Fails unless the facts say `states_policy`.
  virtual Status policy(const Situation& situation, Weights& out) const noexcept = 0;
  /// A further interface by its versioned name, or null. It lives as long as the strategy.
  virtual const void* extension(Text name) const noexcept = 0;
};

/// An extension of strategies that can say what each move is worth, for hints and feedback.
class MoveValues {
 public:
  static constexpr const char* name = "agon.move_values/1";
  /// The deciding seat's expected payoff after each of `situation.moves`, in their order.
  virtual Status move_values(const Situation& situation, Span<double> out) const noexcept = 0;

 protected:
  ~MoveValues() = default;
};

}  // namespace agon
