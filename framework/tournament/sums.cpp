#include "tournament/sums.hpp"

#include <algorithm>

namespace agon::tournament {

Score& Score::operator+=(const Score& other) {
  payoff += other.payoff;
  wins += other.wins;
  draws += other.draws;
  faults += other.faults;
  return *this;
}

Variety& Variety::operator+=(const Variety& other) {
  if (other.first) add(*other.first);
  is_varied |= other.is_varied;
  return *this;
}

Seats with_partners(const GameInfo& game, Seats seats) {
  for (const Seat seat : EachSeat(seats)) {
    for (Seat other = seat % game.sides(); other < game.seats; other += game.sides())
      seats |= only(other);
  }
  return seats;
}

/// Then what one side forfeits is the other's, whatever a stand-in does.
static bool is_duel(const GameInfo& game) { return game.sides() == 2 && game.constant_sum; }

void apply_forfeits(const GameInfo& game, const Forfeit& forfeit, std::span<Ratio> payoffs) {
  if (forfeit.faulted == nobody) return;
  if (is_duel(game)) {
    std::fill(payoffs.begin(), payoffs.end(),
              *game.constant_sum / (game.seats / 2) - forfeit.payoff);
  }
  for (const Seat seat : EachSeat(with_partners(game, forfeit.faulted))) {
    payoffs[seat] = forfeit.payoff;
  }
}

Scorer::Scorer(const GameInfo& game, const Table& table)
    : game_(game),
      members_(table.size()),
      lowest_(Tally::to_fixed(game.lowest_payoff)),
      highest_(Tally::to_fixed(game.highest_payoff)) {
  sums_.members.resize(members_);
  sums_.seats.resize(game.seats);
  sums_.half_points.resize(members_ * members_);
}

void Scorer::add(std::int64_t deal, const Lineup& lineup, std::span<const Ratio> payoffs,
                 std::uint64_t fingerprint, const Forfeit& forfeit) {
  const int seats = game_.seats;
  for (Seat seat = 0; seat < seats; ++seat) payoffs_[seat] = Tally::to_fixed(payoffs[seat]);
  find_winners();
  ++sums_.matches;
  sums_.courses += fingerprint * static_cast<std::uint64_t>(2 * deal + 1);
  if (forfeit.faulted != nobody) [[unlikely]] {
    add_forfeit(deal, lineup, payoffs, forfeit);
    return;
  }
  const Seats leaders = winners_ | drawers_;
  for (Seat seat = 0; seat < seats; ++seat) {
    credit(sums_.members[lineup.member_in(seat)], deal, seat);
    sums_.seats[seat].add_fixed(deal, payoffs_[seat]);
    if (payoffs_[seat] != lowest_ && payoffs_[seat] != highest_) {
      sums_.has_margins |= !contains(leaders, seat) || !game_.constant_sum;
    }
  }
  compare_seats(Tally::bucket_of(deal), lineup);
  if (lineup.is_as_at_first()) sums_.variety.add(fingerprint);
}

inline void Scorer::credit(Score& score, std::int64_t deal, Seat seat) const {
  score.payoff.add_fixed(deal, payoffs_[seat]);
  score.wins += contains(winners_, seat) ? 1 : 0;
  score.draws += contains(drawers_, seat) ? 1 : 0;
}

Result Scorer::result_of(Seat seat) const {
  if (contains(winners_, seat)) return Result::win;
  return contains(drawers_, seat) ? Result::draw : Result::loss;
}

inline void Scorer::find_winners() {
  const int seats = game_.seats;
  Int128 top = payoffs_[0];
  for (Seat seat = 1; seat < seats; ++seat) top = std::max(top, payoffs_[seat]);
  Seats leaders = nobody;
  for (Seat seat = 0; seat < seats; ++seat) leaders |= Seats{payoffs_[seat] == top} << seat;

  if (seats == 1) [[unlikely]] {
    // With nobody to beat, only the game's bounds tell a win from a loss.
    winners_ = top == highest_ ? leaders : nobody;
    drawers_ = top != highest_ && top != lowest_ ? leaders : nobody;
    return;
  }
  const bool is_sole = (leaders & (leaders - 1)) == 0;
  winners_ = is_sole || (top == highest_ && leaders != first_seats(seats)) ? leaders : nobody;
  drawers_ = leaders & ~winners_;
}

/// Except in a duel, the others' payoffs would reward whoever milks a random stand-in best.
void Scorer::add_forfeit(std::int64_t deal, const Lineup& lineup, std::span<const Ratio> played,
                         const Forfeit& forfeit) {
  const Seats faulted = forfeit.faulted;
  std::vector<Ratio> payoffs(played.begin(), played.end());
  apply_forfeits(game_, forfeit, payoffs);
  std::transform(payoffs.begin(), payoffs.end(), payoffs_.begin(), Tally::to_fixed);
  const Seats forfeited = with_partners(game_, faulted);
  const Seats others = first_seats(game_.seats) & ~forfeited;
  winners_ = game_.sides() == 2 ? others : winners_ & others;
  drawers_ &= others & ~winners_;

  for (const Seat seat : EachSeat(faulted)) ++sums_.members[lineup.member_in(seat)].faults;
  for (const Seat seat : EachSeat(forfeited)) {
    const int loser = lineup.member_in(seat);
    credit(sums_.members[loser], deal, seat);
    for (const Seat other : EachSeat(others)) {
      sums_.half_points[lineup.member_in(other) * members_ + loser][Tally::bucket_of(deal)] += 2;
    }
  }
  std::vector<Score>& scores = is_duel(game_) ? sums_.members : sums_.beside_stand_ins;
  scores.resize(members_);
  for (const Seat seat : EachSeat(others)) credit(scores[lineup.member_in(seat)], deal, seat);
}

inline void Scorer::compare_seats(std::size_t bucket, const Lineup& lineup) {
  const Seats leaders = winners_ | drawers_;
  for (Seat a = 1; a < game_.seats; ++a) {
    const int one = lineup.member_in(a);
    for (Seat b = 0; b < a; ++b) {
      const int other = lineup.member_in(b);
      const int earned = int{payoffs_[a] > payoffs_[b]} + int{payoffs_[a] >= payoffs_[b]};
      // Fellow losers have not drawn: the match says nothing about which is the stronger.
      const int counts = int{earned != 1 || contains(leaders, a)};
      sums_.half_points[one * members_ + other][bucket] += counts * earned;
      sums_.half_points[other * members_ + one][bucket] += counts * (2 - earned);
    }
  }
}

}  // namespace agon::tournament
