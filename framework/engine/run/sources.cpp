// A change to what is packed here needs a new store::format_version.
#include "engine/run/sources.hpp"

#include "base/packing.hpp"

namespace agon::run {

void keep_sources(store::Store& store, const tournament::Plan& plan,
                  const registry::Environment& environment) {
  std::vector<std::string> paths;
  for (const registry::Library& library : environment.catalogue.libraries()) {
    if (library.is_bundled() || library.path().empty()) continue;
    paths.push_back(fs::absolute(library.path()).string());
  }
  // A resolved spec holds the hash of each file that it names.
  std::string specs = plan.game.spec().to_json();
  for (const auto* list : {&plan.entrants, &plan.opponents}) {
    for (const tournament::Entrant& entrant : *list) specs += entrant.spec.to_json();
  }
  auto files = environment.files();
  std::erase_if(files,
                [&](const auto* file) { return specs.find(file->hash) == std::string::npos; });

  Packer out;
  out.list(paths, [&](const std::string& path) { out.text(path); });
  out.list(files, [&](const auto* file) { out.text(file->name).text(file->content); });
  store.keep(store::Section::sources, plan.name, out.bytes());
}

Sources read_sources(const store::Store& store, const std::string& tournament) {
  const std::optional<std::string> bytes = store.find(store::Section::sources, tournament);
  if (!bytes) return {};
  Unpacker in(*bytes);
  Sources sources;
  sources.plugins = in.list([&] { return fs::path(in.text()); });
  sources.files = in.list([&] { return std::pair{in.text(), in.text()}; });
  return sources;
}

}  // namespace agon::run
