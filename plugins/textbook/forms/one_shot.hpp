#pragma once

#include "normal_form.hpp"

namespace agon::textbook {

/// A game that begins with a joint turn, asked one cell at a time.
class OneShot {
 public:
  /// Thrown where a seat has to choose again.
  struct GoesOn : Refusal {
    using Refusal::Refusal;
  };

  explicit OneShot(const AnyGame& game);

  std::size_t seats() const { return moves_.size(); }
  const std::vector<std::vector<std::string>>& moves() const { return moves_; }
  /// Whether the game is known to treat all seats alike, whatever their order.
  bool is_symmetric() const;
  /// What the seats can expect for these places among their moves. It holds until the next call.
  const std::vector<Exact>& payoffs(std::span<const std::size_t> places);
  /// Nothing if it would be too large.
  std::optional<NormalForm> table();

 private:
  void add_payoffs(const Position& position, const Exact& chance, int draws);

  AnyGame game_;
  Position start_;
  Position position_;
  std::vector<std::vector<Move>> options_;
  std::vector<std::vector<std::string>> moves_;
  std::vector<Move> by_seat_;
  WeightBuffer outcomes_;
  std::vector<Ratio> paid_;
  std::vector<Exact> expected_;
  std::int64_t outcomes_seen_ = 0;
};

}  // namespace agon::textbook
