#pragma once

#include <agon/ratio.hpp>
#include <agon/value.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace agon {

/// A number that a game reads off each finished match, such as whether the wolves won.
struct Measure {
  std::string name;
  std::string help;
  std::optional<double> lowest{};
  std::optional<double> highest{};
};

/// What a game declares about itself. The conformance suite holds it to all of it.
struct Facts {
  int seats = 2;
  /// If partners are fixed: seat s is in team s % teams, and an entrant plays a whole team.
  int teams = 0;
  Ratio lowest_payoff = 0;
  Ratio highest_payoff = 1;
  /// What the payoffs always add up to, if they do.
  std::optional<Ratio> constant_sum{};
  /// Whether any turn has fewer witnesses than everyone.
  bool hidden_information = false;
  /// Whether even who is to move can be a secret.
  bool hidden_turn_order = false;
  /// False if the game means a seat to forget part of its log.
  bool perfect_recall = true;
  /// The most moves or outcomes that one turn offers.
  int most_choices = 1024;
  /// A match with more turns than this, chance's included, counts as endless.
  std::int64_t most_turns = 1'000'000;
  std::vector<Measure> measures{};
  /// The strategies that play it best, each as a name or a spec. The host takes the first that is
  /// loaded and accepts the game.
  std::vector<Value> strongest{};
  /// The name of an event that tells everyone of a new round. Nothing is hidden at that point, so
  /// solvers take each round as a game of its own.
  std::string round_event{};
  /// How to play, with these very options: plain text, with a blank line between paragraphs.
  std::string rules{};
};

/// The declared facts, and what the SDK finds out from the rules.
struct GameInfo : Facts {
  bool has_chance = false;
  bool has_joint_turns = false;
  /// Whether `resample` needs the log, and not just the view.
  bool resample_reads_log = false;
  int state_size = 0;
  /// The state's leading bytes, beyond which nothing ever changes.
  int key_size = 0;
  int view_size = 0;
  /// The optional members that the rules have, by name.
  std::vector<std::string> abilities{};

  /// How many entrants meet in a match: one for each team, or else for each seat.
  int sides() const { return teams != 0 ? teams : seats; }
};

}  // namespace agon
