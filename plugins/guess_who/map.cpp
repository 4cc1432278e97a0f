#include "map.hpp"

#include "chances.hpp"
#include "strategies.hpp"

namespace agon::guess_who {
namespace {

/// "ask 4, 8 to 12 or 16"
std::string in_words(const std::vector<Move>& moves) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < moves.size(); first = ++last) {
    while (moves[first] != guess && last + 1 < moves.size() && moves[last + 1] == moves[last] + 1) {
      ++last;
    }
    const bool has_verb = first == 0 || moves[first - 1] == guess;
    runs.push_back((has_verb ? GuessWho::move_name(moves[first]) : concat(moves[first])) +
                   (last > first ? concat(" to ", moves[last]) : ""));
  }
  return listed(runs, "or");
}

const char* region_of(int n, int m, const std::vector<Move>& best, bool final_guess) {
  if (best.empty()) return "over";
  if (final_guess) return best.back() == guess ? "guess" : "ask";
  return in_the_weeds(n, m) ? "in the weeds" : "upper hand";
}

Table whole_map(const Chances& chances, int size, bool final_guess) {
  Table map{.name = "map",
            .title = "The mover's chance with n candidates against m",
            .columns = {"n", "m", "value", "region", "best_moves", "boldest_question"},
            .folded = true};
  for (int n = 1; n <= size; ++n) {
    for (int m = 1; m <= size; ++m) {
      const std::vector<Move> best = chances.best_moves(n, m);
      const bool is_reachable = final_guess || n + m > 2;
      const auto question = std::upper_bound(best.begin(), best.end(), guess);
      map.rows.push_back({n, m, is_reachable ? Value(chances.chance(n, m)) : Value(),
                          region_of(n, m, best, final_guess),
                          best.empty() ? Value() : Value(in_words(best)),
                          question == best.end() ? Value() : Value(*question)});
    }
  }
  return map;
}

Table path_of(const Transcript& transcript, const GuessWho& rules, const Chances& chances) {
  Table path{.name = "path",
             .columns = {"step", "seat", "move", "answer", "n", "m", "seat_0_value"}};
  std::vector<int> left = rules.pool;
  path.rows.push_back(
      {1, Value(), Value(), Value(), left[0], left[1], chances.chance(left[0], left[1])});
  Move move = 0;
  for (const auto& [event, audience] : transcript.lines) {
    if (const auto moved = event.as<Moved>()) {
      move = moved->move;
      continue;
    }
    const auto answered = event.as<Answered>();
    const bool yes = answered ? answered->yes != 0 : event.as<Guessed>().value().right;
    if (answered) left[event.seat] = answered->left;
    const Ratio own =
        answered ? 1 - chances.chance(left[1 - event.seat], left[event.seat]) : Ratio(yes ? 1 : 0);
    path.rows.push_back({path.rows.size() + 1, event.seat, GuessWho::move_name(move),
                         yes ? "yes" : "no", left[0], left[1], event.seat == 0 ? own : 1 - own});
  }
  return path;
}

}  // namespace

Map::Map(Params& params)
    : rules_(params, most_candidates),
      strategy_names_(params.value(
          "strategies", Shape::list(Shape::text(), {1, 2}), Value::list({"halving", "bold"}),
          "Who plays the match that is drawn: one per seat, or one for both")),
      deal_(params.count("deal", 1, {1, 1'000'000'000}, "Which match to draw")) {}

void Map::prepare(Lab& lab) {
  game_ = lab.game(Value::map(
      {{"type", GuessWho::name}, {"pool", rules_.pool}, {"final_guess", rules_.final_guess}}));
  for (const Value& strategy : {strategy_names_.items().front(), strategy_names_.items().back()}) {
    strategies_.push_back(lab.strategy(strategy, game_));
  }
}

void Map::run(Lab& lab, Findings& findings) const {
  const int n = rules_.pool[0];
  const int m = rules_.pool[1];
  const Chances chances(std::max(n, m), rules_.final_guess);
  const std::vector<Move> best = chances.best_moves(n, m);
  Value best_names = Value::list();
  for (const Move move : best) best_names.push(GuessWho::move_name(move));
  findings.conclude(concat("With ", counted(n, "candidate"), " against ", m, ", the mover wins ",
                           chances.chance(n, m),
                           " of all matches if both play their best: ", in_words(best), "."));
  findings.value("value", chances.chance(n, m), "The first mover's chance, with best play");
  findings.value("best_moves", best_names, "The first moves that keep that chance");

  Match match(game_);
  for (const Seat seat : {0, 1}) match.seat(seat, strategies_[seat]);
  Transcript transcript;
  match.play(derive_seed(lab.seed(), deal_ - 1), &transcript);
  Table path = path_of(transcript, rules_, chances);
  path.title = concat("One match of ", strategies_[0].name(), " (n) against ",
                      strategies_[1].name(), " (m)");

  Chart chart{.kind = Chart::Kind::heat_map,
              .title = "Seat 0's chance when it is to move, and the path of one match",
              .table = "map",
              .x = "n",
              .y = {"m"},
              .value = "value",
              .regions = "region",
              .path = "path",
              .x_label = "n: seat 0's candidates",
              .y_label = "m: seat 1's candidates"};
  findings.chart(chart);
  findings.table(std::move(path));
  chart.title = "The fewest candidates that a best question names";
  chart.value = "boldest_question";
  chart.path.clear();
  findings.chart(chart);
  findings.table(whole_map(chances, std::max(n, m), rules_.final_guess));
}

}  // namespace agon::guess_who
