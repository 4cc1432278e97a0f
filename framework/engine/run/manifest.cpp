#include "engine/run/manifest.hpp"

#include <agon/words.hpp>

#include "base/hash.hpp"

namespace agon::run {

cluster::Manifest manifest_of(const LoadedScenario& loaded, const Options& options) {
  const scenario::Scenario& scenario = loaded.scenario();
  cluster::Manifest manifest{{"the scenario", hash_of_file(scenario.file())},
                             {"the seed", std::to_string(scenario.seed_for("manifest", ""))},
                             {"--no-sandbox", concat(options.sandbox)}};
  for (const auto& [name, hash] : scenario.context().installation.file_hashes())
    manifest["agon's " + name] = hash;
  // Two plugins or entries may share a name, so their hashes are strung together.
  for (const registry::Library& library : scenario.environment().catalogue.libraries()) {
    manifest["the plugin " + library.path().filename().string()] += library.hash();
  }
  for (const auto& entry : loaded.entries().all()) {
    manifest["the entry " + entry->name] += entries::hash_of(*entry);
  }
  for (const registry::Environment::File* file : scenario.environment().files()) {
    manifest["the file " + file->name] += file->hash;
  }
  return manifest;
}

}  // namespace agon::run
