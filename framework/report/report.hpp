// A run's results as files and as text.
#pragma once

#include <string>

#include "base/files.hpp"
#include "model/results.hpp"
#include "report/addendum.hpp"

namespace agon::report {

/// Writes report.html, results.json, tables/*.csv and charts/*.svg, and removes the tables and
/// charts of an earlier run that this one no longer has.
void write_outputs(const results::Run& run, const fs::path& folder, const Addenda& addenda = {});

/// The content of results.json.
Value results_document(const results::Run& run);
/// An analysis's part of it: values, exact, tables and parameters.
Value analysis_document(const results::Analysis& analysis);

/// For the terminal: standings, findings and missed expectations.
std::string summary_text(const results::Run& run);
/// For the terminal: all of one analysis, its tables and working included.
std::string analysis_text(const results::Analysis& analysis);
std::string match_text(const results::MatchRecord& match);

}  // namespace agon::report
