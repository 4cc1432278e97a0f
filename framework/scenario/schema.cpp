#include "scenario/schema.hpp"

#include <agon/words.hpp>
#include <map>

#include "config/shapes.hpp"
#include "config/yaml.hpp"
#include "registry/arguments.hpp"

namespace agon::scenario {
namespace {

using registry::Kind;

constexpr const char* frame_yaml =
#include "schema_frame.inc"
    ;

/// The frame has no numbers, and its only flag is `false`.
Value with_flags(const Value& text) {
  if (text == "false") return false;
  if (text.size() == 0) return text;
  Value copy = text.is_list() ? Value::list() : Value::map();
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.is_list()) {
      copy.push(with_flags(text.at(i)));
    } else {
      copy.append(text.keys()[i], with_flags(text.at(i)));
    }
  }
  return copy;
}

Value reference_to(std::string_view definition) {
  return Value::map({{"$ref", concat("#/definitions/", definition)}});
}

Value any_of(Value alternatives) { return Value::map({{"anyOf", std::move(alternatives)}}); }

Value schema_of_shape(const Value& shape) {
  const std::string& kind = shape["kind"].as_text();
  if (kind == "integer" || kind == "number") {
    Value plain = Value::map({{"type", kind}});
    if (shape.has("lowest")) plain.set("minimum", shape["lowest"]).set("maximum", shape["highest"]);
    return any_of(Value::list({plain, reference_to("typed_number")}));
  }
  if (kind == "flag" || kind == "game" || kind == "strategy") return reference_to(kind);
  if (kind == "choice") return Value::map({{"enum", shape["options"]}});
  if (kind == "list") {
    const Value item = schema_of_shape(shape["item"]);
    return any_of(Value::list(
        {Value::map({{"type", "array"}, {"items", item}, {"maxItems", shape["longest"]}}), item}));
  }
  if (kind == "either") {
    Value alternatives = Value::list();
    for (const Value& form : shape["alternatives"].items())
      alternatives.push(schema_of_shape(form));
    return any_of(alternatives);
  }
  if (kind == "nested") return Value::map();
  if (kind == "map") {
    return Value::map(
        {{"type", "object"}, {"additionalProperties", schema_of_shape(shape["item"])}});
  }
  if (kind != "record") return reference_to("text");
  Value fields = Value::map();
  for (const std::string& name : shape["fields"].keys())
    fields.set(name, schema_of_shape(shape["fields"][name]));
  return Value::map({{"type", "object"}, {"properties", fields}, {"additionalProperties", false}});
}

Value schema_of_component(const registry::Listing& listing, registry::Factory& factory) {
  Value properties = Value::map();
  for (const std::string& key : registry::reserved_keys(listing.kind())) {
    const bool is_for_later = key == "agon" || (key == "about" && listing.kind() == Kind::strategy);
    if (is_for_later) continue;
    properties.set(key, key == "type"
                            ? Value::map({{"description", listing.component->about.view()}})
                            : reference_to(key));
  }
  const Value parameters = factory.declarations(listing);
  for (const Value& parameter : parameters.items()) {
    Value schema = schema_of_shape(parameter["shape"]);
    if (schema.has("$ref")) schema = any_of(Value::list({schema}));
    schema.set("description",
               concat(parameter["help"], " (", config::shape_in_words(parameter["shape"]), ")"));
    if (!parameter["default"].is_null()) schema.set("default", parameter["default"]);
    properties.set(parameter["name"].as_text(), schema);
  }
  return Value::map({{"properties", properties}, {"additionalProperties", false}});
}

/// A name, or a map whose `type` decides which other keys it has.
Value schema_of_kind(Kind kind, registry::Factory& factory) {
  std::map<std::string, std::vector<Value>> by_name;
  for (const registry::Listing* listing : factory.environment().catalogue.all()) {
    if (listing->kind() != kind) continue;
    const Value schema = schema_of_component(*listing, factory);
    by_name[listing->name].push_back(schema);
    const auto dot = listing->name.find('.');
    if (kind == Kind::strategy && dot != std::string::npos)
      by_name[listing->name.substr(dot + 1)].push_back(schema);
  }
  Value names = Value::list();
  Value cases = Value::list();
  for (const auto& [name, schemas] : by_name) {
    names.push(name);
    const Value is_this = Value::map({{"type", Value::map({{"const", name}})}});
    cases.push(Value::map({{"if", Value::map({{"properties", is_this}})},
                           {"then", schemas.size() == 1 ? schemas.front() : any_of(schemas)}}));
  }
  const Value any_name = Value::map({{"enum", names}});
  Value as_map = Value::map(
      {{"required", Value::list({"type"})}, {"properties", Value::map({{"type", any_name}})}});
  if (cases.size() != 0) as_map.set("allOf", cases);
  return Value::map(
      {{"if", Value::map({{"type", "object"}})}, {"then", as_map}, {"else", any_name}});
}

}  // namespace

Value json_schema(registry::Factory& factory) {
  Value schema = with_flags(config::parse_yaml(frame_yaml).to_text_value());
  Value definitions = schema["definitions"];
  for (const Kind kind : {Kind::game, Kind::strategy, Kind::analyzer}) {
    definitions.set(registry::kind_name(kind), schema_of_kind(kind, factory));
  }
  return schema.set("definitions", definitions);
}

}  // namespace agon::scenario
