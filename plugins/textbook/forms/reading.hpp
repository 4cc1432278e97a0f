#pragma once

#include "plans.hpp"
#include "roles.hpp"

namespace agon::textbook {

/// A game in each form that suits it and fits. Refuses one of several turns whose tree does not.
struct Reading {
  explicit Reading(const AnyGame& any_game);

  /// From the table, or else the shared role. Refuses if there is neither.
  Roles roles() const;
  [[noreturn]] void refuse_as_too_large(std::string_view preface = {}) const;

  AnyGame game;
  std::optional<OneShot> one_shot;
  std::optional<ExtensiveForm> tree;     ///< If it is no single joint turn.
  std::vector<std::vector<Plan>> plans;  ///< By seat: the moves of a tree's table.
  std::optional<NormalForm> table;
  std::optional<Role> role;  ///< Of a symmetric game whose table is too large.
};

}  // namespace agon::textbook
