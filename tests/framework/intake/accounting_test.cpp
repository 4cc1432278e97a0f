// All in a download is played or named, and what a student's check passes is what the run reads.
#include <agon/words.hpp>

#include "base/text.hpp"
#include "entries/intake/archive.hpp"
#include "entries/intake/intake.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using Tree = std::vector<std::pair<std::string, std::string>>;
using Texts = std::vector<std::string>;

const std::string own_bot = "def choose(view, moves):\n    return moves[-1]\n";

Texts paths_in(const entries::Entry& entry) {
  Texts paths;
  for (const auto& file : entry.files) paths.push_back(file.path);
  return paths;
}

/// "name: main file or problem" for each entry, and then what is ignored.
Texts roll_of(const intake::Submissions& read) {
  Texts lines;
  for (const auto& entry : read.entries)
    lines.push_back(concat(entry.name, ": ", entry.main_file, entry.problem));
  for (const auto& student : read.empty_handed) lines.push_back("empty " + student.name);
  for (const std::string& line : read.ignored) lines.push_back("ignored " + line);
  return lines;
}

/// The same as a zip and as a folder.
intake::Submissions download_with(const Tree& files) {
  const Desk desk;
  desk.write("in.zip", intake::zip_of(files));
  for (const auto& [path, content] : files) desk.write("in/" + path, content);
  intake::Submissions read = intake::read_submissions(desk.path("in.zip"));
  EXPECT_EQ(roll_of(intake::read_submissions(desk.path("in"))), roll_of(read));
  return read;
}

