#include "qre.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "equilibria/logit_path.hpp"
#include "forms/reading.hpp"

namespace agon::textbook {
namespace {

struct Station {
  double lambda = 0;
  std::vector<double> chances;
};

std::vector<Station> follow_branch(const Roles& roles, double lambda, const Lab& lab) {
  SmoothGame game(roles, SmoothGame::Scaling::all_alike);
  LogitPath path(game);
  std::vector<Station> stations{{0, path.chances()}};
  const double goal = lambda * game.unit();
  while (path.lambda() < goal) {
    if (!path.advance(goal)) {
      throw Refusal(concat("rounding hides the branch past a lambda of ",
                           decimal(stations.back().lambda),
                           "; ask for less, or use nash for where it ends"));
    }
    stations.push_back({path.lambda() / game.unit(), path.chances()});
    lab.progress();
  }
  stations.back().lambda = lambda;
  return stations;
}

/// By move.
std::vector<double> worth_against(const Role& role, const std::vector<double>& chances) {
  std::vector<double> worth(role.moves.size());
  for (const Role::Column& column : role.columns) {
    double weight = column.orders.to_double();
    for (const std::uint32_t other : column.others) weight *= chances[other];
    for (std::size_t i = 0; i < worth.size(); ++i)
      worth[i] += weight * column.payoffs[i].to_double();
  }
  return worth;
}

/// Of many moves, the chart has those that are likeliest at some point.
void draw_branch(const Roles& roles, const std::vector<Station>& stations, Findings& findings) {
  constexpr std::size_t most_curves = 8;
  Table table{.name = "branch",
              .title = "The chances along the branch",
              .columns = {"lambda"},
              .folded = true};
  for (std::size_t seat = 0; seat < roles.size(); ++seat) {
    for (const std::string& move : roles[seat].moves)
      table.columns.push_back(concat(seat, ":", move));
  }
  std::vector<double> peaks(count_moves(roles));
  for (const Station& station : stations) {
    std::vector<Value>& row = table.rows.emplace_back(1, station.lambda);
    row.insert(row.end(), station.chances.begin(), station.chances.end());
    std::ranges::transform(peaks, station.chances, peaks.begin(), std::ranges::max);
  }
  std::vector<std::size_t> drawn(peaks.size());
  std::iota(drawn.begin(), drawn.end(), 0);
  std::ranges::stable_sort(drawn, std::greater(), [&](std::size_t move) { return peaks[move]; });
  drawn.resize(std::min(drawn.size(), most_curves));
  std::ranges::sort(drawn);
  Chart chart{.title = concat("The chance of ",
                              drawn.size() < peaks.size() ? "the likeliest moves" : "each move",
                              ", as seat:move"),
              .table = "branch",
              .x = "lambda",
              .y_label = "Chance"};
  for (const std::size_t move : drawn) chart.y.push_back(table.columns[move + 1]);
  findings.chart(std::move(chart));
  findings.table(std::move(table));
}

}  // namespace

Qre::Qre(Params& params)
    : game_(params.game("game", "A table, a formula, or a small game of several turns")),
      lambda_(params
                  .number("lambda", 1, {0, 1'000'000},
                          "A move's chance is in proportion to exp(lambda times its payoff): 0 is "
                          "pure luck, and a large one is near a Nash equilibrium")
                  .to_double()) {}

void Qre::prepare(Lab&) const {
  const std::size_t moves = count_moves(Reading(game_).roles());
  if (moves <= most_smooth_moves) return;
  throw Refusal(concat("qre takes at most ", most_smooth_moves,
                       " moves of all seats together, and this ", game_.name(), " has ",
                       grouped(static_cast<std::int64_t>(moves)), "; give it fewer, or use nash"));
}

void Qre::run(Lab& lab, Findings& findings) const {
  const Roles roles = Reading(game_).roles();
  const std::vector<Station> stations = follow_branch(roles, lambda_, lab);
  const std::vector<double>& chances = stations.back().chances;
  Table table{.name = "moves",
              .title = "Each move's chance, and its payoff against the others' mixtures",
              .columns = {"seat", "move", "probability", "payoff"}};
  std::vector<std::span<const double>> probabilities;
  std::vector<double> payoffs;
  std::vector<std::string> favourites;
  for (std::size_t seat = 0; seat < roles.size(); ++seat) {
    const Role& role = roles[seat];
    const auto own = probabilities.emplace_back(&chances[role.first], role.moves.size());
    const std::vector<double> worth = worth_against(role, chances);
    payoffs.push_back(std::inner_product(own.begin(), own.end(), worth.begin(), 0.0));
    for (std::size_t i = 0; i < own.size(); ++i)
      table.rows.push_back({seat, role.moves[i], own[i], worth[i]});
    const auto likeliest = std::ranges::max_element(own);
    favourites.push_back(concat(roles.size() == 1 ? "each seat" : concat("seat ", seat), " plays ",
                                role.moves[likeliest - own.begin()], " with chance ",
                                decimal(*likeliest)));
  }
  probabilities.resize(static_cast<std::size_t>(game_.seats()), probabilities.front());
  payoffs.resize(probabilities.size(), payoffs.front());
  findings.conclude(concat("At a lambda of ", lambda_, ", ", listed(favourites), "."));
  findings.value("probabilities", probabilities, "By seat, then by move");
  findings.value("payoffs", payoffs, "By seat");
  findings.table(std::move(table));
  if (lambda_ > 0) draw_branch(roles, stations, findings);
  if (!std::ranges::is_sorted(stations, {}, &Station::lambda)) {
    findings.note(
        "The branch turns back on the way, so some smaller lambdas have several points on it.");
  }
}

}  // namespace agon::textbook
