#include "evolution.hpp"

#include <agon/measures.hpp>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "entrants.hpp"

namespace agon::solvers {
namespace {

// Limit (Solvers): `evolution`: entrants
constexpr std::size_t most_species = 200;
constexpr int most_generations = 100'000;
constexpr int most_charted_generations = 200;
/// A smaller share has died out. This also keeps clear of subnormal numbers, which are slow.
constexpr double least_share = 1e-200;

/// Each share grows in proportion to its mean payoff above `floor`.
std::vector<double> next_generation(const std::vector<double>& shares,
                                    const std::vector<std::vector<double>>& payoffs, double floor) {
  std::vector<double> next;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    double fitness = 0;
    for (std::size_t j = 0; j < shares.size(); ++j) fitness += shares[j] * (payoffs[i][j] - floor);
    next.push_back(shares[i] * std::max(0.0, fitness));
  }
  const double total = std::accumulate(next.begin(), next.end(), 0.0);
  if (total == 0) return shares;
  for (double& share : next) share = share / total < least_share ? 0 : share / total;
  return next;
}

/// Where stakes differ by deal, the lowest payoff may lie so far below all means that counting from
/// it would leave nothing to select.
double floor_of(const GameInfo& game, const std::vector<std::vector<double>>& payoffs) {
  if (std::ranges::count(game.measures, forfeit_measure, &Measure::name) == 0) {
    return std::min(0.0, game.lowest_payoff.to_double());
  }
  double floor = 0;
  for (const std::vector<double>& row : payoffs) floor = std::min(floor, std::ranges::min(row));
  return floor;
}

std::string population_in_words(const TournamentRecord& record, const std::vector<double>& shares) {
  constexpr double worth_naming = 0.01;
  std::vector<std::size_t> order(shares.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return shares[i]; });
  std::vector<std::string> parts;
  for (const std::size_t i : order) {
    if (shares[i] < worth_naming && !parts.empty()) break;
    parts.push_back(concat(percent(shares[i]), " ", record.entrants[i].name));
  }
  return some_of(std::move(parts));
}

void require_all_to_meet(const TournamentRecord& record, std::string_view tournament) {
  bool do_all_meet = record.all_may_meet;
  for (std::size_t i = 0; i < record.entrants.size(); ++i) {
    // Before play it is empty. A Swiss tournament's pairings show only afterwards.
    const std::vector<double>& against = record.entrants[i].against;
    for (std::size_t other = 0; other < std::min(i, against.size()); ++other) {
      do_all_meet = do_all_meet && !std::isnan(against[other]);
    }
  }
  if (do_all_meet) return;
  throw Refusal(concat("evolution needs every pair of entrants to meet, and in tournament ",
                       tournament, " some do not; make it a full round_robin"));
}

/// The entrants that are not out, by rank and then by lot. Under aliases, the scenario's order
/// would give away that of the real names.
std::vector<std::size_t> species_of(const TournamentRecord& whole, std::uint64_t seed) {
  std::vector<std::size_t> species;
  for (std::size_t i = 0; i < whole.entrants.size(); ++i) {
    if (!is_out(whole.entrants[i])) species.push_back(i);
  }
  std::ranges::sort(species, {}, [&](std::size_t i) {
    return std::pair(whole.entrants[i].rank, derive_seed(seed, whole.entrants[i].name));
  });
  return species;
}

template <class Item>
std::vector<Item> picked(const std::vector<Item>& items, const std::vector<std::size_t>& places) {
  std::vector<Item> chosen;
  for (const std::size_t place : places) chosen.push_back(items.at(place));
  return chosen;
}

TournamentRecord among(TournamentRecord record, const std::vector<std::size_t>& species) {
  record.entrants = picked(record.entrants, species);
  for (TournamentRecord::Entrant& entrant : record.entrants)
    entrant.against = picked(entrant.against, species);
  return record;
}

Table meetings_table(const TournamentRecord& record,
                     const std::vector<std::vector<double>>& payoffs) {
  Table table{.name = "payoffs",
              .title = "What each entrant earns against each",
              .columns = {"entrant", "opponent", "mean_payoff"},
              .folded = true};
  for (std::size_t i = 0; i < payoffs.size(); ++i) {
    for (std::size_t j = 0; j < payoffs.size(); ++j) {
      table.rows.push_back({record.entrants[i].name, record.entrants[j].name, payoffs[i][j]});
    }
  }
  return table;
}

}  // namespace

