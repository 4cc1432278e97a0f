#include <agon/plugin.hpp>

#include "mcts/tree.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Seat 0 takes a sure 1/4, or hides a coin in one hand, and wins unless seat 1 then names it.
/// A search in which seat 1 could see the hand would think hiding hopeless.
struct Hands {
  static constexpr auto name = "test.hands";
  static constexpr auto about = "Guess the hand.";
  static constexpr Move settle = 2;
  struct State {
    int turns = 0;
    Move hand = 0;
    Move guess = 0;
  };
  struct View {
    int turns = 0;
  };

  Facts facts() const { return {.constant_sum = 1, .hidden_information = true}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.turns == 2 || state.hand == settle) return Turn::over();
    return Turn::of(state.turns).secret();
  }
  void moves(const State&, Seat seat, Moves& moves) const { moves.add_range(0, 2 - seat); }
  void apply(State& state, Move move) const {
    (state.turns++ == 0 ? state.hand : state.guess) = move;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[0] = state.hand == settle ? Ratio(1, 4) : Ratio(state.hand != state.guess ? 1 : 0);
    payoffs[1] = 1 - payoffs[0];
  }
  View view(const State& state, Seat) const { return {state.turns}; }
  std::string move_name(Move move) const { return concat(move); }
};

/// One seat may stay where it is as often as it likes.
struct Loop {
  static constexpr auto name = "test.loop";
  static constexpr auto about = "Wait, lose or win.";
  struct State {
    Move last = 0;
  };

  Facts facts() const { return {.seats = 1}; }
  State start() const { return {}; }
  Turn turn(const State& state) const { return state.last == 0 ? Turn::of(0) : Turn::over(); }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 2); }
  void apply(State& state, Move move) const { state.last = move; }
  void payoffs(const State& state, std::span<Ratio> payoffs) const { payoffs[0] = state.last - 1; }
  std::string move_name(Move move) const { return concat(move); }
};

/// A match stepped through by hand, in which any seat can be asked what it would do.
class Stage {
 public:
  explicit Stage(std::string_view spec, std::string_view searcher = "mcts") {
    add_plugin(detail::plugin_of<Hands, Loop>());
    game = test::game(spec);
    mcts_ = strategy(searcher, game);
    position = game.start();
  }

  void play(Move move) { game.apply(position, move, &logs_); }

  Move choice(Seat seat, std::uint64_t seed = 1) {
    const std::unique_ptr<Player> player = mcts_.make_player();
    check(player->begin(seat, seed));
    Move move = 0;
    check(player->choose(situation(seat), move));
    return move;
  }
  std::string named_choice(Seat seat) { return game.move_name(seat, choice(seat)); }

  std::vector<double> values(Seat seat) {
    const Situation known = situation(seat);
    std::vector<double> values(known.moves.size);
    check(mcts_.extension<MoveValues>()->move_values(known, std::span(values)));
    return values;
  }

  AnyGame game;
  Position position;

 private:
  Situation situation(Seat seat) {
    view_ = game.view_buffer();
    game.view(position, seat, view_);
    game.moves(position, seat, moves_);
    return {seat, view_.data(), logs_.of(seat), moves_.items()};
  }

