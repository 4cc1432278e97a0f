#include "config/overrides.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "config/paths.hpp"

namespace agon::config {

namespace {

// Limit (Sweeps): bytes in a swept key, or in the key of a `key=value`
constexpr std::size_t most_override_bytes = 500;

std::string dotted(std::string_view head, std::string_view rest) {
  return concat(head, rest.empty() ? "" : ".", rest);
}

std::string override_in_list(Node& list, std::string_view path, Place place, const Node& value) {
  std::vector<std::string> names;
  for (const Node& item : list.items) names.push_back(entrant_name(item));
  for (const bool by_number : {false, true}) {
    for (const auto& [head, rest] : splits_of(path)) {
      // In a list of numbers, 2 is a position and not the name of an item.
      const auto name = by_number || rest.empty() ? std::nullopt : name_meant(head, names);
      std::optional<std::string> spelt;
      for (std::size_t i = 0; i < names.size(); ++i) {
        if (by_number ? std::to_string(i) != head : names[i] != name) continue;
        spelt = dotted(by_number ? head : names[i], override_at(list.items[i], rest, place, value));
      }
      if (spelt) return *spelt;
    }
  }
  const std::string_view head = path.substr(0, path.rfind('.'));
  throw Refusal(concat("the list has no \"", head, "\"", suggestion(head, names)));
}

}  // namespace

std::string entrant_name(const Node& entrant) {
  if (!entrant.is_map()) return entrant.text;
  for (const char* key : {"name", "type"}) {
    if (const Node* name = entrant.find(key)) return name->text;
  }
  if (const Node* file = entrant.find("file")) {
    const fs::path path = fs::path(replace_all(file->text, "\\", "/")).lexically_normal();
    return (path.has_filename() ? path.stem() : path.parent_path().filename()).string();
  }
  if (const Node* folder = entrant.find("folder")) {
    return (fs::path(replace_all(folder->text, "\\", "/")) / "")
        .lexically_normal()
        .parent_path()
        .filename()
        .string();
  }
  return "";
}

std::string override_at(Node& tree, std::string_view path, Place place, const Node& value) {
  if (path.size() > most_override_bytes) {
    throw Refusal(concat("the key is past the limit of ", most_override_bytes, " bytes"));
  }
  if (path.empty()) {
    tree = value;
    return "";
  }
  if (tree.is_list()) return override_in_list(tree, path, place, value);
  if (tree.is_null() && path.front() >= '0' && path.front() <= '9') {
    throw Refusal("to reach into a list, write the whole list out");
  }
  if (!tree.is_map()) {
    Node component = Node::empty_map(tree.place);
    if (tree.is_scalar()) component.set("type", tree);
    tree = std::move(component);
  }
  const auto dot = path.find('.');
  const std::string_view head = path.substr(0, dot);
  if (tree.find(head) == nullptr) tree.set(head, {.place = place});
  return dotted(
      canonical_name(head),
      override_at(*tree.find(head), dot == path.npos ? "" : path.substr(dot + 1), place, value));
}

}  // namespace agon::config
