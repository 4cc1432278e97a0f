#include "coalition.hpp"

#include <agon/games/coup.hpp>
#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

namespace agon::coup {
namespace {

/// With two left, no pact has an outsider to face.
constexpr int fewest_left = 3;

/// One member's payoffs in the deals where the pact still stood with so many players left.
struct Temptation {
  Tally loyal;
  Tally breaking;
};

struct Sums {
  Tally alone;
  Tally together;
  Tally outsider;
  std::array<Temptation, most_players + 1> by_players_left{};

  void add(const Sums& other) {
    alone += other.alone;
    together += other.together;
    outsider += other.outsider;
    for (std::size_t left = 0; left < by_players_left.size(); ++left) {
      by_players_left[left].loyal += other.by_players_left[left].loyal;
      by_players_left[left].breaking += other.by_players_left[left].breaking;
    }
  }
};

/// Who was still in at each number of players left; nobody, if it never came to that.
struct Survivors final : EventSink {
  explicit Survivors(int players) : left(players) { at[left] = first_seats(players); }
  void hear(const Event& event, Seats) noexcept override {
    if (!event.is<WentOut>()) return;
    --left;
    at[left] = at[left + 1] & ~only(event.seat);
  }

  int left;
  std::array<Seats, most_players + 1> at{};
};

class Experiment {
 public:
  Experiment(Lab& lab, int players, int members, bool retaliate)
      : game_(lab.game(Value::map({{"type", "coup"}, {"players", players}}))),
        loner_(lab.strategy("coup.counter", game_)),
        members_(members) {
    for (Seats pact = 0; pact <= first_seats(players); ++pact) {
      if (std::popcount(pact) != members) continue;
      Value seats = Value::list();
      for (const Seat seat : EachSeat(pact)) seats.push(seat);
      for (int until = fewest_left - 1; until <= players; ++until) {
        allies_[{pact, until}] = lab.strategy(Value::map({{"type", "coup.ally"},
                                                          {"with", seats},
                                                          {"until", until},
                                                          {"retaliate", retaliate}}),
                                              game_);
      }
    }
  }

  const AnyGame& game() const { return game_; }

  /// The pact's seats are drawn anew for each deal, so that no seat's advantage counts for it.
  void play(Match& match, std::int64_t deal, std::uint64_t seed, Sums& sums) const {
    const int players = game_.seats();
    std::vector<Seat> seats(static_cast<std::size_t>(players));
    std::iota(seats.begin(), seats.end(), 0);
    Rng(derive_seed(seed, "pact")).shuffle(seats);
    const Seat breaker = seats.front();
    Seats pact = nobody;
    for (int i = 0; i < members_; ++i) pact |= only(seats[i]);

    for (const Seat seat : seats) match.seat(seat, loner_);
    match.play(seed);
    for (const Seat seat : EachSeat(pact)) sums.alone.add(deal, match.payoffs()[seat]);

    for (const Seat seat : EachSeat(pact)) match.seat(seat, allies_.at({pact, fewest_left - 1}));
    Survivors survivors(players);
    match.play(seed, &survivors);
    for (const Seat seat : seats) {
      (contains(pact, seat) ? sums.together : sums.outsider).add(deal, match.payoffs()[seat]);
    }

    // Up to the break, each of these matches repeats the loyal one move for move.
    const Ratio loyal = match.payoffs()[breaker];
    for (int left = players; left >= fewest_left; --left) {
      const Seats alive = survivors.at[left];
      if (!contains(alive, breaker) || (alive & pact) == only(breaker) || (alive & ~pact) == 0)
        break;
      match.seat(breaker, allies_.at({pact, left}));
      match.play(seed);
      sums.by_players_left[left].loyal.add(deal, loyal);
      sums.by_players_left[left].breaking.add(deal, match.payoffs()[breaker]);
    }
  }

