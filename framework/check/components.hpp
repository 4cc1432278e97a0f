// What `agon check` tries on each kind of component. Each says whether all is well.
#pragma once

#include <agon/conformance.hpp>

#include "check/child.hpp"
#include "plugins/workshop.hpp"

namespace agon::checking {

struct Request {
  input::Node parameters = input::Node::empty_map();  ///< Of a game.
  ConformanceOptions options;
  bool traces_turns = false;
};

bool check_game(const plugins::Listing& listing, const Request& request,
                plugins::Environment& environment, const Reporter& reporter);
bool check_strategy(const plugins::Listing& listing, const Request& request,
                    plugins::Environment& environment, const Reporter& reporter);
bool check_analyzer(const plugins::Listing& listing, plugins::Environment& environment,
                    const Reporter& reporter);

}  // namespace agon::checking
