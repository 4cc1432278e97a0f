// The one suite that every game must pass.
#pragma once

#include <agon/any_game.hpp>
#include <functional>
#include <string>
#include <vector>

namespace agon {

struct ConformanceOptions {
  int matches = 200;
  std::uint64_t seed = 1;
  /// A check stops starting matches once it has played this many turns, so long games stay quick.
  std::int64_t turns_per_check = 200'000;
  /// For a caller that must say where a game crashed: told of each match, and of each turn in it
  /// before the turn is taken.
  std::function<void(std::string_view check, std::uint64_t seed)> on_trial{};
  std::function<void(const std::string& turn)> on_turn{};
};

struct ConformanceReport {
  struct Check {
    std::string name;  ///< Such as "secrets stay hidden".
    std::int64_t trials = 0;
  };
  struct Violation {
    std::string check;
    std::string problem;
    std::uint64_t seed = 0;
    std::vector<std::string> match{};  ///< The shortest one found that shows it, a line a turn.
  };

  std::vector<Check> checks;
  std::vector<Violation> violations;  ///< At most one for each check.

  bool passed() const { return violations.empty(); }
  std::string to_string() const;
};

namespace detail {
/// All that `GameInfo::abilities` can name.
std::vector<std::string> optional_abilities();
}  // namespace detail

/// Checks that a seed gives one match, moves are legal and uniquely named, matches end, facts and
/// payoff bounds hold, fast paths agree with slow ones, `resample` fits what the seat knows, and
/// nothing that a seat is shown depends on what it may not know.
ConformanceReport check_conformance(const AnyGame& game, const ConformanceOptions& options = {});

}  // namespace agon