TEST(Starter, NeverPlaysInPlaceOfAStudentsOwnFile) {
  const std::string fresh = read_file(source_folder() / "sdk/templates/bot/bot.py", 10'000);
  const std::string windows = replace_all(fresh, "\n", "\r\n");
  for (const std::string& starter :
       {fresh, replace_all(fresh, "bluff", "nim"), "\xef\xbb\xbf" + windows,
        convert_encoding(windows, "UTF-8", "UTF-16"), replace_all(fresh, "    ", "\t") + "# Ada"}) {
    for (const std::string own : {"mine.py", "src/mine.py", "mine.js"}) {
      EXPECT_EQ(
          roll_of(download_with({{"Ada/bot.py", starter}, {"Ada/" + own, own_bot}})),
          (Texts{"Ada: " + own, concat("ignored Ada: bot.py: it is the untouched starter, so ", own,
                                       " is taken for the bot")}));
    }
  }
  EXPECT_EQ(roll_of(download_with({{"Ada/bot.py", fresh}, {"Ada/agon_bot.py", ""}})),
            Texts{"Ada: bot.py"});
  EXPECT_EQ(roll_of(download_with({{"Ada/bot.py", replace_all(fresh, "(moves)", "(moves[1:])")},
                                   {"Ada/old.py", own_bot}})),
            (Texts{"Ada: bot.py", "ignored Ada: old.py: bot.py is taken for the bot"}));
}

TEST(Ilias, TheLastUploadOfANamePlays) {
  const std::string eva = "Abgaben/Weber_Eva_ew_1/";
  const intake::Submissions read = download_with({{eva + "bot.py", "first"},
                                                  {eva + "bot (2).py", "second"},
                                                  {eva + "Late Submission - bot (10).py", own_bot},
                                                  {eva + "table (2).txt", ""}});
  EXPECT_EQ(paths_in(read.entries.at(0)), (Texts{"bot.py", "table (2).txt"}));
  EXPECT_EQ(read.entries.at(0).files.at(0).content, own_bot);
  EXPECT_TRUE(read.entries.at(0).student.is_late);
  EXPECT_EQ(read.ignored.size(), 2U);
}

TEST(Canvas, ItsSuffixIsUndoneAndNoNameOfTheStudentsIsLost) {
  const intake::Submissions read =
      download_with({{"lin_16_1_bot-3f2b8c1e-9a4d-4e6f-8b1a-0c5d7e9f1a2b.py", own_bot},
                     {"lin_16_2_helper-7.py", ""},
                     {"lin_16_3_weights-3.txt", ""},
                     {"lin_16_4_layer-12.txt", ""},
                     {"lin_16_5_model-1.pkl.gz", ""}});
  EXPECT_EQ(paths_in(read.entries.at(0)),
            (Texts{"bot.py", "helper.py", "layer-12.txt", "model-1.pkl.gz", "model.pkl.gz",
                   "weights-3.txt", "weights.txt"}));
}

TEST(Download, NoOuterFolderTurnsAClassIntoOneStudent) {
  const std::vector<Texts> classes{
      {"Ada.py", "Bo.py"},
      {"Ada/bot.py", "Bo/src/play.py"},
      {"Ada_1_assignsubmission_file/bot.py", ". Bo_2_assignsubmission_file/bot.py"},
      {"Ada_1_assignsubmission_file_bot.py", ". Bo_2_assignsubmission_file_bot.py"},
      {"Oka_Ada_ao_1/bot.py", "._Bo_bo_2/bot.py"},
      {"Abgaben/Team 1/Oka_Ada_ao_1/bot.py", "Abgaben/Team 2/Li_Bo_bo_2/bot.py"},
      {"ada_1_901_bot.py", "bo_2_902_bot.py"}};
  for (const Texts& paths : classes) {
    const Texts alone = roll_of(download_with({{paths[0], own_bot}, {paths[1], own_bot}}));
    ASSERT_EQ(alone.size(), 2U) << paths[0];
    for (const std::string outer : {"Game_Theory_Sheet_3/", "2026/Game_Theory_Sheet_3/all/"}) {
      const Tree wrapped{{outer + paths[0], own_bot}, {outer + paths[1], own_bot}};
      EXPECT_EQ(roll_of(download_with(wrapped)), alone) << outer << paths[0];
      EXPECT_EQ(roll_of(download_with({{"download.zip", intake::zip_of(wrapped)}})), alone);
    }
  }
}

TEST(Download, WhatDoesNotPlayIsNamedWithTheReason) {
  EXPECT_EQ(
      roll_of(download_with({{"Ada/bot.py", own_bot},
                             {"Bo/.bot.py", own_bot},
                             {"Cy/__pycache__/bot.pyc", ""},
                             {".Di/bot.py", own_bot},
                             {"Ed.pdf", ""}})),
      (Texts{"Ada: bot.py",
             "Bo: there is no bot in it, only the hidden .bot.py; hand in a file such as bot.py",
             "empty Cy", "ignored .Di: it is hidden", "ignored Ed.pdf: it is nobody's entry"}));
}

/// As a folder and as archives; checked by its author, and among a class. All must agree.
Texts files_left_of(const Desk& desk) {
  EXPECT_EQ(desk.shell("mkdir in; cp -a work in/a; tar -C work -czf in/b.tgz .; "
                       "tar -czf in/c.tgz work")
                .status,
            0);
  const Texts checked = paths_in(intake::read_entry(desk.path("work")));
  EXPECT_EQ(paths_in(intake::read_entry(desk.path("in/b.tgz"))), checked);
  const intake::Submissions read = intake::read_submissions(desk.path("in"));
  EXPECT_EQ(read.entries.size(), 3U);
  for (const auto& entry : read.entries) EXPECT_EQ(paths_in(entry), checked) << entry.problem;
  return checked;
}

TEST(Clutter, AnEnvironmentOfAnyNameIsLeftOutLinksAndAll) {
  for (const std::string folder : {"work/my env", "work"}) {
    for (const std::string mark : {"pyvenv.cfg", "conda-meta/history"}) {
      const Desk desk;
      desk.write("work/play.py", own_bot);
      desk.write(concat(folder, "/", mark), "");
      desk.write(folder + "/lib/python3/site-packages/bot.py", own_bot);
      desk.shell(
          concat("cd '", folder, "'; mkdir bin; ln -s /usr/bin/python3 bin; ln -s lib lib64"));
      EXPECT_EQ(files_left_of(desk), Texts{"play.py"}) << folder << mark;
    }
  }
}

TEST(Clutter, AnEnvironmentDoesNotCountAgainstTheLimits) {
  Tree files{{"bot.py", own_bot}};
  for (int i = 0; i < 2100; ++i) files.emplace_back(concat("env/Lib/", i, ".py"), "");
  std::size_t past_the_limit = 33'000'000;
  files.emplace_back("env/Lib/large.pyd", std::string(past_the_limit, 'x'));
  files.emplace_back("env/pyvenv.cfg", "");
  EXPECT_EQ(roll_of(download_with({{"Ada.zip", intake::zip_of(files)}})), Texts{"Ada: bot.py"});
}

TEST(Clutter, OfNodeModulesOnlyThePackagesThatTheBotReachesStay) {
  const Desk desk;
  for (const auto& [path, content] :
       Tree{{"play.js", "// it's mine\nrequire('@x/dice/roll'); import pick from \"pick\";"},
            {"node_modules/@x/dice/package.json",
             R"({"dependencies": {"seed": "1"}, "devDependencies": {"lint": "1"}})"},
            {"node_modules/seed/bot.js", ""},
            {"node_modules/lint/index.js", ""},
            {"node_modules/.pnpm/pick@1.0.0/node_modules/pick/index.js", ""}}) {
    desk.write("work/" + path, content);
  }
  desk.shell(
      "cd work/node_modules; mkdir .bin; ln -s ../lint/index.js .bin/lint; "
      "ln -s .pnpm/pick@1.0.0/node_modules/pick pick");
  EXPECT_EQ(files_left_of(desk),
            (Texts{"node_modules/@x/dice/package.json", "node_modules/pick/index.js",
                   "node_modules/seed/bot.js", "play.js"}));
}

}  // namespace
}  // namespace agon::test
