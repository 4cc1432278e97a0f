#include <atomic>

#include "engine/run/cells.hpp"
#include "engine/run/stages.hpp"
#include "engine/run/subject.hpp"

namespace agon::run {
namespace {

void run_swept_analysis(const scenario::Scenario& scenario, const scenario::AnalysisItem& item,
                        const Means& means, Progress& progress, results::Analysis& analysis,
                        std::vector<std::string>& warnings) {
  const scenario::Sweep& sweep = *item.sweep;
  const std::int64_t first = first_defined(sweep);
  const auto count_cell = [&] { progress.advance(1 / static_cast<double>(sweep.cell_count())); };
  const auto run_cell = [&](std::int64_t index) {
    const scenario::ReadyAnalysis ready = scenario.cell(item, index);
    if (index == first) analysis.spec = without_swept(ready.analyzer.spec, sweep);
    Value values = std::move(ready.analyzer.run().values);
    count_cell();
    return values;
  };
  const Subject subject{Subject::Kind::analysis_cells, item.name};
  const auto cells = run_cells(sweep, scenario.context().pool, run_cell,
                               {means.coordinator, subject.pack(), count_cell});
  analysis.findings = sweep_findings(sweep, cells, {}, warnings);
}

}  // namespace

Value analyze_cell(const scenario::Scenario& scenario, const scenario::AnalysisItem& item,
                   std::int64_t index) {
  return scenario.cell(item, index).analyzer.run().values;
}

results::Analysis run_analysis(const scenario::Scenario& scenario,
                               const scenario::AnalysisItem& item, const Means& means,
                               Progress& progress, std::vector<std::string>& warnings) {
  results::Analysis analysis;
  analysis.name = item.name;
  analysis.about = item.about;
  if (item.sweep) {
    run_swept_analysis(scenario, item, means, progress, analysis, warnings);
  } else {
    std::atomic<double> reported = 0;
    const auto report = [&](double share) { progress.advance(share - reported.exchange(share)); };
    analysis.spec = item.single->analyzer.spec;
    analysis.findings = item.single->analyzer.run(report);
    report(1);
  }
  analysis.expectations =
      scenario::judge(item.expectations, analysis.findings.values, analysis.findings);
  return analysis;
}

}  // namespace agon::run
