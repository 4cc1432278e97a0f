#include "engine/description.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>

#include "base/text.hpp"
#include "registry/arguments.hpp"

namespace agon::engine {
namespace {

using registry::Kind;
using registry::Listing;

constexpr std::array<std::pair<Kind, const char*>, 3> list_sections{
    {{Kind::game, "games"}, {Kind::strategy, "strategies"}, {Kind::analyzer, "analyzers"}}};

}  // namespace

Value public_facts(const GameInfo& game) {
  const Value all = detail::document_of(game);
  Value facts = Value::map();
  for (const char* key :
       {"seats", "teams", "lowest_payoff", "highest_payoff", "constant_sum", "hidden_information",
        "hidden_turn_order", "perfect_recall", "most_choices", "most_turns", "measures",
        "has_chance", "has_joint_turns"}) {
    facts.set(key, all[key]);
  }
  return facts;
}

Value catalogue_document(const registry::Catalogue& catalogue) {
  Value document = Value::map();
  for (const auto& [kind, heading] : list_sections) {
    Value list = Value::list();
    for (const Listing* listing : catalogue.all()) {
      if (listing->kind() != kind) continue;
      list.push(Value::map({{"name", listing->name},
                            {"about", listing->component->about.view()},
                            {"plugin", listing->library->path().filename().string()},
                            {"bundled", listing->library->is_bundled()}}));
    }
    document.append(heading, std::move(list));
  }
  return document;
}

std::vector<const Listing*> listings_called(const registry::Catalogue& catalogue,
                                            const std::string& name) {
  std::vector<const Listing*> exact;
  std::vector<const Listing*> without_prefix;
  std::vector<std::string> names;
  for (const Listing* listing : catalogue.all()) {
    names.push_back(listing->name);
    if (same_name(listing->name, name)) exact.push_back(listing);
    if (same_name(listing->name.substr(listing->name.find('.') + 1), name))
      without_prefix.push_back(listing);
  }
  if (!exact.empty()) return exact;
  if (!without_prefix.empty()) return without_prefix;
  throw Refusal(concat("nothing is called \"", name, "\"",
                       nearest_name(name, names) ? suggestion(name, names) : "; see agon list"));
}

Value description_of(const Listing& listing, config::Node parameters, registry::Factory& factory) {
  const registry::Catalogue& catalogue = factory.environment().catalogue;
  Value description = Value::map({{"name", listing.name},
                                  {"kind", registry::kind_name(listing.kind())},
                                  {"about", listing.component->about.view()},
                                  {"plugin", listing.library->path().filename().string()},
                                  {"parameters", factory.declarations(listing)},
                                  {"reserved_keys", registry::reserved_keys(listing.kind())}});
  if (listing.kind() == Kind::strategy && listing.component->view.size != 0) {
    description.set("games", catalogue.games_for(listing));
  }
  if (listing.kind() != Kind::game) return description;
  description.set("strategies", catalogue.strategies_for(listing));
  config::Problems problems;
  const bool has_parameters = !parameters.items.empty();
  parameters.set("type", config::Node::scalar(listing.name));
  const auto made = factory.make_game(parameters, problems);
  if (has_parameters) problems.throw_if_any();
  if (!made) return description;
  description.set("facts", public_facts(made->game.info()));
  if (!made->game.info().rules.empty()) description.set("rules", made->game.info().rules);
  const Value manual = made->game.manual();
  for (const std::string& key : manual.keys())
    description.set(key == "moves" ? "moves_about" : key, manual[key]);
  return description;
}

}  // namespace agon::engine
