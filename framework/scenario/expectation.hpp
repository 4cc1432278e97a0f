// `expect`: what a scenario says that its results should be.
#pragma once

#include <agon/findings.hpp>

#include "config/problems.hpp"
#include "model/results.hpp"

namespace agon::scenario {

struct Expectation {
  std::string path;
  config::Node wanted;
  config::Place place;  ///< Of the path.
};

/// A map of paths to wanted values. `expect` may be null.
std::vector<Expectation> read_expectations(const config::Node* expect, config::Problems& problems);

/// `values` is a tree that paths lead into; so do the tables of `findings`.
std::vector<results::Expectation> judge(const std::vector<Expectation>& expectations,
                                        const Value& values, const Findings& findings);

/// What a path can name in a tournament.
Value expectable_values(const results::Tournament& tournament);

}  // namespace agon::scenario
