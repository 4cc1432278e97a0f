// Reads what a user typed as the Shape that was declared for it.
#pragma once

#include <agon/params.hpp>
#include <functional>
#include <optional>

#include "config/keys.hpp"
#include "config/problems.hpp"

namespace agon::config {

/// Such as "a whole number from 1 to 8".
std::string shape_in_words(const Value& shape);

class ShapeReader {
 public:
  /// Reads the kinds that name something outside the text: files, components and tournaments.
  using Resolver = std::function<std::optional<Value>(const Node&, const Value& shape, Problems&)>;

  explicit ShapeReader(Problems& problems, Resolver resolver = {})
      : problems_(problems), resolver_(std::move(resolver)) {}

  /// Nothing after a problem. `what` names the value in messages.
  std::optional<Value> read(const Node& node, const Value& shape, std::string_view what) const;

 private:
  std::optional<Value> read_number(const Node& node, const Value& shape,
                                   std::string_view what) const;
  std::optional<Value> read_choice(const Node& node, const Value& shape,
                                   std::string_view what) const;
  std::optional<Value> read_list(const Node& node, const Value& shape, std::string_view what) const;
  std::optional<Value> read_map(const Node& node, const Value& shape, std::string_view what) const;
  std::optional<Value> read_either(const Node& node, const Value& shape,
                                   std::string_view what) const;
  std::nullopt_t misfit(const Node& node, const Value& shape, std::string_view what,
                        std::string_view advice = {}) const;

  Problems& problems_;
  Resolver resolver_;
};

/// The host's own keys of one map, read by the same rules as a component's parameters.
class Settings : public Keys {
 public:
  Settings(const Node& map, std::string owner, Problems& problems)
      : Keys(map, std::move(owner), problems), reader_(problems) {}

  /// `fallback` if the key is missing or bad.
  Value get(std::string_view key, const Shape& shape, const Value& fallback = {});
  std::string text(std::string_view key, std::string_view fallback = {}) {
    return get(key, Shape::text(), fallback).as_text();
  }

  /// Text for a heading or a label, which has a limit of its own.
  std::string heading(std::string_view key);

 private:
  ShapeReader reader_;
};

/// A number or a flag where the text reads as one.
Value guessed_scalar(std::string_view text);
/// For values that no Shape describes. What is in quotes stays text; 1,000 throws Refusal.
Value guessed_value(const Node& node);

}  // namespace agon::config
