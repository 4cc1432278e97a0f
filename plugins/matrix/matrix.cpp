// Setting a matrix game up, and describing it. Its rules are in the header, where they inline.
#include "matrix.hpp"

#include <agon/measures.hpp>
#include <agon/payoffs.hpp>
#include <algorithm>
#include <limits>

namespace agon::matrix {
namespace {

constexpr int most_rounds = 1'000'000;

/// Thirty times the mean length, which one match in 10^13 reaches.
int distant_cap(Ratio end_chance) {
  const Int128 rounds = Int128{30} * end_chance.denominator() / end_chance.numerator();
  return static_cast<int>(std::min<Int128>(rounds, most_rounds));
}

}  // namespace

template <bool is_two_by_two>
TableGame<is_two_by_two>::TableGame(Params& params, PayoffTable table, int usual_rounds)
    : table_(std::move(table)),
      end_chance_(params.number("end_chance", 0, {0, 1},
                                "The chance that the match ends after each round")),
      rounds_(params.integer("rounds", end_chance_ > 0 ? distant_cap(end_chance_) : usual_rounds,
                             {1, most_rounds},
                             "How often it is played. With end_chance it is only a cap, by "
                             "default 30 times the mean length")),
      noise_(params.number("noise", 0, {0, 1}, "The chance that a move is replaced by another")) {
  if (!params.ok()) return;
  std::ranges::transform(table_.moves, move_counts_.begin(),
                         [](const auto& moves) { return static_cast<int>(moves.size()); });
  // Chance's weights add up to the noise's denominator times the number of moves.
  const std::int64_t finest =
      std::numeric_limits<std::int64_t>::max() / std::ranges::max(move_counts_);
  if (noise_.denominator() > finest) noise_ = noise_.rounded(finest);
  params.attempt(rounds_ > 1 ? "rounds" : "", [&] { work_out_facts(); });
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::work_out_facts() {
  const auto [facts, scale] =
      settle_payoffs(table_.payoffs, static_cast<int>(table_.moves.size()), rounds_);
  score_scale_ = scale.value_or(1);
  for (const Ratio payoff : table_.payoffs)
    scaled_payoffs_.push_back(scale ? (payoff * *scale).numerator() : 0);
  facts_ = facts;
  facts_.hidden_information = noise_ > 0;
  facts_.most_choices = std::ranges::max(move_counts_);
  facts_.most_turns = std::int64_t{rounds_} * (is_noisy() ? 1 + facts_.seats : 1);
  const bool cooperates = is_two_by_two || is_dilemma(table_);
  add_seat_measure(
      facts_, {cooperates ? "cooperation" : "first_move",
               cooperates ? "The share of a match's rounds in which a player cooperates"
                          : "The share of a match's rounds in which a player makes its first move",
               0, 1});
  if (end_chance_ > 0) allow_for_any_length();
  if (!is_dilemma(table_)) return;
  const char* reciprocator = is_noisy() ? "matrix.generous_tit_for_tat" : "matrix.tit_for_tat";
  facts_.strongest = {rounds_ == 1 || end_chance_ == 1 ? "matrix.defector" : reciprocator};
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::allow_for_any_length() {
  after_round_ = may_end;
  facts_.most_turns += rounds_;
  facts_.most_choices = std::max(facts_.most_choices, 2);
  const auto [lowest, highest] = std::ranges::minmax(table_.payoffs);
  facts_.lowest_payoff = std::min(facts_.lowest_payoff, lowest);
  facts_.highest_payoff = std::max(facts_.highest_payoff, highest);
  if (rounds_ > 1 && facts_.constant_sum != Ratio(0)) facts_.constant_sum.reset();
  // The lowest payoff may be that of a match far longer than any that is played.
  lowest_in_a_round_ = lowest.to_double();
  facts_.measures.push_back(
      {std::string(forfeit_measure), "The lowest payoff of a match of this length"});
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::describe(const View& view, Fields& fields) const {
  Value last = Value::list();
  Value totals = Value::list();
  for (Seat seat = 0; seat < view.players; ++seat) {
    const Move move = view.records[seat].last;
    last.push(move == no_move ? Value() : Value(move_name(seat, move)));
    totals.push(score(view, seat));
  }
  fields.add("round", view.rounds_played + 1, "From 1");
  fields.add("last", last, "Each seat's last move as it came out, after any noise; null at first");
  fields.add("totals", totals, "Each seat's payoffs so far");
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::describe(const Played& played, Fields& fields) const {
  fields.add("move", move_name(played.player, played.move), "As it came out, after any noise");
}

template class TableGame<false>;
template class TableGame<true>;

}  // namespace agon::matrix
