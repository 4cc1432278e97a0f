#pragma once

#include "tournament/block.hpp"

namespace agon::store {

/// Where blocks are kept: under a hash of all that shapes their matches, and of no name.
class BlockKeys {
 public:
  BlockKeys(const tournament::Plan& plan, const tournament::Field& field);
  std::string of(const tournament::Unit& unit) const;
  /// Of all that decides whether an entry starts.
  std::string of_screening(int entrant) const;

 private:
  std::uint64_t seed_;
  std::string rules_;
  std::vector<std::string> entrants_;
};

}  // namespace agon::store