Evolution::Evolution(Params& params)
    : tournament_(tournament_parameter(params)),
      generations_(params.integer("generations", 100, {1, most_generations}, "How many to follow")),
      start_(params.value("start", Shape::map(Shape::number(Range<Ratio>{0, 1'000'000'000})), {},
                          "How many of each entrant there are at first; 1 of any not named")) {}

void Evolution::prepare(Lab& lab) {
  const AnyGame game = lab.tournament_game(tournament_);
  if (game.seats() != 2) {
    throw Refusal(concat("evolution needs a game of two seats, but tournament ", tournament_,
                         " plays ", game.name(), " with ", game.seats(),
                         "; play it with two, or use compare"));
  }
  const TournamentRecord record = lab.tournament(tournament_);
  if (record.entrants.size() > most_species) {
    throw Refusal(concat("evolution follows at most ", most_species, " entrants, but tournament ",
                         tournament_, " has ", record.entrants.size(),
                         "; hold one among the best"));
  }
  require_all_to_meet(record, tournament_);
  first_shares(record, species_of(record, lab.seed()));
  paths_ = {"generations.*.generation|entrant|share", "payoffs.*.entrant|opponent|mean_payoff"};
  for (const auto& entrant : record.entrants) paths_.push_back("shares." + entrant.name);
}

void Evolution::run(Lab& lab, Findings& findings) const {
  const TournamentRecord whole = lab.tournament(tournament_);
  const std::vector<std::size_t> species = species_of(whole, lab.seed());
  const TournamentRecord record = among(whole, species);
  const std::vector<std::vector<double>> earned = payoffs(record, lab);
  const double floor = floor_of(lab.tournament_game(tournament_).info(), earned);

  Table generations{.name = "generations",
                    .title = "Shares by generation",
                    .columns = {"generation", "entrant", "share"},
                    .folded = true};
  const int step = (generations_ + most_charted_generations - 1) / most_charted_generations;
  std::vector<double> shares = first_shares(whole, species);
  for (int generation = 0; generation <= generations_; ++generation) {
    if (generation > 0) shares = next_generation(shares, earned, floor);
    if (generation % step != 0 && generation != generations_) continue;
    lab.progress();
    for (std::size_t i = 0; i < shares.size(); ++i) {
      generations.rows.push_back({generation, record.entrants[i].name, shares[i]});
    }
  }

  Value by_name = Value::map();
  for (std::size_t i = 0; i < shares.size(); ++i)
    by_name.append(record.entrants[i].name, shares[i]);
  findings.conclude(concat("After ", counted(generations_, "generation"), " the population is ",
                           population_in_words(record, shares), "."));
  findings.value("shares", by_name, "Each entrant's share of the last generation");
  findings.chart({.kind = Chart::Kind::area,
                  .title = "The population over time",
                  .table = generations.name,
                  .x = "generation",
                  .y = {"share"},
                  .split = "entrant"});
  findings.table(std::move(generations));
  findings.table(meetings_table(record, earned));
  if (floor < 0) {
    findings.note(concat("Payoffs can be negative here, so fitness is counted from the lowest, ",
                         floor, "."));
  }
}

std::vector<std::vector<double>> Evolution::payoffs(const TournamentRecord& record,
                                                    const Lab& lab) const {
  require_all_to_meet(record, tournament_);
  std::vector<std::vector<double>> earned;
  for (const TournamentRecord::Entrant& entrant : record.entrants)
    earned.push_back(entrant.against);
  const std::optional<Ratio> sum = lab.tournament_game(tournament_).info().constant_sum;
  for (std::size_t i = 0; i < earned.size(); ++i) {
    // Two of a kind split a constant sum, so nothing need be played.
    if (sum) earned[i][i] = sum->to_double() / 2;
    if (!std::isnan(earned[i][i])) continue;
    throw Refusal(concat("evolution needs each entrant to meet itself; give tournament ",
                         tournament_, " `self_play: true`"));
  }
  return earned;
}

std::vector<double> Evolution::first_shares(const TournamentRecord& record,
                                            const std::vector<std::size_t>& species) const {
  std::vector<double> shares(record.entrants.size(), 1);
  for (std::size_t i = 0; i < start_.size(); ++i) {
    shares[find_entrant(record, tournament_, start_.keys()[i])] = start_.at(i).as_double();
  }
  shares = picked(shares, species);
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  if (total == 0) throw Refusal("start leaves nobody; give at least one entrant more than 0");
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace agon::solvers
