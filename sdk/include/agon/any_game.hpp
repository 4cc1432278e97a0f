// Any game from any library, for generic strategies and analyzers.
#pragma once

#include <agon/boundary/game.hpp>
#include <agon/error.hpp>
#include <agon/facts.hpp>
#include <agon/rules.hpp>
#include <agon/value.hpp>
#include <memory>
#include <vector>

namespace agon {

namespace detail {

/// Assigning one to another of its game allocates nothing.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(int size) : words_((static_cast<std::size_t>(size) + 7) / 8) {}
  void* data() { return words_.data(); }
  const void* data() const { return words_.data(); }
  bool operator==(const Bytes&) const = default;

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace detail

/// The `State` of any game.
class Position : public detail::Bytes {
 public:
  using Bytes::Bytes;
};

/// Room for the `View` of any game.
class ViewBuffer : public detail::Bytes {
 public:
  using Bytes::Bytes;
};

/// Each seat's log, for code that steps through a match itself.
class Logs final : public EventSink {
 public:
  /// Only `readers` get a log. `observer`, if any, hears everything too.
  explicit Logs(int seats, Seats readers = everyone, EventSink* observer = nullptr);
  void restart(Seats readers = everyone, EventSink* observer = nullptr);
  void hear(const Event& event, Seats audience) noexcept override;
  Log of(Seat seat) const { return logs_[static_cast<std::size_t>(seat)]; }
  /// Takes back all but a seat's first `length` events, as a search backs up.
  void truncate(Seat seat, std::size_t length);

 private:
  std::vector<std::vector<Event>> logs_;
  Seats readers_ = nobody;
  EventSink* observer_ = nullptr;
};

/// A cheap handle; the Lab that made the game keeps it alive. Failures arrive as exceptions.
class AnyGame {
 public:
  /// Empty, as `Params::game` returns it after an error.
  AnyGame() = default;
  AnyGame(const Game& game, Value spec);
  explicit operator bool() const { return game_ != nullptr; }

  const GameInfo& info() const { return shared().info; }
  int seats() const { return info().seats; }
  /// A map of `type` and every parameter as resolved.
  const Value& spec() const { return shared().spec; }
  const std::string& name() const { return spec()["type"].as_text(); }
  const Game& boundary() const { return *game_; }

  MoveBuffer move_buffer() const { return MoveBuffer(room()); }
  WeightBuffer weight_buffer() const { return WeightBuffer(room()); }
  ViewBuffer view_buffer() const { return ViewBuffer(info().view_size); }

  Position start() const;
  /// Equal for the same position. It points into `position`.
  std::string_view key(const Position& position) const {
    return {static_cast<const char*>(position.data()), static_cast<std::size_t>(info().key_size)};
  }
  Turn turn(const Position& position) const {
    Turn turn;
    check(game_->turn(position.data(), turn));
    return turn;
  }
  /// Like `chance`, it replaces what `out` held.
  void moves(const Position& position, Seat seat, Moves& out) const {
    out.clear();
    check(game_->moves(position.data(), seat, out));
  }
  void chance(const Position& position, Weights& out) const {
    out.clear();
    check(game_->chance(position.data(), out));
  }
  Move sample(const Position& position, Rng& rng) const {
    Move outcome = 0;
    check(game_->sample(position.data(), rng, outcome));
    return outcome;
  }
  Move random_move(const Position& position, Seat seat, Rng& rng) const {
    Move move = 0;
    check(game_->random_move(position.data(), seat, rng, move));
    return move;
  }
  /// The move must be legal.
  void apply(Position& position, Move move, EventSink* sink = nullptr) const {
    check(game_->apply(position.data(), move, sink));
  }
  void apply_joint(Position& position, std::span<const Move> by_seat,
                   EventSink* sink = nullptr) const {
    check(game_->apply_joint(position.data(), by_seat, sink));
  }
  /// Takes `turn`, the position's, with chance's odds or uniformly random moves.
  void apply_random(Position& position, const Turn& turn, Rng& rng,
                    EventSink* sink = nullptr) const;
  void payoffs(const Position& position, std::span<Ratio> out) const {
    check(game_->payoffs(position.data(), out));
  }
  /// Plays `position` to its end at random.
  void playout(Position& position, Rng& rng, std::span<Ratio> payoffs) const {
    check(game_->playout(position.data(), rng, payoffs));
  }
  void view(const Position& position, Seat seat, ViewBuffer& out) const {
    check(game_->view(position.data(), seat, out.data()));
  }
  /// Overwrites `out`, a position of this game, with one that the deciding seat could be in.
  /// The situation needs its log if `info().resample_reads_log`.
  void resample(const Situation& known, Rng& rng, Position& out) const {
    check(game_->resample(known, rng, out.data()));
  }

  std::string move_name(Seat seat, Move move) const;
  /// The view's fields, as a bot gets them.
  Value describe_view(const void* view) const;
  std::string draw_view(const void* view) const;
  /// `{event, seat, ...}`, as a bot gets it.
  Value describe_event(const Event& event) const;
  /// Words that follow the name of the event's seat, or a whole sentence if it has none.
  /// For a move, it is the move's name.
  std::string narrate_event(const Event& event) const;
  Value manual() const;

 private:
  struct Shared {
    GameInfo info;
    Value spec;
  };
  const Shared& shared() const {
    if (!shared_) throw Error("a game was used although its parameter has errors");
    return *shared_;
  }
  std::size_t room() const { return static_cast<std::size_t>(info().most_choices); }

  const Game* game_ = nullptr;
  std::shared_ptr<const Shared> shared_;
};

}  // namespace agon
