// What is found out about a game of coalitions, and how it is shown.
#pragma once

#include "voting.hpp"

namespace agon::textbook {

struct Sharing {
  Sharing(std::vector<std::string> names, Worths all_worths, const Lab& lab);
  Sharing(std::vector<std::string> names, const Voting& voting, const Lab& lab);

  /// "a b", for a bit for each player.
  std::string name_of(std::size_t coalition) const;
  /// Without `is_exact`, the worths are only estimates, and no fractions are given.
  void report(bool is_exact, Findings& findings) const;

  std::vector<std::string> players;
  std::vector<Exact> weights;
  std::optional<Worths> worths;  ///< With a kind for each player.
  Contributions contributions;
  std::optional<std::vector<Exact>> nucleolus;
  bool is_core_empty = true;
  bool is_apart_better = false;  ///< Whether the players alone get more than all together.
};

/// The paths of its findings.
std::vector<std::string> sharing_paths();

}  // namespace agon::textbook
