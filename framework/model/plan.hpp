// A checked tournament, ready to play.
#pragma once

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/ready_entry.hpp"

namespace agon::tournament {

// Limit (Tournaments): entrants and opponents
inline constexpr std::int64_t most_entrants = 5'000;
// Limit (Tournaments): matches, also in all cells of a sweep
inline constexpr std::int64_t most_matches = 1'000'000'000'000;

enum class Format : std::uint8_t { round_robin, gauntlet, swiss, knockout };
inline const std::vector<std::string> format_names{"round_robin", "gauntlet", "swiss", "knockout"};

/// Either a plugin's strategy or an entry.
struct Entrant {
  std::string name{};
  Value spec{};            ///< For results: its type and parameters, or an entry's kind and hash.
  std::string identity{};  ///< A hash that changes whenever its play might. Its name is no part.
  AnyStrategy strategy{};
  std::shared_ptr<const entries::Entry> entry{};
  /// Builds the entry and tries its start. The first call is slow.
  std::function<std::shared_ptr<const entries::ReadyEntry>()> prepare_entry{};
};

struct Plan {
  std::string name;
  std::string about;
  AnyGame game;
  std::string game_about;
  std::string game_identity;  ///< A hash of its library and parameters.
  /// From the scenario's seed and `name` alone. Deal n, from 0, has `derive_seed(seed, n)`.
  std::uint64_t seed = 0;
  Format format = Format::round_robin;
  std::int64_t deals = 100;
  std::optional<int> tables;  ///< Round robin: balanced tables per entrant, in place of all.
  std::optional<int> rounds;  ///< Swiss.
  bool self_play = false;     ///< Round robin: each entrant has a table with copies of itself too.
  bool keep_matches = false;
  std::vector<Entrant> entrants;
  std::vector<Entrant> opponents;  ///< Gauntlet. Names are unique across both lists.
  entries::Limits limits;
  /// Makes a strategy with `MoveValues` for judging entries' moves; empty if the game has none.
  std::function<AnyStrategy()> make_judge;
};

}  // namespace agon::tournament
