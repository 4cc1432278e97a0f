// The rows that time the program on everyday work.
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <future>

#include "by_hand.hpp"
#include "timing.hpp"

namespace agon::bench {
namespace {

using test::Desk;

std::string simulation(const std::string& keys, std::int64_t matches) {
  return analysis(concat("type: simulate, ", keys, ", matches: ", matches));
}

double millions_a_second(double count, double seconds) { return count / seconds / 1e6; }

/// A loop that played another game than agon would make the ratio meaningless.
void require_same(const Value& agons, std::int64_t total_by_hand, std::int64_t matches) {
  const double mean = static_cast<double>(total_by_hand) / static_cast<double>(matches);
  if (std::abs(agons.as_double() - mean) > 0.005 * std::max(1.0, std::abs(mean))) {
    throw Error(concat("agon found a mean of ", agons, ", and the loop by hand ", decimal(mean)));
  }
}

void add_playout(const std::string& name, const std::string& keys, std::int64_t matches,
                 Totals (*by_hand)(std::int64_t)) {
  add_row("playout/" + name, [=] {
    const Desk desk;
    const double seconds = time_scenario(desk, simulation(keys, matches)).seconds;
    Totals totals;
    const double seconds_by_hand = seconds_of([&] { totals = by_hand(matches); });
    const Value found = values_found(desk);
    require_same(found["mean_moves"], totals.moves, matches);
    require_same(found["payoffs"].at(0), totals.first_seats_payoff, matches);
    const auto count = static_cast<double>(matches);
    return Figures{{"M_matches/s", millions_a_second(count, seconds)},
                   {"by_hand", millions_a_second(count, seconds_by_hand)},
                   {"cost_ratio", seconds / seconds_by_hand}};
  });
}

/// In millions a second. `more` is further lines of the scenario.
double pace_of_moves(const std::string& keys, std::int64_t matches, const std::string& more = "") {
  const Desk desk;
  const double seconds = time_scenario(desk, simulation(keys, matches) + more).seconds;
  return millions_a_second(
      values_found(desk)["mean_moves"].as_double() * static_cast<double>(matches), seconds);
}

void add_moves(const std::string& game, std::int64_t matches) {
  add_row("moves/" + game,
          [=] { return Figures{{"M_moves/s", pace_of_moves("game: " + game, matches)}}; });
}

void add_cfr(const std::string& game) {
  add_row("cfr/" + game, [=] {
    const Desk desk;
    const Cost cost = time_scenario(desk, analysis("type: cfr, target: 0.001, game: " + game));
    return Figures{{"seconds", cost.seconds},
                   {"iterations", values_found(desk)["iterations"].as_double()}};
  });
}

/// A run of one iteration is taken off, so that neither Python's start nor the tree counts.
Figures cfr_in_python() {
  const auto seconds_of_iterating = [](const std::string& game, const std::string& plugins) {
    const auto seconds = [&](int iterations) {
      const std::string keys =
          concat("type: cfr, target: 1e-9, max_iterations: ", iterations, ", game: ", game);
      return time_scenario(Desk(), analysis(keys) + plugins).seconds;
    };
    return seconds(20'000) - seconds(1);
  };
  const fs::path plugin = test::source_folder() / "tests/python/games/leduc.py";
  const double seconds =
      seconds_of_iterating("leduc", concat("plugins: [", plugin.string(), "]\n"));
  return {{"seconds", seconds}, {"cost_ratio", seconds / seconds_of_iterating("leduc_poker", "")}};
}

Figures werewolf_charts() {
  return {{"seconds", time_scenario(Desk(), R"(analyses:
  - {name: one_wolf, type: werewolf.model, first: day, win: majority, wolves: 1, matches: 50000,
     sweep: {players: {from: 2, to: 50, step: 2}}}
  - {name: any_wolves, type: werewolf.model, first: day, win: majority, matches: 1000,
     sweep: {players: {from: 1, to: 51}, wolves: {from: 1, to: 10}}}
  - {name: root, type: werewolf.model, first: day, win: majority, wolves: sqrt, matches: 50000,
     sweep: {players: {from: 2, to: 50, step: 2}}}
)")
                          .seconds}};
}

/// Strategies change a match's length, so a move in a tournament is set against a random move.
void add_tournament(const std::string& game, const std::string& parameters,
                    const std::string& first, const std::string& second, std::int64_t deals) {
  add_row("tournament/" + game, [=] {
    const Desk desk;
    const std::string played = concat("game: {type: ", game, ", ", parameters, "}");
    double moves = 0;
    for (const std::string& seating : {concat(first, ", ", second), concat(second, ", ", first)}) {
      time_scenario(desk, simulation(concat(played, ", strategies: [", seating, "]"), deals / 50));
      moves += values_found(desk)["mean_moves"].as_double() * static_cast<double>(deals);
    }
    const Cost cost = time_scenario(desk, tournament(concat(played, ", entrants: [", first, ", ",
                                                            second, "], deals: ", deals)));
    const double pace = millions_a_second(moves, cost.seconds);
    const double plain_pace = pace_of_moves(
        concat("game: {type: plain_", game, ", ", parameters, "}"), 2 * deals,
        concat("plugins: ",
               Value((test::build_folder() / "tests/libplain_games.so").string()).to_json()));
    return Figures{
        {"M_moves/s", pace}, {"plain_playout", plain_pace}, {"cost_ratio", plain_pace / pace}};
  });
}

void add_threads(const std::string& name, const std::string& scenario) {
  add_row("threads/" + name, [=] {
    const Cost one = time_scenario(Desk(), scenario, 1);
    const Cost two = time_scenario(Desk(), scenario, 2);
    // Two processes that share nothing show what the machine's two cores can give.
    auto beside =
        std::async(std::launch::async, [&] { return time_scenario(Desk(), scenario, 1); });
    const double apart = time_scenario(Desk(), scenario, 1).wall_seconds;
    return Figures{{"gain", one.wall_seconds / two.wall_seconds},
                   {"gain_of_2_processes",
                    one.wall_seconds / apart + one.wall_seconds / beside.get().wall_seconds},
                   {"cores_got_by_2", two.seconds / two.wall_seconds}};
  });
}

void add_start(const std::string& name, const std::function<Cost()>& run) {
  add_row("start/" + name, [=] {
    std::vector<Cost> costs(21);
    std::ranges::generate(costs, run);
    const auto median_ms = [&](double Cost::* time) {
      std::ranges::sort(costs, {}, time);
      return 1000 * costs[costs.size() / 2].*time;
    };
    return Figures{{"ms", median_ms(&Cost::seconds)}, {"wall_ms", median_ms(&Cost::wall_seconds)}};
  });
}

}  // namespace

void add_speed_rows() {
  add_playout("nim", "game: nim", 10'000'000, nim_by_hand);
  add_playout("liars_dice", "game: {type: liars_dice, dice: 5}", 10'000'000, liars_dice_by_hand);
  add_playout("leduc_poker", "game: leduc_poker", 10'000'000, leduc_by_hand);
  add_playout("prisoners_dilemma",
              "game: {type: prisoners_dilemma, noise: 0.05}, "
              "strategies: [tit_for_tat, win_stay_lose_shift]",
              100'000, dilemma_by_hand);
  add_moves("flip7", 100'000);
  add_moves("coup", 500'000);
  add_cfr("liars_dice");
  add_cfr("leduc_poker");
  if (fs::exists(test::build_folder() / "lib/agon/libagon_python.so")) {
    add_row("cfr/leduc_in_python", cfr_in_python);
  }
  add_row("sweep/werewolf", werewolf_charts);
  add_tournament("nim", "rows: [1, 2, 3, 4, 5]", "perfect", "memorised", 1'000'000);
  add_tournament("bluff", "players: 2", "threshold", "weigh", 50'000);
  add_tournament("prisoners_dilemma", "noise: 0.05", "tit_for_tat", "win_stay_lose_shift", 50'000);
  add_threads("table", tournament("game: nim, entrants: [perfect, random], deals: 4e6"));
  add_threads("simulate", simulation("game: nim", 15'000'000));
  const std::string dice = "game: {type: liars_dice, dice: 2, sides: 4}";
  add_threads("cfr", analysis("type: cfr, " + dice));
  add_threads("exploitability", analysis("type: exploitability, strategy: random, " + dice));
  add_threads("evaluate",
              analysis("type: evaluate, game: {type: nim, rows: [5, 7, 9, 11, 13, 2]}"));
  add_start("list", [] { return time_program({"list"}); });
  add_start("run", [] { return time_scenario(Desk(), simulation("game: nim", 1)); });
}

}  // namespace agon::bench
