#pragma once

#include "course/twins_report.hpp"
#include "engine/run/runner.hpp"

namespace agon::run {

/// What a run that grades tells the lecturer alone.
struct Oversight {
  Table changes{};
  std::vector<course::TwinCase> twins{};
};

/// Writes all that the output folder receives, and names the chief files in `outcome`.
void write_outputs(const LoadedScenario& loaded, const Oversight& oversight, const fs::path& folder,
                   Outcome& outcome);

}  // namespace agon::run
