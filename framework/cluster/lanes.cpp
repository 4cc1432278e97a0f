#include "cluster/lanes.hpp"

namespace agon::cluster {

Lanes::Lanes(int count) {
  for (int lane = 0; lane < count; ++lane) threads_.emplace_back([this] { run(); });
}

Lanes::~Lanes() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  started_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Lanes::start(std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(work));
  ++unfinished_;
  started_.notify_one();
}

bool Lanes::fall_idle_within(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  return finished_.wait_for(lock, patience, [&] { return unfinished_ == 0; });
}

void Lanes::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    started_.wait(lock, [&] { return is_closing_ || !waiting_.empty(); });
    if (is_closing_) return;
    const std::function<void()> work = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    work();
    lock.lock();
    if (--unfinished_ == 0) finished_.notify_all();
  }
}

std::int64_t work_through(std::int64_t count, const Stop& stop,
                          const std::function<void(std::int64_t)>& task) {
  // Long beside the wait for the next batch, and short beside a run that is worth a cluster.
  constexpr std::chrono::milliseconds batch_time(50);
  const auto end = std::chrono::steady_clock::now() + batch_time;
  std::int64_t done = 0;
  do {
    stop.check();
    task(done++);
  } while (done < count && std::chrono::steady_clock::now() < end);
  return done;
}

}  // namespace agon::cluster
