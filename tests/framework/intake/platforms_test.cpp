// Blackboard, Gradescope and GitHub Classroom: every file is somebody's, or is named.
#include <agon/words.hpp>

#include "base/text.hpp"
#include "entries/intake/archive.hpp"
#include "entries/intake/platforms/github_classroom.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using Download = std::vector<std::pair<std::string, std::string>>;
using Roll = std::vector<std::string>;

const std::string some_bot = "def choose(view, moves):\n    return moves[-1]\n";

intake::Submissions read_download(const Download& files, const std::string& roster = "") {
  const Desk desk;
  desk.write("in.zip", intake::zip_of(files));
  intake::Submissions read = intake::read_submissions(desk.path("in.zip"));
  desk.write("roster.csv", roster);
  if (!roster.empty()) intake::apply_roster(desk.path("roster.csv"), read);
  return read;
}

/// "name [ids]: files" for each entry, and then all that is remarked on.
Roll called(const intake::Submissions& read) {
  Roll lines;
  for (const auto& entry : read.entries) {
    Roll ids{entry.student.id};
    Roll paths;
    for (const auto& teammate : entry.student.teammates) ids.push_back(teammate.id);
    std::erase(ids, "");
    for (const auto& file : entry.files) paths.push_back(file.path);
    lines.push_back(concat(entry.name, " [", joined(ids), "]: ", joined(paths), entry.problem));
  }
  for (const auto& student : read.empty_handed) lines.push_back("empty " + student.name);
  for (const auto& remark : read.remarks) lines.push_back(concat(remark.word, " ", remark.who));
  for (const std::string& line : read.ignored) lines.push_back("ignored " + line);
  return lines;
}

TEST(Blackboard, ReceiptsNameStudentsGroupsAndFiles) {
  const std::string wei = "HW_1_2026_w_lin_attempt_2026-12-01-10-15-30";
  const std::string group = "HW_1_2026_Group 2_attempt_2026-12-01-11-00-00";
  const std::string typed = "HW_1_2026_4711_Versuch_2026-12-01-12-00-00";
  for (const std::string outer : {"", "gradebook_GT_HW1_2026-12-03-08-00-00/"}) {
    const Download files{
        {outer + wei + ".txt",
         concat("Name: Wei (Will) Lin (w_lin)\r\nAssignment: HW_1_2026\r\n\r\nFiles:\r\n"
                "\tOriginal filename: my table.txt\r\n\tFilename: ",
                wei, "_my20table.txt\r\n")},
        {outer + wei + "_bot.py", some_bot},
        {outer + wei + "_my20table.txt", "1"},
        {outer + group + ".txt", "Name: Group 2\n"},
        {outer + group + "_all.zip", intake::zip_of({{"bot.py", some_bot}})},
        {outer + typed + ".txt", "Name: Jörg Müller (4711)\n"},
        {outer + "HW_1_2026_bare_attempt_2026-12-01-13-00-00_bot.py", some_bot},
        {outer + "notes.md", ""}};
    EXPECT_EQ(called(read_download(files)),
              (Roll{"Group 2 []: bot.py", "Wei (Will) Lin [w_lin]: bot.py, my table.txt",
                    "bare [bare]: bot.py", "empty Jörg Müller",
                    concat("ignored ", outer, "notes.md: it is nobody's entry")}));
  }
}

TEST(Blackboard, TheLastAttemptWithAProgramPlays) {
  const std::string start = "Bots_aoka_attempt_2026-12-0";
  const intake::Submissions read =
      read_download({{start + "2-09-00-00_bot.py", some_bot},
                     {start + "1-23-00-00_bot.py", "first"},
                     {start + "1-23-00-00_old.py", "first"},
                     {start + "3-09-00-00_report.pdf", "%PDF"},
                     {start + "4-09-00-00.txt", "Name: Ada Okafor (aoka)\n"}});
  ASSERT_EQ(read.entries.size(), 1U);
  EXPECT_EQ(called(read).front(), "Ada Okafor [aoka]: bot.py");
  EXPECT_EQ(read.entries[0].files[0].content, some_bot);
  EXPECT_EQ(read.ignored.size(), 3U);
}

constexpr const char* metadata = R"(---
submission_1:
  :submitters:
  - :name: Wei Lin
    :sid: '0441'
    :email: wlin@example.edu
  :created_at: 2026-12-01 10:15:30.000000000 Z
  :results:
    output: !binary |-
      /w==
  :history:
  - :submitters:
    - :name: A Former Partner
    :id: 9
