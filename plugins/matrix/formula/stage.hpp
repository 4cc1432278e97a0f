// One round of a formula game: what the seats may choose, and what that pays.
#pragma once

#include <agon/games/formula.hpp>
#include <array>

#include "formula/numbers.hpp"

namespace agon::formula {

/// The places of the variables, in the order of `variable_names`.
namespace var {
enum : std::size_t {
  own,
  value,
  seat,
  wins,
  others_sum,
  others_min,
  others_max,
  sum,
  mean,
  min,
  max,
  players,
  count
};
}  // namespace var

const std::vector<std::string>& variable_names();
using Variables = std::array<Exact, var::count>;

/// The moves of all seats, summed up so that each seat's variables take no further loop.
class Summary {
 public:
  Summary(const std::vector<Ratio>& numbers, std::span<const Move> by_seat);
  /// All but `value` and `wins`, which are 0.
  Variables seen_from(Seat seat) const;

 private:
  Ratio number(Seat seat) const { return numbers_[by_seat_[seat]]; }

  const std::vector<Ratio>& numbers_;
  std::span<const Move> by_seat_;
  Exact sum_;
  Exact mean_;
  /// The seats with the most extreme move, and the next.
  std::array<Seat, 2> lowest_{};
  std::array<Seat, 2> highest_{};
};

struct Stage {
  Stage() = default;
  /// Meaningless unless the parameters are `ok`.
  explicit Stage(Params& params);
  /// From a game's resolved parameters.
  explicit Stage(const Value& spec);

  const Expression& payoff_of(Seat seat) const { return payoffs[payoffs.size() > 1 ? seat : 0]; }
  bool uses(std::size_t variable) const;
  /// `drawn` are places among `values`, if there are any. Only the seats `wanted` are worked out.
  void pay(std::span<const Move> by_seat, std::span<const std::int32_t> drawn,
           std::span<Exact> paid, Seats wanted = everyone) const;

  int players = 2;
  std::vector<Ratio> moves;
  std::vector<Ratio> values;
  std::optional<Expression> score;
  std::vector<Expression> payoffs;  ///< One for all, or one for each seat.
};

/// Its result. Throws a Refusal that shows the variables if there is none.
Exact defined_result(const Expression& expression, std::span<const Exact> variables);

}  // namespace agon::formula
