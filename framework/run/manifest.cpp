#include "run/manifest.hpp"

#include <agon/words.hpp>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "entries/prepare.hpp"
#include "scenario/entry_shelf.hpp"

namespace agon::run {
namespace {

std::string hash_of_file(const fs::path& path) {
  constexpr std::size_t most_bytes = 2'000'000'000;
  return sha256(read_file(path, most_bytes));
}

/// The program, and what it runs entries with.
void add_build(cluster::Manifest& manifest) {
  manifest["the build of agon"] = hash_of_file(installation::program());
  for (const fs::path& folder :
       {installation::prefix() / "lib/agon", installation::data() / "python"}) {
    std::error_code missing;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
      if (!file.is_regular_file()) continue;
      manifest["agon's " + file.path().filename().string()] = hash_of_file(file.path());
    }
  }
}

}  // namespace

cluster::Manifest manifest_of(const scenario::Scenario& scenario,
                              const scenario::Overrides& overrides) {
  cluster::Manifest manifest{{"the scenario", hash_of_file(scenario.file())},
                             {"the seed", std::to_string(scenario.seed_for("manifest", ""))},
                             {"--no-sandbox", concat(overrides.sandbox)}};
  add_build(manifest);
  // Two plugins or entries may share a name, so their hashes are strung together.
  for (const plugins::Library& library : scenario.environment().catalogue.libraries()) {
    manifest["the plugin " + library.path().filename().string()] += library.hash();
  }
  for (const auto& entry : scenario.entries().all()) {
    manifest["the entry " + entry->name] += entries::hash_of(*entry);
  }
  for (const auto& [name, file] : scenario.environment().files()) {
    manifest["the file " + name] = file.hash;
  }
  return manifest;
}

}  // namespace agon::run
