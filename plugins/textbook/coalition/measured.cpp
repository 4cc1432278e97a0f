#include "measured.hpp"

#include "sharing.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `coalition.measured`: seats
constexpr int most_measured_seats = 8;

/// From the deals of one bucket, or else of all. Fractions keep the means exact, so that worths
/// that add up in every match do here too.
Worths mean_worths(const std::vector<Tally>& tallies, std::optional<std::size_t> bucket = {}) {
  Worths worths{std::vector<std::size_t>(std::countr_zero(tallies.size()), 1)};
  for (const Tally& tally : tallies) {
    Int128 sum = 0;
    std::int64_t count = 0;
    for (std::size_t i = 0; i < tally.sums.size(); ++i) {
      if (bucket.value_or(i) != i) continue;
      sum += tally.sums[i];
      count += tally.counts[i];
    }
    const Int128 whole = sum / Tally::unit;
    worths.values.push_back(Exact(static_cast<std::int64_t>(whole / count)) +
                            (Exact(static_cast<std::int64_t>(whole % count)) +
                             Exact(static_cast<std::int64_t>(sum % Tally::unit), Tally::unit)) /
                                count);
  }
  return worths;
}

/// The Shapley value is linear in the worths, so each bucket of deals gives one of its own.
std::vector<Estimate> shapley_estimates(const std::vector<Tally>& tallies, std::int64_t deals) {
  std::vector<Tally> players(std::countr_zero(tallies.size()));
  for (std::int64_t bucket = 0; bucket < Tally::bucket_count; ++bucket) {
    const std::vector<Exact> shapley = contributions_to(mean_worths(tallies, bucket)).shapley;
    const std::int64_t count = tallies.back().counts[bucket];
    for (std::size_t i = 0; i < players.size(); ++i) {
      const double sum = (shapley[i] * count * Tally::unit).to_double();
      players[i].add_fixed(bucket, static_cast<Int128>(sum), count);
    }
  }
  std::vector<Estimate> estimates;
  for (const Tally& tally : players) estimates.push_back(tally.estimate(deals));
  return estimates;
}

}  // namespace

MeasuredCoalition::MeasuredCoalition(Params& params)
    : game_(params.game("game", "Any game")),
      strategy_(params.strategy(
          "strategy", {}, "How all play. Its parameter `with` is set to the seats of the pact")),
      matches_(params.count("matches", 10'000, {Tally::bucket_count, 1'000'000'000},
                            "How many deals to play for each way to split the seats")) {
  if (!params.ok()) return;
  if (game_.seats() > most_measured_seats) {
    params.reject("game", concat("every way to split the seats is played, so give it at most ",
                                 most_measured_seats, " players"));
  } else if (!strategy_.spec().has("with")) {
    params.reject(
        "strategy",
        concat(strategy_.name(),
               " has no parameter `with`, so it cannot be told "
               "who its allies are, as coup.ally can; for its payoffs by seat use simulate"));
  }
}

std::vector<std::string> MeasuredCoalition::gives() const {
  std::vector<std::string> paths = sharing_paths();
  paths.insert(paths.end(), {"shapley_low.*", "shapley_high.*", "values.*"});
  return paths;
}

/// By coalition. One match measures both of its sides.
std::vector<Tally> MeasuredCoalition::measure(const Lab& lab) const {
  const Seats all = first_seats(game_.seats());
  std::vector<Tally> tallies(all + 1);
  for (Seats pact = 0; pact <= all / 2; ++pact) {
    std::vector<AnyStrategy> strategies(static_cast<std::size_t>(game_.seats()));
    for (const Seats side : {pact, all ^ pact}) {
      Value seats = Value::list();
      for (const Seat seat : EachSeat(side)) seats.push(seat);
      for (const Seat seat : EachSeat(side)) {
        strategies[seat] = lab.strategy(Value(strategy_.spec()).set("with", seats), game_);
      }
    }
    const auto add_up = [&](std::int64_t deal, const Match& match, const Transcript&,
                            std::span<Tally> sides) {
      std::array<Int128, 2> sums{};
      for (const Seat seat : EachSeat(all)) {
        sums[contains(pact, seat) ? 0 : 1] += Tally::to_fixed(match.payoffs()[seat]);
      }
      for (const std::size_t side : {0, 1}) sides[side].add_fixed(deal, sums[side]);
    };
    const std::vector<Tally> sides = lab.observe(game_, strategies, matches_, 2, add_up);
    tallies[pact] = sides[0];
    tallies[all ^ pact] = sides[1];
  }
  return tallies;
}

void MeasuredCoalition::run(Lab& lab, Findings& findings) const {
  const std::vector<Tally> tallies = measure(lab);
  std::vector<std::string> names;
  for (Seat seat = 0; seat < game_.seats(); ++seat) names.push_back(concat("seat_", seat));
  const Sharing sharing(names, mean_worths(tallies), lab);
  Table& table = findings.table({.name = "values",
                                 .title = "What each coalition gets against all the others",
                                 .columns = {"coalition", "value", "value_low", "value_high"}});
  for (int size = 1; size <= game_.seats(); ++size) {
    for (std::size_t coalition = 1; coalition < tallies.size(); ++coalition) {
      if (std::popcount(coalition) != size) continue;
      const Estimate value = tallies[coalition].estimate(matches_);
      table.rows.push_back({sharing.name_of(coalition), value.mean, value.low, value.high});
    }
  }
  sharing.report(false, findings);
  findings.estimates("shapley", shapley_estimates(tallies, matches_));
}

}  // namespace agon::textbook
