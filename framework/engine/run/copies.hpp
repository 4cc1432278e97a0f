// Looking for copies among the graded entries.
#pragma once

#include "course/course.hpp"
#include "course/twins_report.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "store/store.hpp"

namespace agon::run {

/// Most alike first. The store keeps every answer, so that no entry is asked twice.
std::vector<course::TwinCase> twins_among(const LoadedScenario& loaded, store::Store& store);

/// `entries/NAME/…`: each entry's own source, for the tools that compare it.
course::Files source_files(const LoadedScenario& loaded);

}  // namespace agon::run
