// How the ranks of a run reach one another. The module libagon_mpi.so provides it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace agon::cluster {

struct Letter {
  int rank = 0;  ///< The other side.
  std::string bytes;
};

/// For one thread at a time. Letters between two ranks keep their order.
class Link {
 public:
  virtual int rank() const = 0;
  virtual int size() const = 0;
  /// How many ranks, this one included, give the same key. All must call it.
  virtual int count_alike(std::uint64_t key) = 0;

  /// Neither waits. Letters move only while `receive` is called, on both sides.
  virtual void send(Letter letter) = 0;
  virtual std::optional<Letter> receive() = 0;
  virtual bool is_transferring() const = 0;

  /// Waits for all ranks to call it. If a rank exits without it, the launcher ends the others.
  virtual void close() = 0;

 protected:
  ~Link() = default;
};

}  // namespace agon::cluster
