// Rank 0. It hands tasks to whichever thread is free, on any rank, its own included.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/context.hpp"
#include "cluster/link.hpp"
#include "cluster/manifest.hpp"

namespace agon::cluster {

/// Numbered from 0. Each is either done here, or described to a worker whose answer is accepted.
struct Tasks {
  std::string subject;  ///< Tells a worker what all of them belong to.
  std::int64_t count = 0;
  /// On many threads at once. Task 0 is always done here.
  std::function<void(std::int64_t)> do_here;
  /// On any thread, perhaps more than once. It must be quick.
  std::function<std::string(std::int64_t)> describe;
  /// On the pool, since adding up a block may mean judging each of its moves.
  std::function<void(std::int64_t, std::string_view answer)> accept;
};

class Coordinator {
 public:
  Coordinator(Link& link, Context& context);
  /// Sends the workers home, however the run has ended.
  ~Coordinator();

  /// Waits for every worker. Throws what one of them failed with, or Refusal if one differs.
  void admit_workers(const Manifest& manifest);
  int ranks() const;
  /// Of all ranks, once they are admitted.
  int threads() const;

  /// Returns when all are done, or throws the first failure. Several threads may share at once,
  /// but a task may not.
  void share(const Tasks& tasks);
  /// Has every worker do `task` before any that is shared later.
  void notify(std::string_view subject, std::string_view task);
  std::vector<std::int64_t> tasks_by_rank() const;

 private:
  class Office;
  std::unique_ptr<Office> office_;
};

}  // namespace agon::cluster
