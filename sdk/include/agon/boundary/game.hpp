// A game as the host and other plugins see it. Authors write plain rules instead: see rules.hpp.
#pragma once

#include <agon/boundary/data.hpp>
#include <agon/boundary/strategy.hpp>
#include <agon/choices.hpp>
#include <agon/events.hpp>
#include <agon/random.hpp>
#include <agon/ratio.hpp>
#include <agon/turn.hpp>

namespace agon {

struct MatchSetup {
  std::uint64_t deal_seed = 0;
  Span<Player* const> players;    ///< One per seat. A null player moves uniformly at random.
  Seats log_readers = 0;          ///< Logs are kept for these seats alone.
  EventSink* observer = nullptr;  ///< Hears every event, secret or not. Changes no result.
};

/// The caller provides both buffers.
struct MatchOutcome {
  Span<Ratio> payoffs;
  Span<double> measures;
  std::int64_t moves = 0;         ///< Every seat's moves, not chance's.
  std::uint64_t fingerprint = 0;  ///< Equal when two matches took the same course.
};

/// Plays whole matches inside the game's library. For one thread at a time.
class Referee {
 public:
  virtual ~Referee() = default;
  virtual Status play(const MatchSetup& setup, MatchOutcome& outcome) noexcept = 0;
};

/// The rules with their parameters fixed. Immutable, so any thread may call anything.
/// States and views are the caller's buffers, aligned to 8 bytes, of the sizes in `facts`.
class Game {
 public:
  virtual ~Game() = default;

  /// A map with the members of `GameInfo`.
  virtual Status facts(Writer& out) const noexcept = 0;
  /// For people: a map of `moves`, `view` and `events`, with what each field means.
  virtual Status manual(Writer& out) const noexcept = 0;

  virtual Status start(void* state) const noexcept = 0;
  virtual Status turn(const void* state, Turn& out) const noexcept = 0;
  virtual Status moves(const void* state, Seat seat, Moves& out) const noexcept = 0;
  virtual Status chance(const void* state, Weights& out) const noexcept = 0;
  virtual Status sample(const void* state, Rng& rng, Move& out) const noexcept = 0;
  virtual Status random_move(const void* state, Seat seat, Rng& rng, Move& out) const noexcept = 0;
  /// Makes one seat's or chance's move. `sink` may be null.
  virtual Status apply(void* state, Move move, EventSink* sink) const noexcept = 0;
  /// Makes the moves of a joint turn, given by seat. Those of other seats are ignored.
  virtual Status apply_joint(void* state, Span<const Move> by_seat,
                             EventSink* sink) const noexcept = 0;
  virtual Status payoffs(const void* state, Span<Ratio> out) const noexcept = 0;
  /// Plays `state` to its end with uniformly random moves.
  virtual Status playout(void* state, Rng& rng, Span<Ratio> payoffs) const noexcept = 0;

  virtual Status view(const void* state, Seat seat, void* out) const noexcept = 0;
  /// Makes up a state that agrees with all that the deciding seat knows.
  virtual Status resample(const Situation& known, Rng& rng, void* state) const noexcept = 0;

  virtual Status move_name(Seat seat, Move move, Writer& out) const noexcept = 0;
  virtual Status describe_view(const void* view, Writer& out) const noexcept = 0;
  virtual Status draw_view(const void* view, Writer& out) const noexcept = 0;
  virtual Status describe_event(const Event& event, Writer& out) const noexcept = 0;
  /// Words that follow the name of the event's seat, or a whole sentence if it has none.
  virtual Status narrate_event(const Event& event, Writer& out) const noexcept = 0;

  /// The caller deletes the referee, before the game.
  virtual Status make_referee(Referee*& out) const noexcept = 0;
  /// A further interface by its versioned name, or null. It lives as long as the game.
  virtual const void* extension(Text name) const noexcept = 0;
};

/// An extension of games that draw what a seat sees.
class Pictures {
 public:
  static constexpr const char* name = "agon.picture/1";
  /// A tree of items, in the words of picture.hpp. `seen` has the log, and perhaps no moves.
  virtual Status picture(const Situation& seen, Writer& out) const noexcept = 0;

 protected:
  ~Pictures() = default;
};

}  // namespace agon
