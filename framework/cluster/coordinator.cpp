#include "cluster/coordinator.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <utility>

#include "base/abridged.hpp"
#include "base/stop.hpp"
#include "cluster/backlog.hpp"
#include "cluster/lanes.hpp"
#include "cluster/post.hpp"

namespace agon::cluster {
namespace {

/// How soon a waiting thread notices Ctrl-C, which cannot wake it.
constexpr std::chrono::milliseconds stop_check(50);

struct Rank {
  std::string name;
  int threads = 0;  ///< 0 until it has said hello.
  Manifest manifest;
  int batches = 0;  ///< In its hands now.
  std::int64_t tasks_done = 0;

  double load() const { return static_cast<double>(batches) / threads; }
};

struct Answers {
  std::int64_t first = 0;
  std::vector<std::string> items;
};

/// One call of `share`.
struct Job {
  const Tasks& tasks;
  Backlog backlog;
  std::int64_t done = 0;
  int batches_here = 0;
  std::vector<Answers> answers{};
  std::exception_ptr failure{};
  std::condition_variable changed{};
};

/// A batch in a worker's hands.
struct Errand {
  Job* job = nullptr;  ///< Null once the job has failed.
  Batch batch;
};

}  // namespace

class Coordinator::Office {
 public:
  Office(Link& link, Pool& pool)
      : link_(link), pool_(pool), post_(link), ranks_(link.size()), lanes_(pool.jobs()) {
    ranks_.front().threads = pool.jobs();
    postman_ = std::thread([this] { carry_letters(); });
  }

  ~Office() {
    tell_workers(letter_on(Topic::goodbye));
    postman_.join();
    if (goodbyes_ == ranks() - 1) link_.close();
  }

  int ranks() const { return static_cast<int>(ranks_.size()); }
  int threads() const { return threads_; }

  void tell_workers(const Packer& letter) {
    for (int rank = 1; rank < ranks(); ++rank) post_.send(rank, letter);
  }

  void admit_workers(const Manifest& manifest) {
    std::unique_lock lock(mutex_);
    while (!failure_ && hellos_ < ranks() - 1) {
      throw_if_stopped();
      greeted_.wait_for(lock, stop_check);
    }
    if (failure_) std::rethrow_exception(failure_);
    std::vector<std::string> lines;
    for (int rank = 1; rank < ranks(); ++rank) {
      const auto found = differences(manifest, std::exchange(ranks_[rank].manifest, {}));
      if (found.empty()) continue;
      lines.push_back(concat(ranks_[rank].name, " ", joined(abridged(found, 5))));
    }
    if (!lines.empty()) {
      throw Refusal(
          concat("every rank needs the same program, files and options as rank 0, but\n  ",
                 joined(abridged(lines, 5, "more ranks differ"), "\n  ")));
    }
    for (const Rank& rank : ranks_) threads_ += rank.threads;
  }

  void share(const Tasks& tasks) {
    Job job{tasks, Backlog(tasks.count, threads_)};
    std::unique_lock lock(mutex_);
    jobs_.push_back(&job);
    try {
      give_here(job);
      see_through(job, lock);
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      job.failure = std::current_exception();
    }
    std::erase(jobs_, &job);
    for (auto& [ticket, errand] : errands_) {
      if (errand.job == &job) errand.job = nullptr;
    }
    job.changed.wait(lock, [&] { return job.batches_here == 0; });
    if (job.failure) std::rethrow_exception(job.failure);
  }

  std::vector<std::int64_t> tasks_by_rank() {
    const std::lock_guard lock(mutex_);
    std::vector<std::int64_t> counts;
    for (const Rank& rank : ranks_) counts.push_back(rank.tasks_done);
    return counts;
  }

 private:
  void see_through(Job& job, std::unique_lock<std::mutex>& lock) {
    while (job.done < job.tasks.count && !job.failure) {
      throw_if_stopped();
      if (failure_) std::rethrow_exception(failure_);
      const std::vector<Answers> arrived = std::exchange(job.answers, {});
      hand_out();
      if (arrived.empty()) {
        job.changed.wait_for(lock, stop_check);
        continue;
      }
      lock.unlock();
      pool_.for_each(std::ssize(arrived), [&](std::int64_t index) {
        std::int64_t task = arrived[index].first;
        for (const std::string& answer : arrived[index].items) job.tasks.accept(task++, answer);
      });
      lock.lock();
      for (const Answers& answers : arrived) job.done += std::ssize(answers.items);
    }
  }

  /// One batch for each free thread and none in reserve, where it might wait behind a slow one.
  void hand_out() {
    for (Job* job : jobs_) {
      // Answers that come faster than they are accepted must not fill the memory.
      while (!job->backlog.empty() && !job->failure && std::ssize(job->answers) < threads_) {
        const auto freest = std::ranges::min_element(ranks_, {}, &Rank::load);
        if (freest->batches >= freest->threads || failure_) return;
        const auto rank = static_cast<int>(freest - ranks_.begin());
        rank == 0 ? give_here(*job) : give_away(*job, rank);
      }
    }
  }

