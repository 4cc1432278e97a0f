// What is to be played.
#pragma once

#include <agon/value.hpp>

#include "config/node.hpp"

namespace agon::serve {

/// classics.yaml, with every value as text.
const Value& classics();

/// A resolved spec in a form that JSON holds exactly.
inline Value as_stored(const Value& spec) { return config::Node::from_value(spec).to_text_value(); }

struct Setup {
  /// From a map of `game`, and perhaps `classic`, whose game it then only amends. Throws Refusal.
  static Setup of_form(const Value& form);
  /// From what `document` gave of a resolved one.
  static Setup of_document(const Value& document);
  Value document() const;
  /// Equal for equal setups.
  std::string key() const;

  config::Node spec() const;
  std::string title() const;
  /// A strategy's name.
  std::string usual_bot() const;
  /// A role, or "Seat 2".
  std::string seat_name(int seat) const;

  Value game;
  /// Its entry in classics.yaml, less what only a form needs. Null for a game that is no classic.
  Value classic{};
  /// Whether `game` has every parameter, so that no later default changes it. If not, see
  /// `spec_of_form`.
  bool is_resolved = false;
};

/// "Kuhn poker", of "kuhn_poker".
std::string in_words(std::string_view name);

}  // namespace agon::serve
