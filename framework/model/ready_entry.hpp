// Other people's code, as a running player.
#pragma once

#include <agon/any_game.hpp>
#include <memory>
#include <optional>
#include <string>

#include "model/entry.hpp"

namespace agon::entries {

struct Limits {
  double move_seconds = 1;   ///< Of processor time.
  double match_seconds = 5;  ///< Of processor time.
  double start_seconds = 10;
  int memory_mb = 512;
};

/// How a tournament has its entries run.
struct Terms {
  Limits limits{};
  /// The interpreter, as a path or a name on the PATH. Empty means python3.
  std::string python{};
  /// Whether what a Python or C++ entry changes in one match lasts into the next.
  bool keeps_globals = false;
};

/// An entry's process in one seat. It reads the log. After a fault it finishes the match at random;
/// `begin` and `choose` fail only when the machine does, or the user stops.
class EntryPlayer : public Player {
 public:
  /// Whether it has asked to be told how each match ends.
  virtual bool wants_ending() const { return false; }
  /// Tells it so. It may still fault here. Throws only where `choose` would fail.
  virtual void finish(const Situation& /*end*/, std::span<const Ratio> /*payoffs*/) {}
  /// The fault of the match last begun, if any.
  virtual const std::optional<results::Fault>& fault() const = 0;
  /// The start of all that it has printed.
  virtual std::string log() = 0;
};

/// An entry built for one game and its limits. Safe on any thread.
class ReadyEntry {
 public:
  virtual ~ReadyEntry() = default;
  /// Why it cannot be built or started; empty if it can play.
  virtual const std::string& problem() const = 0;
  /// A fresh process and scratch folder, which remember nothing of any other.
  virtual std::unique_ptr<EntryPlayer> start() const = 0;
};

}  // namespace agon::entries
