#include "base/text.hpp"
#include "course/grading.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

std::string filled(const std::string& bytes, const course::ColumnNames& columns = {}) {
  course::Worksheet worksheet(bytes, "w.csv", columns);
  worksheet.fill(worksheet.participants().at(0), 7.5, "<b> & co. ");
  return worksheet.bytes();
}

TEST(Worksheet, OnlyTheGradeAndCommentChange) {
  const std::string header =
      "\xef\xbb\xbfIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Online text\",\"Feedback "
      "comments\"\r\n";
  const std::string absent = "\"Participant 2\",Lin,,10.00,,\r\n";
  EXPECT_EQ(filled(header + "\"Participant 1\",\"A \"\"B\"\"\",,10.00,\"x, y\",\r\n" + absent),
            header +
                "\"Participant 1\",\"A \"\"B\"\"\",7.5,10.00,\"x, y\",\"Tournament: &lt;b&gt; "
                "&amp; co. See the feedback file.\"\r\n" +
                absent);
}

TEST(Worksheet, AGermanOneResavedByASpreadsheetComesBackInItsOwnForm) {
  const std::string header = "ID;Vollständiger Name;Bewertung;Bestwertung\n";
  for (const char* encoding : {"WINDOWS-1252", "UTF-16"}) {
    const auto saved = [&](const std::string& text) {
      return convert_encoding(text, "UTF-8", encoding).value();
    };
    EXPECT_EQ(filled(saved("Blatt 1;;;\n;;;\n" + header + "Teilnehmer/in7;Jörg;;10,00\n\n")),
              saved(header + "Teilnehmer/in7;Jörg;\"7,5\";10,00\n"));
  }
}

TEST(Worksheet, CanvasNeedsToKnowWhichOfSeveralAssignments) {
  const std::string top =
      "Student,ID,Section,Essay (4),Bot (5),Current Score\n    Points Possible,,,5,10,(read "
      "only)\n";
  EXPECT_EQ(filled(top + "\"Lee, Kim\",11,A,3,,60\n", {"bot", ""}),
            top + "\"Lee, Kim\",11,A,3,7.5,60\n");
  EXPECT_TRUE(mentions(refusal_of([&] { filled(top + "Lin,12,A,,,\n"); }), "Essay (4) or Bot (5)"));
}

TEST(Worksheet, ColumnsMayBeMovedAndAnyLanguageNamed) {
  EXPECT_EQ(filled("Grade,Full name,Identifier\n,Lin,Participant 4\n"),
            "Grade,Full name,Identifier\n7.5,Lin,Participant 4\n");
  const std::string french = "Identifiant,Nom complet,Note,Note maximale\nParticipant4,Lin,";
  EXPECT_EQ(filled(french + ",\"10,00\"\n", {"Note", ""}), french + "\"7,5\",\"10,00\"\n");
}

TEST(Worksheet, FilledAgainItKeepsTheLecturersWordsAndNotItsOwn) {
  const std::string header = "Identifier,Grade,Feedback comments\n";
  const std::string once = filled(header + "P 1,,Well done.\n");
  EXPECT_TRUE(mentions(once, "Well done. Tournament: "));
  EXPECT_EQ(filled(replace_all(once, "&amp; co", "stale")), once);
  EXPECT_EQ(filled(header + "P 1,EX,\n"), header + "P 1,EX,\n");
}

TEST(Worksheet, DamageIsNamedAtItsLine) {
  EXPECT_TRUE(mentions(refusal_of([] { filled("ID,Name,Grade\nParticipant 1,\"A,\n"); }),
                       "w.csv:2:1: a quote"));
  EXPECT_TRUE(mentions(refusal_of([] { filled("ID,Name,Grade\nP 1,A,\nP 1,B,\n"); }),
                       "w.csv:3:1: the id 1"));
  EXPECT_TRUE(mentions(refusal_of([] { filled("a,b\n1,2\n"); }), "neither"));
}

course::Grading roll_of(std::vector<course::Candidate> candidates) {
  course::Grading grading;
  grading.worksheet.emplace(
      "Identifier,Full name,Group,Grade\nP 1,Ada Okafor,Owls,\nP 2,Kim Lee,Owls,\nP 3,Eva "
      "Weber,Larks,\n",
      "w.csv", course::ColumnNames{});
  grading.candidates = std::move(candidates);
  course::take_roll(grading);
  return grading;
}

TEST(Roll, AGroupsEntryMarksItsMembersAndNotTheStudentWithItsNumber) {
  const course::Grading grading = roll_of({{"Owls", {"Owls", "3", ""}}});
  ASSERT_EQ(grading.candidates[0].members.size(), 2U);
  EXPECT_EQ(grading.missing().at(0).name, "Eva Weber");
}

TEST(Roll, AnEntryWithoutAnIdIsFoundByName) {
  EXPECT_EQ(roll_of({{"weber_eva", {"weber_eva", "", ""}}}).candidates[0].members.at(0).id, "3");
}

TEST(Roll, AnotherAssignmentsWorksheetMarksNobodyWrongly) {
  const course::Grading grading = roll_of({{"Eva Weber", {"Eva Weber", "1", ""}}});
  EXPECT_EQ(grading.missing().size(), 3U);
  EXPECT_TRUE(mentions(grading.warnings.at(0), "this assignment's worksheet"));
}

TEST(Rule, IsAllOrNothingOrLinear) {
  const course::Rule threshold{"t", "", 0.7, 0.7, 4};
  const course::Rule slope{"t", "", 0.2, 0.5, 6};
  EXPECT_EQ(threshold.points_for(7.0 / 10), 4);
  EXPECT_EQ(threshold.points_for(0.699), 0);
  EXPECT_EQ(slope.points_for(0.1), 0);
  EXPECT_DOUBLE_EQ(slope.points_for(0.3), 2);
  EXPECT_EQ(slope.points_for(0.9), 6);
}

}  // namespace
}  // namespace agon::test
