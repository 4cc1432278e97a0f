#include "formula/strategies.hpp"

#include <algorithm>
#include <numeric>

namespace agon::formula {
namespace {

std::vector<Move> in_rising_order(const std::vector<Ratio>& numbers) {
  std::vector<Move> moves(numbers.size());
  std::iota(moves.begin(), moves.end(), 0);
  std::ranges::sort(moves, {}, [&](Move move) { return numbers[move]; });
  return moves;
}

/// Before the first round, everyone counts as having played the middle move.
std::vector<Move> last_moves(const View& view, const std::vector<Move>& rising) {
  std::vector<Move> moves;
  for (const Record& record : view.by_seat())
    moves.push_back(record.last != none ? record.last : rising[(rising.size() - 1) / 2]);
  return moves;
}

/// A strategy has `round` where a payoff has `wins`.
constexpr std::size_t round_variable = var::wins;

std::optional<Expression> read_rule(Params& params, const char* name, const Value& fallback,
                                    const char* help) {
  const Value text = params.value(name, Shape::text(), fallback, help);
  std::vector<std::string> names = variable_names();
  names[round_variable] = "round";
  std::optional<Expression> rule;
  if (!text.is_null()) params.attempt(name, [&] { rule.emplace(text.as_text(), names); });
  return rule;
}

}  // namespace

ByFormula::ByFormula(Params& params)
    : move_(read_rule(params, "move", {},
                      "Of value, seat, players and round, and of own, sum, mean, min, max, "
                      "others_sum, others_min and others_max of the round before. By default "
                      "`value`, or without values `mean`")),
      first_(read_rule(params, "first", {},
                       "In place of `move` in the first round, before which all count as having "
                       "played the middle move")) {}

void ByFormula::prepare(const AnyGame& game, Lab&) {
  stage_ = Stage(game.spec());
  rising_ = in_rising_order(stage_.moves);
  if (!move_) move_.emplace(stage_.values.empty() ? "mean" : "value", variable_names());
  if (stage_.values.empty() && (move_->uses(var::value) || (first_ && first_->uses(var::value))))
    throw Refusal("this game has no values; give a move such as 10 or mean");
}

Move ByFormula::choose(const Decision<View>& known) const {
  const View& view = known.view();
  const std::vector<Move> last = last_moves(view, rising_);
  Variables variables = Summary(stage_.moves, last).seen_from(known.seat());
  if (!stage_.values.empty())
    variables[var::value] = stage_.values[view.records[known.seat()].value];
  variables[round_variable] = view.rounds_played + 1;
  const Expression& rule = view.rounds_played == 0 && first_ ? *first_ : *move_;
  const std::optional<Exact> wanted = result_of(rule, variables);
  if (!wanted) {
    throw Refusal(concat("the move \"", rule.text(), "\" is undefined in round ",
                         view.rounds_played + 1, "; guard it, as in if(sum > 0, own / sum, 0)"));
  }
  const auto number = [&](Move move) { return Exact(stage_.moves[move]); };
  const auto above = std::ranges::lower_bound(rising_, *wanted, {}, number);
  if (above == rising_.begin()) return *above;
  const Move below = *std::prev(above);
  const bool is_nearer = above == rising_.end() || *wanted * 2 <= number(below) + number(*above);
  return is_nearer ? below : *above;
}

void BestResponse::prepare(const AnyGame& game, Lab&) {
  stage_ = Stage(game.spec());
  rising_ = in_rising_order(stage_.moves);
}

Move BestResponse::choose(const Decision<View>& known) const {
  const Seat seat = known.seat();
  std::vector<Move> moves = last_moves(known.view(), rising_);
  const std::vector<std::int32_t> drawn(moves.size(), known.view().records[seat].value);
  std::vector<Exact> paid(moves.size());
  Move best = none;
  Exact most;
  for (const Move move : rising_) {
    moves[seat] = move;
    stage_.pay(moves, drawn, paid, only(seat));
    if (best != none && paid[seat] <= most) continue;
    best = move;
    most = paid[seat];
  }
  return best;
}

}  // namespace agon::formula
