// Setting a matrix game up, and describing it. Its rules are in the header, where they inline.
#include "matrix.hpp"

#include "formats/payoff_facts.hpp"

namespace agon::matrix {

template <bool is_two_by_two>
TableGame<is_two_by_two>::TableGame(Params& params, PayoffTable table, int usual_rounds)
    : table_(std::move(table)),
      rounds_(params.integer("rounds", usual_rounds, {1, 1'000'000}, "How often it is played")),
      noise_(params.number("noise", 0, {0, 1}, "The chance that a move is replaced by another")) {
  if (!params.ok()) return;
  std::ranges::transform(table_.moves, move_counts_.begin(),
                         [](const auto& moves) { return static_cast<int>(moves.size()); });
  if (!(Exact(noise_.denominator()) * std::ranges::max(move_counts_)).to_ratio()) {
    params.reject("noise", "it has too many digits; round it");
  }
  params.attempt("rounds", [&] {
    scale_payoffs();
    work_out_facts();
  });
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::scale_payoffs() {
  scaled_payoffs_.resize(table_.payoffs.size());
  const auto fits = [&](const Exact& score) {
    if ((score * rounds_ * std::ssize(table_.moves)).to_ratio()) return true;
    if (rounds_ == 1) return false;
    throw Refusal(
        "the payoffs have too many digits to be added exactly over so many rounds; round them");
  };
  Exact scale = 1;
  for (const Ratio payoff : table_.payoffs) {
    if (payoff.denominator() != 1) scale *= (scale * payoff).denominator();
    if (!fits(scale)) return;
  }
  const auto [lowest, highest] = std::ranges::minmax(table_.payoffs);
  if (!fits(scale * lowest) || !fits(scale * highest)) return;
  score_scale_ = scale.to_ratio()->numerator();
  std::ranges::transform(table_.payoffs, scaled_payoffs_.begin(),
                         [&](Ratio payoff) { return (payoff * score_scale_).numerator(); });
}

template <bool is_two_by_two>
void TableGame<is_two_by_two>::work_out_facts() {
  const std::size_t seats = table_.moves.size();
  gambit::PayoffFacts cells;
  for (std::size_t first = 0; first < table_.payoffs.size(); first += seats) {
    cells.add(std::span(table_.payoffs).subspan(first, seats));
  }
  facts_ = cells.facts();
  facts_.lowest_payoff = facts_.lowest_payoff * rounds_;
  facts_.highest_payoff = facts_.highest_payoff * rounds_;
  if (facts_.constant_sum) facts_.constant_sum = *facts_.constant_sum * rounds_;
  facts_.hidden_information = noise_ > 0;
  facts_.most_choices = std::ranges::max(move_counts_);
  facts_.most_turns = std::int64_t{rounds_} * (is_noisy() ? 1 + facts_.seats : 1);
  if (!is_dilemma(table_)) return;
  const char* reciprocator = is_noisy() ? "matrix.generous_tit_for_tat" : "matrix.tit_for_tat";
  facts_.strongest = {rounds_ == 1 ? "matrix.defector" : reciprocator};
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
