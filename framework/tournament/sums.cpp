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

/// One entrant plays a whole team, so a seat's fault forfeits for its partners too.
static Seats with_partners(const GameInfo& game, Seats seats) {
  for (const Seat seat : EachSeat(seats)) {
    for (Seat other = seat % game.sides(); other < game.seats; other += game.sides())
      seats |= only(other);
  }
  return seats;
}

void apply_forfeits(const GameInfo& game, Seats faulted, std::span<Ratio> payoffs) {
  if (faulted == nobody) return;
  if (game.sides() == 2 && game.constant_sum) {
    std::fill(payoffs.begin(), payoffs.end(),
              *game.constant_sum / (game.seats / 2) - game.lowest_payoff);
  }
  for (const Seat seat : EachSeat(with_partners(game, faulted))) payoffs[seat] = game.lowest_payoff;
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
                 std::uint64_t fingerprint, Seats faulted) {
  const int seats = game_.seats;
  for (Seat seat = 0; seat < seats; ++seat) payoffs_[seat] = Tally::to_fixed(payoffs[seat]);
  find_winners();
  faulted_ = faulted;
  if (faulted != nobody) [[unlikely]] {
    forfeit(payoffs);
    for (const Seat seat : EachSeat(faulted)) ++sums_.members[lineup.member_in(seat)].faults;
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    Score& score = sums_.members[lineup.member_in(seat)];
    score.payoff.add_fixed(deal, payoffs_[seat]);
    score.wins += contains(winners_, seat) ? 1 : 0;
    score.draws += contains(drawers_, seat) ? 1 : 0;
    if (faulted == nobody) sums_.seats[seat].add_fixed(deal, payoffs_[seat]);
  }
  compare_seats(Tally::bucket_of(deal), lineup);
  sums_.variety.add(fingerprint);
  ++sums_.matches;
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

/// At a larger table the others keep what they earned against the stand-in, and no more.
void Scorer::forfeit(std::span<const Ratio> played) {
  std::vector<Ratio> payoffs(played.begin(), played.end());
  apply_forfeits(game_, faulted_, payoffs);
  std::transform(payoffs.begin(), payoffs.end(), payoffs_.begin(), Tally::to_fixed);
  faulted_ = with_partners(game_, faulted_);
  if (game_.sides() == 2) {
    winners_ = first_seats(game_.seats);
    drawers_ = nobody;
  }
  winners_ &= ~faulted_;
  drawers_ &= ~faulted_;
}

inline void Scorer::compare_seats(std::size_t bucket, const Lineup& lineup) {
  // A seat that forfeits did worse even than one that earned the lowest payoff.
  for (const Seat seat : EachSeat(faulted_)) payoffs_[seat] = lowest_ - 1;
  for (Seat a = 1; a < game_.seats; ++a) {
    const int one = lineup.member_in(a);
    for (Seat b = 0; b < a; ++b) {
      const int other = lineup.member_in(b);
      const int earned = int{payoffs_[a] > payoffs_[b]} + int{payoffs_[a] >= payoffs_[b]};
      sums_.half_points[one * members_ + other][bucket] += earned;
      sums_.half_points[other * members_ + one][bucket] += 2 - earned;
    }
  }
}

}  // namespace agon::tournament
