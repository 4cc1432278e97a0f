#include <atomic>

#include "run/cells.hpp"
#include "run/stages.hpp"

namespace agon::run {
namespace {

void run_swept_analysis(const scenario::Scenario& scenario, const scenario::AnalysisItem& item,
                        Progress& progress, results::Analysis& analysis,
                        std::vector<std::string>& warnings) {
  const scenario::Sweep& sweep = *item.sweep;
  const std::int64_t first = first_defined(sweep);
  const auto cells =
      run_cells(sweep, scenario.environment().pool, [&](auto index, const auto& cell) {
        input::Problems problems;
        const auto ready = scenario.make_analysis(item.name, cell, problems);
        problems.throw_if_any();
        if (index == first) analysis.spec = swept_spec(ready->analyzer.spec, sweep);
        Value values = std::move(ready->analyzer.run().values);
        progress.advance(1 / static_cast<double>(sweep.cell_count()));
        return values;
      });
  analysis.findings = sweep_findings(sweep, cells, {}, warnings);
}

}  // namespace

results::Analysis run_analysis(const scenario::Scenario& scenario,
                               const scenario::AnalysisItem& item, Progress& progress,
                               std::vector<std::string>& warnings) {
  results::Analysis analysis;
  analysis.name = item.name;
  analysis.about = item.about;
  if (item.sweep) {
    run_swept_analysis(scenario, item, progress, analysis, warnings);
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
