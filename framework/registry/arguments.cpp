#include "registry/arguments.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "config/paths.hpp"
#include "registry/factory.hpp"

namespace agon::registry {

using config::Node;
using config::Problems;

namespace {

/// The part of a map that a path leads to, or else the last one on the way there.
const Node* part_called(const Node& map, std::string_view path) {
  for (const auto& [head, rest] : config::splits_of(path)) {
    const Node* part = map.find(head);
    if (part == nullptr) continue;
    const Node* inner = rest.empty() ? nullptr : part_called(*part, rest);
    return inner != nullptr ? inner : part;
  }
  return nullptr;
}

}  // namespace

const std::vector<std::string>& reserved_keys(Kind kind) {
  static const std::vector<std::string> of_games{"type", "agon"};
  static const std::vector<std::string> of_strategies{"type", "name", "about", "agon"};
  static const std::vector<std::string> of_analyzers{"type",  "name",   "about", "sweep",
                                                     "chart", "expect", "agon"};
  if (kind == Kind::game) return of_games;
  return kind == Kind::strategy ? of_strategies : of_analyzers;
}

Arguments::Arguments(Kind kind, std::string owner, Node given, Factory& factory, Problems& problems)
    : kind_(kind),
      owner_(std::move(owner)),
      given_(std::move(given)),
      factory_(factory),
      problems_(problems),
      earlier_problems_(problems.size()),
      keys_(given_, owner_, problems, "parameter"),
      resolved_(Value::map({{"type", owner_}})) {}

bool Arguments::ok() const noexcept {
  return !only_declares_ && problems_.size() == earlier_problems_;
}

void Arguments::declare_all(const Value& declarations) {
  for (std::size_t i = declarations_.size(); i < declarations.size(); ++i) {
    keys_.take(declarations.at(i)["name"].as_text());
  }
}

Status Arguments::read(const Document& declaration, Writer& value) noexcept {
  return guard([&] { read_declared(detail::value_of(declaration)).write(value); });
}

void Arguments::reject(Text name, Text why) noexcept {
  // After a malformed value the component judges a default that the user never gave.
  const auto& noted = problems_.all();
  if (std::any_of(noted.begin() + static_cast<std::ptrdiff_t>(earlier_problems_), noted.end(),
                  [](const config::Problem& problem) { return !problem.is_rejection; })) {
    return;
  }
  const Node* at = part_called(given_, name.view());
  const bool needs_name = name.size != 0 && !why.view().starts_with(name.view());
  problems_.rejected(at != nullptr ? *at : given_,
                     concat(needs_name ? concat(name.view(), ": ") : "", why.view()));
}

Value Arguments::read_declared(const Value& declaration) {
  const std::string& name = declaration["name"].as_text();
  const Value& shape = declaration["shape"];
  const std::vector<std::string>& reserved = reserved_keys(kind_);
  if (std::find(reserved.begin(), reserved.end(), name) != reserved.end()) {
    throw Error(concat(owner_, " calls a parameter \"", name, "\", but the host reserves ",
                       listed(reserved)));
  }
  if (!is_plain_name(name)) {
    throw Error(concat(owner_, " calls a parameter \"", name,
                       "\"; start with a to z, and go on with those, digits and _"));
  }
  declarations_.push(declaration);
  Value value = declaration["default"];
  if (only_declares_) return value;

  const Node* given = declaration["required"].as_bool()
                          ? keys_.require(name, config::shape_in_words(shape))
                          : keys_.take(name);
  const bool is_strategy = shape["kind"] == "strategy" || shape["item"]["kind"] == "strategy";
  const Node default_strategy = is_strategy ? Node::from_value(value, given_.place) : Node();
  if (given == nullptr && !default_strategy.is_null()) given = &default_strategy;
  if (given != nullptr) {
    const config::ShapeReader reader(
        problems_, [this](const Node& node, const Value& form, Problems& problems) {
          return resolve(node, form, problems);
        });
    value = reader.read(*given, shape, name).value_or(value);
  }
  if (!value.is_null() && shape["kind"] == "file") {
    resolved_.set(name, Value::map({{"name", shown_path(value["name"].as_text())},
                                    {"sha256", value["sha256"]}}));
  } else if (!value.is_null() && shape["kind"] == "output_path") {
    resolved_.set(name, shown_path(given->text));
  } else {
    resolved_.set(name, value);
  }
  return value;
}

std::optional<Value> Arguments::resolve(const Node& node, const Value& shape, Problems& problems) {
  const std::string& kind = shape["kind"].as_text();
  if (kind == "game") {
    const auto made = factory_.make_game(node, problems);
    game_ = made ? made->game : AnyGame();
    return made ? std::optional(game_.spec()) : std::nullopt;
  }
  if (kind == "strategy") {
    if (!game_ && ok()) throw Error(owner_ + " reads a strategy before it reads a game");
    const auto made =
        game_ ? factory_.make_strategy_or_entry(node, game_, problems) : AnyStrategy();
    return made ? std::optional(made.spec()) : std::nullopt;
  }
  if (kind == "file") return resolve_file(node, problems);
  if (!node.is_scalar()) {
    problems.malformed(
        node, concat("expected ", config::shape_in_words(shape), ", not ", node.described()));
    return std::nullopt;
  }
  if (kind == "output_path") {
    return outputs_.emplace_back(factory_.environment().locate(node.text)).string();
  }
  if (kind == "tournament") return resolve_tournament(node, problems);
  throw Error(
      concat(owner_, " has a parameter of the kind \"", kind, "\", which needs a newer agon"));
}

std::optional<Value> Arguments::resolve_file(const Node& node, Problems& problems) {
  // A resolved spec names its file in a map.
  const Node* name = node.is_map() ? node.find("name") : &node;
  if (name == nullptr || !name->is_scalar()) {
    problems.malformed(node, "expected a file's path, not " + node.described());
    return std::nullopt;
  }
  try {
    Environment& environment = factory_.environment();
    const Node* hash = node.find("sha256");
    const Environment::File* known = hash != nullptr ? environment.file_with(hash->text) : nullptr;
    const Environment::File& file = known != nullptr ? *known : environment.file(name->text);
    return Value::map({{"name", name->text}, {"sha256", file.hash}})
        .append("content", file.content);
  } catch (const Refusal& refusal) {
    problems.malformed(node, refusal.what());
    return std::nullopt;
  }
}

std::optional<Value> Arguments::resolve_tournament(const Node& node, Problems& problems) {
  auto& tournaments = factory_.environment().tournaments;
  std::vector<std::string> names;
  for (const auto& [name, tournament] : tournaments) names.push_back(name);
  if (const auto name = name_meant(node.text, names)) {
    KnownTournament& tournament = tournaments.at(*name);
    // Set when the scenario is checked, and so not again by a sweep's threads.
    if (!tournament.is_read) tournament.is_read = true;
    if (tournament.game && !tournament.is_swept) return *name;
    problems.malformed(node,
                       concat("the tournament \"", *name, "\" ",
                              tournament.is_swept ? "is a sweep, and has no one result to read"
                                                  : "has errors of its own"));
    return std::nullopt;
  }
  problems.malformed(node, concat("there is no tournament ", node.described(),
                                  names.empty() ? "; this analysis needs a scenario that has one"
                                                : suggestion(node.text, names)));
  return std::nullopt;
}

}  // namespace agon::registry
