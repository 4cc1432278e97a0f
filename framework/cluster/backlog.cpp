#include "cluster/backlog.hpp"

#include <algorithm>

namespace agon::cluster {

Batch Backlog::take() {
  Batch& next = waiting_.back();
  const std::int64_t fair_size = std::max<std::int64_t>(1, left_ / (2 * threads_));
  const Batch batch{next.first, std::min({batch_size_, fair_size, next.count})};
  next.first += batch.count;
  next.count -= batch.count;
  left_ -= batch.count;
  if (next.count == 0) waiting_.pop_back();
  return batch;
}

void Backlog::settle(Batch batch, std::int64_t done) {
  constexpr std::int64_t largest_batch = 256;
  if (done == batch.count) {
    batch_size_ = std::clamp(2 * done, batch_size_, largest_batch);
    return;
  }
  batch_size_ = done;
  waiting_.push_back({batch.first + done, batch.count - done});
  left_ += batch.count - done;
}

}  // namespace agon::cluster
