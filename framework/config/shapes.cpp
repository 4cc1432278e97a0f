#include "config/shapes.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "config/scalars.hpp"

namespace agon::config {
namespace {

std::string bound_in_words(const Value& bound) {
  const Ratio number = bound.as_ratio();
  if (number.denominator() == 1) return grouped(number.numerator());
  return number.denominator() % 10 == 0 ? concat(number.to_double()) : number.to_string();
}

std::vector<std::string> options_of(const Value& shape) {
  std::vector<std::string> options;
  for (const Value& option : shape["options"].items()) options.push_back(option.as_text());
  return options;
}

/// The item at the bottom of lists within lists, and how many levels there are.
std::pair<const Value*, int> innermost(const Value& shape) {
  if (shape["kind"] == "either") return innermost(shape["alternatives"].items().back());
  if (shape["kind"] != "list") return {&shape, 0};
  const auto [item, levels] = innermost(shape["item"]);
  return {item, levels + 1};
}

}  // namespace

std::string shape_in_words(const Value& shape) {
  const std::string& kind = shape["kind"].as_text();
  if (kind == "integer" || kind == "number") {
    const char* noun = kind == "integer" ? "a whole number" : "a number";
    if (!shape.has("lowest")) return noun;
    return concat(noun, " from ", bound_in_words(shape["lowest"]), " to ",
                  bound_in_words(shape["highest"]));
  }
  if (kind == "flag") return "true or false";
  if (kind == "text") return "text";
  if (kind == "choice") return listed(options_of(shape), "or");
  if (kind == "list") {
    if (const auto [item, levels] = innermost(shape); levels > 2) {
      return concat("nested lists (each item ", shape_in_words(*item), ")");
    }
    const std::string length =
        shape["shortest"] == shape["longest"]
            ? bound_in_words(shape["longest"])
            : concat(bound_in_words(shape["shortest"]), " to ", bound_in_words(shape["longest"]));
    return concat("a list of ", length, " (each ", shape_in_words(shape["item"]), ")");
  }
  if (kind == "either") {
    std::vector<std::string> forms;
    for (const Value& form : shape["alternatives"].items()) forms.push_back(shape_in_words(form));
    return joined(forms, ", or ");
  }
  if (kind == "record") return "a map of " + listed(shape["fields"].keys());
  if (kind == "map") return concat("a map (each value ", shape_in_words(shape["item"]), ")");
  if (kind == "nested") return "lists and maps within one another";
  if (kind == "output_path") return "a file to write";
  if (kind == "tournament") return "a tournament's name";
  return "a " + kind;
}

std::optional<Value> ShapeReader::read(const Node& node, const Value& shape,
                                       std::string_view what) const {
  const std::string& kind = shape["kind"].as_text();
  if (kind == "integer" || kind == "number") return read_number(node, shape, what);
  if (kind == "choice") return read_choice(node, shape, what);
  if (kind == "list") return read_list(node, shape, what);
  if (kind == "record" || kind == "map") return read_map(node, shape, what);
  if (kind == "either") return read_either(node, shape, what);
  if (kind == "nested") {
    if (node.is_map()) return read_map(node, Value::map({{"item", shape}}), what);
    if (!node.is_list()) return read(node, shape["item"], what);
    const Value list =
        Value::map({{"item", shape}, {"shortest", 0}, {"longest", node.items.size()}});
    return read_list(node, list, what);
  }
  if (kind == "flag") {
    if (const auto flag = parse_flag(node.text)) return *flag;
    return misfit(node, shape, what);
  }
  if (kind == "text") {
    if (node.is_scalar() || !node.text.empty()) return node.text;
    return misfit(node, shape, what, "; put it in quotes");
  }
  if (!resolver_) throw Error("a parameter has the unknown kind " + kind);
  return resolver_(node, shape, problems_);
}

std::nullopt_t ShapeReader::misfit(const Node& node, const Value& shape, std::string_view what,
                                   std::string_view advice) const {
  problems_.malformed(
      node, concat(what, " must be ", shape_in_words(shape), ", not ", node.described(), advice));
  return std::nullopt;
}

std::optional<Value> ShapeReader::read_number(const Node& node, const Value& shape,
                                              std::string_view what) const {
  const bool wants_whole = shape["kind"] == "integer";
  const TypedNumber typed = parse_number(node.text, wants_whole);
  std::optional<Ratio> number = typed.value;
  if (!number || (wants_whole && number->denominator() != 1)) {
    return misfit(node, shape, what, typed.complaint.empty() ? "" : ": " + typed.complaint);
  }
  if (shape.has("lowest") && number->is_long_decimal()) {
    // A program that means 1 may print 1.0000000000000002.
    const Ratio inside =
        std::clamp(*number, shape["lowest"].as_ratio(), shape["highest"].as_ratio());
    if (std::abs(inside.to_double() - number->to_double()) < 1e-14) number = inside;
  }
  if (shape.has("lowest") &&
      (*number < shape["lowest"].as_ratio() || *number > shape["highest"].as_ratio())) {
    problems_.rejected(node, concat(what, " must be ", shape_in_words(shape), "; ",
                                    trimmed(node.text), " is past that limit"));
    return std::nullopt;
  }
  return wants_whole ? Value(number->numerator()) : Value(*number);
}

std::optional<Value> ShapeReader::read_choice(const Node& node, const Value& shape,
                                              std::string_view what) const {
  const std::vector<std::string> options = options_of(shape);
  if (auto option = name_meant(node.text, options)) return std::move(*option);
  const bool is_near = node.is_scalar() && options.size() > 1 && nearest_name(node.text, options);
  return misfit(node, shape, what, is_near ? suggestion(node.text, options) : "");
}

std::optional<Value> ShapeReader::read_list(const Node& node, const Value& shape,
                                            std::string_view what) const {
  const std::vector<const Node*> items = node.as_items();
  if (std::ssize(items) < shape["shortest"].as_integer() ||
      std::ssize(items) > shape["longest"].as_integer()) {
    if (!node.is_list()) return misfit(node, shape, what);
    problems_.rejected(node, concat(what, " must be ", shape_in_words(shape), "; a list of ",
                                    items.size(), " is past that limit"));
    return std::nullopt;
  }
  if (node.is_scalar() && shape["item"].has("lowest") && node.text.find(',') != std::string::npos) {
    return misfit(node, shape, what, "; put a list in [ ]");
  }
  const std::size_t before = problems_.size();
  const std::string each =
      what.starts_with("each of ") ? std::string(what) : concat("each of ", what);
  Value list = Value::list();
  bool is_complete = true;
  for (const Node* item : items) {
    auto value = read(*item, shape["item"], each);
    is_complete = is_complete && value.has_value();
    if (value) list.push(std::move(*value));
    if (!is_complete && problems_.are_plenty()) break;
  }
  return is_complete && problems_.size() == before ? std::optional(std::move(list)) : std::nullopt;
}

std::optional<Value> ShapeReader::read_map(const Node& node, const Value& shape,
                                           std::string_view what) const {
  if (!node.is_map()) return misfit(node, shape, what);
  const std::size_t before = problems_.size();
  Value map = Value::map();
  const auto read_member = [&](const std::string& key, const Node* member, const Value& form) {
    if (member == nullptr) return;
    if (auto value = read(*member, form, key)) map.append(key, std::move(*value));
  };
  if (shape["kind"] == "record") {
    const Value& fields = shape["fields"];
    Keys keys(node, std::string(what), problems_);
    for (const std::string& key : fields.keys()) {
      read_member(key, keys.require(key, shape_in_words(fields[key])), fields[key]);
    }
    keys.refuse_others();
  } else {
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
      read_member(node.keys[i].text, &node.items[i], shape["item"]);
    }
  }
  return problems_.size() == before ? std::optional(std::move(map)) : std::nullopt;
}

