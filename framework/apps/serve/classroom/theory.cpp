#include "apps/serve/classroom/theory.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <ctime>

#include "base/text.hpp"

namespace agon::serve {
namespace {

// Limit (Server): processor seconds for each way of finding what theory says of a room's game
constexpr double most_theory_seconds = 15;
constexpr double self_play_seconds = 4;
constexpr int most_self_play_matches = 5'000;
constexpr int fewest_self_play_matches = 30;

struct Subject {
  Site& site;
  OpenGame& open;
  std::string bot;

  Findings analyze(const Value& form) const {
    engine::Engine engine(site.visitors, site.settings.plugins);
    return engine.analyze(spec_of_form(form)).results.analyses.at(0).findings;
  }
  Findings analyze_game(const char* analyzer) const {
    return analyze(Value::map({{"type", analyzer}, {"game", open.setup.game}}));
  }
};

Value by_classics_analyzer(const Subject& subject) {
  const Value& theory = subject.open.setup.classic()["theory"];
  if (!theory.has("analyzer")) throw Refusal("it names no analyzer");
  const Findings found =
      subject.analyze(Value(subject.open.setup.game).set("type", theory["analyzer"]));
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
  const AnyGame& game = subject.open.game;
  const AnyStrategy strategy = subject.open.strategy(subject.bot);
  std::vector<std::unique_ptr<Player>> owned;
  std::vector<Player*> players;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    players.push_back(owned.emplace_back(player_of(strategy)).get());
  }
  std::vector<double> payoffs(game.seats());
  std::vector<double> measures(game.info().measures.size());
  const double end = static_cast<double>(std::clock()) + self_play_seconds * CLOCKS_PER_SEC;
  int matches = 0;
  while (matches < fewest_self_play_matches ||
         (matches < most_self_play_matches && static_cast<double>(std::clock()) < end)) {
    Session session = engine::Engine::start(game, ++matches);
    session.play_out(players);
    for (std::size_t i = 0; const Ratio payoff : session.payoffs()) {
      payoffs[i] += (payoff.to_double() - payoffs[i]) / matches;
      ++i;
    }
    for (std::size_t i = 0; const double measure : session.measures()) {
      measures[i] += (measure - measures[i]) / matches;
      ++i;
    }
  }
  return Value::map(
      {{"says",
        concat("This game is too large to solve here. In place of theory stands ", "the bot ",
               strategy.name(), " in every seat, over ", grouped(matches), " matches.")},
       {"label", "bots"},
       {"payoffs", payoffs},
       {"measures", measures_for(game.info(), measures, 0)}});
}

constexpr std::array ways{by_classics_analyzer, by_nash, by_solving, by_self_play};

/// The classic's move or formula for a seat; empty if it has none.
std::string play_of(const OpenGame& open, Seat seat) {
  const Value& plays = open.setup.classic()["theory"]["plays"];
  return plays.size() == 0 ? "" : plays.at(std::min<std::size_t>(seat, plays.size() - 1)).as_text();
}

}  // namespace

std::optional<double> closing_number(std::string_view text) {
  const std::string word(text.substr(text.rfind(' ') + 1));
  char* end = nullptr;
  double number = std::strtod(word.c_str(), &end);
  if (end == word.c_str()) return std::nullopt;
  if (*end == '/') number /= std::strtod(end + 1, &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Theorist::Theorist(Site& site) : site_(site), queue_(site.loop, {most_theory_seconds}, 1'000) {}

void Theorist::consider(const std::shared_ptr<OpenGame>& open, const std::string& bot,
                        const std::function<void(const Value&)>& on_found, std::size_t first_way) {
  if (const Value& stated = open->setup.classic()["theory"]; stated.has("plays")) {
    return on_found(Value::map({{"says", stated["says"]}}));
  }
  if (first_way == ways.size()) {
    return on_found(Value::map({{"says", "This game is too large to work out here."}}));
  }
  queue_.add(
      "", [=, this] { return ways[first_way]({site_, *open, bot}); },
      [=, this](const Answer& answer) {
        answer.error.empty() ? on_found(answer.value)
                             : consider(open, bot, on_found, first_way + 1);
      });
}

Prediction::Prediction(const OpenGame& open, const Value& theory) : open_(open), theory_(theory) {}

std::optional<double> Prediction::number(const Showing& showing) const {
  const std::string play = play_of(open_, showing.seat);
  if (theory_.is_null() || play.empty()) return std::nullopt;
  const auto [formula, is_new] = formulas_.try_emplace(play);
  try {
    if (is_new) formula->second.emplace(play, std::vector<std::string>{"given", "players"});
  } catch (const Refusal&) {
    return std::nullopt;  // It is a move's name.
  }
  if (!formula->second) return std::nullopt;
  return formula->second->evaluate(std::array{closing_number(showing.knew).value_or(0),
                                              static_cast<double>(open_.game.seats())});
}

std::vector<double> Prediction::shares(const Showing& showing,
                                       const std::vector<std::string>& choices) const {
  if (theory_.is_null()) return {};
  const Value& all = theory_["shares"];
  Value by_move =
      all.size() > 0 ? all.at(showing.seat) : Value::map({{play_of(open_, showing.seat), 1}});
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