  AnyStrategy mcts_;
  Logs logs_{max_seats};
  ViewBuffer view_;
  MoveBuffer moves_{10'000};
};

TEST(Mcts, FindsTheOnlyWinningMoveOfSmallNimPositions) {
  EXPECT_EQ(Stage("{type: nim, rows: [1, 2, 6]}").named_choice(0), "take 3 from 3");
  EXPECT_EQ(Stage("{type: nim, rows: [3, 5]}").named_choice(0), "take 2 from 2");
  EXPECT_EQ(Stage("{type: nim, rows: [1, 4], misere: true}").named_choice(0), "take 4 from 2");
}

TEST(Mcts, PlaysTheSameWhenOnlyTheOthersSecretsDiffer) {
  const auto choices = [](Move own_die, Move other_die) {
    Stage stage("liars_dice", "{type: mcts, simulations: 200}");
    WeightBuffer faces = stage.game.weight_buffer();
    for (const Move die : {own_die, other_die}) {
      stage.game.chance(stage.position, faces);
      stage.play(faces[static_cast<std::size_t>(die)].move);
    }
    std::vector<Move> made;
    for (std::uint64_t seed = 0; seed < 10; ++seed) made.push_back(stage.choice(0, seed));
    return made;
  };
  for (Move other_die = 1; other_die < 6; ++other_die)
    EXPECT_EQ(choices(2, other_die), choices(2, 0));
  EXPECT_NE(choices(2, 0), choices(4, 0));
}

TEST(Mcts, ImaginedOpponentsCannotSeeItsSecretMoves) {
  Stage stage("test.hands", "{type: mcts, simulations: 5000}");
  for (std::uint64_t seed = 0; seed < 3; ++seed) EXPECT_NE(stage.choice(0, seed), Hands::settle);
}

TEST(Mcts, ReadsTheLogOnlyWhereGuessingNeedsIt) {
  EXPECT_TRUE(strategy("mcts", Stage("test.hands").game).info().reads_log);
  EXPECT_FALSE(strategy("mcts", game("nim")).info().reads_log);
}

TEST(Mcts, AveragesOverChanceAndValuesMovesInTheGamesUnits) {
  Stage stage("{type: dice_bet, stake: 3}", "{type: mcts, simulations: 20000}");
  EXPECT_EQ(stage.named_choice(0), "play");
  EXPECT_NEAR(std::ranges::max(stage.values(0)), 0.5, 0.05);
  EXPECT_EQ(Stage("{type: dice_bet, stake: 4}").named_choice(0), "pass");
}

TEST(Mcts, AtAJointTurnItExpectsTheOtherToChooseWell) {
  // The top row is better against a random column, but the right column is always the better one.
  for (const char* cells :
       {"[[[9, 0], [1, 5]], [[0, 0], [4, 5]]]",
        "[[[-1000, -10000], [-9000, -5000]], [[-10000, -10000], [-6000, -5000]]]"}) {
    Stage stage(concat("{type: matrix, payoffs: ", cells, "}"));
    for (std::uint64_t seed = 0; seed < 10; ++seed) EXPECT_EQ(stage.choice(0, seed), 1);
  }
}

TEST(Mcts, CopesWithCyclesEqualPayoffsAndFewerSimulationsThanMoves) {
  EXPECT_NE(Stage("test.loop").choice(0), 1);
  EXPECT_EQ(Stage("{type: matrix, payoffs: [[7], [7]]}").values(0), std::vector<double>(2, 7));
  Stage hasty("{type: nim, rows: [200]}", "{type: mcts, simulations: 1}");
  EXPECT_TRUE(mentions(hasty.named_choice(0), "from 1"));
  EXPECT_EQ(hasty.values(0).back(), 1);
}

TEST(Mcts, BeatsRandomPlayersAtATableOfThree) {
  const Findings found = analyze(
      "{type: simulate, game: {type: bluff, dice: 2}, matches: 100,"
      " strategies: [random, random, {type: mcts, simulations: 200}]}");
  EXPECT_GT(found.values["payoffs_low"].at(2).as_double(), 0.5);
}

TEST(Mcts, KeepsThePlayOnWhichMarksRest) {
  const Findings found =
      analyze("{type: simulate, game: nim_paper, matches: 20, strategies: mcts}");
  EXPECT_DOUBLE_EQ(found.values["mean_moves"].as_double(), 11.75);
}

TEST(Mcts, WhatItProvesIsTheTruth) {
  for (const char* rows : {"[1, 2, 3]", "[2, 3, 4]", "[1, 1, 2, 5]"}) {
    const std::string nim = concat("{type: nim, rows: ", rows, "}");
    Stage searcher(nim, "{type: mcts, prove: true, simulations: 100000000}");
    const std::vector<double> truth = Stage(nim, "perfect").values(0);
    const std::vector<double> found = searcher.values(0);
    const auto best = std::ranges::max_element(found);
    EXPECT_EQ(*best, std::ranges::max(truth));
    EXPECT_EQ(*best, truth[best - found.begin()]);
  }
}

TEST(Mcts, ProvesADrawAndNeverWalksIntoAProvenLoss) {
  const auto small = "{type: connect_four, columns: 4, rows: 3, connect: 4}";
  EXPECT_EQ(Stage(small, "{type: mcts, simulations: 100000000}").values(0),
            Stage(small, "optimal").values(0));
  Stage stage("connect_four", "{type: mcts, simulations: 100, estimate: 0}");
  for (const Move column : {1, 7, 1, 7, 1}) stage.play(column);
  for (std::uint64_t seed = 0; seed < 20; ++seed) EXPECT_EQ(stage.choice(1, seed), 1);
}

TEST(Mcts, TheGamesEstimateMakesItStronger) {
  const Findings found = analyze(
      "{type: simulate, game: connect_four, matches: 400, strategies:"
      " [{type: mcts, simulations: 50, estimate: 0}, {type: mcts, simulations: 50}]}");
  EXPECT_GT(found.values["payoffs_low"].at(1).as_double(), 0.5);
}

TEST(SearchTree, AFullTreeRefusesNodesAndKeepsThoseItHas) {
  solvers::SearchTree tree;
  tree.restart(2);
  const std::vector<Move> moves{4, 5};
  const auto* first = tree.add(8, 0, moves);
  EXPECT_NE(tree.add(16, 0, moves), nullptr);
  EXPECT_EQ(tree.add(24, 0, moves), nullptr);
  EXPECT_EQ(tree.find(8), first);
  EXPECT_EQ(tree.find(24), nullptr);
  tree.restart(2);
  EXPECT_EQ(tree.add(8, 0, std::vector<Move>(solvers::SearchTree::most_edges + 1)), nullptr);
}

}  // namespace
}  // namespace agon::test
