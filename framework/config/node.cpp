#include "config/node.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace agon::config {

Node Node::scalar(std::string text, Place place) { return {Kind::scalar, std::move(text), place}; }

Node Node::empty_map(Place place) { return {.kind = Kind::map, .place = place}; }

Node Node::from_value(const Value& value, Place place) {
  if (value.is_null()) return {Kind::null, "~", place};
  if (!value.is_list() && !value.is_map()) return scalar(value.to_string(), place);
  Node node{.kind = value.is_list() ? Kind::list : Kind::map, .place = place};
  for (const std::string& key : value.keys()) node.keys.push_back(scalar(key, place));
  for (const Value& item : value.items()) node.items.push_back(from_value(item, place));
  return node;
}

const Node* Node::find(std::string_view key) const {
  auto found = std::ranges::find(keys, key, &Node::text);
  if (found == keys.end()) {
    found = std::ranges::find(keys, canonical_name(key),
                              [](const Node& one) { return canonical_name(one.text); });
  }
  return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

Node* Node::find(std::string_view key) { return const_cast<Node*>(std::as_const(*this).find(key)); }

void Node::set(std::string_view key, Node value) {
  if (Node* present = find(key)) {
    *present = std::move(value);
    return;
  }
  keys.push_back(scalar(std::string(key), value.place));
  items.push_back(std::move(value));
}

Node Node::without(const std::vector<std::string>& unwanted) const {
  std::vector<const Node*> dropped;
  for (const std::string& key : unwanted) dropped.push_back(find(key));
  Node rest = empty_map(place);
  rest.keys.reserve(keys.size());
  rest.items.reserve(items.size());
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (std::find(dropped.begin(), dropped.end(), &items[i]) != dropped.end()) continue;
    rest.keys.push_back(keys[i]);
    rest.items.push_back(items[i]);
  }
  return rest;
}

std::vector<const Node*> Node::as_items() const {
  if (!is_list()) return {this};
  std::vector<const Node*> all;
  for (const Node& item : items) all.push_back(&item);
  return all;
}

std::size_t Node::count_values() const {
  std::size_t count = 1;
  for (const Node& item : items) count += item.count_values();
  return count;
}

std::string Node::described() const {
  if (is_scalar()) return "\"" + on_one_line(shortened(text, 60)) + "\"";
  if (is_null()) return "nothing";
  return is_list() ? "a list" : "a map";
}

Value Node::to_text_value() const {
  if (is_null()) return {};
  if (is_scalar()) return text;
  Value value = is_list() ? Value::list() : Value::map();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (is_list()) {
      value.push(items[i].to_text_value());
    } else {
      value.append(keys[i].text, items[i].to_text_value());
    }
  }
  return value;
}

}  // namespace agon::config
