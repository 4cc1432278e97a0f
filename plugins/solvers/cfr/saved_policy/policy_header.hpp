// A saved policy's first line: what the game was like then, held against what it is like now.
#pragma once

#include <agon/agon.hpp>
#include <map>
#include <set>

#include "policy_lines.hpp"

namespace agon::solvers::cfr {

class PolicyHeader {
 public:
  /// Reads the first line. Refuses what is no policy, and a newer format.
  explicit PolicyHeader(JsonLines& lines);

  /// Refuses another game, or another value of a parameter that the policy names.
  void require_game(const AnyGame& game) const;
  void require_defaults_for_the_rest(const AnyGame& game, const Lab& lab) const;

  /// Equal for lists of the same events, as far as the policy knows their kinds and fields.
  std::string key_of(const Json& events) const;

 private:
  void require_same(const Json& saved, const Value& spec) const;

  const JsonLines& lines_;
  Json game_;
  /// By the kind of event. If the header has none, all events and fields count.
  std::optional<std::map<std::string, std::set<std::string>>> event_fields_;
};

}  // namespace agon::solvers::cfr
