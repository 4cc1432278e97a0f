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

#include "base/stop.hpp"

namespace agon {
namespace {

struct Job {
  const std::function<void(std::int64_t)>& work;
  std::int64_t count;
  const Job* parent;
  std::atomic<std::int64_t> next = 0;
  int helpers = 0;
  std::exception_ptr failure{};

  bool is_within(const Job* ancestor) const {
    return ancestor == parent || (parent != nullptr && parent->is_within(ancestor));
  }
};

thread_local const Job* current_job = nullptr;

}  // namespace

class Pool::Threads {
 public:
  explicit Threads(int jobs) : jobs(jobs) {}

  ~Threads() {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(Job& job) {
    std::unique_lock lock(mutex_);
    if (job.count > 1 && !std::exchange(has_started_, true)) start();
    open_.push_back(&job);
    if (job.count > 1) changed_.notify_all();
    work_on(job, lock);
    help_until(lock, &job, [&] { return job.helpers == 0; });
    std::erase(open_, &job);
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
  void help_until(std::unique_lock<std::mutex>& lock, const Job* within, Done is_done) {
    while (!is_done()) {
      const auto found = std::find_if(open_.begin(), open_.end(), [&](const Job* job) {
        return job->next < job->count && job->is_within(within);
      });
      if (found == open_.end()) {
        changed_.wait(lock);
        continue;
      }
      Job& job = **found;
      ++job.helpers;
      work_on(job, lock);
      if (--job.helpers == 0) changed_.notify_all();
    }
  }

  static void work_on(Job& job, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    const Job* const outer = std::exchange(current_job, &job);
    std::exception_ptr failure;
    try {
      for (std::int64_t index = job.next++; index < job.count; index = job.next++) {
        throw_if_stopped();
        job.work(index);
      }
    } catch (...) {
      failure = std::current_exception();
      job.next = job.count;
    }
    current_job = outer;
    lock.lock();
    if (!job.failure) job.failure = failure;
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job*> open_;
  std::vector<std::thread> threads_;
  bool has_started_ = false;
  bool closing_ = false;
};

Pool::Pool(int jobs) : threads_(std::make_unique<Threads>(std::max(jobs, 1))) {}
Pool::~Pool() = default;

int Pool::jobs() const { return threads_->jobs; }

void Pool::for_each(std::int64_t count, const std::function<void(std::int64_t)>& work) {
  Job job{work, count, current_job};
  threads_->run(job);
  if (job.failure) std::rethrow_exception(job.failure);
}

int available_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace agon
