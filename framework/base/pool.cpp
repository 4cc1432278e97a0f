#include "base/pool.hpp"

#include <sched.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace agon {
namespace {

struct Loop {
  const std::function<void(std::int64_t)>& work;
  std::int64_t count;
  const Loop* parent;
  std::atomic<std::int64_t> next = 0;
  int helpers = 0;
  std::exception_ptr failure{};

  bool is_within(const Loop* ancestor) const {
    return ancestor == parent || (parent != nullptr && parent->is_within(ancestor));
  }
};

thread_local const Loop* current_loop = nullptr;

}  // namespace

class Pool::Threads {
 public:
  Threads(int jobs, const Stop& stop) : jobs(jobs), stop_(stop) {}

  ~Threads() {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(Loop& loop) {
    std::unique_lock lock(mutex_);
    if (loop.count > 1 && !std::exchange(has_started_, true)) start();
    open_.push_back(&loop);
    if (loop.count > 1) changed_.notify_all();
    work_on(loop, lock);
    help_until(lock, &loop, [&] { return loop.helpers == 0; });
    std::erase(open_, &loop);
  }

  const int jobs;

 private:
  void start() {
    try {
      while (std::ssize(threads_) < jobs - 1) {
        threads_.emplace_back([this] {
          std::unique_lock lock(mutex_);
          help_until(lock, nullptr, [this] { return closing_; });
        });
      }
    } catch (const std::system_error& error) {
      throw Error(concat("cannot start ", jobs, " threads (", error.what(), "); use fewer --jobs"));
    }
  }

  template <class Done>
  void help_until(std::unique_lock<std::mutex>& lock, const Loop* within, Done is_done) {
    while (!is_done()) {
      const auto found = std::find_if(open_.begin(), open_.end(), [&](const Loop* loop) {
        return loop->next < loop->count && loop->is_within(within);
      });
      if (found == open_.end()) {
        changed_.wait(lock);
        continue;
      }
      Loop& loop = **found;
      ++loop.helpers;
      work_on(loop, lock);
      if (--loop.helpers == 0) changed_.notify_all();
    }
  }

  void work_on(Loop& loop, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    const Loop* const outer = std::exchange(current_loop, &loop);
    std::exception_ptr failure;
    try {
      for (std::int64_t index = loop.next++; index < loop.count; index = loop.next++) {
        stop_.check();
        loop.work(index);
      }
    } catch (...) {
      failure = std::current_exception();
      loop.next = loop.count;
    }
    current_loop = outer;
    lock.lock();
    if (!loop.failure) loop.failure = failure;
  }

  const Stop& stop_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> open_;
  std::vector<std::thread> threads_;
  bool has_started_ = false;
  bool closing_ = false;
};

Pool::Pool(int jobs, const Stop& stop)
    : threads_(std::make_unique<Threads>(std::max(jobs, 1), stop)) {}
Pool::~Pool() = default;

int Pool::jobs() const { return threads_->jobs; }

void Pool::for_each(std::int64_t count, const std::function<void(std::int64_t)>& work) {
  Loop loop{work, count, current_loop};
  threads_->run(loop);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

int available_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace agon
