#include "bridge/scripts.hpp"

namespace agon::python {

std::span<const Script> scripts() {
  static constexpr Script all[]{
      {
          "agon_mistakes",
#include "agon_mistakes.inc"
      },
      {
          "agon_values",
#include "agon_values.inc"
      },
      {
          "agon_parameters",
#include "agon_parameters.inc"
      },
      {
          "agon_members",
#include "agon_members.inc"
      },
      {
          "agon_rules",
#include "agon_rules.inc"
      },
      {
          "agon_trial",
#include "agon_trial.inc"
      },
      {
          "agon_notes",
#include "agon_notes.inc"
      },
      {
          "agon_functions",
#include "agon_functions.inc"
      },
      {
          "agon_sources",
#include "agon_sources.inc"
      },
  };
  return all;
}

std::span<const Script> stand_in_scripts() {
  static constexpr Script all[]{
      {
          "agon.pictures",
#include "pictures.inc"
      },
      {
          "agon.games",
#include "games.inc"
      },
      {
          "agon",
#include "agon_stand_in.inc"
      },
  };
  return all;
}

}  // namespace agon::python
