#include "store/replay.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "engine/components.hpp"
#include "engine/engine.hpp"
#include "engine/run/marks_note.hpp"
#include "engine/run/sources.hpp"

namespace agon::engine {
namespace {

template <class Component>
store::Remaker::Remade<Component> remade(const registry::Provenance& origin,
                                         const Component& made) {
  return {made, origin.identity(made.spec()), origin.listing->library->is_bundled()};
}

/// A graded student's id or name stands for their entrant.
results::ReplayRequest by_entrants(results::ReplayRequest request, const fs::path& folder,
                                   const tournament::Plan& plan) {
  const auto entrants = run::MarksNote::in(folder).value_or(run::MarksNote()).entrants;
  for (std::string& typed : request.entrants) {
    const auto has_it = [&](const auto& list) {
      return std::ranges::count(list, typed, &tournament::Entrant::name) != 0;
    };
    if (entrants.count(typed) == 1 && !has_it(plan.entrants) && !has_it(plan.opponents))
      typed = entrants.find(typed)->second;
  }
  return request;
}

}  // namespace

void Engine::replay(const fs::path& folder, const std::string& tournament,
                    const results::ReplayRequest& request, const results::ShowMatch& show) {
  const store::Store store(folder);
  store::History history = store::read_history(store, tournament);
  run::Sources sources = run::read_sources(store, history.plan.name);
  // The run's own plugins, unless the user says where they are now.
  if (!plugins_.empty()) sources.plugins.clear();
  std::vector<fs::path> plugins = plugins_;
  for (const fs::path& path : sources.plugins) {
    if (std::error_code ignored; fs::exists(path, ignored)) {
      plugins.push_back(path);
    } else {
      context_.log(Level::warning,
                   concat("the run's plugin ", path.string(), " is gone; name it with --plugins"));
    }
  }
  Components own(context_, plugins, history.plan.seed);
  for (auto& [name, content] : sources.files)
    own.environment.provide_file(name, std::move(content));
  const store::Remaker remaker{[&](const Value& spec) {
                                 const auto made = own.game(config::Node::from_value(spec));
                                 return remade(made, made.game);
                               },
                               [&](const Value& spec, const AnyGame& game) {
                                 const auto made =
                                     own.strategy(config::Node::from_value(spec), game);
                                 return remade(made, made.strategy);
                               }};
  const results::ReplayRequest named = by_entrants(request, folder, history.plan);
  store::replay(context_, store, std::move(history), named, remaker, show);
}

}  // namespace agon::engine
