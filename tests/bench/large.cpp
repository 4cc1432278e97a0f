// The rows that run only on request: how time and memory grow, and a whole class.
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <sstream>

#include "timing.hpp"

namespace agon::bench {
namespace {

constexpr auto bluff_gauntlet =
    "game: {type: bluff, players: 2}, format: gauntlet, deals: 100, "
    "against: [random, threshold, weigh], entrants: ";

double megabytes_of(const fs::path& file) { return static_cast<double>(fs::file_size(file)) / 1e6; }

Figures figures_of(const test::Desk& desk, const Cost& cost) {
  return {{"seconds", cost.seconds},
          {"peak_MB", cost.megabytes},
          {"store_MB", megabytes_of(desk.path("out/run.sqlite"))},
          {"report_MB", megabytes_of(desk.path("out/report.html"))}};
}

/// Adds a row for `size`, and one for a tenth of it.
void add_growth(const std::string& name, std::int64_t size, std::string (*scenario)(std::int64_t)) {
  for (const std::int64_t one : {size / 10, size}) {
    add_row(concat("large/", name, "/", one), [=] {
      const test::Desk desk;
      return figures_of(desk, time_scenario(desk, scenario(one)));
    });
  }
}

std::string many_matches(std::int64_t matches) {
  return tournament(concat("game: nim, entrants: [perfect, random], deals: ", matches / 2));
}

std::string many_entrants(std::int64_t entrants) {
  std::string list;
  for (std::int64_t i = 1; i <= entrants; ++i) {
    list += concat("{type: threshold, name: e", i, ", doubt_below: ", i, "/", 2 * entrants, "}, ");
  }
  return tournament(concat(bluff_gauntlet, "[", list, "]"));
}

std::string many_cells(std::int64_t cells) {
  return analysis(concat("type: simulate, game: prisoners_dilemma, strategies: tit_for_tat, ",
                         "matches: 20, sweep: {game.noise: {from: 0, to: 0.495, step: 0.005}, ",
                         "game.temptation: {from: 4, to: ", 3 + cells / 100, "}}"));
}

constexpr auto students_bot = R"(
def choose(view, moves):
    bid, hand = view["bid"], view["hand"]
    if bid is None:
        return moves[0]
    own = sum(face in (bid["face"], "*") for face in hand)
    expected = own + (sum(view["dice"]) - len(hand)) / (6 if bid["face"] == "*" else 3)
    return "doubt" if bid["quantity"] > expected + DARING else moves[0]
)";

Figures whole_class() {
  constexpr int students = 200;
  const test::Desk desk;
  for (int i = 1; i <= students; ++i) {
    desk.write(concat("handins/Student ", i, ".py"),
               concat("DARING = ", i, " / 50 - 1.5\n", students_bot));
  }
  const Cost cost =
      time_scenario(desk, tournament(concat(bluff_gauntlet, "[{submissions: handins}]")), 2);
  Figures figures = figures_of(desk, cost);
  figures["wall_seconds"] = cost.wall_seconds;
  figures["peak_MB_of_all"] = cost.all_megabytes;
  // Entries that fail are quickly played, which would flatter the time.
  const Value results = desk.json();
  for (const Value& standing : results["tournaments"]["it"]["standings"].items()) {
    figures["faults"].value += standing["faults"].as_double();
  }
  return figures;
}

constexpr auto students_dilemma = R"(
def choose(view, moves):
    if view["round"] == 1 or view["round"] % PATIENCE == 0:
        return "cooperate"
    return view["last"][1 - view["seat"]]
)";

Figures round_robin() {
  constexpr int students = 60;
  const test::Desk desk;
  for (int i = 1; i <= students; ++i) {
    desk.write(concat("handins/Student ", i, ".py"),
               concat("PATIENCE = ", i, "\n", students_dilemma));
  }
  const Cost cost = time_scenario(
      desk, tournament("game: prisoners_dilemma, deals: 5, entrants: [{submissions: handins}]"), 2);
  const Value results = desk.json();
  double matches = 0;
  double faults = 0;
  for (const Value& standing : results["tournaments"]["it"]["standings"].items()) {
    matches += standing["matches"].as_double() / 2;
    faults += standing["faults"].as_double();
  }
  return {{"ms_per_match", 1000 * cost.seconds / matches},
          {"wall_seconds", cost.wall_seconds},
          {"faults", faults}};
}

/// The bot times both ways itself, on the clock that agon charges, and prints the figures.
Figures playouts_of_a_bot() {
  const test::Desk desk;
  const test::Finished run = desk.shell(
      concat("agon check '", (test::source_folder() / "tests/bench/playouts.py").string(),
             "' --game bluff --matches 1 | grep -m1 -o '= [0-9][0-9. ]*' | cut -c3-"));
  Figures figures;
  std::istringstream numbers(run.out);
  for (const char* name : {"plain_us", "one_match_times", "fresh_matches_times"}) {
    if (!(numbers >> figures[name].value)) throw Error("the bot printed no figures: " + run.err);
  }
  return figures;
}

}  // namespace

void add_large_rows() {
  add_growth("matches", 100'000'000, many_matches);
  add_growth("entrants", 2000, many_entrants);
  add_growth("cells", 10'000, many_cells);
  add_row("large/class", whole_class);
  add_row("large/round_robin", round_robin);
  add_row("large/bot_playouts", playouts_of_a_bot);
}

}  // namespace agon::bench
