#include <agon/match.hpp>

#include "scripted.hpp"

namespace agon::coup {
namespace {

std::string choice_of(std::string_view strategy, const Scripted& match) {
  const AnyGame game = test::game(concat("{type: coup, players: ", match.state.players, "}"));
  const auto player = test::strategy(strategy, game).make_player();
  const Seat seat = match.state.asked;
  const View view = match.rules.view(match.state, seat);
  const MoveBuffer moves = match.moves();
  Move move = 0;
  check(player->begin(seat, 1));
  check(player->choose({seat, &view, match.logs.of(seat), moves.items()}, move));
  return match.rules.move_name(move);
}

/// The chance of winning of one `lone` among copies of `rest`, times the number of players.
double edge_of(std::string_view lone, std::string_view rest, int players) {
  const AnyGame game = test::game(concat("{type: coup, players: ", players, "}"));
  double sum = 0;
  for (Seat seat = 0; seat < players; ++seat) {
    std::vector seating(players, test::strategy(rest, game));
    seating[seat] = test::strategy(lone, game);
    sum += test::lab().simulate(game, seating, 200).payoffs[seat].mean;
  }
  return sum;
}

/// How often seat 0 is caught lying in 500 matches against random play.
std::int64_t times_caught(std::string_view strategy) {
  const AnyGame game = test::game("{type: coup, players: 2}");
  const auto count = [](auto deal, auto&, const Transcript& told, std::span<Tally> tallies) {
    for (const auto& line : told.lines) {
      if (line.event.is<Disproved>() && line.event.seat == 0) tallies[0].add(deal, 1);
    }
  };
  const std::vector seating{test::strategy(strategy, game), test::strategy("random", game)};
  return test::lab().observe(game, seating, 500, 1, count)[0].count();
}

TEST(CoupHonest, IsNeverCaughtAndABlufferTheMoreTheHigherItsRate) {
  EXPECT_EQ(times_caught("coup.honest"), 0);
  EXPECT_EQ(times_caught("{type: coup.bluffer, rate: 0}"), 0);
  EXPECT_GT(times_caught("coup.bluffer"), 0);
  EXPECT_GT(times_caught("{type: coup.bluffer, rate: 1}"), times_caught("coup.bluffer"));
}

TEST(CoupCounter, ChallengesAClaimWhoseCopiesItSeesAndNoPlausibleOne) {
  Scripted match({"duke", "captain", "contessa", "assassin", "duke", "duke"}, {2, 7});
  EXPECT_EQ(choice_of("coup.counter", Scripted(match).play({"tax"})), "pass");
  match.play({"income", "coup 0", "lose duke", "income", "tax", "pass"});
  EXPECT_EQ(choice_of("coup.counter", match), "challenge");
}

TEST(CoupCounter, DoubtsASeatThatClaimsMoreCardsThanItHas) {
  Scripted match({"assassin", "assassin", "captain", "duke"});
  match.play({"tax", "pass", "steal from 0", "pass", "block with ambassador", "pass"});
  EXPECT_EQ(choice_of("coup.counter", Scripted(match).play({"tax"})), "pass");
  match.play({"steal from 1", "pass", "pass", "income", "assassinate 1", "pass", "pass"});
  match.play({"lose duke", "income", "steal from 1", "pass", "pass", "income", "tax"});
  EXPECT_EQ(choice_of("coup.counter", match), "challenge");
}

TEST(CoupCounter, IsTheStrongestAtEveryPlayerCount) {
  for (int players = 2; players <= most_players; ++players) {
    for (const auto* other : {"random", "coup.honest", "coup.bluffer"}) {
      EXPECT_GT(edge_of("coup.counter", other, players), 1.2) << other << players;
      EXPECT_LT(edge_of(other, "coup.counter", players), 0.8) << other << players;
    }
  }
}

TEST(CoupAlly, NeitherAttacksBlocksNorChallengesAnAlly) {
  const auto* ally = "{type: coup.ally, with: [0, 1]}";
  EXPECT_EQ(choice_of("coup.counter", three_seats({7, 6})), "coup 1");
  EXPECT_EQ(choice_of(ally, three_seats({7, 6})), "coup 2");
  const Scripted aid = three_seats().play({"income", "foreign aid", "pass"});
  EXPECT_EQ(choice_of("coup.counter", aid), "block with duke");
  EXPECT_EQ(choice_of(ally, aid), "pass");
  Scripted lie({"duke", "duke", "captain", "captain", "duke", "contessa"}, {7});
  lie.play({"coup 2", "lose duke", "tax", "pass"});
  EXPECT_EQ(choice_of("coup.counter", lie), "challenge");
  EXPECT_EQ(choice_of(ally, lie), "pass");
}

TEST(CoupAlly, LeavesThePactAtItsNumberOfPlayersOrWhenOnlyAlliesAreLeft) {
  EXPECT_EQ(choice_of("{type: coup.ally, with: 1, until: 3}", three_seats({7, 6})), "coup 1");
  EXPECT_EQ(choice_of("{type: coup.ally, with: [1, 2]}", three_seats({10, 6})), "coup 1");
}

TEST(CoupAlly, HitsBackOnlyIfToldTo) {
  Scripted match = three_seats({6, 7});
  match.play(
      {"income", "steal from 0", "pass", "pass", "block with captain", "pass", "pass", "income"});
  EXPECT_EQ(choice_of("{type: coup.ally, with: 1}", match), "coup 2");
  EXPECT_EQ(choice_of("{type: coup.ally, with: 1, retaliate: true}", match), "coup 1");
}

TEST(CoupAlly, RefusesASeatThatIsNotAtTheTable) {
  EXPECT_TRUE(test::mentions(
      test::refusal_of([] { choice_of("{type: coup.ally, with: 3}", three_seats()); }),
      "seats are 0 to 2"));
}

TEST(CoupCoalition, AloneAMemberHasTheFairShareAndAllChancesAddUpToOne) {
  const Findings findings =
      test::analyze("{type: coup.coalition, players: 5, members: 3, matches: 2000}");
  const auto value = [&](const char* name) { return findings.values[name].as_double(); };
  EXPECT_NEAR(value("alone"), 0.2, 0.012);
  EXPECT_NEAR(3 * value("together") + 2 * value("outsider"), 1, 1e-9);
  EXPECT_NEAR(value("gain"), value("together") - value("alone"), 1e-9);
  const auto& rows = findings.find_table("betrayal")->rows;
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0][1], 2000);
  EXPECT_LT(rows[2][1].as_int(), rows[1][1].as_int());
}

TEST(CoupCoalition, OneDealDecidesNothing) {
  EXPECT_TRUE(test::mentions(test::analyze("{type: coup.coalition, matches: 1}").conclusion,
                             "do not show"));
}

TEST(CoupCoalition, APactNeedsAnOutsider) {
  EXPECT_TRUE(test::mentions(
      test::refusal_of([] { test::analyze("{type: coup.coalition, players: 3, members: 3}"); }),
      "needs an outsider"));
}

}  // namespace
}  // namespace agon::coup
