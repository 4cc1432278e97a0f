#include "entries/intake/intake.hpp"

#include "base/text.hpp"
#include "entries/intake/archive.hpp"
#include "entries/intake/bundle.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

const std::string bot = "def choose(view, moves):\n    return moves[0]\n";

/// "name|id|main file or problem" for each entry.
std::vector<std::string> summary_of(const fs::path& source) {
  std::vector<std::string> lines;
  for (const entries::Entry& entry : intake::read_submissions(source).entries) {
    lines.push_back(concat(entry.name, "|", entry.student.id,
                           entry.student.is_late ? " late|" : "|",
                           entry.problem.empty() ? entry.main_file : entry.problem));
  }
  return lines;
}

/// The same files must read the same as a zip and as a folder.
std::vector<std::string> summary_of(const Files& files) {
  const Desk desk;
  desk.write("in.zip", intake::zip_of(files));
  for (const auto& [path, content] : files) desk.write("in/" + path, content);
  EXPECT_EQ(summary_of(desk.path("in")), summary_of(desk.path("in.zip")));
  return summary_of(desk.path("in.zip"));
}

using Lines = std::vector<std::string>;

TEST(Intake, ReadsPlainFilesFoldersAndClonedRepositories) {
  EXPECT_EQ(summary_of(Files{{"class/Ada.py", bot},
                             {"class/my_best_bot_2/src/play.py", bot},
                             {"class/my_best_bot_2/src/util.py", "x = 1"},
                             {"class/my_best_bot_2/.git/hooks/bot.py", bot},
                             {"class/Lin.zip", intake::zip_of({{"work/bot.cpp", ""}})},
                             {"class/notes.txt", ""}}),
            (Lines{"Ada||Ada.py", "Lin||bot.cpp", "my_best_bot_2||play.py"}));
}

TEST(Intake, OneStudentsFolderIsNotTakenForAWrapper) {
  EXPECT_EQ(summary_of(Files{{"Ada/bot.py", bot}, {"Ada/util.py", ""}}), Lines{"Ada||bot.py"});
}

TEST(Intake, ABotAndTheModulesThatItImportsAreOneStudents) {
  EXPECT_EQ(summary_of(Files{{"Ada/play.py", "import util\n" + bot}, {"Ada/util.py", ""}}),
            Lines{"Ada||play.py"});
  EXPECT_EQ(summary_of(Files{{"Ada/play.py", bot}, {"Ada/tests/all.py", "from play import *"}}),
            Lines{"Ada||play.py"});
  EXPECT_EQ(summary_of(Files{{"class/Ada.py", bot}, {"class/Lin.py", "to do"}}).size(), 2U);
}

TEST(Intake, SourceIsTheSameHoweverItWasSaved) {
  const std::string clean = "#!/bin/x\n# -*- coding: utf-8 -*-\nif ö:\n  say('take 1')\n";
  const std::string windows = replace_all(clean, "\n", "\r\n");
  const Lines forms{"\xef\xbb\xbf" + windows,
                    replace_all(clean, "\n", "\r"),
                    replace_all(clean, " ", "\u00a0"),
                    convert_encoding(windows, "UTF-8", "WINDOWS-1252"),
                    convert_encoding(windows, "UTF-8", "UTF-16"),
                    convert_encoding(windows, "UTF-8", "UTF-16BE")};
  for (const char* name : {"bot.py", "Bot.PY", "bot.py.txt", "bot.cc", "Bot.java", "start"}) {
    for (const std::string& form : forms)
      EXPECT_EQ(intake::plain_source(name, form), clean) << name;
  }
}

TEST(Intake, DataAndWhatTheAuthorMeantStayAsTheyAre) {
  using namespace std::string_literals;
  for (const auto& [name, bytes] : Files{{"table.txt", "\xe4\r\n"},
                                         {"launcher", "#!/bin/sh\r\nPK\0\xff"s},
                                         {"bot.py", "# coding: cp1251\n'\xe4'"},
                                         {"bot.py", "x = '1\u00a0000'"}}) {
    EXPECT_EQ(intake::plain_source(name, bytes), bytes);
  }
}

TEST(Intake, AnEndingMayBeInCapitals) {
  EXPECT_EQ(
      summary_of(Files{
          {"Ada.PY", bot}, {"Kim/Bot.Cpp", ""}, {"Lin.ZIP", intake::zip_of({{"Bot.JAVA", ""}})}}),
      (Lines{"Ada||Ada.py", "Kim||Bot.cpp", "Lin||Bot.java"}));
}

