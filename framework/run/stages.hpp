// One tournament or analysis of a run, swept or not. Each adds to `warnings`.
#pragma once

#include "run/progress.hpp"
#include "run/runner.hpp"

namespace agon::run {

results::Tournament run_tournament(const scenario::Scenario& scenario,
                                   const scenario::TournamentItem& item, const Options& options,
                                   std::vector<std::string>& warnings);

/// It advances `progress` by 1 in all.
results::Analysis run_analysis(const scenario::Scenario& scenario,
                               const scenario::AnalysisItem& item, Progress& progress,
                               std::vector<std::string>& warnings);

}  // namespace agon::run
