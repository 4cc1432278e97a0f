// The boundary's objects for an author's class or function.
#pragma once

#include <agon/any_game.hpp>
#include <agon/boundary/host.hpp>

#include "bridge/interpreter.hpp"

namespace agon::python {

struct Source {
  py::handle object;
  std::string name;
  const void* origin = nullptr;
};

/// Null if the parameters are not `ok`.
std::unique_ptr<Game> game_of(const Source& source, ParamReader& reader);
std::unique_ptr<Strategy> strategy_of(const Source& source, AnyGame game);

}  // namespace agon::python
