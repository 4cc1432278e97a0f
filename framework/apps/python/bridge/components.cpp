#include <agon/detail/documents.hpp>
#include <map>

#include "bridge/bridge.hpp"
#include "bridge/game_rules.hpp"
#include "bridge/makers.hpp"

namespace agon::python {
namespace {

/// By the address of the component's name, since a component has no room for more than functions.
/// Only inside Python.
std::map<const char*, Source>& sources() {
  static auto& all = *new std::map<const char*, Source>();
  return all;
}

Source source_for(Host& host) {
  const auto* component = static_cast<const Component*>(host.extension("agon.component/1"));
  if (component == nullptr) throw Error("this host cannot make components in Python");
  const Inside inside;
  return sources().at(component->name.data);
}

Status make_python_game(ParamReader& reader, Host& host, Game*& out) noexcept {
  return guard([&] { out = game_of(source_for(host), reader).release(); });
}

Status make_python_strategy(ParamReader& reader, Host& host, const Game* game, const Document& spec,
                            Strategy*& out) noexcept {
  return guard([&] {
    if (game == nullptr || !reader.ok()) return;
    out = strategy_of(source_for(host), AnyGame(*game, detail::value_of(spec))).release();
  });
}

}  // namespace

Components::~Components() {
  if (Py_IsInitialized() == 0) return;
  const Inside inside;
  for (const Component& component : components_) {
    sources().extract(component.name.data).mapped().object.dec_ref();
  }
}

const std::string& Components::add(py::handle source, std::string name) {
  return *in_python(&plugin_, [&] {
    const Value listing = to_value(script("agon_sources").attr("listing")(source));
    const std::string& called = words_.emplace_back(name.empty() ? listing.at(1).as_text() : name);
    Component& component = components_.emplace_back();
    component.name = called;
    component.about = words_.emplace_back(listing.at(2).as_text());
    if (listing.at(0).as_bool()) {
      component.view = {words_.emplace_back("python " + called), 0, sizeof(GameRules::View)};
      component.make_game = make_python_game;
    } else {
      component.kind = Component::Kind::strategy;
      component.make_strategy = make_python_strategy;
    }
    sources()[component.name.data] = {source.inc_ref(), called, &plugin_};
    plugin_.components = std::span<const Component>(components_);
    return &called;
  });
}

void Components::add_file(const std::string& path) {
  in_python(&plugin_, [&] {
    const py::object name = py::module_::import("os").attr("fsdecode")(py::bytes(path));
    for (const py::handle game : script("agon_sources").attr("games_in")(name)) add(game);
  });
}

}  // namespace agon::python
