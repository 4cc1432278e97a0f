#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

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
    EXPECT_NEAR(exploitability_of(desk.read("new/folder/p"), game), solved, 1e-12) << game;
  }
}

TEST_F(SavedPolicy, Version1MayBeWrittenByHand) {
  // Of rows 1 and 1 no move matters, so this is an equilibrium.
  const std::string text =
      R"({"format": "agon.policy", "version": 1, "game": {"type": "nim", "rows": [1, 1], "misere": false}})"
      "\r\n\r\n"
      R"({"seat": 1, "id": 7, "after": null, "events": [{"seat": 0, "event": "move", "move": "take 1 from 2"}], "moves": {"take 1 from 1": 1}})"
      "\r\n"
      R"({"seat": 0, "id": 0, "after": null, "events": [], "moves": {"take 1 from 2": 0.667, "take 1 from 1": 0.333}})"
      "\r\n"
      R"({"seat": 1, "id": 3, "after": null, "events": [{"seat": 0, "event": "move", "move": "take 1 from 1"}], "moves": {"take 1 from 2": 1}})";
  EXPECT_NEAR(exploitability_of(text, "{type: nim, rows: [1, 1]}"), 0, 1e-12);
}

TEST_F(SavedPolicy, IsRefusedForAnotherGameOrOtherParameters) {
  save("{type: liars_dice, sides: 3}");
  const std::string text = desk.read("saved.policy");
  EXPECT_TRUE(mentions(complaint(text), R"(a policy for "liars_dice", not for kuhn_poker)"));
  EXPECT_TRUE(
      mentions(complaint(text, "{type: liars_dice, sides: 4}"), R"("sides" was 3 and is now 4)"));
}

TEST_F(SavedPolicy, ANewerFormatIsRefusedByName) {
  EXPECT_TRUE(
      mentions(complaint(kuhn_with(R"("version":1)", R"("version":2)")), "agon.policy version 2"));
}

TEST_F(SavedPolicy, DamageGetsItsLineAndCause) {
  EXPECT_TRUE(mentions(complaint(""), ".policy:1: this is not a policy"));
  EXPECT_TRUE(mentions(complaint(std::string(100'000, '[')), ":1: nesting passes"));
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
