// What a user typed, as a tree of text with the place of each part. Nothing is interpreted yet.
#pragma once

#include <agon/value.hpp>
#include <string>
#include <vector>

namespace agon::config {

/// From 1. Line 0 means that it came from no file.
struct Place {
  int line = 0;
  int column = 0;
};

struct Node {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string text{};  ///< A scalar's, or the word that made a null; empty where nothing stood.
  Place place{};
  std::vector<Node> items{};  ///< A list's items or a map's values.
  std::vector<Node> keys{};
  bool is_quoted = false;

  static Node scalar(std::string text, Place place = {});
  static Node empty_map(Place place = {});
  static Node from_value(const Value& value, Place place = {});

  bool is_null() const { return kind == Kind::null; }
  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  /// Letter case, and `-` for `_`, do not matter in a key. Null if it is missing.
  const Node* find(std::string_view key) const;
  Node* find(std::string_view key);
  /// Adds or replaces a member of a map.
  void set(std::string_view key, Node value);
  /// A copy of a map without these members.
  Node without(const std::vector<std::string>& unwanted) const;
  /// A list's items, or the node itself as the only one.
  std::vector<const Node*> as_items() const;

  /// It and all that it holds, keys aside.
  std::size_t count_values() const;

  /// For messages: `"abc"`, "a list", "a map" or "nothing".
  std::string described() const;
  Value to_text_value() const;
};

}  // namespace agon::config
