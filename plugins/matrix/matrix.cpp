// Setting a matrix game up, and describing it. Its rules are in the header, where they inline.
#include "matrix.hpp"

#include <agon/measures.hpp>
#include <agon/payoffs.hpp>
#include <algorithm>
#include <limits>

#include "picture.hpp"

namespace agon::matrix {

template <bool is_two_by_two>
TableGame<is_two_by_two>::TableGame(Params& params, PayoffTable table, int usual_rounds)
    : table_(std::move(table)),
      length_(params, usual_rounds),
      noise_(params.number("noise", 0, {0, 1}, "The chance that a move is replaced by another")) {
  if (!params.ok()) return;
  std::ranges::transform(table_.moves, move_counts_.begin(),
                         [](const auto& moves) { return static_cast<int>(moves.size()); });
  // Chance's weights add up to the noise's denominator times the number of moves.
  const std::int64_t finest =
      std::numeric_limits<std::int64_t>::max() / std::ranges::max(move_counts_);
  if (noise_.denominator() > finest) noise_ = noise_.rounded(finest);
  params.attempt(length_.rounds > 1 ? "rounds" : "", [&] { work_out_facts(); });
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::work_out_facts() {
  const auto [facts, scale] =
      settle_payoffs(table_.payoffs, static_cast<int>(table_.moves.size()), length_.rounds);
  score_scale_ = scale.value_or(1);
  for (const Ratio payoff : table_.payoffs)
    scaled_payoffs_.push_back(scale ? (payoff * *scale).numerator() : 0);
  facts_ = facts;
  facts_.rules = rules_in_words(table_, length_, noise_);
  facts_.hidden_information = noise_ > 0;
  highest_slipping_draw_ =
      static_cast<std::uint64_t>(((Int128{noise_.numerator()} << 64) - 1) / noise_.denominator());
  facts_.most_choices = std::ranges::max(move_counts_);
  facts_.most_turns = std::int64_t{length_.rounds} * (is_noisy() ? 1 + facts_.seats : 1);
  const bool cooperates = is_two_by_two || is_dilemma(table_);
  add_seat_measure(
      facts_, {cooperates ? "cooperation" : "first_move",
               cooperates ? "The share of a match's rounds in which a player cooperates"
                          : "The share of a match's rounds in which a player makes its first move",
               0, 1});
  if (length_.end_chance > 0) allow_for_any_length();
  if (!is_dilemma(table_)) return;
  const char* reciprocator = is_noisy() ? "matrix.generous_tit_for_tat" : "matrix.tit_for_tat";
  facts_.strongest = {length_.rounds == 1 || length_.end_chance == 1 ? "matrix.defector"
                                                                     : reciprocator};
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::allow_for_any_length() {
  after_round_ = may_end;
  const auto [lowest, highest] = std::ranges::minmax(table_.payoffs);
  length_.allow_for_any(facts_, lowest, highest);
  lowest_in_a_round_ = lowest.to_double();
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

template <bool is_two_by_two>
void TableGame<is_two_by_two>::picture(const Decision<View>& seen, Picture& table) const {
  std::vector<Ratio> totals(seats());
  for (Seat seat = 0; seat < seats(); ++seat) totals[seat] = score(seen.view(), seat);
  draw_picture(table_, length_, totals, seen, table);
}

template class TableGame<false>;
template class TableGame<true>;

}  // namespace agon::matrix
