// Many matches in one call, held against the referee's one by one.
#include <agon/plugin.hpp>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Seats move in any order, alone and at once, between unnamed draws, for thirds of a point.
struct Scramble {
  static constexpr auto name = "scramble";
  static constexpr auto about = "Each move says what kind of turn comes next.";
  struct State {
    int next = 0;
    int turns = 0;
    int points = 0;
  };
  int fault;

  explicit Scramble(Params& params) : fault(params.integer("fault", 0, {0, 2}, "Which slip")) {}
  Facts facts() const {
    return {
        .highest_payoff = 100, .most_choices = 7, .most_turns = 20, .measures = {{"turns", ""}}};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (fault == 1) return Turn::of(state.turns % 2);
    if (state.next == 6 || state.turns == 20) return fault == 2 ? Turn::of(2) : Turn::over();
    return std::array{Turn::chance(), Turn::of(0),    Turn::of(1),
                      Turn::joint(1), Turn::joint(2), Turn::joint(3)}[state.next];
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 6); }
  void chance(const State&, Weights& outcomes) const {
    for (Move outcome = 0; outcome < 7; ++outcome) outcomes.add(outcome);
  }
  std::int8_t random_move(const State&, Seat, Rng& rng) const { return rng.below<std::int8_t>(7); }
  Move sample(const State&, Rng& rng) const { return rng.below(7); }
  void apply(State& state, Move move) const {
    state = {move, state.turns + 1, state.points + move};
  }
  void apply_joint(State& state, std::span<const Move> by_seat, Events) const {
    int sum = 0;
    for (const Seat seat : EachSeat(turn(state).movers)) sum += by_seat[seat];
    apply(state, sum % 7);
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[0] = Ratio(state.points, 3);
  }
  void measure(const State& state, std::span<double> out) const { out[0] = state.turns / 7.0; }
  std::string move_name(Move move) const { return concat(move); }
};

struct Seating {
  const char* game;
  std::array<const char*, 2> strategies{"random", "random"};
};

TEST(Series, SimulateGivesTheSumsOfTheRefereesMatchesToTheLastBit) {
  add_plugin(detail::plugin_of<Scramble>());
  const std::vector<Seating> seatings{
      {"scramble"},
      {"scramble", {"{type: mcts, simulations: 2}", "random"}},
      {"nim"},
      {"{type: nim, misere: true, max_take: 2}", {"random", "perfect"}},
      {"kuhn_poker"},
      {"leduc_poker"},
      {"{type: liars_dice, dice: [7, 2]}"},
      {"{type: prisoners_dilemma, rounds: 9}", {"joss", "alternator"}},
      {"{type: prisoners_dilemma, rounds: 9, noise: 0.2}", {"tit_for_tat", "win_stay_lose_shift"}},
      {"{type: prisoners_dilemma, rounds: 9, noise: 0.2}", {"gradual", "joss"}},
      {"{type: prisoners_dilemma, noise: 1, end_chance: 0.3}", {"grudger", "random"}},
      {"{type: matrix, rounds: 3, noise: 1/3, zero_sum: true, payoffs: [[1/2, 2, 0], [3, -1, "
       "1/7]]}"}};
  for (const Seating& seating : seatings) {
    SCOPED_TRACE(seating.game);
    const AnyGame played = game(seating.game);
    ASSERT_NE(played.boundary().extension(MatchSeries::name), nullptr);
    const std::vector seated{strategy(seating.strategies[0], played),
                             strategy(seating.strategies[1], played)};
    // With players, a thread's share has two deals in a bucket only from 16,896 matches on.
    constexpr std::int64_t matches = 40'001;
    const std::size_t measures = played.info().measures.size();
    const std::vector<Tally> expected =
        lab().observe(played, seated, matches, 3 + static_cast<int>(measures),
                      [&](std::int64_t deal, const Match& match, auto&, std::span<Tally> sums) {
                        for (const Seat seat : {0, 1}) sums[seat].add(deal, match.payoffs()[seat]);
                        sums[2].add(deal, match.moves());
                        for (std::size_t i = 0; i < measures; ++i) {
                          sums[3 + i].add_real(deal, match.measures()[i]);
                        }
                      });
    const Simulation found = lab().simulate(played, seated, matches);
    for (const Seat seat : {0, 1}) EXPECT_TRUE(found.payoff_tallies[seat] == expected[seat]);
    EXPECT_EQ(found.moves.mean, expected[2].mean());
    for (std::size_t i = 0; i < measures; ++i) {
      EXPECT_EQ(found.measures[i].mean, expected[3 + i].mean());
    }
  }
}

TEST(Series, RulesThatNeverEndOrCallOnAThirdSeatAreCaught) {
  add_plugin(detail::plugin_of<Scramble>());
  const auto failure_of = [](const char* spec, std::size_t deals) -> std::string {
    const std::vector<std::uint64_t> seeds(deals, 1);
    std::vector<Int128> sums(4);
    try {
      Match(game(spec)).add_up(seeds, sums);
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  };
  for (const char* spec : {"{type: scramble, fault: 1}", "{type: scramble, fault: 2}"}) {
    EXPECT_NE(failure_of(spec, 2), "");
    EXPECT_EQ(failure_of(spec, 2), failure_of(spec, 1));
  }
}

}  // namespace
}  // namespace agon::test
