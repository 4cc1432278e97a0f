// A match played one turn at a time through the plain interface, with all that happens kept.
#pragma once

#include <agon/match.hpp>
#include <functional>
#include <string>
#include <vector>

namespace agon::conformance {

struct Step {
  Turn turn;
  std::vector<Move> moves;  ///< One, or for a joint turn one per seat.

  Move move_of(Seat seat) const { return moves[turn.is_joint() ? seat : 0]; }
};

/// A broken rule, with the turns that led to it.
struct Breach {
  std::string problem;
  std::vector<Step> steps{};
};

class Playing {
 public:
  using OnTurn = std::function<void(const std::string&)>;

  explicit Playing(const AnyGame& game, OnTurn on_turn = {});
  /// The first `turns` of another match.
  Playing(const Playing& played, std::size_t turns);
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;

  const AnyGame& game() const { return game_; }
  const Position& position() const { return position_; }
  const Turn& turn() const { return turn_; }
  const std::vector<Step>& steps() const { return steps_; }
  const Transcript& transcript() const { return transcript_; }
  Log log(Seat seat) const { return logs_.of(seat); }

  std::vector<Move> moves(Seat seat) const;
  std::vector<WeightedMove> outcomes() const;
  ViewBuffer view(Seat seat) const;
  std::vector<Ratio> payoffs() const;

  /// Drawn from the plain lists, never by a fast path.
  Step random_step(Rng& rng) const;
  bool allows(const Step& step) const;
  void take(const Step& step);

  bool has_had_secret() const;
  /// For each turn in which a seat moved, how many turns came before it.
  std::vector<std::size_t> decisions() const;

  [[noreturn]] void fail(std::string problem) const { throw Breach{std::move(problem), steps_}; }

 private:
  const AnyGame& game_;
  OnTurn on_turn_;
  Position position_;
  Turn turn_;
  Transcript transcript_;
  Logs logs_;
  std::vector<Step> steps_;
  mutable MoveBuffer moves_;
  mutable WeightBuffer outcomes_;
};

/// What one of the seats that are to move knows.
struct Asked {
  Asked(const Playing& playing, Rng& rng);
  Situation situation() const { return {seat, view.data(), log, std::span(moves)}; }

  Seat seat;
  ViewBuffer view;
  Log log;
  std::vector<Move> moves;
};

Seat any_mover(const Turn& turn, Rng& rng);
bool has_ability(const AnyGame& game, std::string_view hook);
/// Whether some seat may not know what happens in the turn.
bool is_secret(const Turn& turn, int seats);
std::string step_in_words(const AnyGame& game, const Step& step);
/// A numbered line for each step.
std::vector<std::string> steps_in_words(const AnyGame& game, const std::vector<Step>& steps);

}  // namespace agon::conformance
