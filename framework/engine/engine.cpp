// Components, one at a time. The engine's other members are in the files beside this one.
#include "engine/engine.hpp"

#include "engine/components.hpp"
#include "engine/description.hpp"
#include "registry/strongest.hpp"
#include "scenario/schema.hpp"

namespace agon::engine {
namespace {

bool holds_library(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".so") return true;
  }
  return false;
}

}  // namespace

Engine::Engine(Context& context, std::vector<fs::path> plugins, Residents residents)
    : context_(context), plugins_(std::move(plugins)), residents_(std::move(residents)) {}

Engine::~Engine() = default;

Components& Engine::components() {
  if (!components_) components_ = std::make_unique<Components>(context_, plugins_, 1, residents_);
  return *components_;
}

void Engine::admit(const Plugin& plugin) {
  if (components_) components_->catalogue.add_plugin(plugin);
  residents_.plugins.push_back(&plugin);
}

Value Engine::list() { return catalogue_document(components().catalogue); }

std::vector<Value> Engine::describe(const std::string& name, const config::Node& parameters) {
  std::vector<Value> descriptions;
  for (const registry::Listing* listing : listings_called(components().catalogue, name)) {
    descriptions.push_back(description_of(*listing, parameters, components().factory));
  }
  return descriptions;
}

Value Engine::schema() { return scenario::json_schema(components().factory); }

AnyGame Engine::game(const config::Node& spec) { return components().game(spec).game; }

std::string Engine::rules_of(const AnyGame& game) {
  return game.info().rules.empty() ? about(game) : game.info().rules;
}

std::string Engine::about(const AnyGame& game) {
  const registry::Listing& listing = *components().environment.origin_of(game.boundary()).listing;
  return std::string(listing.component->about.view());
}

Value Engine::facts_of(const AnyGame& game) {
  return public_facts(game.info()).set("about", about(game)).set("rules", rules_of(game));
}

AnyStrategy Engine::strategy(const config::Node& spec, const AnyGame& game) {
  return components().strategy(spec, game).strategy;
}

AnyStrategy Engine::strongest(const AnyGame& game, const Value& last_resort) {
  return registry::strongest_strategy(components().factory, game, last_resort).strategy;
}

Session Engine::start(const AnyGame& game, std::uint64_t seed, Session::Chance chance) {
  return {game, derive_seed(seed, 0), chance};
}

bool Engine::check_component(const std::string& subject, checking::Checkup checkup) {
  checkup.plugins = plugins_;
  const fs::path path = subject;
  const bool is_library =
      path.extension() == ".so" || path.extension() == ".py" || holds_library(path);
  // A game's name may also be that of its project's folder, whose plugin lies in build/.
  if (!is_library && holds_library(path / "build")) {
    return checking::check_plugin(path / "build", std::move(checkup));
  }
  const bool is_path =
      is_library || subject.find('/') != std::string::npos || fs::exists(path / "CMakeCache.txt");
  return is_path ? checking::check_plugin(path, std::move(checkup))
                 : checking::check_named_game(subject, checkup);
}

std::string explained(const Error& error) { return registry::with_culprit(error); }

}  // namespace agon::engine
