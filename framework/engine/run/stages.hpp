// One tournament or analysis of a run, swept or not. Each adds to `warnings`.
#pragma once

#include "base/progress.hpp"
#include "engine/run/runner.hpp"

namespace agon::run {

results::Tournament run_tournament(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item, const Means& means,
                                   std::vector<std::string>& warnings);

/// It advances `progress` by 1 in all.
results::Analysis run_analysis(const scenario::Scenario& scenario,
                               const scenario::AnalysisItem& item, const Means& means,
                               Progress& progress, std::vector<std::string>& warnings);

/// One cell of a sweep, on this rank alone. Each throws Refusal if the cell is undefined.
Value play_cell(const scenario::Scenario& scenario, const scenario::TournamentItem& item,
                std::int64_t index);
Value analyze_cell(const scenario::Scenario& scenario, const scenario::AnalysisItem& item,
                   std::int64_t index);

}  // namespace agon::run