TEST(Intake, ReadsEveryMoodleLayoutAndTellsNamesakesApart) {
  EXPECT_EQ(
      summary_of(Files{{"Kim Lee_1_assignsubmission_file/bot.py", bot},
                       {"Kim Lee_1_assignsubmission_onlinetext/onlinetext.html", ""},
                       {"Kim Lee_2_assignsubmission_file_/mein bot.py", bot},
                       {"Jörg Müller_3_assignsubmission_file_my_bot.py", bot},
                       {"Only Pdf_4_assignsubmission_file/Bericht.pdf", "%PDF"},
                       {"__MACOSX/Kim Lee_1_assignsubmission_file/._bot.py", "junk"}}),
      (Lines{"Jörg Müller|3|my_bot.py", "Kim Lee (1)|1|bot.py", "Kim Lee (2)|2|mein bot.py",
             "Only Pdf|4|there is no bot in it, only Bericht.pdf; hand in a file such as bot.py"}));
}

TEST(Intake, ReadsIliasAndCanvas) {
  EXPECT_EQ(summary_of(Files{{"Blatt 1/Abgaben/Weber_Eva_ew_12_345/bot.py", bot},
                             {"Blatt 1/Blatt 1.xlsx", ""}}),
            Lines{"Eva Weber|345|bot.py"});
  EXPECT_EQ(summary_of(Files{{"leekim_11_901_bot-2.py", bot},
                             {"leekim_11_902_helper.py", ""},
                             {"webereva_LATE_12_903_my_bot.py", bot}}),
            (Lines{"leekim|11|bot.py", "webereva|12 late|my_bot.py"}));
}

TEST(Intake, CanvasMayHideNamesAndNumbersOnlyAFileThatWasSentAgain) {
  const Desk desk;
  desk.write("in.zip", intake::zip_of({{"LATE_anon_xY3z9_901_bot-1.py", bot},
                                       {"LATE_anon_xY3z9_902_part-1.txt", "a"},
                                       {"LATE_anon_xY3z9_903_part-2.txt", "b"},
                                       {"LATE_anon_xY3z9_904_weights-2025.json", "c"}}));
  EXPECT_EQ(summary_of(desk.path("in.zip")), Lines{"anon_xY3z9| late|bot.py"});
  Lines paths;
  const intake::Submissions read = intake::read_submissions(desk.path("in.zip"));
  for (const auto& file : read.entries.at(0).files) paths.push_back(file.path);
  EXPECT_EQ(paths, (Lines{"bot.py", "part-1.txt", "part-2.txt", "weights-2025.json"}));
}

TEST(Intake, IliasMarksLateFilesAndKeepsATeamsFilesInItsMembersFolders) {
  const Files files{{"Abgaben/Team 7/Weber_Eva_ew_1/bot.py", bot},
                    {"Abgaben/Team 7/van Dijk_Jan_jd_2/bot.py", bot},
                    {"Abgaben/Team 7/van Dijk_Jan_jd_2/util.py", ""},
                    {"Abgaben/Team 8/Lee_Kim_kl_3/Verspaetete Abgabe - bot.py", bot}};
  EXPECT_EQ(summary_of(files), (Lines{"Team 7||bot.py", "Team 8| late|bot.py"}));
  const Desk desk;
  desk.write("in.zip", intake::zip_of(files));
  const entries::Entry team = intake::read_submissions(desk.path("in.zip")).entries.at(0);
  EXPECT_EQ(team.files.size(), 2U);
  EXPECT_EQ(team.student.teammates.at(1).name, "Jan van Dijk");
  EXPECT_EQ(team.student.teammates.at(1).folder, "multi_feedback/van Dijk_Jan_jd_2/");
}

TEST(Intake, AnIliasNameMayHaveManyWordsAndAnEmptyFolderIsNoEntry) {
  const Desk desk;
  desk.write("in/von_der_Heide_Anna_Lena_ab_cd_502/bot.py", bot);
  fs::create_directories(desk.path("in/Leer_Lea_ll_503"));
  EXPECT_EQ(summary_of(desk.path("in")), Lines{"Anna Lena von der Heide|502|bot.py"});
  EXPECT_EQ(intake::read_submissions(desk.path("in")).empty_handed.at(0).name, "Lea Leer");
}

TEST(Intake, MoodlesCopiesForEachMemberAreOneEntry) {
  EXPECT_EQ(summary_of(Files{{"Team-A-Ada Okafor_1_assignsubmission_file/bot.py", bot},
                             {"Team-A-Kim Lee_2_assignsubmission_file/bot.py", bot},
                             {"Team-A-Lin Wei_3_assignsubmission_file/bot.py", bot},
                             {"Team-B-Eva Weber_4_assignsubmission_file/bot.py", bot}}),
            (Lines{"Team-A||bot.py", "Team-B-Eva Weber|4|bot.py"}));
}

