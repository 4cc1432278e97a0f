// `expect`: what a scenario says that its results should be.
#pragma once

#include <agon/findings.hpp>

#include "input/problems.hpp"
#include "results/results.hpp"

namespace agon::scenario {

struct Expectation {
  std::string path;
  input::Node wanted;
  input::Place place;  ///< Of the path.
};

/// A map of paths to wanted values. `expect` may be null.
std::vector<Expectation> read_expectations(const input::Node* expect, input::Problems& problems);

/// `values` is a tree that paths lead into; so do the tables of `findings`.
std::vector<results::Expectation> judge(const std::vector<Expectation>& expectations,
                                        const Value& values, const Findings& findings);

/// What a path can name in a tournament.
Value expectable_values(const results::Tournament& tournament);

}  // namespace agon::scenario
