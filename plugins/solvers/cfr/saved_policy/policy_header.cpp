#include "policy_header.hpp"

#include <algorithm>

#include "policy_file.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr auto save_for_this_game = "save one for this game with the cfr analyzer";

/// A spec without the parameters that `saved` lacks, also those of components within it.
Value known_part(const Value& spec, const Json& saved) {
  if (spec.size() == 0 || spec.has("sha256")) return spec;
  Value part = spec.is_map() ? Value::map() : Value::list();
  for (std::size_t i = 0; i < spec.size(); ++i) {
    if (spec.is_list()) {
      part.push(saved.is_array() && i < saved.size() ? known_part(spec.at(i), saved[i])
                                                     : spec.at(i));
    } else if (const std::string& key = spec.keys()[i]; saved.contains(key)) {
      part.append(key, known_part(spec.at(i), saved[key]));
    }
  }
  return part;
}

/// As it is, if the game cannot be made of it.
Value with_defaults(const Value& spec, const Lab& lab) {
  try {
    return lab.game(spec).spec();
  } catch (const Refusal&) {
    return spec;
  }
}

bool is_list_of_names(const Json& names) {
  return names.is_array() && std::all_of(names.begin(), names.end(), std::mem_fn(&Json::is_string));
}

}  // namespace

PolicyHeader::PolicyHeader(JsonLines& lines) : lines_(lines) {
  const Json header = lines.next("the header of a policy").value_or(Json::object());
  if (member(header, "type") != policy_type) {
    lines.fail("this is not a policy", "give a file that the cfr analyzer saved");
  }
  const Json& format = member(header, "format");
  if (!format.is_number_unsigned() || format == 0) lines.fail("the header has no valid format");
  if (format.get<std::uint64_t>() > policy_format) {
    lines.fail(concat("this policy has format ", format.dump(),
                      ", from a newer agon; this one reads format ", policy_format),
               "use a newer agon, or save it again");
  }
  game_ = member(header, "game");
  if (!member(game_, "type").is_string()) lines.fail("the header names no game");

  const Json& events = member(header, "events");
  if (events.is_null()) return;
  if (!events.is_object() || !std::all_of(events.begin(), events.end(), is_list_of_names)) {
    lines.fail("the header's events must give a list of fields for each kind of event");
  }
  event_fields_.emplace();
  for (const auto& kind : events.items()) {
    std::set<std::string>& fields = (*event_fields_)[kind.key()] = {"event", "seat"};
    for (const Json& field : kind.value()) fields.insert(field.get<std::string>());
  }
}

void PolicyHeader::require_game(const AnyGame& game) const {
  if (game_["type"] != game.name()) {
    lines_.fail(
        concat("this is a policy for ", quoted_briefly(game_["type"]), ", not for ", game.name()),
        save_for_this_game);
  }
  require_same(game_, known_part(game.spec(), game_));
}

void PolicyHeader::require_defaults_for_the_rest(const AnyGame& game, const Lab& lab) const {
  const Value known = known_part(game.spec(), game_);
  if (known == game.spec()) return;
  require_same(json_of(identity_of(with_defaults(known, lab))), game.spec());
}

void PolicyHeader::require_same(const Json& saved, const Value& spec) const {
  const Json wanted = json_of(identity_of(spec));
  const auto shown = [](const Json& value) {
    return value.is_null() ? "unset" : quoted_briefly(value);
  };
  Json both = saved;
  both.update(wanted);
  for (const auto& parameter : both.items()) {
    const Json& then = member(saved, parameter.key());
    const Json& now = member(wanted, parameter.key());
    if (then == now) continue;
    lines_.fail(
        concat("this policy is for other parameters of ", spec["type"], ": ",
               quoted_briefly(parameter.key()),
               now.contains("sha256") ? " had other content"
                                      : concat(" was ", shown(then), " and is now ", shown(now))),
        save_for_this_game);
  }
}

std::string PolicyHeader::key_of(const Json& events) const {
  Json key = Json::array();
  for (const Json& event : events) {
    const Json& name = member(event, "event");
    if (name == Moved::name) {
      // A move is known by its name, whatever else a game says about it.
      key.push_back(Json::array({member(event, "seat"), member(event, "move")}));
    } else if (!event_fields_ || !name.is_string()) {
      key.push_back(event);
    } else if (const auto kind = event_fields_->find(name.get<std::string>());
               kind != event_fields_->end()) {
      Json& known = key.emplace_back();
      for (const auto& field : event.items()) {
        if (kind->second.contains(field.key())) known[field.key()] = field.value();
      }
    }
  }
  return key.dump();
}

}  // namespace agon::solvers::cfr
