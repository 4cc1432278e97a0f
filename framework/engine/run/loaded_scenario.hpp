// A scenario, checked whole, with all that it names outside itself: plugins, seed, entries and
// worksheet.
#pragma once

#include "course/grading.hpp"
#include "engine/run/request.hpp"
#include "entries/reader.hpp"
#include "scenario/scenario.hpp"

namespace agon::run {

class LoadedScenario {
 public:
  /// Throws BadInput with all that is wrong.
  LoadedScenario(Context& context, const std::vector<fs::path>& plugins, const Source& source,
                 const Options& options, const Residents& residents = {});

  const scenario::Scenario& scenario() const { return *scenario_; }
  entries::Reader& entries() { return entries_; }
  const entries::Reader& entries() const { return entries_; }
  const std::optional<course::Grading>& grading() const { return grading_; }
  /// Of a tournament that a rule names.
  const tournament::Plan& plan_called(const std::string& name) const;
  bool uses_aliases() const { return uses_aliases_; }

 private:
  void load_plugins(const config::Node* paths, config::Problems& problems);
  void doubt_newcomers(config::Problems& problems) const;
  scenario::Seed read_seed(config::Settings& keys, const fs::path& file,
                           const config::Node* marking, const Options& options,
                           config::Problems& problems);

  registry::Catalogue catalogue_;
  registry::Environment environment_;
  entries::Reader entries_;
  std::optional<scenario::Scenario> scenario_;
  std::optional<course::Grading> grading_;
  bool uses_aliases_ = false;
};

}  // namespace agon::run
