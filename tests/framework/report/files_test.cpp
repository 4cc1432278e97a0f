// results.json, the CSV files and the output folder.
#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"
#include "examples.hpp"
#include "report/csv.hpp"
#include "report/report.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

Value reread(const results::Run& run) {
  return parse_json(report::results_document(run).to_json(2));
}

Findings one_table(const std::string& name) {
  Findings findings;
  findings.table({.name = name, .columns = {"name"}, .rows = {{name}}});
  return findings;
}

std::set<std::string> files_in(const fs::path& folder, const char* extension) {
  std::set<std::string> names;
  for (const auto& file : fs::directory_iterator(folder)) {
    if (file.path().extension() == extension) names.insert(file.path().filename().string());
  }
  return names;
}

TEST(ResultsJson, HoldsATournamentInTheDocumentedShape) {
  const Value document = reread(run_of({league({"a", "b"}, 0.125, {"staff"})}));
  EXPECT_EQ(document["format"], Value(1));
  EXPECT_EQ(document["seed"], Value(7));
  const Value& marks = document["tournaments"]["marks"];
  EXPECT_EQ(marks["by_seat"], Value::list({0.55, 0.45}));
  EXPECT_EQ(marks["standings"].at(0)["entrant"], Value("a"));
  EXPECT_DOUBLE_EQ(marks["standings"].at(0)["low"].as_double(), 0.675);
  EXPECT_EQ(marks["head_to_head"]["b"]["staff"]["matches"], Value(2000));
  EXPECT_EQ(marks["parameters"]["against"]["staff"], Value("fixed"));
  EXPECT_FALSE(document.has("grades"));
}

TEST(ResultsJson, NamesAProblemOnlyWhereThereIsOne) {
  results::Tournament tournament = league({"a", "b"});
  tournament.standings[1].problem = "no bot.py";
  const Value standings = reread(run_of({tournament}))["tournaments"]["league"]["standings"];
  EXPECT_FALSE(standings.at(0).has("problem"));
  EXPECT_EQ(standings.at(1)["problem"], Value("no bot.py"));
}

TEST(ResultsJson, ExactMirrorsIntegersAndFractionsInTheSameShape) {
  Findings findings;
  findings.value("count", 3);
  findings.value("real", 0.5);
  findings.value("words", Value::list({"a"}));
  findings.value("mixed", Value::list({Ratio(-14, 516), 0.25}));
  findings.value("shares", Value::map({{"a", Ratio(1, 3)}, {"b", true}}));
  findings.table({.name = "t", .columns = {"p", "q"}, .rows = {{Ratio(1, 4), Value()}}});
  const Value document = report::analysis_document(analysis_of("a", findings));
  EXPECT_EQ(document["exact"].to_json(),
            R"({"count":"3","mixed":["-7/258",null],"shares":{"a":"1/3"}})");
  EXPECT_EQ(document["tables"]["t"].to_json(),
            R"({"columns":["p","q"],"rows":[[0.25,null]],"exact_rows":[["1/4",null]]})");
}

TEST(ResultsJson, HoldsNoCommandAndNoSecretSeed) {
  results::Run run = run_of({league({"a", "b"})});
  run.seed.reset();
  EXPECT_TRUE(reread(run)["seed"].is_null());
  EXPECT_FALSE(mentions(reread(run).to_json(), "counting.yaml"));
}

TEST(Csv, TextIsNeverAFormula) {
  EXPECT_EQ(report::csv_cell("=1+1"), "'=1+1");
  EXPECT_EQ(report::csv_cell(" @SUM(A1)"), "' @SUM(A1)");
  EXPECT_EQ(report::csv_cell("-2+3"), "'-2+3");
  EXPECT_EQ(report::csv_cell("+x,\"y\""), "\"'+x,\"\"y\"\"\"");
  EXPECT_EQ(report::csv_cell("a;=1"), "\"a;'=1\"");
}

TEST(Csv, NumbersStayNumbersAndUndefinedCellsAreEmpty) {
  const Table table{.name = "t",
                    .columns = {"Jörg", "b", "c", "d", "e"},
                    .rows = {{-3, Ratio(-1, 4), Value(), std::nan(""), 1e-7}}};
  EXPECT_EQ(report::csv_text(table), "\xef\xbb\xbfJörg,b,c,d,e\n-3,-0.25,,,1e-07\n");
}

TEST(OutputFolder, NamesThatAFileSystemConfusesGetFilesOfTheirOwn) {
  const Desk desk;
  std::vector<results::Analysis> analyses;
  for (const char* name : {"a", "A", "a/b", "a:b", "../../a", "Ä", "ä"}) {
    analyses.push_back(analysis_of(name, one_table("t")));
  }
  report::write_outputs(run_of({}, analyses), desk.path("out"));
  EXPECT_EQ(files_in(desk.path("out/tables"), ".csv"),
            (std::set<std::string>{"a-t.csv", "A-t-2.csv", "a_b-t.csv", "a_b-t-2.csv",
                                   "_._.._a-t.csv", "Ä-t.csv", "ä-t-2.csv"}));
}

TEST(OutputFolder, ALaterRunRemovesOnlyWhatAnEarlierOneWrote) {
  const Desk desk;
  report::write_outputs(run_of({league({"a", "b"})}), desk.path("out"));
  EXPECT_EQ(files_in(desk.path("out/charts"), ".svg").size(), 3);
  desk.write("out/tables/mine.csv", "mine");
  report::write_outputs(run_of({}, {analysis_of("new", one_table("t"))}), desk.path("out"));
  EXPECT_EQ(files_in(desk.path("out/tables"), ".csv"),
            (std::set<std::string>{"mine.csv", "new-t.csv"}));
  EXPECT_TRUE(files_in(desk.path("out/charts"), ".svg").empty());
}

TEST(OutputFolder, TheReportOfAHugeRunStaysUnderTenMegabytes) {
  results::Tournament marks = league(numbered_names(2000), 0.02, {"a", "b", "c"});
  for (results::Standing& standing : marks.standings) {
    standing.faults = 3;
    results::EntryRecord& entry = marks.entries.emplace_back();
    entry.entrant = standing.entrant;
    entry.faults.assign(2, {{results::Fault::Kind::crash, std::string(3000, 'x'), ""}, 1, 0, 1});
  }
  const Desk desk;
  report::write_outputs(run_of({marks}, {analysis_of("sweep", plane(100))}), desk.path("out"));
  EXPECT_LT(fs::file_size(desk.path("out/report.html")), 10'000'000);
  EXPECT_LT(fs::file_size(desk.path("out/charts/sweep-plane.svg")), 200'000);
  EXPECT_EQ(split(desk.read("out/tables/sweep-plane.csv"), '\n').size(), 10'002);
  EXPECT_TRUE(desk.read("out/report.html").find("All are in the CSV file") != std::string::npos);
}

}  // namespace
}  // namespace agon::test
