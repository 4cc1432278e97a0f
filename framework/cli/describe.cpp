#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/description.hpp"
#include "cli/loaded.hpp"

namespace agon::cli {
namespace {

using plugins::Listing;

/// A name may belong to a game and an analyzer at once, and a bare one to several strategies.
std::vector<const Listing*> listings_called(const plugins::Catalogue& catalogue,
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

Exit describe_component(const Invocation& invocation) {
  Loaded loaded(plugin_paths(invocation));
  Value descriptions = Value::list();
  std::vector<std::string> texts;
  for (const Listing* listing : listings_called(loaded.catalogue, *invocation.value("name"))) {
    descriptions.push(description_of(*listing, invocation.values("parameters"), loaded.workshop));
    texts.push_back(description_text(descriptions.items().back()));
  }
  if (!invocation.has("--json")) {
    print(joined(texts, "\n"));
    return Exit::done;
  }
  // JSON is always one object: the first, with any others that share the name inside it.
  Value first = descriptions.at(0);
  if (descriptions.size() > 1) first.set("also", std::span(descriptions.items()).subspan(1));
  print(first.to_json(2) + "\n");
  return Exit::done;
}

}  // namespace

Command describe_command() {
  return {
      "describe",
      "Show a component's rules and parameters, and a game's moves, view and events",
      {{"name", "A game, strategy or analyzer"},
       {"parameters", "A game's parameters as key=value, for the example", Operand::Count::any}},
      {json_option(), plugins_option()},
      {"agon describe simulate", "agon describe GAME players=4 --json"},
      describe_component};
}

}  // namespace agon::cli
