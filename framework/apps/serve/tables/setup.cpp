#include "apps/serve/tables/setup.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "apps/serve/site/components.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"

namespace agon::serve {

const Value& classics() {
  static const Value all = config::parse_yaml(
#include "classics_yaml.inc"
                               )
                               .to_text_value();
  return all;
}

Setup Setup::of_form(const Value& form) {
  const Value& typed = form["game"];
  if (form["classic"].is_null()) {
    if (!typed["type"].is_text()) throw Refusal("name a game");
    return {typed};
  }
  const Value& entry = classics()[form["classic"].to_string()];
  if (entry.is_null()) throw Refusal("there is no such classic");
  Setup setup{entry["game"], Value::map()};
  for (const std::string& key : entry.keys()) {
    if (key != "game" && key != "about" && key != "rounds") setup.classic.set(key, entry[key]);
  }
  for (const std::string& key : typed.keys()) {
    if (key == "type") continue;
    if (std::ranges::count(entry["options"].items(), Value(key)) == 0) {
      throw Refusal(concat(setup.title(), " has no option \"", key, "\""));
    }
    setup.game.set(key, typed[key]);
  }
  return setup;
}

Setup Setup::of_document(const Value& document) {
  return {document["game"], document["classic"], true};
}

Value Setup::document() const { return Value::map({{"game", game}, {"classic", classic}}); }

std::string Setup::key() const { return sha256(concat(is_resolved, document().to_json())); }

config::Node Setup::spec() const {
  return is_resolved ? config::Node::from_value(game) : spec_of_form(game);
}

std::string Setup::title() const {
  return classic.is_null() ? in_words(game["type"].as_text()) : classic["title"].as_text();
}

std::string Setup::usual_bot() const {
  return classic.has("bots") ? classic["bots"].as_text() : "best";
}

std::string Setup::seat_name(int seat) const {
  const Value& roles = classic["roles"];
  return roles.is_list() ? roles.at(seat).as_text() : concat("Seat ", seat);
}

std::string in_words(std::string_view name) {
  // What a plain name cannot spell.
  static const std::map<std::string_view, std::string> titles{
      {"connect_four", "Connect Four"}, {"flip7", "Flip 7"},
      {"guess_who", "Guess Who"},       {"liars_dice", "Liar's Dice"},
      {"nim_paper", "Nim on paper"},    {"prisoners_dilemma", "Prisoner's dilemma"}};
  if (titles.contains(name)) return titles.at(name);
  std::string words = replace_all(name.substr(name.find('.') + 1), "_", " ");
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

}  // namespace agon::serve
