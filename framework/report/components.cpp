#include "report/components.hpp"

#include <agon/events.hpp>
#include <agon/measures.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/terminal_text.hpp"
#include "base/text.hpp"
#include "config/shapes.hpp"

namespace agon::report {
namespace {

std::string default_in_words(const Value& parameter) {
  if (parameter["required"].as_bool()) return " (required)";
  const Value& fallback = parameter["default"];
  if (fallback.is_null() || fallback == "") return "";
  const bool is_decimal =
      fallback.kind() == Value::Kind::fraction && fallback.as_ratio().denominator() % 10 == 0;
  return concat(" (default ", is_decimal ? fallback.as_double() : fallback, ")");
}

std::string parameters_text(const Value& parameters) {
  std::string text = parameters.size() == 0 ? "\nIt has no parameters.\n" : "\nParameters\n";
  for (const Value& one : parameters.items()) {
    text += wrapped(
        concat(one["name"], ": ", config::shape_in_words(one["shape"]), default_in_words(one)), 2);
    text += wrapped(one["help"].as_text(), 6);
  }
  return text;
}

std::string fields_text(const Value& help, std::size_t indent) {
  std::string text;
  for (const std::string& key : help.keys()) text += wrapped(concat(key, ": ", help[key]), indent);
  return text;
}

std::string play_text(const Value& description) {
  constexpr std::size_t most_moves_shown = 5;
  const Value& facts = description["facts"];
  std::string text =
      "\n" + wrapped(concat(counted(facts["seats"].as_integer(), "seat"), "; payoffs from ",
                            facts["lowest_payoff"], " to ", facts["highest_payoff"],
                            facts["hidden_information"].as_bool() ? "; hidden information" : "",
                            facts["has_joint_turns"].as_bool() ? "; simultaneous moves" : "", "."));
  for (const Value& measure : facts["measures"].items()) {
    if (measure["name"].as_text() == forfeit_measure) continue;
    text += wrapped(concat("It measures ", measure["name"], ": ", measure["help"]));
  }
  if (description.has("rules")) {
    text += "\nRules, with these parameters\n" + wrapped(description["rules"].as_text(), 2);
  }
  if (description["moves_about"] != "")
    text += "\nMoves\n" + wrapped(description["moves_about"].as_text(), 2);
  text += "\nView (a bot also gets seat, game, options and history)\n" +
          fields_text(description["view"], 2);
  text += "\nEvents in the history (each also has event and seat)\n";
  const Value& events = description["events"];
  for (const std::string& name : events.keys()) {
    const Value& says = events[name]["says"];
    text += wrapped(says == "" || name == Moved::name ? name : concat(name, ": ", says), 2);
    text += fields_text(events[name]["fields"], 6);
  }
  const Value& example = description["example"];
  if (example.is_null()) return text;
  std::vector<std::string> moves;
  for (const Value& move : example["moves"].items()) {
    if (moves.size() < most_moves_shown) moves.push_back(move.to_json());
  }
  return concat(text, "\nFor example, seat ", example["seat"], " is shown\n",
                wrapped(replace_all(example["view"].to_json(), ",", ", "), 2),
                "and may choose from\n",
                wrapped(joined(moves) + (example["moves"].size() > moves.size() ? ", …" : ""), 2));
}

}  // namespace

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

std::string description_text(const Value& description) {
  const auto names = [&](const char* key) {
    const std::string list = description[key].to_string();
    return list.substr(1, list.size() - 2);
  };
  std::string text = concat(
      description["name"], " (", description["kind"], ", in ", description["plugin"], ")\n",
      wrapped(description["about"].as_text(), 2), parameters_text(description["parameters"]));
  if (description.has("facts")) {
    text += play_text(description);
  } else if (description["kind"] == "game") {
    text += "\nAdd its parameters as key=value to see its moves, view and events.\n";
  }
  if (description.has("strategies"))
    text += "\nStrategies (a generic one refuses a game that it does not suit)\n" +
            wrapped(names("strategies"), 2);
  if (description.has("games")) text += "\nGames\n" + wrapped(names("games"), 2);
  return text;
}

}  // namespace agon::report
