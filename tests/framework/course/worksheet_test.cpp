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
      EXPECT_EQ(filled(convert_encoding(form, "UTF-8", encoding)),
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
  EXPECT_EQ(filled("\xef\xbb\xbf" + top + "Lin,11,A,,60\n"),
            "\"Student\",ID,Section,Bot (5)\n,,,Manual Posting\n    Points "
            "Possible,,,10.00\nLin,11,A,7.5\n");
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

TEST(Worksheet, CanvasGetsBackOnlyTheAssignmentThatWasNamed) {
  const std::string top =
      "Student,ID,Section,Essay (4),Bot (5),Current Score\n    Points Possible,,,5,10,(read "
      "only)\n";
  EXPECT_EQ(filled(top + "\"Lee, Kim\",11,A,3,,60\n", {"bot", ""}),
            "Student,ID,Section,Bot (5)\n    Points Possible,,,10\n\"Lee, Kim\",11,A,7.5\n");
  EXPECT_TRUE(mentions(refusal_of([&] { filled(top + "Lin,12,A,,,\n"); }), "Essay (4) or Bot (5)"));
}

TEST(Worksheet, ColumnsMayBeMovedAndAnyLanguageNamed) {
  EXPECT_EQ(filled("Grade,Full name,Identifier\n,Lin,Participant 4\n"),
            "Grade,Full name,Identifier\n7.5,Lin,Participant 4\n");
  const std::string french = "Identifiant,Nom complet,Note,Note maximale\nParticipant4,Lin,";
  EXPECT_EQ(filled(french + ",\"10,00\"\n", {"Note", ""}), french + "\"7,5\",\"10,00\"\n");
}

TEST(Worksheet, ARowThatMoodleWouldSkipStaysAsItIsInAnyLanguage) {
  const std::string english = "Identifier,Grade,Maximum grade,Grade can be changed\nP 1,,";
  const std::string french = "Identifiant,Note,Note maximale,État,La note peut être modifiée\nP1,,";
  for (const std::string& bytes : {english + "7,Yes\n", english + "10,No\n"})
    EXPECT_EQ(filled(bytes), bytes);
  for (const std::string& bytes : {french + "7,Publié,Oui\n", french + "10,Publié,Non\n"})
    EXPECT_EQ(filled(bytes, {"Note", ""}), bytes);
  EXPECT_TRUE(mentions(filled(french + "7.5,Publié,Oui\n", {"Note", ""}), "P1,7.5,"));
  EXPECT_TRUE(
      mentions(refusal_of([&] { filled(french + "\"Bien\nMal\",,\n", {"Note", ""}); }), "scale"));
  EXPECT_TRUE(
      mentions(filled("Student,ID,Section,Bot (5)\nPoints Possible,,,5\nLin,1,A,\n"), "7.5"));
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

/// The ids that a Moodle folder of this name and id marks, on a worksheet in French.
std::string marked_in_french(const std::string& name, const std::string& id,
                             bool is_blind = false) {
  std::string bytes =
      concat("Identifiant,", is_blind ? "" : "Nom complet,", "Statut,Groupe,Note,Max\n");
  for (const auto& [number, student, group] : {std::tuple{1, "Ada Okafor,", "Hiboux"},
                                               {2, "Kim Lee,", "Hiboux"},
                                               {3, "Eva Weber,", "Équipe 1"}}) {
    bytes += concat("Participant", number, ",", is_blind ? "" : student, "Remis,", group, ",,10\n");
  }
  course::Grading grading;
  grading.worksheet.emplace(bytes, "w.csv", course::ColumnNames{"Note", ""});
  grading.candidates = {{name, {name, id, concat(name, "_", id, "_assignsubmission_file/")}}};
  course::take_roll(grading);
  std::string ids;
  for (const course::Member& member : grading.candidates[0].members)
    ids += member.participant ? member.id : "";
  return ids;
}

TEST(Roll, AGroupsIdIsNoParticipantsInAnyLanguage) {
  for (const bool is_blind : {false, true}) {
    EXPECT_EQ(marked_in_french("Hiboux", "3", is_blind), "12");
    EXPECT_EQ(marked_in_french("Équipe 1", "1", is_blind), "3");
  }
  EXPECT_EQ(marked_in_french("Chouettes", "3"), "");
  EXPECT_EQ(marked_in_french("Kim Lee", "2"), "2");
  EXPECT_EQ(marked_in_french("Participant", "2", true), "2");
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
