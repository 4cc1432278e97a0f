#include "session/session.hpp"

#include "engine/engine.hpp"
#include "support/workbench.hpp"

namespace agon {
namespace {

void play_at_random(Session& session) {
  session.play_out(std::vector<Player*>(session.game().seats()));
}

TEST(Session, TakesTheCourseOfTheFastLoopInEveryGame) {
  engine::Engine engine(test::context());
  int games = 0;
  for (const Value list = engine.list(); const Value& listed : list["games"].items()) {
    AnyGame game;
    try {
      game = engine.game(config::Node::scalar(listed["name"].as_text()));
    } catch (const Refusal&) {
      continue;  // It needs parameters.
    }
    ++games;
    // This one draws on the luck that its seat is given.
    const AnyStrategy search = engine.strategy(
        config::Node::from_value(Value::map({{"type", "mcts"}, {"simulations", 2}})), game);
    const auto player = search.make_player();
    std::vector<Player*> players(game.seats());
    players.back() = player.get();
    Match fast(game);
    fast.seat(game.seats() - 1, search);
    for (std::uint64_t deal = 0; deal < 5; ++deal) {
      Transcript told;
      fast.play(mix(deal), &told);
      Session session(game, mix(deal));
      session.play_out(players);
      EXPECT_EQ(session.fingerprint(), fast.fingerprint()) << game.name();
      EXPECT_EQ(session.transcript(), told.lines) << game.name();
      EXPECT_TRUE(std::ranges::equal(session.payoffs(), fast.payoffs())) << game.name();
      EXPECT_TRUE(std::ranges::equal(session.measures(), fast.measures())) << game.name();
    }
  }
  EXPECT_GE(games, 10);
}

TEST(Session, ACopyGoesOnByItself) {
  Session original(test::game("bluff"), 7);
  original.play_by(nullptr, *EachSeat(original.waiting()));
  const auto so_far = original.transcript();
  Session copy = original;
  play_at_random(copy);
  EXPECT_EQ(original.transcript(), so_far);
  play_at_random(original);
  EXPECT_EQ(original.transcript(), copy.transcript());
}

TEST(Session, AJointTurnShowsNoChoiceUntilAllHaveMovedAndTakesNoWrongMove) {
  Session session(test::game("{type: prisoners_dilemma, rounds: 1}"), 1);
  const Move defect = session.situation(1).moves.view().back();
  session.play(1, defect);
  EXPECT_EQ(session.waiting(), only(0));
  EXPECT_EQ(session.situation(0).log.size, 0U);
  EXPECT_THROW(session.play(1, defect), Refusal);
  EXPECT_THROW(session.play(0, 99), Refusal);
  EXPECT_THROW(session.payoffs(), Refusal);
  session.play(0, session.situation(0).moves.view().front());
  EXPECT_EQ(session.payoffs(), (std::vector<Ratio>{0, 5}));
}

}  // namespace
}  // namespace agon
