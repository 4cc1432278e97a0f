#include "normal_form.hpp"

#include <algorithm>

namespace agon::textbook {
namespace {

// Limit (Textbook): `nash`: payoffs
constexpr std::size_t most_table_payoffs = std::size_t{1} << 20;
// Limit (Textbook): `nash`: outcomes of chance
constexpr int most_averaged_outcomes = 1'000'000;
// Limit (Textbook): `nash`: draws of chance in a row
constexpr int most_draws_in_a_row = 100;

[[noreturn]] void refuse_as_not_normal(const AnyGame& game, const char* because) {
  throw Refusal(
      concat("nash needs a game in which all seats choose once and at the same time, but ",
             game.name(), " ", because,
             ". For a game of several turns use solve (nothing hidden) or cfr (two "
             "seats, constant sum)"));
}

/// Works out what the seats can expect once they have chosen.
class ChanceAverager {
 public:
  explicit ChanceAverager(const AnyGame& game)
      : game_(game),
        outcomes_(game.weight_buffer()),
        payoffs_(static_cast<std::size_t>(game.seats())) {}

  void add(const Position& position, const Exact& chance, std::span<Exact> sums, int draws = 0) {
    const Turn turn = game_.turn(position);
    if (turn.is_over()) {
      game_.payoffs(position, payoffs_);
      for (std::size_t seat = 0; seat < sums.size(); ++seat) sums[seat] += chance * payoffs_[seat];
      return;
    }
    if (!turn.is_chance()) {
      refuse_as_not_normal(game_, "goes on after that; if it is repeated, ask for one round");
    }
    game_.chance(position, outcomes_);
    outcomes_seen_ += static_cast<int>(outcomes_.size());
    if (outcomes_seen_ > most_averaged_outcomes || draws == most_draws_in_a_row) {
      throw Refusal(concat("nash averages over at most ", grouped(most_averaged_outcomes),
                           " outcomes of chance, ", most_draws_in_a_row, " draws deep, and ",
                           game_.name(), " has more; make the game smaller, or use simulate"));
    }
    const std::int64_t total = outcomes_.total();
    for (const WeightedMove& outcome : std::vector(outcomes_.begin(), outcomes_.end())) {
      Position next = position;
      game_.apply(next, outcome.move);
      add(next, chance * Exact(outcome.weight, total), sums, draws + 1);
    }
  }

 private:
  const AnyGame& game_;
  WeightBuffer outcomes_;
  std::vector<Ratio> payoffs_;
  int outcomes_seen_ = 0;
};

}  // namespace

std::size_t NormalForm::stride(std::size_t seat) const {
  std::size_t distance = 1;
  while (++seat < seats()) distance *= moves[seat].size();
  return distance;
}

NormalForm read_normal_form(const AnyGame& game) {
  const Position start = game.start();
  const Turn turn = game.turn(start);
  if (!turn.is_joint()) refuse_as_not_normal(game, "does not begin that way");

  NormalForm form;
  std::vector<std::vector<Move>> options;
  auto size = static_cast<std::size_t>(game.seats());
  MoveBuffer legal = game.move_buffer();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (!contains(turn.movers, seat)) {
      options.push_back({0});
      form.moves.push_back({"no move"});
      continue;
    }
    game.moves(start, seat, legal);
    size *= legal.size();
    if (size > most_table_payoffs) {
      throw Refusal(concat("nash reads at most ", grouped(most_table_payoffs), " payoffs, and ",
                           game.name(), " has more; give it fewer seats or moves"));
    }
    options.emplace_back(legal.begin(), legal.end());
    form.moves.emplace_back();
    for (const Move move : legal) form.moves.back().push_back(game.move_name(seat, move));
  }

  form.payoffs.resize(size);
  ChanceAverager averager(game);
  std::vector<Move> by_seat(form.seats());
  Position position;
  for (std::size_t cell = 0; cell < form.cells(); ++cell) {
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      by_seat[seat] = options[seat][form.move_in(cell, seat)];
    }
    position = start;
    game.apply_joint(position, by_seat);
    averager.add(position, 1, std::span(form.payoffs).subspan(cell * form.seats(), form.seats()));
  }
  return form;
}

std::vector<std::size_t> pure_equilibria(const NormalForm& form) {
  std::vector<bool> is_stable(form.cells(), true);
  for (std::size_t seat = 0; seat < form.seats(); ++seat) {
    const std::size_t stride = form.stride(seat);
    for (std::size_t first = 0; first < form.cells(); ++first) {
      if (form.move_in(first, seat) != 0) continue;
      const std::size_t end = first + stride * form.moves[seat].size();
      Exact best = form.payoff(first, seat);
      for (std::size_t cell = first; cell < end; cell += stride) {
        best = std::max(best, form.payoff(cell, seat));
      }
      for (std::size_t cell = first; cell < end; cell += stride) {
        if (form.payoff(cell, seat) < best) is_stable[cell] = false;
      }
    }
  }
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < form.cells(); ++cell) {
    if (is_stable[cell]) cells.push_back(cell);
  }
  return cells;
}

}  // namespace agon::textbook
