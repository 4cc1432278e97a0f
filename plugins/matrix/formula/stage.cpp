#include "formula/stage.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::formula {
namespace {

std::vector<Expression> expressions_of(const Value& texts) {
  std::vector<Expression> expressions;
  for (const Value& text : texts.items())
    expressions.emplace_back(text.as_text(), variable_names());
  return expressions;
}

void check_variables(const Expression& expression, const Stage& stage) {
  if (expression.uses(var::value) && stage.values.empty())
    throw Refusal("value needs the game's values, as in values: {from: 0, to: 10}");
  if (expression.uses(var::wins) && !stage.score)
    throw Refusal("wins needs a score; with score: own, the highest move wins");
  if (stage.players == 1 && (expression.uses(var::others_min) || expression.uses(var::others_max)))
    throw Refusal("others_min and others_max need others; give players: 2 or more");
}

}  // namespace

const std::vector<std::string>& variable_names() {
  static const std::vector<std::string> names{"own",        "value",      "seat",       "wins",
                                              "others_sum", "others_min", "others_max", "sum",
                                              "mean",       "min",        "max",        "players"};
  return names;
}

Summary::Summary(const std::vector<Ratio>& numbers, std::span<const Move> by_seat)
    : numbers_(numbers), by_seat_(by_seat) {
  const auto rank = [&](std::array<Seat, 2>& best, Seat seat, auto is_before) {
    if (is_before(number(seat), number(best[0]))) {
      best = {seat, best[0]};
    } else if (seat == 1 || is_before(number(seat), number(best[1]))) {
      best[1] = seat;
    }
  };
  sum_ = number(0);
  for (Seat seat = 1; seat < std::ssize(by_seat); ++seat) {
    sum_ += number(seat);
    rank(lowest_, seat, std::less());
    rank(highest_, seat, std::greater());
  }
  mean_ = sum_ / by_seat.size();
}

Variables Summary::seen_from(Seat seat) const {
  Variables variables;
  variables[var::own] = number(seat);
  variables[var::seat] = seat;
  variables[var::others_sum] = sum_ - number(seat);
  variables[var::others_min] = number(lowest_[lowest_[0] == seat ? 1 : 0]);
  variables[var::others_max] = number(highest_[highest_[0] == seat ? 1 : 0]);
  variables[var::sum] = sum_;
  variables[var::mean] = mean_;
  variables[var::min] = number(lowest_[0]);
  variables[var::max] = number(highest_[0]);
  variables[var::players] = by_seat_.size();
  return variables;
}

Stage::Stage(Params& params) {
  const Value given_payoffs = params.required(
      "payoff", Shape::list(Shape::text(), {1, max_seats}),
      "A formula for all seats, or one for each, of own, seat, players, sum, mean, min, max, "
      "others_sum, others_min, others_max, value and wins");
  const int formulas = static_cast<int>(given_payoffs.size());
  players = params.integer("players", std::max(formulas, 2), {1, max_seats}, "How many play");
  const Value given_moves = params.required(
      "moves", numbers_shape(), "The numbers to choose from, as {from: 0, to: 10} or [1, 2, 5]");
  const Value given_values =
      params.value("values", numbers_shape(), {},
                   "In each round, each seat's private `value` is drawn evenly from these");
  const Value given_score =
      params.value("score", Shape::text(), {},
                   "A formula. `wins` is 1 for the highest score, shared in a tie, and else 0");

  params.attempt("moves", [&] { moves = numbers_of(given_moves); });
  params.attempt("values", [&] { values = numbers_of(given_values); });
  params.attempt("score", [&] {
    if (given_score.is_null()) return;
    if (score.emplace(given_score.as_text(), variable_names()).uses(var::wins))
      throw Refusal("the score decides wins, so use wins in the payoff alone");
    check_variables(*score, *this);
  });
  params.attempt("payoff", [&] {
    if (formulas != 1 && formulas != players) {
      throw Refusal(concat("give one formula for all, or one for each of the ", players,
                           " players, not ", formulas));
    }
    payoffs = expressions_of(given_payoffs);
    for (const Expression& payoff : payoffs) check_variables(payoff, *this);
  });
}

Stage::Stage(const Value& spec)
    : players(spec["players"].as_int()),
      moves(numbers_of(spec["moves"])),
      values(numbers_of(spec["values"])),
      payoffs(expressions_of(spec["payoff"])) {
  if (spec["score"].is_text()) score.emplace(spec["score"].as_text(), variable_names());
}

bool Stage::uses(std::size_t variable) const {
  return std::ranges::any_of(payoffs, [&](const Expression& one) { return one.uses(variable); });
}

void Stage::pay(std::span<const Move> by_seat, std::span<const std::int32_t> drawn,
                std::span<Exact> paid, Seats wanted) const {
  const Summary summary(moves, by_seat.first(players));
  const auto variables_of = [&](Seat seat) {
    Variables variables = summary.seen_from(seat);
    if (!values.empty()) variables[var::value] = values[drawn[seat]];
    return variables;
  };
  Seats winners = nobody;
  Exact best;
  for (Seat seat = 0; score && seat < players; ++seat) {
    const Exact scored = defined_result(*score, variables_of(seat));
    if (seat == 0 || scored > best) {
      best = scored;
      winners = nobody;
    }
    if (scored == best) winners |= only(seat);
  }
  for (const Seat seat : EachSeat(wanted & first_seats(players))) {
    Variables variables = variables_of(seat);
    if (contains(winners, seat)) variables[var::wins] = Exact(1, std::popcount(winners));
    paid[seat] = defined_result(payoff_of(seat), variables);
  }
}

Exact defined_result(const Expression& expression, std::span<const Exact> variables) {
  if (std::optional<Exact> result = result_of(expression, variables)) return std::move(*result);
  std::vector<std::string> known;
  for (std::size_t i = 0; i < var::count; ++i) {
    if (expression.uses(i)) known.push_back(concat(variable_names()[i], " is ", variables[i]));
  }
  throw Refusal(concat("\"", expression.text(), "\" is undefined or huge",
                       known.empty() ? "" : " where " + listed(known),
                       "; guard it, as in if(sum > 0, own / sum, 0), or leave such moves out"));
}

}  // namespace agon::formula