 private:
  AnyGame game_;
  AnyStrategy loner_;
  int members_;
  std::map<std::pair<Seats, int>, AnyStrategy> allies_;  ///< By pact and `until`.
};

Sums play_deals(Lab& lab, const Experiment& experiment, std::int64_t deals) {
  constexpr std::int64_t block = 256;
  Sums totals;
  std::mutex totals_mutex;
  lab.parallel((deals + block - 1) / block, [&](std::int64_t index) {
    lab.progress();
    Match match(experiment.game());
    Sums sums;
    for (std::int64_t deal = index * block; deal < std::min(deals, (index + 1) * block); ++deal) {
      experiment.play(match, deal, derive_seed(lab.seed(), static_cast<std::uint64_t>(deal)), sums);
    }
    const std::lock_guard lock(totals_mutex);
    totals.add(sums);
  });
  return totals;
}

Estimate gain_of(const Temptation& temptation) {
  return estimate_difference(temptation.breaking, temptation.loyal, temptation.loyal.count(), 1);
}

Table betrayal_table(const Sums& sums, int players) {
  Table table{
      .name = "betrayal",
      .title = "A member's chance of winning, in the deals where the pact still stood",
      .columns = {"players_left", "deals", "loyal", "breaking", "gain", "gain_low", "gain_high"}};
  for (int left = players; left >= fewest_left; --left) {
    const Temptation& temptation = sums.by_players_left[left];
    auto& row = table.rows.emplace_back(std::vector<Value>{left, temptation.loyal.count()});
    if (temptation.loyal.count() > 0) {
      const Estimate gain = gain_of(temptation);
      row.insert(row.end(), {temptation.loyal.mean(), temptation.breaking.mean(), gain.mean,
                             gain.low, gain.high});
    }
    row.resize(table.columns.size());
  }
  return table;
}

std::string in_points(const Estimate& gain) {
  return concat(decimal(100 * gain.mean, 1), " percentage points (", decimal(100 * gain.low, 1),
                " to ", decimal(100 * gain.high, 1), ")");
}

const char* verdict_on_pact(const Estimate& gain) {
  if (gain.low > 0) return "The pact helps";
  return gain.high < 0 ? "The pact hurts" : "These deals do not show whether the pact helps";
}

/// A trend is named only if the intervals at the start and at the end lie apart.
std::string verdict_on_betrayal(const Sums& sums, int players) {
  const Estimate early = gain_of(sums.by_players_left[players]);
  const std::string start =
      concat("Breaking it at the start changes the breaker's chance by ", in_points(early));
  const Temptation& last = sums.by_players_left[fewest_left];
  if (players == fewest_left || last.loyal.count() == 0) return start + ".";
  const Estimate late = gain_of(last);
  const char* trend = "these deals show no trend";
  if (late.low > early.high) trend = "it weakens towards the end";
  if (late.high < early.low) trend = "it does not weaken towards the end, but grows firmer";
  return concat(start, ", and with ", fewest_left, " players left by ", in_points(late), ": ",
                trend, ".");
}

}  // namespace

Coalition::Coalition(Params& params)
    : players_(params.integer("players", 5, {fewest_left, most_players}, "How many play")),
      members_(params.integer("members", 2, {2, most_players - 1}, "How many are in the pact")),
      matches_(params.count("matches", 10'000, {1, 1'000'000'000},
                            "How many deals to play in each way")),
      retaliate_(params.flag("retaliate", true, "Members drop an ally who turns on them")) {
  if (params.ok() && members_ >= players_) {
    params.reject("members", concat("a pact needs an outsider: among ", players_,
                                    " players it can have ", players_ - 1, " members at most"));
  }
}

void Coalition::run(Lab& lab, Findings& findings) const {
  const Sums sums = play_deals(lab, Experiment(lab, players_, members_, retaliate_), matches_);
  const Estimate gain = estimate_difference(sums.together, sums.alone, matches_, 1);
  findings.conclude(concat(verdict_on_pact(gain), ": a member wins ", percent(sums.together.mean()),
                           " with it and ", percent(sums.alone.mean()), " alone. ",
                           verdict_on_betrayal(sums, players_)));
  findings.estimate("alone", sums.alone.estimate(matches_, 0, 1),
                    "A member's chance of winning without the pact");
  findings.estimate("together", sums.together.estimate(matches_, 0, 1),
                    "The same when all members keep the pact");
  findings.estimate("gain", gain, "The difference, paired by deal");
  findings.estimate("outsider", sums.outsider.estimate(matches_, 0, 1),
                    "The chance of each player outside the pact");
  findings.table(betrayal_table(sums, players_));
  findings.chart({.kind = Chart::Kind::bars,
                  .title = "What a member gains by breaking the pact first",
                  .table = "betrayal",
                  .x = "players_left",
                  .y = {"gain"},
                  .x_label = "Players left",
                  .y_label = "Chance added"});
}

}  // namespace agon::coup
