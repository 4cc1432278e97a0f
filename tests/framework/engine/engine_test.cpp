#include "engine/engine.hpp"

#include <future>

#include "config/yaml.hpp"
#include "report/report.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::engine {
namespace {

Source league(const std::string& deals) {
  return {.tree = config::parse_yaml("tournaments: [{name: t" + deals + ", game: bluff, deals: " +
                                     deals + ", entrants: [random, threshold]}]")};
}

TEST(Engines, StoppingOneLeavesTheOtherToItsOwnResultsAndMessages) {
  std::promise<void> has_started;
  std::vector<std::string> heard_by_first;
  Context first(Installation::of_program(), 2, {[&](Level, std::string_view message) {
                  heard_by_first.emplace_back(message);
                  has_started.set_value();
                }});
  auto endless = std::async(std::launch::async, [&] { Engine(first).run(league("1e10")); });
  has_started.get_future().wait();

  // The first is stopped while the second is at work.
  std::vector<std::string> heard_by_second;
  Context second(Installation::of_program(), 2,
                 {[&](Level, std::string_view message) { heard_by_second.emplace_back(message); },
                  [&](std::string_view, double share) {
                    if (share > 0) first.stop.request();
                  }});
  const Outcome beside = Engine(second).run(league("2000"));
  EXPECT_THROW(endless.get(), Interrupted);
  ASSERT_EQ(heard_by_first.size(), 1U);
  EXPECT_TRUE(test::mentions(heard_by_first.front(), "playing t1e10"));
  ASSERT_EQ(heard_by_second.size(), 1U);
  EXPECT_TRUE(test::mentions(heard_by_second.front(), "playing t2000"));

  Context alone(Installation::of_program(), 1);
  EXPECT_EQ(report::results_document(beside.results),
            report::results_document(Engine(alone).run(league("2000")).results));
}

TEST(Engines, PrintNothingAndWriteNoFileUnlessAsked) {
  const test::Desk desk;
  desk.write("s.yaml", "analyses: [{type: solve, game: guess_who}]");
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  const Outcome outcome = Engine(test::context()).run({desk.path("s.yaml")});
  EXPECT_EQ(::testing::internal::GetCapturedStdout() + ::testing::internal::GetCapturedStderr(),
            "");
  EXPECT_EQ(outcome.results.analyses.at(0).findings.values["value"], Ratio(63, 100));
  EXPECT_EQ(std::distance(fs::directory_iterator(desk.path()), {}), 1);
}

}  // namespace
}  // namespace agon::engine
