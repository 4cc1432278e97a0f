// What is to be played, as a form gave it.
#pragma once

#include <agon/value.hpp>

namespace agon::serve {

/// classics.yaml, with every value as text.
const Value& classics();

struct Setup {
  /// From a map of `game`, and perhaps `classic`, whose game it then only amends. Throws Refusal.
  static Setup of_form(const Value& form);
  /// From what `document` gave.
  static Setup of_document(const Value& document);
  Value document() const;
  /// Equal for equal setups.
  std::string key() const;

  /// Null for a game that is none.
  const Value& classic() const { return classics()[classic_name]; }
  std::string title() const;
  /// A strategy's name; empty for the game's strongest.
  std::string usual_bot() const;
  /// A role, or "Seat 2".
  std::string seat_name(int seat) const;

  Value game;  ///< See `spec_of_form`.
  std::string classic_name{};
};

/// "Kuhn poker", of "kuhn_poker".
std::string in_words(std::string_view name);

}  // namespace agon::serve
