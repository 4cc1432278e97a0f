#include <agon/plugin.hpp>

#include "base/text.hpp"
#include "support/caps.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Seat 0 sees a coin and names a side; seat 1 guesses the coin. Release 2 numbers its moves the
/// other way round, has a longer event, a new event, and a parameter that shows seat 1 the coin.
template <int release>
struct Coins {
  static constexpr auto name = release == 1 ? "coins_1" : "coins_2";
  static constexpr auto about = "A game as two releases have it.";
  struct Tossed {
    static constexpr auto name = "toss";
    std::array<std::int8_t, release> sides{};
    void describe(Fields& fields) const {
      fields.add("heads", sides.back(), "1 or 0");
      if (release == 2) fields.add("tails", 1 - sides.back(), "1 or 0");
    }
  };
  struct Waited {
    static constexpr auto name = "wait";
    std::int8_t coin = 0;
    void describe(Fields& fields) const { fields.add("coin", coin, "0 unless peeking"); }
  };
  using EventTypes = EventList<Tossed, Waited>;
  struct State {
    std::int8_t turns = 0;
    std::array<std::int8_t, 3> sides{};
  };
  struct View {
    std::int8_t turns = 0;
  };

  bool peek;
  explicit Coins(Params& params) : peek(release == 2 && params.flag("peek", false, "")) {}
  Facts facts() const {
    return {.seats = 2,
            .lowest_payoff = -3,
            .highest_payoff = 3,
            .constant_sum = 0,
            .hidden_information = true};
  }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.turns == 0) return Turn::chance().seen_by(only(0));
    return state.turns == 3 ? Turn::over() : Turn::of(state.turns - 1);
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, 1); }
  void chance(const State&, Weights& sides) const {
    for (const Move side : {0, 1}) sides.add(side);
  }
  static std::int8_t side_of(Move move) { return release == 1 ? move : 1 - move; }
  std::string move_name(Move move) const { return side_of(move) == 1 ? "heads" : "tails"; }
  void apply(State& state, Move move, Events events) const {
    state.sides[state.turns++] = side_of(move);
    if (state.turns != 1) return;
    Tossed tossed;
    tossed.sides.back() = side_of(move);
    events.tell(0, tossed, only(0));
    if (release == 2) events.disclose(1, Waited{peek ? side_of(move) : std::int8_t{0}}, only(1));
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    const auto [coin, named, guessed] = state.sides;
    payoffs[0] = (coin == named ? 1 : 0) - (coin == guessed ? 2 + coin : 0);
    payoffs[1] = -payoffs[0];
  }
  View view(const State& state, Seat) const { return {state.turns}; }
};

class SavedPolicy : public ::testing::Test {
 protected:
  Value save(const std::string& game, const std::string& name = "saved.policy") {
    return analyze(concat("{type: cfr, game: ", game, ", save: ", desk.path(name).string(), "}"))
        .values;
  }

  /// The host reads a file once, so each text gets a new one.
  double exploitability_of(const std::string& text, const std::string& game = "kuhn_poker") {
    const std::string name = concat("copy", ++copies, ".policy");
    desk.write(name, text);
    return analyze(concat("{type: exploitability, game: ", game,
                          ", strategy: {type: cfr, policy: ", desk.path(name).string(), "}}"))
        .values["exploitability"]
        .as_double();
  }

  std::string complaint(const std::string& text, const std::string& game = "kuhn_poker") {
    return refusal_of([&] { exploitability_of(text, game); });
  }

  std::string kuhn_with(std::string_view from, std::string_view to) {
    save("kuhn_poker");
    std::string text = desk.read("saved.policy");
    return text.replace(text.find(from), from.size(), to);
  }

  Desk desk;
  int copies = 0;
};

TEST_F(SavedPolicy, PlaysExactlyAsItWasSolved) {
  for (const char* game :
       {"leduc_poker", "{type: liars_dice, sides: 3}", "{type: nim, rows: [2, 3]}"}) {
    const double solved = save(game, "new/folder/p")["exploitability"].as_double();
    EXPECT_NEAR(exploitability_of(desk.read("new/folder/p"), game), solved, 1e-6) << game;
  }
}

TEST_F(SavedPolicy, Version1MayBeWrittenByHand) {
  // Of rows 1 and 1 no move matters, so this is an equilibrium.
  const std::string text =
      R"({"type": "agon.policy", "format": 1, "game": {"type": "nim", "rows": [1, 1], "misere": false}})"
      "\r\n\r\n"
      R"({"seat": 1, "id": 7, "after": null, "events": [{"seat": 0, "event": "move", "move": "take 1 from 2"}], "moves": {"take 1 from 1": 1}})"
      "\r\n"
      R"({"seat": 0, "id": 0, "after": null, "events": [], "moves": {"take 1 from 2": 0.667, "take 1 from 1": 0.333}})"
      "\r\n"
      R"({"seat": 1, "id": 3, "after": null, "events": [{"seat": 0, "event": "move", "move": "take 1 from 1"}], "moves": {"take 1 from 2": 1}})";
  EXPECT_NEAR(exploitability_of(text, "{type: nim, rows: [1, 1]}"), 0, 1e-6);
}

