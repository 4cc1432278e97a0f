// Input past a limit is refused by the program, within a cap on its memory and time.
#include <agon/words.hpp>

#include "entries/intake/archive.hpp"
#include "support/caps.hpp"

namespace agon::test {
namespace {

class ClassLimits : public ::testing::Test {
 protected:
  /// What a dry run prints about the hand-ins `in`.
  std::string capped_run(const std::string& grading = "") const {
    desk.write("s.yaml", concat("tournaments: [{name: t, game: nim, format: gauntlet, against: "
                                "[random], entrants: [{submissions: in}]}]\n",
                                grading));
    const Finished run = within_caps(desk, "agon run s.yaml --dry-run --quiet --jobs 1");
    return run.out + run.err;
  }

  std::string with_worksheet(const std::string& bytes) const {
    desk.write("in/ada/report.pdf", "");
    desk.write("w.csv", bytes);
    return capped_run(concat("grading: {rules: [", rule, "], worksheet: w.csv}"));
  }

  /// A tar's first header, for a file of that many bytes.
  void write_start_of_tar(const std::string& path, const std::string& name,
                          const std::string& size) const {
    desk.shell(concat("mkdir -p $(dirname ", path, "); truncate -s ", size, " ", name, "; tar c ",
                      name, " | head -c 4096 >", path, "; rm ", name));
  }

  static constexpr const char* rule = "{tournament: t, payoff: 0.5, points: 1}";
  const Desk desk;
};

TEST_F(ClassLimits, AHandInPastOneIsRefusedAlone) {
  std::vector<std::pair<std::string, std::string>> files;
  for (int i = 0; i <= 2000; ++i) files.emplace_back(concat(i, ".txt"), "");
  desk.write("in/files.zip", intake::zip_of(files));
  desk.write("in/large.zip", intake::zip_of({{"bot.py", repeated(" ", 32'000'001)}}));
  desk.write("in/long.zip", intake::zip_of({{repeated("a/", 2500) + "bot.py", ""}}));
  desk.write("in/name.zip", intake::zip_of({{repeated("a", 241) + "/bot.py", ""}}));
  write_start_of_tar("in/film.tar", "film.mp4", "8G");
  const std::string said = capped_run();
  for (const char* words :
       {"5 broken", "240 in one name", "2,000 files", "32 MB", "4,096 bytes", "2,000 MB"}) {
    EXPECT_TRUE(mentions(said, words));
  }
}

TEST_F(ClassLimits, ADownloadPastOneIsRefusedWhole) {
  write_start_of_tar("in", "film.mp4", "11G");
  EXPECT_TRUE(mentions(capped_run(), "past the limit of 10,000 MB"));
  std::vector<std::pair<std::string, std::string>> files;
  for (int i = 0; i <= 20'000; ++i) files.emplace_back(concat(i, ".py"), "");
  desk.write("in", intake::zip_of(files));
  EXPECT_TRUE(mentions(capped_run(), "past the limit of 20,000 entries"));
  desk.shell(
      "rm in; mkdir in; for i in $(seq 40); do mkdir in/$i; truncate -s 30M in/$i/data; done");
  EXPECT_TRUE(mentions(capped_run(), "entries are past the limit of 500 MB"));
}

TEST_F(ClassLimits, GradescopesResultsOfManyAttemptsTakeLittleMemory) {
  desk.write("in/submission_1/report.pdf", "");
  desk.write("in/submission_metadata.yml", "submission_1:\n  :by: &1 Wei Lin\n  :history:\n" +
                                               repeated("  - :a: 1\n", 700'000) +
                                               "  :submitters:\n  - :name: *1\n");
  EXPECT_TRUE(mentions(capped_run(), "broken   Wei Lin"));
}

TEST_F(ClassLimits, AWorksheetPastOneIsRefused) {
  const std::string header = "Identifier,Grade";
  std::string crowd = header;
  for (int i = 0; i <= 20'000; ++i) crowd += concat("\nP ", i, ",");
  EXPECT_TRUE(mentions(with_worksheet(crowd), "20,000 students"));
  EXPECT_TRUE(mentions(with_worksheet(header + repeated(",", 20'000)), "16,384 columns"));
  EXPECT_TRUE(mentions(with_worksheet(header + repeated(",x", 16'000) + repeated("\nx", 16'000)),
                       "2,000,000 cells"));
  EXPECT_TRUE(mentions(with_worksheet(repeated("x", 20'000'001)), "20,000,000 bytes"));
}

TEST_F(ClassLimits, TooManyRulesAreRefused) {
  desk.write("in/ada/report.pdf", "");
  EXPECT_TRUE(
      mentions(capped_run(concat("grading: {rules: [", repeated(concat(rule, ","), 101), "]}")),
               "100 rules"));
}

}  // namespace
}  // namespace agon::test
