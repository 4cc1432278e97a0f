#include <agon/words.hpp>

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

TEST(Worksheet, HoweverASpreadsheetSavedItItGoesBackAsUtf8WithCommas) {
  const std::string table =
      "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;Weiß, Jörg;;10,00\n"
      "Teilnehmer/in8;Lin\n";
  for (const std::string& form :
       {table, "Blatt 1, 5\" breit;;;\n;;;\n" + table + "\n;;;\n", "sep=;\n" + table,
        replace_all(table, ";", "\t"), replace_all(table, "\n", ";;\n"),
        ";" + replace_all(table, "\n", "\n;")}) {
    for (const char* encoding : {"WINDOWS-1252", "UTF-16"}) {
      EXPECT_EQ(filled(convert_encoding(form, "UTF-8", encoding).value()),
                "\xef\xbb\xbfID,Vollständiger Name,Bewertung,Bestwertung\n"
                "Teilnehmer/in7,\"Weiß, Jörg\",\"7,5\",\"10,00\"\nTeilnehmer/in8,Lin,,\n")
          << form;
    }
  }
}

TEST(Worksheet, TheDecimalSignIsThePlatformsAndNotTheSpreadsheets) {
  EXPECT_TRUE(mentions(filled("Identifier;Grade;Maximum grade\nP 1;;10,00\n"), "P 1,7.5,"));
  EXPECT_TRUE(mentions(filled("ID,Bewertung,Bestwertung\nT1,,10.00\n"), "T1,7.5,"));
  EXPECT_TRUE(mentions(filled("ID;Bewertung;Bestwertung\nT1;1,000;10\n"), "T1,\"7,5\","));
}

TEST(Worksheet, ReadsUmlautsOfTwoCharactersAndIdsWithAPoint) {
  const auto first = [](const std::string& bytes) {
    return course::Worksheet(bytes, "w.csv", {}).participants().at(0);
  };
  EXPECT_TRUE(first("ID,Status,Bewertung\nT1,2 Tage zu spa\u0308t,\n").is_late);
  EXPECT_EQ(first("Student,ID,Section,Bot (5)\nLin,101.0,A,\n").id, "101");
}

TEST(Worksheet, AHeaderThatThePlatformWouldMissDrawsAWarning) {
  const auto warnings = [](const std::string& header) {
    return course::Worksheet(header + "\nP 1,,-\n", "w.csv", {}).warnings();
  };
  EXPECT_TRUE(warnings("Identifier,Grade,Last modified (grade)").empty());
  EXPECT_TRUE(mentions(warnings("Identifier,GRADE,Last modified (grade)").at(0), "\"Grade\""));
  EXPECT_TRUE(mentions(warnings("Identifier,Grade,Status").at(0), "Last modified (grade)"));
}

TEST(Worksheet, CanvasGetsNoByteOrderMarkAndATotalIsNoAssignment) {
  const std::string top =
      "\"Student\",ID,Section,Bot (5),Final Score (2025)\n,,,Manual Posting,\n"
      "    Points Possible,,,10.00,(read only)\n";
  EXPECT_EQ(filled("\xef\xbb\xbf" + top + "Lin,11,A,,60\n"), top + "Lin,11,A,7.5,60\n");
}

TEST(Worksheet, ACommentStartsNoFormulaWhereSemicolonsSeparate) {
  course::Worksheet worksheet("Identifier,Grade,Feedback comments\nP 1,,\n", "w.csv", {});
  worksheet.fill(worksheet.participants().at(0), 0, "<==A1; @B\n-C");
  EXPECT_TRUE(mentions(worksheet.bytes(), "&lt;&#61;&#61;A1; &#64;B\n&#45;C"));
}

TEST(Worksheet, ANameThatLooksLikeAFormulaGoesBackAsItCameWithAWarning) {
  const std::string bytes = "Identifier,Full name,Grade,Last modified (grade)\nP 1,=cmd(),,\n";
  const course::Worksheet worksheet(bytes, "w.csv", {});
  EXPECT_EQ(worksheet.bytes(), bytes);
  EXPECT_TRUE(mentions(worksheet.warnings().at(0), "formula"));
}

TEST(Worksheet, WhatCouldBeReadInTwoWaysIsRefused) {
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"Identifier,Full name,Grade\nP 1,Lee, Kim,3\n", "w.csv:2:1: this row has more cells"},
           {"Identifier,Grade,grade\nP 1,,\n", "two columns"},
           {"Student,ID,Section,Bot (5)\nLin,1.2E+13,A,\n",
            "w.csv:2:1: \"1.2E+13\" is not an id"}}) {
    EXPECT_TRUE(mentions(refusal_of([&input = bytes] { filled(input); }), cause));
  }
}

TEST(Worksheet, CanvasNeedsToKnowWhichOfSeveralAssignments) {
  const std::string top =
      "Student,ID,Section,Essay (4),Bot (5),Current Score\n    Points Possible,,,5,10,(read "
      "only)\n";
  EXPECT_EQ(filled(top + "\"Lee, Kim\",11,A,3,,60\n", {"bot", ""}),
            top + "\"Lee, Kim\",11,A,3,7.5,60\n");
  EXPECT_TRUE(mentions(refusal_of([&] { filled(top + "Lin,12,A,,,\n"); }), "Essay (4) or Bot (5)"));
  const course::Worksheet gradebook(top + "Lin,12,A,,,\n", "w.csv", {"bot", ""});
  EXPECT_TRUE(mentions(gradebook.warnings().at(0), "other assignments"));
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

course::Grading roll_of(std::vector<course::Candidate> candidates,
                        const std::string& first = "Owls", const std::string& second = "Larks") {
  course::Grading grading;
  grading.worksheet.emplace(
      concat("Identifier,Full name,Group,Grade,Last modified (grade)\nP 1,Ada Okafor,", first,
             "\nP 2,Kim Lee,", first, "\nP 3,Eva Weber,", second, "\n"),
      "w.csv", course::ColumnNames{});
  grading.candidates = std::move(candidates);
  course::take_roll(grading);
  return grading;
}

TEST(Roll, AGroupIsFoundByItsFoldersNameAndByNoOtherOrderOfItsWords) {
  EXPECT_EQ(roll_of({{"x", {"Team 1-2", "9", ""}}}, "Team 1-2", "Team 2-1").missing().size(), 1U);
  EXPECT_EQ(roll_of({{"x", {"Adas  Kims", "9", ""}}}, "Ada's & Kim's").missing().size(), 1U);
}

TEST(Roll, TheDefaultGroupIsNoTeamAndARenamedGroupIsNoStudent) {
  EXPECT_EQ(roll_of({{"x", {"Ada Okafor", "1", ""}}}, "Standard-Gruppe").missing().size(), 2U);
  EXPECT_EQ(roll_of({{"x", {"Owlets", "3", ""}}}).missing().size(), 3U);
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