TEST(Intake, UmlautsSurviveEveryZipEncoding) {
  for (const char* encoding : {"UTF-8", "CP850", "WINDOWS-1252"}) {
    for (const std::string name : {"Jörg Weiß", "Jo\u0308rg Weiß"}) {
      const std::string bytes = convert_encoding(name, "UTF-8", encoding);
      if (convert_encoding(bytes, encoding) != name) continue;
      // An ASCII stand-in is replaced afterwards, so that the zip does not say what it holds.
      const std::string stand_in(bytes.size(), 'Q');
      const Desk desk;
      desk.write("in.zip", replace_all(intake::zip_of({{stand_in + ".py", bot}}), stand_in, bytes));
      EXPECT_EQ(intake::read_submissions(desk.path("in.zip")).entries.at(0).name, "Jörg Weiß")
          << encoding;
    }
  }
}

TEST(Intake, AnUnsafeOrOversizedEntryIsRefusedAlone) {
  std::string nested = intake::zip_of({{"bot.py", bot}});
  for (int depth = 0; depth < 3; ++depth) nested = intake::zip_of({{"inner.zip", nested}});
  const Desk desk;
  desk.write("in.zip",
             intake::zip_of(
                 {{"big/a.zip",
                   intake::zip_of({{"bot.py", std::string(intake::most_entry_bytes + 1, ' ')}})},
                  {"climb/../../bot.py", bot},
                  {"deep/a.zip", nested},
                  {"good/bot.py", bot},
                  {"torn/a.zip", "PK"},
                  {"two/a.py", bot},
                  {"two/b.py", bot}}));
  const Lines lines = summary_of(desk.path("in.zip"));
  const Lines causes{"limit of 32 MB", "unsafe",          "nested",
                     "good||bot.py",   "not a whole zip", "a.py and b.py"};
  ASSERT_EQ(lines.size(), causes.size());
  for (std::size_t i = 0; i < lines.size(); ++i) EXPECT_TRUE(mentions(lines[i], causes[i]));
}

TEST(Intake, ALinkIsNeverFollowed) {
  const Desk desk;
  desk.write("solution.py", bot);
  desk.shell("mkdir -p in/sly && ln -s ../../solution.py in/sly/bot.py");
  EXPECT_TRUE(mentions(summary_of(desk.path("in")).at(0), "this is a link"));
}

TEST(Intake, ADamagedTarIsRefusedWholeAndNotReadPastTheDamage) {
  const Desk desk;
  for (const char* name : {"a.py", "b.py", "c.py"}) desk.write(name, bot);
  desk.shell("tar cf in.tar a.py b.py c.py; printf X | dd of=in.tar bs=1 seek=1024 conv=notrunc");
  EXPECT_TRUE(
      mentions(refusal_of([&] { intake::read_submissions(desk.path("in.tar")); }), "Damaged"));
}

TEST(Intake, ATarThatStopsBetweenTwoFilesIsRefused) {
  const Desk desk;
  for (const char* name : {"a.py", "b.py", "c.py"}) desk.write(name, bot);
  desk.shell("tar cf in.tar a.py b.py c.py; gzip -k in.tar; head -c 2048 in.tar > cut.tar");
  for (const char* whole : {"in.tar", "in.tar.gz"})
    EXPECT_EQ(summary_of(desk.path(whole)).size(), 3U);
  EXPECT_TRUE(mentions(refusal_of([&] { summary_of(desk.path("cut.tar")); }), "cut short"));
}

TEST(Intake, DoubleNamesWithTheSameFilesAreNoTeam) {
  EXPECT_EQ(summary_of(Files{{"Jean-Paul Roy_1_assignsubmission_file/bot.py", bot},
                             {"Jean-Pierre Abel_2_assignsubmission_file/bot.py", bot},
                             {"Kim Lee_3_assignsubmission_file/bot.py", bot}})
                .size(),
            3U);
}

TEST(Intake, ADownloadThatWasCutShortIsRefusedWhole) {
  const Desk desk;
  const std::string zip = intake::zip_of({{"a.py", bot}, {"b.py", bot}});
  desk.write("in.zip", zip.substr(0, zip.size() / 2));
  EXPECT_TRUE(
      mentions(refusal_of([&] { intake::read_submissions(desk.path("in.zip")); }), "in.zip"));
}

}  // namespace
}  // namespace agon::test
