#include "cli/description.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "plugins/arguments.hpp"

namespace agon::cli {
namespace {

using plugins::Kind;
using plugins::Listing;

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
        concat(one["name"], ": ", input::shape_in_words(one["shape"]), default_in_words(one)), 2);
    text += wrapped(one["help"].as_text(), 6);
  }
  return text;
}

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
    text += wrapped(concat("It measures ", measure["name"], ": ", measure["help"]));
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

Value description_of(const Listing& listing, const std::vector<std::string>& assignments,
                     plugins::Workshop& workshop) {
  const plugins::Catalogue& catalogue = workshop.environment().catalogue;
  Value description = Value::map({{"name", listing.name},
                                  {"kind", plugins::kind_name(listing.kind())},
                                  {"about", listing.component->about.view()},
                                  {"plugin", listing.library->path().filename().string()},
                                  {"parameters", workshop.declarations(listing)},
                                  {"reserved_keys", plugins::reserved_keys(listing.kind())}});
  if (listing.kind() == Kind::strategy && listing.component->view.size != 0) {
    description.set("games", catalogue.games_for(listing));
  }
  if (listing.kind() != Kind::game) return description;
  description.set("strategies", catalogue.strategies_for(listing));
  input::Problems problems;
  const auto made = workshop.make_game(spec_from_words(listing.name, assignments), problems);
  if (!assignments.empty()) problems.throw_if_any();
  if (!made) return description;
  description.set("facts", public_facts(made->game.info()));
  const Value manual = made->game.manual();
  for (const std::string& key : manual.keys())
    description.set(key == "moves" ? "moves_about" : key, manual[key]);
  return description;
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

}  // namespace agon::cli
