#include "playing.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::conformance {

Playing::Playing(const AnyGame& game, OnTurn on_turn)
    : game_(game),
      on_turn_(std::move(on_turn)),
      position_(game.start()),
      turn_(game.turn(position_)),
      logs_(game.seats(), everyone, &transcript_),
      moves_(game.move_buffer()),
      outcomes_(game.weight_buffer()) {}

Playing::Playing(const Playing& played, std::size_t turns) : Playing(played.game()) {
  for (const Step& step : std::span(played.steps()).first(turns)) take(step);
}

std::vector<Move> Playing::moves(Seat seat) const {
  if (seat >= game_.seats()) fail(concat("turn() names seat ", seat, ", which does not exist"));
  game_.moves(position_, seat, moves_);
  if (moves_.empty()) fail(concat("seat ", seat, " is to move, but moves() offers it none"));
  return {moves_.begin(), moves_.end()};
}

std::vector<WeightedMove> Playing::outcomes() const {
  game_.chance(position_, outcomes_);
  if (outcomes_.empty()) fail("it is chance's turn, but chance() offers no outcome");
  return {outcomes_.begin(), outcomes_.end()};
}

ViewBuffer Playing::view(Seat seat) const {
  ViewBuffer view = game_.view_buffer();
  game_.view(position_, seat, view);
  return view;
}

std::vector<Ratio> Playing::payoffs() const {
  std::vector<Ratio> payoffs(static_cast<std::size_t>(game_.seats()));
  game_.payoffs(position_, payoffs);
  return payoffs;
}

Step Playing::random_step(Rng& rng) const {
  if (turn_.is_chance()) {
    outcomes();
    return {turn_, {outcomes_.draw(rng)}};
  }
  if (turn_.movers == nobody) fail("turn() names a joint turn of no seats");
  Step step{turn_, std::vector<Move>(turn_.is_joint() ? game_.seats() : 1)};
  for (const Seat seat : EachSeat(turn_.movers)) {
    const Move move = rng.pick(moves(seat));
    step.moves[turn_.is_joint() ? seat : 0] = move;
  }
  return step;
}

bool Playing::allows(const Step& step) const {
  if (step.turn.kind != turn_.kind || step.turn.movers != turn_.movers) return false;
  if (turn_.is_chance()) {
    const std::vector<WeightedMove> offered = outcomes();
    return std::any_of(offered.begin(), offered.end(),
                       [&](const WeightedMove& one) { return one.move == step.moves[0]; });
  }
  for (const Seat seat : EachSeat(turn_.movers)) {
    const std::vector<Move> legal = moves(seat);
    if (std::find(legal.begin(), legal.end(), step.move_of(seat)) == legal.end()) return false;
  }
  return true;
}

void Playing::take(const Step& step) {
  if (std::ssize(steps_) >= game_.info().most_turns) {
    fail(concat("the match has not ended after ", grouped(game_.info().most_turns),
                " turns, the most_turns of facts()"));
  }
  steps_.push_back({turn_, step.moves});
  if (on_turn_) on_turn_(concat(steps_.size(), ". ", step_in_words(game_, steps_.back())));
  if (turn_.is_joint()) {
    game_.apply_joint(position_, step.moves, &logs_);
  } else {
    game_.apply(position_, step.moves[0], &logs_);
  }
  turn_ = game_.turn(position_);
}

bool is_secret(const Turn& turn, int seats) {
  return (first_seats(seats) & ~(turn.witnesses | (turn.is_joint() ? nobody : turn.movers))) != 0;
}

bool Playing::has_had_secret() const {
  return std::ranges::any_of(steps_,
                             [&](const Step& step) { return is_secret(step.turn, game_.seats()); });
}

std::vector<std::size_t> Playing::decisions() const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    if (!steps_[i].turn.is_chance()) found.push_back(i);
  }
  return found;
}

Asked::Asked(const Playing& playing, Rng& rng)
    : seat(any_mover(playing.turn(), rng)),
      view(playing.view(seat)),
      log(playing.log(seat)),
      moves(playing.moves(seat)) {}

Seat any_mover(const Turn& turn, Rng& rng) {
  std::vector<Seat> movers;
  for (const Seat seat : EachSeat(turn.movers)) movers.push_back(seat);
  return rng.pick(movers);
}

bool has_ability(const AnyGame& game, std::string_view hook) {
  return std::ranges::find(game.info().abilities, hook) != game.info().abilities.end();
}

std::string step_in_words(const AnyGame& game, const Step& step) {
  std::vector<std::string> parts;
  if (step.turn.is_chance()) parts.push_back(concat("chance: ", step.moves[0]));
  for (const Seat seat : EachSeat(step.turn.movers)) {
    parts.push_back(concat("seat ", seat, ": ", game.move_name(seat, step.move_of(seat))));
  }
  return concat(joined(parts, "; "), is_secret(step.turn, game.seats()) ? " (secret)" : "");
}

std::vector<std::string> steps_in_words(const AnyGame& game, const std::vector<Step>& steps) {
  constexpr std::size_t most_lines = 60;
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (steps.size() > most_lines && i == most_lines / 2) {
      lines.push_back(concat("… ", grouped(std::ssize(steps) - std::int64_t{most_lines}), " more"));
      i = steps.size() - most_lines / 2;
    }
    lines.push_back(concat(i + 1, ". ", step_in_words(game, steps[i])));
  }
  return lines;
}

}  // namespace agon::conformance