submission_2:
  :submitters:
  - :name: Cy Young
    :sid:
    :email: cy@example.edu
  - :name: Bo Berg
    :sid: 7
submission_3:
  :submitters: []
submission_4:
  :submitters:
  - :name: Lea Leer
)";

TEST(Gradescope, TheMetadataNamesStudentsAndTeams) {
  EXPECT_EQ(called(read_download({{"export/submission_metadata.yml", metadata},
                                  {"export/submission_1/bot.py", some_bot},
                                  {"export/submission_2/src/bot.py", some_bot},
                                  {"export/submission_3/bot.py", some_bot},
                                  {"export/submission_3/submission_metadata.yml", "["}})),
            (Roll{"Bo Berg and Cy Young [7, cy@example.edu]: bot.py", "Wei Lin [0441]: bot.py",
                  "submission_3 []: bot.py, submission_metadata.yml", "empty Lea Leer"}));
}

TEST(Gradescope, DamagedMetadataIsRefusedWithItsLine) {
  EXPECT_TRUE(mentions(refusal_of([] {
                         read_download(
                             {{"submission_metadata.yml", "submission_1:\n  :submitters: ]\n"},
                              {"submission_1/bot.py", some_bot}});
                       }),
                       "submission_metadata.yml:2: "));
}

TEST(Gradescope, IsNotToldByTheFoldersAlone) {
  EXPECT_EQ(called(read_download(
                {{"Ada/submission_1/bot.py", some_bot}, {"Bo/submission_1/bot.py", some_bot}})),
            (Roll{"Ada []: bot.py", "Bo []: bot.py"}));
}

TEST(GitHubClassroom, TheRosterTurnsRepositoriesIntoStudents) {
  const std::string roster = R"("identifier","github_username","github_id","name"
"Okafor, Ada","Ada-O","1","xX_ada_Xx"
"Otto","o","2",""
"4711","wlin-1","3","Wei Lin"
"Wes Lin","wlin","4",""
"Never Linked","","",""
"Never Accepted","na","5",""
)";
  Download files;
  for (const char* login : {"ada-o", "ada-o-1", "o", "wlin-1", "wlin", "stranger"})
    files.emplace_back(concat("hw-1-submissions/hw-1-", login, "/bot.py"), some_bot);
  for (const std::string& saved :
       {roster, "\xef\xbb\xbf" + replace_all(roster, "\",\"", "\";\"")}) {
    EXPECT_EQ(called(read_download(files, saved)),
              (Roll{"Okafor, Ada [Ada-O]: bot.py", "Otto [o]: bot.py", "Wei Lin [4711]: bot.py",
                    "Wes Lin [wlin]: bot.py", "hw-1-stranger []: bot.py", "empty Never Linked",
                    "empty Never Accepted", "unlisted hw-1-stranger",
                    "ignored hw-1-ada-o: hw-1-ada-o-1 plays in its place"}));
  }
}

TEST(GitHubClassroom, ATeamsRepositoryStandsForItsMembers) {
  EXPECT_EQ(called(read_download({{"hw-team-7/bot.py", some_bot}, {"hw-the-owls/bot.py", some_bot}},
                                 "identifier,github_username,group_name\nAda,ada,Team "
                                 "#7\nBo,bo,Team #7\nCy,cy,The Owls!\nDi,di,\n")),
            (Roll{"Team #7 [ada, bo]: bot.py", "The Owls! [cy]: bot.py", "empty Di"}));
}

TEST(GitHubClassroom, AnotherRosterIsRefused) {
  const auto refusal_with = [](const std::string& roster) {
    return refusal_of(
        [&] { read_download({{"hw-ada/bot.py", some_bot}, {"hw-bo/bot.py", some_bot}}, roster); });
  };
  EXPECT_TRUE(mentions(refusal_with("Student,ID\nAda,1\n"), "identifier and github_username"));
  EXPECT_TRUE(mentions(refusal_with("identifier,github_username\nZoe,zoe\n"), "this classroom's"));
  EXPECT_TRUE(
      mentions(refusal_with("identifier,github_username\nAda,ada\nBo,ada\n"), "roster.csv:3:"));
}

}  // namespace
}  // namespace agon::test
