// A strategy at work for the tables of one game. It lives in a worker.
#pragma once

#include "apps/serve/tables/table.hpp"

namespace agon::serve {

/// What a thinker is asked. It holds no moves, since many questions may wait.
class Question {
 public:
  enum class Kind : std::uint8_t { spec, move, hint, review };

  /// For the strategy's resolved spec.
  Question() = default;
  Question(Kind kind, const std::shared_ptr<Table>& table, Seat seat = no_seat);

  /// Whether it is for a move that is no longer wanted.
  bool is_stale() const;
  Value document() const;

 private:
  Kind kind_ = Kind::spec;
  std::weak_ptr<Table> table_;
  Seat seat_ = no_seat;
  int turn_ = 0;
};

class Thinker {
 public:
  Thinker(std::shared_ptr<OpenGame> open, Value strategy)
      : open_(std::move(open)), spec_(std::move(strategy)) {}

  /// A spec, text, or for a review a map of `judge`, `is_whole` and `marks`.
  Value answer(const Value& question);

 private:
  /// A player may remember its own turns, so it is taken through those that others made for it.
  struct Mind {
    Session session;
    std::unique_ptr<Player> player;
    std::size_t moves_followed = 0;
    bool has_chosen = false;  ///< In the turn at hand.
  };

  std::string choose(const Value& question);
  std::string hint(const Value& question);
  Value review(const Value& question);
  std::optional<Value> mark(const Situation& situation, Move made);
  Session start(const Value& question) const;
  bool is_exact() const { return strategy_.name() != "mcts" && strategy_.name() != "minimax"; }

  std::shared_ptr<OpenGame> open_;
  Value spec_;
  AnyStrategy strategy_;
  std::string refusal_;  ///< Why it cannot play the game, which can take long to find.
  std::map<std::pair<std::int64_t, Seat>, Mind> minds_;
};

}  // namespace agon::serve
