// Any match of a stored tournament, move by move. It runs no entry.
#pragma once

#include "base/context.hpp"
#include "model/match_record.hpp"
#include "store/history.hpp"

namespace agon::store {

/// Makes components from their resolved specs.
struct Remaker {
  template <class Component>
  struct Remade {
    Component component;
    std::string identity;  ///< As it is today.
    bool is_bundled = false;
  };
  std::function<Remade<AnyGame>(const Value& spec)> game;
  std::function<Remade<AnyStrategy>(const Value& spec, const AnyGame&)> strategy;
};

/// Shows what can be shown, then throws Refusal if a changed plugin put any match out of reach.
void replay(Context& context, const Store& store, History history,
            const results::ReplayRequest& request, const Remaker& remaker,
            const results::ShowMatch& show);

}  // namespace agon::store
