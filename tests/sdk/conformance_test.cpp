// The suite must bite: one small game, broken on purpose in one way at a time.
#include <agon/plugin.hpp>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Seat 0 draws one of three cards and bets or checks; seat 1 calls or folds. The top card wins.
struct Flawed {
  static constexpr auto name = "flawed", about = "A card game with a flaw of your choice.";
  static inline const std::vector<std::string> flaws{
      "none",      "view_leak",      "event_leak",    "moves_leak",    "order_leak", "undisclosed",
      "untold",    "undeclared",     "twin_names",    "no_moves",      "endless",    "high_payoff",
      "wrong_sum", "outside_luck",   "biased_sample", "illegal_quick", "twin_luck",  "bad_resample",
      "listening", "reserved_field", "public_deal"};

  struct State {
    std::int8_t step = 0;
    std::int8_t card = -1;
    std::int8_t called = 0;
    std::int8_t noise = 0;
  };
  struct View {
    std::int8_t step;
    std::int8_t card;
  };
  struct Card {
    static constexpr auto name = "card", says = "has {card}";
    std::int8_t card;
    void describe(Fields& fields) const { fields.add("card", card, "The card"); }
  };
  using EventTypes = EventList<Card>;

  std::string flaw;
  explicit Flawed(Params& params) : flaw(flaws[params.choice<std::size_t>("flaw", flaws, "")]) {}

  Facts facts() const {
    return {.constant_sum = 1, .hidden_information = flaw != "undeclared", .most_turns = 50};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.step == 0) return Turn::chance(0).seen_by(flaw == "public_deal" ? everyone : only(0));
    if (state.step == 1) return Turn::of(flaw == "order_leak" && state.card == 2 ? 1 : 0);
    if (state.step == 2 || flaw == "endless") return Turn::of(1);
    return state.step == 3 && flaw == "twin_luck" ? Turn::chance(0) : Turn::over();
  }
  void chance(const State&, Weights& outcomes) const {
    for (Move card = 0; card < 3; ++card) outcomes.add(card);
  }
  Move sample(const State&, Rng& rng) const {
    return rng.below(flaw == "biased_sample" ? 4 : 3) % 3;
  }
  void moves(const State& state, Seat seat, Moves& moves) const {
    if (flaw == "no_moves" && seat == 1) return;
    moves.add_range(0, flaw == "moves_leak" && seat == 1 && state.card == 2 ? 2 : 1);
  }
  Move random_move(const State& state, Seat seat, Rng& rng) const {
    return rng.below(
        flaw == "illegal_quick" || (flaw == "moves_leak" && seat == 1 && state.card == 2) ? 3 : 2);
  }
  void apply(State& state, Move move, Events events) const {
    static int calls = 0;
    if (flaw == "outside_luck") state.noise = static_cast<std::int8_t>(++calls);
    if (flaw == "listening" && events.wanted()) state.noise = 1;
    if (state.step == 0) {
      state.card = static_cast<std::int8_t>(move);
      if (flaw != "untold")
        events.tell(0, Card{state.card}, flaw == "event_leak" ? everyone : only(0));
    } else if (state.step == 2) {
      state.called = static_cast<std::int8_t>(move != 0);
      if (move != 0 && flaw == "undisclosed") events.tell(0, Card{state.card});
      if (move != 0) events.disclose(0, Card{state.card});
    }
    ++state.step;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[state.called == 0 || state.card == 2 ? 0 : 1] = flaw == "high_payoff" ? 2 : 1;
    if (flaw == "wrong_sum") payoffs[0] = 1;
  }
  View view(const State& state, Seat seat) const {
    return {state.step, seat == 0 || flaw == "view_leak" ? state.card : std::int8_t{-1}};
  }
  State resample(const View& view, Seat, Rng& rng) const {
    const bool keeps_card = view.card >= 0 && flaw != "bad_resample";
    return {view.step, keeps_card ? view.card : rng.below(std::int8_t{3})};
  }
  void describe(const View& view, Fields& fields) const {
    fields.add(flaw == "reserved_field" ? "history" : "card", view.card, "Your card");
  }
  std::string move_name(Move move) const {
    return flaw == "twin_names" ? "go" : concat("move ", move);
  }
};

ConformanceReport report_on(const std::string& flaw, const ConformanceOptions& options = {}) {
  add_plugin(detail::plugin_of<Flawed>());
  return check_conformance(game("{type: flawed, flaw: " + flaw + "}"), options);
}

TEST(Conformance, PassesTheSoundGame) {
  const ConformanceReport report = report_on("none");
  EXPECT_TRUE(report.passed()) << report.to_string();
  EXPECT_EQ(report.checks.size(), 9U);
}

TEST(Conformance, FindsEachFlawAndSaysWhich) {
  const std::vector<std::pair<std::string, std::string>> findings{
      {"view_leak", "sees the view's card as "},
      {"event_leak", "is told"},
      {"moves_leak", "other legal moves"},
      {"order_leak", "turn order"},
      {"undisclosed", "events.disclose()"},
      {"untold", "but not its log"},
      {"undeclared", "does not say hidden_information"},
      {"twin_names", "two moves are called \"go\""},
      {"no_moves", "offers it none"},
      {"endless", "has not ended after 50"},
      {"high_payoff", "a payoff is 2"},
      {"wrong_sum", "add up to 2"},
      {"outside_luck", "all luck from chance turns"},
      {"biased_sample", "sample() does not draw with the odds"},
      {"illegal_quick", "random_move() drew 2"},
      {"twin_luck", "same name as an earlier one"},
      {"bad_resample", "resample() gave a state"},
      {"listening", "when nobody listens"},
      {"reserved_field", "that name is taken"},
      {"public_deal", "no turn was secret"}};
  ASSERT_EQ(findings.size() + 1, Flawed::flaws.size());
  for (const auto& [flaw, words] : findings) {
    EXPECT_TRUE(mentions(report_on(flaw, {.matches = 100}).to_string(), words)) << flaw;
  }
}

TEST(Simulation, RefusesPayoffsThatBreakTheFacts) {
  add_plugin(detail::plugin_of<Flawed>());
  for (const auto& [flaw, words] : {std::pair{"high_payoff", "bounds"}, {"wrong_sum", "_sum"}}) {
    try {
      analyze(concat("{type: simulate, matches: 100, game: {type: flawed, flaw: ", flaw, "}}"));
      ADD_FAILURE() << flaw;
    } catch (const Error& error) {
      EXPECT_TRUE(mentions(error.what(), words));
    }
  }
}

TEST(Conformance, AReportedSeedRepeatsItsFinding) {
  const auto first = report_on("moves_leak").violations.at(0);
  const auto again = report_on("moves_leak", {.matches = 1, .seed = first.seed}).violations.at(0);
  EXPECT_EQ(again.problem, first.problem);
  EXPECT_EQ(again.match, first.match);
  EXPECT_EQ(first.match.size(), 2U);
}

}  // namespace
}  // namespace agon::test
