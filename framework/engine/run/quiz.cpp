#include "engine/run/quiz.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "session/session.hpp"

namespace agon::run {
namespace {

// Limit (Grading): questions by which entries are compared
constexpr std::size_t most_questions = 240;
constexpr std::size_t most_questions_in_a_match = 30;
constexpr std::size_t most_scripts = 80;
/// A small game soon has no new question left.
constexpr int most_deals_tried = 200;
/// Of a long match in which nothing new comes up.
constexpr std::size_t most_steps = 1000;

}  // namespace

Quiz::Quiz(const tournament::Plan& plan, const Stop& stop) : game_(plan.game), stop_(stop) {
  std::vector<AnyStrategy> strategies;
  for (const auto* list : {&plan.opponents, &plan.entrants}) {
    for (const tournament::Entrant& one : *list) {
      if (one.strategy) strategies.push_back(one.strategy);
    }
  }
  const std::uint64_t seed = derive_seed(0, "quiz");
  Rng luck(seed);
  std::set<std::string> seen;
  for (int deal = 0; deal < most_deals_tried && questions_.size() < most_questions &&
                     scripts_.size() < most_scripts;
       ++deal) {
    // Strategies lead to the positions of real play, and chance to those where bots differ most.
    std::vector<AnyStrategy> by_seat(game_.seats());
    for (AnyStrategy& strategy : by_seat) {
      if (!strategies.empty() && luck.below(2) == 0)
        strategy = strategies[luck.below(strategies.size())];
    }
    add_script({derive_seed(seed, deal), deal % game_.seats()}, by_seat, seen);
  }
  Packer all;
  all.text(plan.game_identity).list(scripts_, [&](const Script& script) {
    all.number(static_cast<std::int64_t>(script.deal)).number(script.seat);
    all.list(script.steps, [&](const Step& step) { all.number(step.move).number(step.question); });
  });
  identity_ = sha256(all.bytes());
}

void Quiz::add_script(Script script, const std::vector<AnyStrategy>& by_seat,
                      std::set<std::string>& seen) {
  Session session(game_, script.deal);
  std::vector<std::unique_ptr<Player>> players;
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    if (players.emplace_back(player_of(by_seat[seat]))) session.introduce(*players[seat], seat);
  }
  const std::size_t enough =
      std::min(most_questions, questions_.size() + most_questions_in_a_match);
  while (!session.is_over() && questions_.size() < enough && script.steps.size() < most_steps) {
    stop_.check();
    Step& step = script.steps.emplace_back(Step{*EachSeat(session.waiting())});
    if (step.seat == script.seat) {
      const Situation situation = session.situation(step.seat);
      const std::span moves = situation.moves.view();
      if (moves.size() > 1 && seen.insert(game_.describe_view(situation.view).to_json()).second) {
        step.question = static_cast<int>(questions_.size());
        questions_.push_back(
            {game_.draw_view(situation.view), step.seat, {moves.begin(), moves.end()}});
      }
    }
    step.move = session.play_by(players[step.seat].get(), step.seat);
  }
  while (!script.steps.empty() && script.steps.back().question < 0) script.steps.pop_back();
  if (!script.steps.empty()) scripts_.push_back(std::move(script));
}

void Quiz::go_through(const Script& script, Player* player, const Ask& ask) const {
  Session session(game_, script.deal);
  if (player != nullptr) session.introduce(*player, script.seat);
  for (const Step& step : script.steps) {
    stop_.check();
    if (step.seat == script.seat && !ask(session.situation(step.seat), step.question)) return;
    session.play(step.seat, step.move);
  }
}

course::Answers Quiz::answers_of(const tournament::Entrant& entrant) const {
  constexpr int most_faults = 10;
  course::Answers answers(questions_.size(), course::no_answer);
  const auto ready = entrant.entry ? entrant.prepare_entry() : nullptr;
  if (ready && !ready->problem().empty()) return answers;
  const std::unique_ptr<entries::EntryPlayer> entry = ready ? ready->start() : nullptr;
  const std::unique_ptr<Player> strategy = ready ? nullptr : entrant.strategy.make_player();
  Player* const player = entry ? entry.get() : strategy.get();
  int faults = 0;
  for (const Script& script : scripts_) {
    go_through(script, player, [&](const Situation& situation, int question) {
      Move move = 0;
      check(player->choose(situation, move));
      if (entry && entry->fault()) return false;
      const std::span moves = situation.moves.view();
      if (question >= 0)
        answers[question] =
            static_cast<std::int32_t>(std::ranges::find(moves, move) - moves.begin());
      return true;
    });
    if (entry && entry->fault() &&
        (++faults == most_faults || entry->fault()->kind == results::Fault::Kind::timeout))
      break;
  }
  return answers;
}

std::vector<course::Answers> Quiz::best_moves(const MoveValues& judge) const {
  const GameInfo& info = game_.info();
  const double negligible =
      1e-9 * (info.highest_payoff.to_double() - info.lowest_payoff.to_double());
  std::vector<course::Answers> best(questions_.size());
  for (const Script& script : scripts_) {
    go_through(script, nullptr, [&](const Situation& situation, int question) {
      if (question < 0) return true;
      std::vector<double> values(situation.moves.size);
      check(judge.move_values(situation, std::span(values)));
      const double highest = std::ranges::max(values);
      for (std::int32_t i = 0; i < std::ssize(values); ++i) {
        if (highest - values[i] <= negligible) best[question].push_back(i);
      }
      if (best[question].size() == values.size()) best[question].clear();
      return true;
    });
  }
  return best;
}

}  // namespace agon::run