TEST_F(SavedPolicy, IsRefusedForAnotherGameOrOtherParameters) {
  save("{type: liars_dice, sides: 3}");
  const std::string text = desk.read("saved.policy");
  EXPECT_TRUE(mentions(complaint(text), R"(a policy for "liars_dice", not for kuhn_poker)"));
  EXPECT_TRUE(
      mentions(complaint(text, "{type: liars_dice, sides: 4}"), R"("sides" was 3 and is now 4)"));
}

TEST_F(SavedPolicy, OutlivesANewParameterAsLongAsThatHasItsDefault) {
  save("{type: nim, rows: [2, 3]}");
  const std::string older = replace_all(desk.read("saved.policy"), R"(,"misere":false)", "");
  ASSERT_FALSE(mentions(older, "misere"));
  EXPECT_LT(exploitability_of(older, "{type: nim, rows: [2, 3]}"), 0.001);
  EXPECT_TRUE(mentions(complaint(older, "{type: nim, rows: [2, 3], misere: true}"),
                       R"("misere" was false and is now true)"));
}

TEST_F(SavedPolicy, OutlivesNewEventsNewFieldsAndOtherBytes) {
  add_plugin(detail::plugin_of<Coins<1>, Coins<2>>());
  const double solved = save("coins_1")["exploitability"].as_double();
  const std::string older = replace_all(desk.read("saved.policy"), "coins_1", "coins_2");
  EXPECT_NEAR(exploitability_of(older, "coins_2"), solved, 1e-6);
  EXPECT_TRUE(mentions(complaint(older, "{type: coins_2, peek: true}"), R"("peek" was false)"));
  const std::string peeking = replace_all(older, R"("coins_2")", R"("coins_2","peek":true)");
  EXPECT_TRUE(mentions(complaint(peeking, "{type: coins_2, peek: true}"), "sets missing"));
}

TEST_F(SavedPolicy, ReadsTheSameHoweverAnEditorSavedIt) {
  const double solved = save("kuhn_poker")["exploitability"].as_double();
  const std::string text = replace_all(desk.read("saved.policy"), "\n", "\r\n \r\n");
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
    EXPECT_NEAR(exploitability_of(convert_encoding("\ufeff" + text, "UTF-8", encoding)), solved,
                1e-6);
  }
}

TEST_F(SavedPolicy, ANewerFormatIsRefusedByName) {
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("format":1)", R"("format":2)")),
                       "has format 2, from a newer"));
}

TEST_F(SavedPolicy, DamageGetsItsLineAndCause) {
  EXPECT_TRUE(mentions(complaint(""), ".policy:1: this is not a policy"));
  EXPECT_TRUE(mentions(complaint(kuhn_with("}\n", std::string("}\0x\n", 4))), "zero byte"));
  EXPECT_TRUE(mentions(complaint("{\n}"), "on one line, but at byte 2 it ends early"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("check":0.)", R"("check":0,)")), "decimal comma"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("check":)", "\"check\":\u00a0")), "no-break space"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("id":0)", R"("id":1e999)")), ":2: a number is too"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"(["card"])", "1")), ":1: the header's events"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("check":)", R"("cheque":)")),
                       R"(:2: "cheque" is not a legal move)"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("check":)", R"("check":-)")), ":2: the chance of"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("check":0.)", R"("check":0.0)")),
                       ":2: the chances add up to"));
  EXPECT_TRUE(mentions(complaint(kuhn_with("jack", "ace")), ":2: seat 0 has no decision after"));
  EXPECT_TRUE(mentions(complaint(kuhn_with(R"("after":0)", R"("after":9)")), ":3: after is 9"));
  EXPECT_TRUE(
      mentions(complaint(kuhn_with(R"("id":1,)", R"("id":0,)")), ":3: seat 0 has the id 0 twice"));
}

TEST_F(SavedPolicy, PastALimitComesAQuickRefusal) {
  const std::string deep = repeated("[", 1'000'000) + repeated("]", 1'000'000);
  const std::pair<std::string, const char*> cases[] = {
      {"{\"a\":" + deep + "}", "nesting passes the limit of 32"},
      {repeated(" []", 2'000'000), "passes the limit of 4,000,000 bytes"},
      {"{\"a\":[" + repeated("{},", 500'000) + "0]}", "this is not a policy"}};
  for (const auto& [text, cause] : cases) {
    desk.write("p", text);
    EXPECT_TRUE(refused_within_caps(
        desk, "agon analyze exploitability game=kuhn_poker 'strategy={type: cfr, policy: p}'",
        cause));
  }
}

TEST_F(SavedPolicy, NoFileCutShortIsAccepted) {
  save("kuhn_poker");
  const std::string text = desk.read("saved.policy");
  for (std::size_t length = 1; length + 1 < text.size(); ++length) {
    if (length % 13 != 0 && text[length] != '\n') continue;
    EXPECT_TRUE(mentions(complaint(text.substr(0, length)), "save it again")) << length;
  }
}

TEST_F(SavedPolicy, SavingOverwritesNothingButAPolicy) {
  desk.write("notes.txt", "my notes");
  EXPECT_TRUE(mentions(refusal_of([&] { save("kuhn_poker", "notes.txt"); }), "not a policy"));
  EXPECT_TRUE(mentions(refusal_of([&] { save("kuhn_poker", "notes.txt/p"); }), "not a folder"));
  EXPECT_TRUE(mentions(refusal_of([&] { save("kuhn_poker", ""); }), "not a file"));
  EXPECT_EQ(desk.read("notes.txt"), "my notes");
}

}  // namespace
}  // namespace agon::test