  void give_here(Job& job) {
    ++ranks_.front().batches;
    ++job.batches_here;
    lanes_.start([this, &job, batch = job.backlog.take()] { work_here(job, batch); });
  }

  void work_here(Job& job, Batch batch) {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      const std::int64_t done = work_through(
          batch.count, [&](std::int64_t task) { job.tasks.do_here(batch.first + task); });
      lock.lock();
      job.backlog.settle(batch, done);
      job.done += done;
      ranks_.front().tasks_done += done;
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!job.failure) job.failure = std::current_exception();
    }
    --ranks_.front().batches;
    --job.batches_here;
    // Whoever wakes hands out the next batch. The job may be over, and another may be waiting.
    job.changed.notify_one();
    wake_jobs();
  }

  void give_away(Job& job, int rank) {
    const Batch batch = job.backlog.take();
    Packer letter = letter_on(Topic::batch);
    letter.number(++last_ticket_).text(job.tasks.subject).number(batch.count);
    for (std::int64_t task = 0; task < batch.count; ++task) {
      letter.text(job.tasks.describe(batch.first + task));
    }
    post_.send(rank, letter);
    errands_[last_ticket_] = {&job, batch};
    ++ranks_[rank].batches;
  }

  void carry_letters() {
    const auto read = [&](int rank, Topic topic, Unpacker& in) {
      const std::lock_guard lock(mutex_);
      try {
        if (topic == Topic::hello) read_hello(rank, in);
        if (topic == Topic::answers) read_answers(rank, in);
        if (topic == Topic::failure) read_failure(rank, in);
        if (topic == Topic::goodbye) ++goodbyes_;
      } catch (...) {
        if (!failure_) failure_ = std::current_exception();
        greeted_.notify_one();
        wake_jobs();
      }
    };
    post_.carry(read, [&] { return goodbyes_ == ranks() - 1; });
  }

  void read_hello(int number, Unpacker& in) {
    Rank& rank = ranks_[number];
    rank.name = in.text();
    rank.threads = static_cast<int>(in.number());
    for (auto& part : in.list([&] { return std::pair{in.text(), in.text()}; })) {
      rank.manifest.insert(std::move(part));
    }
    ++hellos_;
    greeted_.notify_one();
  }

  void read_answers(int rank, Unpacker& in) {
    const auto [job, batch] = errands_.extract(in.number()).mapped();
    --ranks_[rank].batches;
    if (job != nullptr) {
      Answers answers{batch.first, in.texts()};
      job->backlog.settle(batch, std::ssize(answers.items));
      ranks_[rank].tasks_done += std::ssize(answers.items);
      job->answers.push_back(std::move(answers));
      job->changed.notify_one();
    }
    hand_out();
  }

  /// A refused batch ends only its own job.
  void read_failure(int rank, Unpacker& in) {
    const std::int64_t ticket = in.number();
    if (in.number() == 0) throw Error(in.text());
    if (ticket == 0) throw Refusal(in.text());
    Job* const job = errands_.extract(ticket).mapped().job;
    --ranks_[rank].batches;
    if (job != nullptr && !job->failure) job->failure = std::make_exception_ptr(Refusal(in.text()));
    wake_jobs();
  }

  void wake_jobs() {
    for (Job* job : jobs_) job->changed.notify_one();
  }

  Link& link_;
  Pool& pool_;
  Post post_;
  int threads_ = 0;
  int goodbyes_ = 0;  ///< The postman's alone.

  std::mutex mutex_;
  std::condition_variable greeted_;
  std::vector<Rank> ranks_;
  int hellos_ = 0;
  std::vector<Job*> jobs_;
  std::map<std::int64_t, Errand> errands_;
  std::int64_t last_ticket_ = 0;
  std::exception_ptr failure_;  ///< A worker's, which ends every job.

  Lanes lanes_;
  std::thread postman_;
};

Coordinator::Coordinator(Link& link, Pool& pool) : office_(std::make_unique<Office>(link, pool)) {}
Coordinator::~Coordinator() = default;

void Coordinator::admit_workers(const Manifest& manifest) { office_->admit_workers(manifest); }
int Coordinator::ranks() const { return office_->ranks(); }
int Coordinator::threads() const { return office_->threads(); }
std::vector<std::int64_t> Coordinator::tasks_by_rank() const { return office_->tasks_by_rank(); }

void Coordinator::share(const Tasks& tasks) {
  if (tasks.count > 0) office_->share(tasks);
}

void Coordinator::notify(std::string_view subject, std::string_view task) {
  office_->tell_workers(letter_on(Topic::notice).text(subject).text(task));
}

}  // namespace agon::cluster