std::optional<Value> ShapeReader::read_either(const Node& node, const Value& shape,
                                              std::string_view what) const {
  std::optional<Problems> closest;
  for (const Value& form : shape["alternatives"].items()) {
    Problems trial;
    if (auto value = ShapeReader(trial, resolver_).read(node, form, what)) return value;
    const bool is_meant = (node.is_list() && form["kind"] == "list") ||
                          (node.is_map() && (form["kind"] == "record" || form["kind"] == "map")) ||
                          trial.are_all_rejections();
    const bool is_ambiguous = (form["kind"] == "integer" || form["kind"] == "number") &&
                              !parse_number(node.text, form["kind"] == "integer").complaint.empty();
    if ((is_meant || is_ambiguous) && !closest) closest = trial;
    // A number that could be misread must not pass as text instead.
    if (is_ambiguous) break;
  }
  if (!closest) return misfit(node, shape, what);
  problems_.add_all(*closest);
  return std::nullopt;
}

Value Settings::get(std::string_view key, const Shape& shape, const Value& fallback) {
  const Node* node = take(key);
  return node == nullptr ? fallback
                         : reader_.read(*node, shape.description(), key).value_or(fallback);
}

std::string Settings::heading(std::string_view key) {
  // Limit (Scenarios): characters in a `title` or a chart's label
  constexpr std::size_t most_characters = 1000;
  std::string words = text(key);
  if (count_characters(words) > most_characters) {
    problems().malformed(*map().find(key), concat(key, " is past the limit of ",
                                                  grouped(most_characters), " characters"));
  }
  return words;
}

Value guessed_scalar(std::string_view text) {
  if (const auto number = parse_number(text).value) {
    return number->denominator() == 1 ? Value(number->numerator()) : Value(*number);
  }
  if (const auto flag = parse_flag(text)) return *flag;
  return text;
}

Value guessed_value(const Node& node) {
  if (node.is_null()) return {};
  if (node.is_scalar()) {
    if (node.is_quoted) return node.text;
    const TypedNumber number = parse_number(node.text);
    if (number.is_ambiguous) throw Refusal(concat("in ", node.described(), " ", number.complaint));
    // An entry reads it as a double, which can hold what 18 places cannot.
    if (double real = 0; number.is_rounded || number.value.value_or(0).is_long_decimal()) {
      const char* const end = node.text.data() + node.text.size();
      const auto read = std::from_chars(node.text.data(), end, real);
      if (read.ptr == end && read.ec == std::errc()) return real;
    }
    return guessed_scalar(node.text);
  }
  Value value = node.is_list() ? Value::list() : Value::map();
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    if (node.is_list()) {
      value.push(guessed_value(node.items[i]));
    } else {
      value.append(node.keys[i].text, guessed_value(node.items[i]));
    }
  }
  return value;
}

}  // namespace agon::config
