#include "darts.hpp"

#include <agon/plugin.hpp>
#include <algorithm>

namespace agon::darts {
namespace {

struct View {
  static constexpr auto name = "darts";
  static constexpr int revision = 1;
  std::int8_t step = 0;
  void describe(Fields& fields) const { fields.add("step", step, "The turns so far"); }
};

struct Darts {
  static constexpr auto name = "darts", about = "Aim and luck add up; the best score wins.";
  struct State {
    std::array<std::int8_t, 12> scores{};
    std::int8_t step = 0;
  };

  int players;
  int luck;

  explicit Darts(Params& params)
      : players(params.integer("players", 2, {1, 12}, "Seats")),
        luck(params.integer("luck", 20, {1, 100}, "The faces of each seat's die")) {}

  Facts facts() const {
    return {.seats = players,
            .constant_sum = players > 1 ? std::optional<Ratio>(1) : std::nullopt,
            .hidden_information = true,
            .most_choices = 100};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.step < players) return Turn::of(state.step).secret();
    return state.step < 2 * players ? Turn::chance(state.step) : Turn::over();
  }
  View view(const State& state, Seat) const { return {state.step}; }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 9); }
  void chance(const State&, Weights& weights) const {
    for (Move face = 0; face < luck; ++face) weights.add(face);
  }
  Move sample(const State&, Rng& rng) const { return rng.below(luck); }
  void apply(State& state, Move move) const { state.scores[state.step++ % players] += move; }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    const auto scores = std::span(state.scores).first(payoffs.size());
    const int best = *std::ranges::max_element(scores);
    for (int seat = 0; seat < players; ++seat) {
      if (scores[seat] == best) payoffs[seat] = Ratio(1, std::ranges::count(scores, best));
    }
    if (players == 1) payoffs[0] = Ratio(std::min(best, 9), 9);
  }
  std::string move_name(Move move) const { return concat("aim ", move); }
};

struct Aim {
  static constexpr auto name = "darts.aim", about = "Always aims alike, but knows better.";
  using View = darts::View;

  Move at;

  explicit Aim(Params& params) : at(params.integer("at", 9, {0, 9}, "The aim")) {}
  Move choose(const Decision<View>&) const { return at; }
  void move_values(const Decision<View>& decision, std::span<double> values) const {
    std::ranges::transform(decision.moves(), values.begin(), [](Move aim) { return aim / 16.0; });
  }
};

}  // namespace

const Plugin& plugin() { return detail::plugin_of<Darts, Aim>(); }

}  // namespace agon::darts
