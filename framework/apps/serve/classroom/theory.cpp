#include "apps/serve/classroom/theory.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace agon::serve {
namespace {

// Limit (Server): processor seconds for each way of finding what theory says of a room's game
constexpr double most_theory_seconds = 15;
// A count and not a time, so that the figures are the same however busy the machine is.
constexpr int self_play_matches = 1'000;
constexpr int self_play_matches_of_a_search = 30;

struct Subject {
  Site& site;
  OpenGame& open;
  Value bot;

  Findings analyze(const Value& spec) const {
    engine::Engine engine(site.visitors, site.settings.plugins);
    return engine.analyze(config::Node::from_value(spec)).results.analyses.at(0).findings;
  }
  Findings analyze_game(const char* analyzer) const {
    return analyze(Value::map({{"type", analyzer}, {"game", open.setup.game}}));
  }
};

Value by_classics_analyzer(const Subject& subject) {
  const Value& theory = subject.open.setup.classic["theory"];
  if (!theory.has("analyzer")) throw Refusal("it names no analyzer");
  Value spec = Value::map({{"type", theory["analyzer"]}});
  for (const Value& option : subject.open.setup.classic["options"].items())
    spec.set(option.as_text(), subject.open.setup.game[option.as_text()]);
  const Findings found = subject.analyze(spec);
  return Value::map(
      {{"says", concat(found.conclusion, " ", theory["says"])}, {"measures", found.values}});
}

Value by_nash(const Subject& subject) {
  const Findings found = subject.analyze_game("nash");
  Value theory = Value::map({{"says", found.conclusion}});
  const agon::Table* equilibria = found.find_table("equilibria");
  if (equilibria == nullptr || equilibria->rows.size() != 1) return theory;
  const agon::Table* chances = found.find_table("probabilities");
  Value payoffs = Value::list();
  Value shares = Value::list();
  for (Seat seat = 0; seat < subject.open.game.seats(); ++seat) {
    const std::vector<Value>& only = equilibria->rows[0];
    payoffs.push(only.at(equilibria->column(concat("payoff_", seat))));
    Value own = Value::map();
    if (chances == nullptr)
      own.set(only.at(equilibria->column(concat("seat_", seat))).to_string(), 1);
    const std::string prefix = concat(seat, ":");
    for (std::size_t i = 0; chances != nullptr && i < chances->columns.size(); ++i) {
      const std::string& column = chances->columns[i];
      if (column.starts_with(prefix)) own.set(column.substr(prefix.size()), chances->rows.at(0)[i]);
    }
    shares.push(own);
  }
  return theory.set("payoffs", payoffs).set("shares", shares);
}

Value by_solving(const Subject& subject) {
  const Findings found = subject.analyze_game("solve");
  return Value::map({{"says", found.conclusion}, {"payoffs", found.values["payoffs"]}});
}

Value by_self_play(const Subject& subject) {
  const GameInfo& game = subject.open.game.info();
  const bool searches = subject.bot["type"] == "mcts" || subject.bot["type"] == "minimax";
  const Findings found = subject.analyze(
      Value::map({{"type", "simulate"},
                  {"game", subject.open.setup.game},
                  {"strategies", Value::list({subject.bot})},
                  {"matches", searches ? self_play_matches_of_a_search : self_play_matches}}));
  std::vector<double> measures;
  for (const Measure& measure : game.measures) {
    const Value& mean = found.values[measure.name];
    measures.push_back(mean.is_number() ? mean.as_double() : 0);
  }
  return Value::map(
      {{"says",
        "This game is too large to solve here, so bots stand in for theory. " + found.conclusion},
       {"label", "bots"},
       {"payoffs", found.values["payoffs"]},
       {"measures", measures_for(game, measures, 0)}});
}

constexpr std::array ways{by_classics_analyzer, by_nash, by_solving, by_self_play};

/// The classic's move or formula for a seat; empty if it has none.
std::string play_of(const Terms& terms, Seat seat) {
  const Value& plays = terms.setup.classic["theory"]["plays"];
  return plays.size() == 0 ? "" : plays.at(std::min<std::size_t>(seat, plays.size() - 1)).as_text();
}

}  // namespace

Theorist::Theorist(Site& site) : site_(site), queue_(site.loop, {most_theory_seconds}, 1'000) {}

void Theorist::consider(const Room& room, const OnTheory& on_found) {
  if (const Value& stated = room.terms().setup.classic["theory"]; stated.has("plays")) {
    return on_found(Value::map({{"says", stated["says"]}}));
  }
  if (!room.open_game()) {
    return on_found(Value::map({{"says", "Theory needs the game as it was played."}}));
  }
  work_out(room.open_game(), room.terms().bot, on_found, 0);
}

void Theorist::work_out(const std::shared_ptr<OpenGame>& open, const Value& bot,
                        const OnTheory& on_found, std::size_t first_way) {
  if (first_way == ways.size()) {
    return on_found(Value::map({{"says", "This game is too large to work out here."}}));
  }
  queue_.add(
      "", [=, this] { return ways[first_way]({site_, *open, bot}); },
      [=, this](const Answer& answer) {
        answer.error.empty() ? on_found(answer.value)
                             : work_out(open, bot, on_found, first_way + 1);
      });
}

std::optional<double> Prediction::number(const Showing& showing) const {
  const std::string play = play_of(terms_, showing.seat);
  if (theory_.is_null() || play.empty()) return std::nullopt;
  const auto [formula, is_new] = formulas_.try_emplace(play);
  try {
    if (is_new) formula->second.emplace(play, std::vector<std::string>{"given", "players"});
  } catch (const Refusal&) {
    return std::nullopt;  // It is a move's name.
  }
  if (!formula->second) return std::nullopt;
  return formula->second->evaluate(
      std::array{closing_number(showing.knew).value_or(0), static_cast<double>(terms_.seats)});
}

std::vector<double> Prediction::shares(const Showing& showing,
                                       const std::vector<std::string>& choices) const {
  if (theory_.is_null()) return {};
  const Value& all = theory_["shares"];
  Value by_move =
      all.size() > 0 ? all.at(showing.seat) : Value::map({{play_of(terms_, showing.seat), 1}});
  if (const auto target = number(showing)) {
    const auto distance = [&](const std::string& move) {
      return std::abs(closing_number(move).value_or(0) - *target);
    };
    by_move = Value::map({{std::ranges::min(choices, {}, distance), 1}});
  }
  std::vector<double> shares;
  double total = 0;
  for (const std::string& move : choices) {
    total += shares.emplace_back(by_move.has(move) ? by_move[move].as_double() : 0);
  }
  // In a game of several turns, an equilibrium names whole plans and no moves.
  if (total < 0.999) shares.clear();
  return shares;
}

}  // namespace agon::serve
