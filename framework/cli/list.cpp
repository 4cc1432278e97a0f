#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"

namespace agon::cli {
namespace {

using plugins::Kind;
using plugins::Listing;

constexpr std::array<std::pair<Kind, const char*>, 3> list_sections{
    {{Kind::game, "games"}, {Kind::strategy, "strategies"}, {Kind::analyzer, "analyzers"}}};

Value catalogue_document(const plugins::Catalogue& catalogue) {
  Value document = Value::map();
  for (const auto& [kind, heading] : list_sections) {
    Value list = Value::list();
    for (const Listing* listing : catalogue.all()) {
      if (listing->kind() != kind) continue;
      list.push(Value::map({{"name", listing->name},
                            {"about", listing->component->about.view()},
                            {"plugin", listing->library->path().filename().string()}}));
    }
    document.append(heading, std::move(list));
  }
  return document;
}

std::string catalogue_text(const Value& document) {
  constexpr std::size_t name_width = 32;
  constexpr std::size_t about_width = 66;
  std::string text;
  for (const std::string& heading : document.keys()) {
    text += heading + "\n";
    for (const Value& item : document[heading].items()) {
      std::string name = item["name"].as_text() + " ";
      name.append(name_width - std::min(name_width, display_width(name)), ' ');
      std::string about = replace_all(item["about"].as_text(), "\n", " ");
      about = about.substr(0, about.find(". "));
      if (about.size() > about_width)
        about = about.substr(0, about.rfind(' ', about_width - 2)) + " …";
      if (about.ends_with('.')) about.pop_back();
      text += concat("  ", name, about, "\n");
    }
    text += "\n";
  }
  return text + "agon describe NAME gives the rules and parameters of each.\n";
}

Exit list_components(const Invocation& invocation) {
  const Value document = catalogue_document(plugins::Catalogue::load(plugin_paths(invocation)));
  print(invocation.has("--json") ? document.to_json(2) + "\n" : catalogue_text(document));
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the games, strategies and analyzers that are loaded",
          {},
          {json_option(), plugins_option()},
          {"agon list", "agon list --plugins my_game/build"},
          list_components};
}

}  // namespace agon::cli
