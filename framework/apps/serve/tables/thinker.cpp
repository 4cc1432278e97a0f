#include "apps/serve/tables/thinker.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "engine/advice.hpp"

namespace agon::serve {
namespace {

constexpr std::size_t most_minds = 400;
// Limit (Server): seconds to judge a finished match's moves
constexpr double most_review_seconds = 3;
constexpr std::size_t most_marks = 5;

Seat seat_of(const Value& made) { return made.at(0).as_int(); }

/// By its name, since a game in Python numbers its moves anew in each process.
Move move_of(Session& session, const Value& made) {
  for (const Move move : session.moves(seat_of(made))) {
    if (session.game().move_name(seat_of(made), move) == made.at(1).as_text()) return move;
  }
  throw Error("the match takes another course each time it is played");
}

}  // namespace

Question::Question(Kind kind, const std::shared_ptr<Table>& table, Seat seat)
    : kind_(kind), table_(table), seat_(seat) {
  if (seat != no_seat) turn_ = table->sitters[seat].turns;
}

bool Question::is_stale() const {
  const std::shared_ptr<Table> table = table_.lock();
  return kind_ == Kind::move && (!table || table->sitters[seat_].turns != turn_);
}

Value Question::document() const {
  Value asked = Value::map({{"kind", kind_}, {"seat", seat_}});
  const std::shared_ptr<Table> table = table_.lock();
  if (!table) return asked;
  Value moves = Value::list();
  for (const Table::Made& made : table->moves()) {
    moves.push(Value::list({made.seat, made.name, made.by == Mover::person}));
  }
  return asked.set("table", table->id).set("seed", table->seed).set("moves", std::move(moves));
}

Value Thinker::answer(const Value& question) {
  if (!refusal_.empty()) throw Refusal(refusal_);
  try {
    if (!strategy_) strategy_ = open_->strategy(spec_);
  } catch (const Refusal& refusal) {
    refusal_ = refusal.what();
    throw;
  }
  switch (static_cast<Question::Kind>(question["kind"].as_int())) {
    case Question::Kind::spec: return as_stored(strategy_.spec());
    case Question::Kind::hint: return hint(question);
    case Question::Kind::review: return review(question);
    case Question::Kind::move: break;
  }
  try {
    return choose(question);
  } catch (const std::exception&) {
    // The other minds may have taken its memory.
    if (minds_.empty()) throw;
    minds_.clear();
    return choose(question);
  }
}

Session Thinker::start(const Value& question) const {
  if (!question.has("seed")) throw Refusal("the match was put away meanwhile; ask again");
  return {open_->game, static_cast<std::uint64_t>(question["seed"].as_integer())};
}

std::string Thinker::choose(const Value& question) {
  const Seat seat = question["seat"].as_int();
  const std::pair key(question["table"].as_integer(), seat);
  if (minds_.size() > most_minds) minds_.erase(minds_.begin());
  auto kept = minds_.extract(key);
  Mind mind = kept ? std::move(kept.mapped()) : Mind{start(question), strategy_.make_player()};
  if (!kept) mind.session.introduce(*mind.player, seat);
  Move chosen = 0;
  for (const Value& made : std::span(question["moves"].items()).subspan(mind.moves_followed)) {
    if (seat_of(made) == seat && !std::exchange(mind.has_chosen, false)) {
      check(mind.player->choose(mind.session.situation(seat), chosen));
    }
    mind.session.play(seat_of(made), move_of(mind.session, made));
    ++mind.moves_followed;
  }
  check(mind.player->choose(mind.session.situation(seat), chosen));
  mind.has_chosen = true;
  minds_.emplace(key, std::move(mind));
  return open_->game.move_name(seat, chosen);
}

std::string Thinker::hint(const Value& question) {
  Session session = start(question);
  for (const Value& made : question["moves"].items()) {
    session.play(seat_of(made), move_of(session, made));
  }
  const Seat seat = question["seat"].as_int();
  if (!contains(session.waiting(), seat)) throw Refusal("it is not your turn");
  return engine::advice(open_->game, strategy_, session.situation(seat));
}

/// What the move cost, if the strategy can tell; or else whether it would never have made it.
std::optional<Value> Thinker::mark(const Situation& situation, Move made) {
  const AnyGame& game = open_->game;
  const std::span<const Move> legal = situation.moves.view();
  if (const auto* judge = strategy_.extension<MoveValues>()) {
    std::vector<double> values(legal.size());
    check(judge->move_values(situation, std::span(values)));
    const auto best = std::ranges::max_element(values);
    const double cost = *best - values[std::ranges::find(legal, made) - legal.begin()];
    const double range = (game.info().highest_payoff - game.info().lowest_payoff).to_double();
    // A search's values are noisy.
    if (cost <= range * (is_exact() ? 1e-6 : 0.1)) return std::nullopt;
    return Value::map(
        {{"cost", cost}, {"better", game.move_name(situation.seat, legal[best - values.begin()])}});
  }
  if (!strategy_.info().states_policy) return std::nullopt;
  WeightBuffer weights = game.weight_buffer();
  strategy_.policy(situation, weights);
  const auto same = std::ranges::find(weights, made, &WeightedMove::move);
  if (same != weights.end() && same->weight > weights.total() / 1000) return std::nullopt;
  const Move likeliest = std::ranges::max_element(weights, {}, &WeightedMove::weight)->move;
  return Value::map({{"better", game.move_name(situation.seat, likeliest)}});
}

Value Thinker::review(const Value& question) {
  const std::vector<Value>& moves = question["moves"].items();
  const double end = steady_seconds() + most_review_seconds;
  const bool can_tell = strategy_.extension<MoveValues>() != nullptr;
  Session session = start(question);
  std::vector<Value> marks;
  bool is_whole = true;
  for (std::size_t step = 0; step < moves.size() && is_whole; ++step) {
    const Seat seat = seat_of(moves[step]);
    const Move move = move_of(session, moves[step]);
    if (moves[step].at(2).as_bool() && session.moves(seat).size() > 1) {
      if (auto found = mark(session.situation(seat), move))
        marks.push_back(found->set("step", step));
      is_whole = steady_seconds() < end;
    }
    session.play(seat, move);
  }
  if (can_tell) {
    std::ranges::stable_sort(marks, std::greater(),
                             [](const Value& one) { return one["cost"].as_double(); });
  }
  marks.resize(std::min(marks.size(), most_marks));
  return Value::map({{"judge", strategy_.name()},
                     {"knows_costs", can_tell},
                     {"is_exact", is_exact()},
                     {"has_opinion", can_tell || strategy_.info().states_policy},
                     {"is_whole", is_whole},
                     {"marks", marks}});
}

}  // namespace agon::serve
