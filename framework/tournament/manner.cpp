#include "tournament/manner.hpp"

#include <cmath>

namespace agon::tournament {
namespace {

// Limit (Tournaments): `moves_by_turn`: deals
constexpr std::int64_t most_deals_followed = 16;
// Limit (Tournaments): `moves_by_turn`: turns of a seat
constexpr std::size_t most_turns_followed = 1000;
// Limit (Tournaments): `moves_by_turn`: moves that a turn of the game may offer
constexpr int most_choices_followed = 4;

template <class Sum>
void add_each(std::vector<Sum>& sums, const std::vector<Sum>& more) {
  sums.resize(std::max(sums.size(), more.size()));
  for (std::size_t i = 0; i < more.size(); ++i) sums[i] += more[i];
}

}  // namespace

Manner& Manner::operator+=(const Manner& other) {
  add_each(measures, other.measures);
  for (const auto& [move, times] : other.moves) add_each(moves[move], times);
  return *this;
}

Onlooker::Onlooker(const GameInfo& game, const Table& table)
    : measures_(seat_measures(game)),
      deals_followed_(game.most_choices <= most_choices_followed ? most_deals_followed : 0),
      manners_(is_idle() ? 0 : table.size(), {std::vector<Tally>(measures_.size()), {}}) {}

void Onlooker::add_measures(std::int64_t deal, const Lineup& lineup,
                            std::span<const double> measures) {
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    Tally* tally = manners_[lineup.member_in(seat)].measures.data();
    for (const SeatMeasure& measure : measures_) {
      const double value = measures[measure.first + seat];
      // Converting to 128 bits takes as long as a short match.
      if (constexpr double fits_64_bits = 1e5; std::abs(value) < fits_64_bits) {
        tally->add_fixed(deal, static_cast<std::int64_t>(value * static_cast<double>(Tally::unit)));
      } else if (std::isfinite(value)) {
        tally->add_real(deal, value);
      }
      ++tally;
    }
  }
}

void Onlooker::add_moves(const Lineup& lineup, std::span<const std::vector<Move>> by_seat) {
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    const std::vector<Move>& moves = by_seat[seat];
    const std::size_t turns = std::min(moves.size(), most_turns_followed);
    for (std::size_t turn = 0; turn < turns;) {
      const Move move = moves[turn];
      std::vector<std::int64_t>& times = manners_[lineup.member_in(seat)].moves[{seat, move}];
      times.resize(std::max(times.size(), turns));
      while (turn < turns && moves[turn] == move) ++times[turn++];
    }
  }
}

}  // namespace agon::tournament
