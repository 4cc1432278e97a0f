#include "formula/formula.hpp"

#include <agon/measures.hpp>
#include <agon/payoffs.hpp>
#include <algorithm>
#include <cstddef>

#include "formula/reach.hpp"

namespace agon::formula {

Formula::Formula(Params& params) : stage_(params), length_(params, 1) {
  params.attempt("payoff", [&] { work_out_facts(); });
}

void Formula::work_out_facts() {
  const Reach reach = reach_of(stage_);
  const int rounds = length_.rounds;
  auto [lowest, highest] = reach.payoffs;
  const Exact largest = std::max(-lowest, highest) * rounds;
  if (largest > payoff_limit) {
    throw Refusal(concat("a match may pay more than the limit of ", grouped(payoff_limit),
                         "; divide the formula by a larger unit",
                         rounds > 1 ? ", or play fewer rounds" : ""));
  }
  const bool adds_exactly = reach.scale && (largest * *reach.scale * stage_.players).to_ratio();
  if (reach.constant_sum && (adds_exactly || rounds == 1))
    facts_.constant_sum = (*reach.constant_sum * rounds).to_ratio();
  if (!adds_exactly) {
    // A total that is rounded to fit never crosses a thousandth.
    lowest = (lowest * 1000).floor() / 1000;
    highest = -(-highest * 1000).floor() / 1000;
  }
  facts_.rules = rules_in_words();
  facts_.seats = stage_.players;
  facts_.lowest_payoff = fitted(lowest * rounds);
  facts_.highest_payoff = fitted(highest * rounds);
  facts_.hidden_information = !stage_.values.empty();
  facts_.most_choices = std::max(move_count(), value_count());
  facts_.most_turns = std::int64_t{rounds} * (1 + draws_in_a_round());
  const auto [least, most] = std::ranges::minmax(stage_.moves);
  add_seat_measure(facts_, {"last_move", "The number that a player chooses in a match's last round",
                            least.to_double(), most.to_double()});
  lowest_in_a_round_ = lowest.to_double();
  if (length_.end_chance > 0) length_.allow_for_any(facts_, fitted(lowest), fitted(highest));
}

Turn Formula::turn(const State& state) const {
  const int played = state.all.rounds_played;
  if (played == length_.rounds || state.draws_left == ended) return Turn::over();
  if (state.draws_left == may_end) return matrix::Length::draw_after(played);
  if (state.draws_left == 0) return Turn::joint(first_seats(stage_.players));
  return Turn::chance(played, next_to_draw(state)).seen_by(only(next_to_draw(state)));
}

void Formula::apply_joint(State& state, std::span<const Move> by_seat, Events events) const {
  std::array<std::int32_t, max_seats> drawn{};
  for (Seat seat = 0; seat < stage_.players; ++seat) drawn[seat] = state.all.records[seat].value;
  std::vector<Exact> paid(stage_.players);
  stage_.pay(by_seat, drawn, paid);
  for (Seat seat = 0; seat < stage_.players; ++seat) {
    Record& record = state.all.records[seat];
    record = {.total = fitted(paid[seat] + record.total), .last = by_seat[seat]};
    if (drawn[seat] != none) events.disclose(seat, Valued{drawn[seat]}, ~only(seat));
  }
  ++state.all.rounds_played;
  state.draws_left = length_.end_chance > 0 ? may_end : draws_in_a_round();
}

void Formula::chance(const State& state, Weights& outcomes) const {
  if (state.draws_left == may_end) return length_.odds(outcomes);
  for (Move place = 0; place < value_count(); ++place) outcomes.add(place);
}

Move Formula::sample(const State& state, Rng& rng) const {
  return state.draws_left == may_end ? length_.sample(rng) : rng.below(value_count());
}

void Formula::apply(State& state, Move outcome, Events events) const {
  if (state.draws_left == may_end) {
    state.draws_left = outcome == 1 ? ended : draws_in_a_round();
    return;
  }
  const Seat seat = next_to_draw(state);
  state.all.records[seat].value = outcome;
  events.tell(seat, Valued{outcome}, only(seat));
  --state.draws_left;
}

void Formula::payoffs(const State& state, std::span<Ratio> payoffs) const {
  std::ranges::transform(state.all.by_seat(), payoffs.begin(), &Record::total);
}

void Formula::measure(const State& state, std::span<double> measures) const {
  for (Seat seat = 0; seat < stage_.players; ++seat)
    measures[seat] = stage_.moves[state.all.records[seat].last].to_double();
  if (length_.end_chance > 0)
    measures[stage_.players] = lowest_in_a_round_ * state.all.rounds_played;
}

View Formula::view(const State& state, Seat seat) const {
  View view = state.all;
  for (Seat other = 0; other < draws_in_a_round(); ++other) {
    if (other != seat) view.records[other].value = none;
  }
  return view;
}

Formula::State Formula::resample(const View& view, Seat seat, Rng& rng) const {
  State state{.all = view};
  for (Seat other = 0; other < draws_in_a_round(); ++other) {
    if (other != seat) state.all.records[other].value = rng.below(value_count());
  }
  return state;
}

std::size_t Formula::key_size() const {
  return offsetof(State, all) + offsetof(View, records) + stage_.players * sizeof(Record);
}

void Formula::describe(const View& view, Fields& fields) const {
  Value value;
  Value last = Value::list();
  Value totals = Value::list();
  for (const Record& record : view.by_seat()) {
    if (record.value != none) value = stage_.values[record.value];
    last.push(record.last == none ? Value() : Value(stage_.moves[record.last]));
    totals.push(record.total);
  }
  fields.add("round", view.rounds_played + 1, "From 1");
  fields.add("value", value, "The seat's own value in this round; null in a game without values");
  fields.add("last", last, "Each seat's last move, as a number; null at first");
  fields.add("totals", totals, "Each seat's payoffs so far");
}

void Formula::describe(const Valued& valued, Fields& fields) const {
  fields.add("value", stage_.values.empty() ? Value() : Value(stage_.values.at(valued.place)),
             "Its own as a round begins, and the others' as it ends");
}

}  // namespace agon::formula
