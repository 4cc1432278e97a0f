// The tasks that are still to be handed out, and how many to hand out at once.
#pragma once

#include <cstdint>
#include <vector>

namespace agon::cluster {

struct Batch {
  std::int64_t first = 0;
  std::int64_t count = 0;
};

class Backlog {
 public:
  /// `threads` are all that may work on it.
  Backlog(std::int64_t tasks, int threads)
      : waiting_{{0, tasks}}, left_(tasks), threads_(threads) {}

  bool empty() const { return left_ == 0; }
  /// Batches grow while tasks prove quick, and shrink towards the end so that all finish together.
  Batch take();
  /// Takes back all but the first `done` tasks of a batch.
  void settle(Batch batch, std::int64_t done);

 private:
  std::vector<Batch> waiting_;  ///< The last is next.
  std::int64_t left_;
  std::int64_t threads_;
  std::int64_t batch_size_ = 1;
};

}  // namespace agon::cluster
