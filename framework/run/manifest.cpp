#include "run/manifest.hpp"

#include <agon/words.hpp>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "entries/prepare.hpp"
#include "scenario/entry_shelf.hpp"

namespace agon::run {

cluster::Manifest manifest_of(const scenario::Scenario& scenario,
                              const scenario::Overrides& overrides) {
  cluster::Manifest manifest{{"the scenario", hash_of_file(scenario.file())},
                             {"the seed", std::to_string(scenario.seed_for("manifest", ""))},
                             {"--no-sandbox", concat(overrides.sandbox)}};
  for (const auto& [name, hash] : installation::file_hashes()) manifest["agon's " + name] = hash;
  // Two plugins or entries may share a name, so their hashes are strung together.
  for (const plugins::Library& library : scenario.environment().catalogue.libraries()) {
    manifest["the plugin " + library.path().filename().string()] += library.hash();
  }
  for (const auto& entry : scenario.entries().all()) {
    manifest["the entry " + entry->name] += entries::hash_of(*entry);
  }
  for (const plugins::Environment::File* file : scenario.environment().files()) {
    manifest["the file " + file->name] += file->hash;
  }
  return manifest;
}

}  // namespace agon::run
