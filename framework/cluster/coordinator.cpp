#include "cluster/coordinator.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <utility>

#include "base/abridged.hpp"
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
struct Share {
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
  Share* share = nullptr;  ///< Null once the share has failed.
  Batch batch;
};

}  // namespace

class Coordinator::Office {
 public:
  Office(Link& link, Context& context)
      : link_(link),
        context_(context),
        post_(link, context.stop),
        ranks_(link.size()),
        lanes_(context.pool.jobs()) {
    ranks_.front().threads = context.pool.jobs();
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
      context_.stop.check();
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
    Share share{tasks, Backlog(tasks.count, threads_)};
    std::unique_lock lock(mutex_);
    shares_.push_back(&share);
    try {
      give_here(share);
      see_through(share, lock);
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      share.failure = std::current_exception();
    }
    std::erase(shares_, &share);
    for (auto& [ticket, errand] : errands_) {
      if (errand.share == &share) errand.share = nullptr;
    }
    share.changed.wait(lock, [&] { return share.batches_here == 0; });
    if (share.failure) std::rethrow_exception(share.failure);
  }

  std::vector<std::int64_t> tasks_by_rank() {
    const std::lock_guard lock(mutex_);
    std::vector<std::int64_t> counts;
    for (const Rank& rank : ranks_) counts.push_back(rank.tasks_done);
    return counts;
  }

 private:
  void see_through(Share& share, std::unique_lock<std::mutex>& lock) {
    while (share.done < share.tasks.count && !share.failure) {
      context_.stop.check();
      if (failure_) std::rethrow_exception(failure_);
      const std::vector<Answers> arrived = std::exchange(share.answers, {});
      hand_out();
      if (arrived.empty()) {
        share.changed.wait_for(lock, stop_check);
        continue;
      }
      lock.unlock();
      context_.pool.for_each(std::ssize(arrived), [&](std::int64_t index) {
        std::int64_t task = arrived[index].first;
        for (const std::string& answer : arrived[index].items) share.tasks.accept(task++, answer);
      });
      lock.lock();
      for (const Answers& answers : arrived) share.done += std::ssize(answers.items);
    }
  }

  /// One batch for each free thread and none in reserve, where it might wait behind a slow one.
  void hand_out() {
    for (Share* share : shares_) {
      // Answers that come faster than they are accepted must not fill the memory.
      while (!share->backlog.empty() && !share->failure && std::ssize(share->answers) < threads_) {
        const auto freest = std::ranges::min_element(ranks_, {}, &Rank::load);
        if (freest->batches >= freest->threads || failure_) return;
        const auto rank = static_cast<int>(freest - ranks_.begin());
        rank == 0 ? give_here(*share) : give_away(*share, rank);
      }
    }
  }

  void give_here(Share& share) {
    ++ranks_.front().batches;
    ++share.batches_here;
    lanes_.start([this, &share, batch = share.backlog.take()] { work_here(share, batch); });
  }

  void work_here(Share& share, Batch batch) {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      const std::int64_t done = work_through(batch.count, context_.stop, [&](std::int64_t task) {
        share.tasks.do_here(batch.first + task);
      });
      lock.lock();
      share.backlog.settle(batch, done);
      share.done += done;
      ranks_.front().tasks_done += done;
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!share.failure) share.failure = std::current_exception();
    }
    --ranks_.front().batches;
    --share.batches_here;
    // Whoever wakes hands out the next batch. The share may be over, and another may be waiting.
    share.changed.notify_one();
    wake_shares();
  }

  void give_away(Share& share, int rank) {
    const Batch batch = share.backlog.take();
    Packer letter = letter_on(Topic::batch);
    letter.number(++last_ticket_).text(share.tasks.subject).number(batch.count);
    for (std::int64_t task = 0; task < batch.count; ++task) {
      letter.text(share.tasks.describe(batch.first + task));
    }
    post_.send(rank, letter);
    errands_[last_ticket_] = {&share, batch};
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
        wake_shares();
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
    const auto [share, batch] = errands_.extract(in.number()).mapped();
    --ranks_[rank].batches;
    if (share != nullptr) {
      Answers answers{batch.first, in.texts()};
      share->backlog.settle(batch, std::ssize(answers.items));
      ranks_[rank].tasks_done += std::ssize(answers.items);
      share->answers.push_back(std::move(answers));
      share->changed.notify_one();
    }
    hand_out();
  }

  /// A refused batch ends only its own share.
  void read_failure(int rank, Unpacker& in) {
    const std::int64_t ticket = in.number();
    if (in.number() == 0) throw Error(in.text());
    if (ticket == 0) throw Refusal(in.text());
    Share* const share = errands_.extract(ticket).mapped().share;
    --ranks_[rank].batches;
    if (share != nullptr && !share->failure)
      share->failure = std::make_exception_ptr(Refusal(in.text()));
    wake_shares();
  }

  void wake_shares() {
    for (Share* share : shares_) share->changed.notify_one();
  }

  Link& link_;
  Context& context_;
  Post post_;
  int threads_ = 0;
  int goodbyes_ = 0;  ///< The postman's alone.

  std::mutex mutex_;
  std::condition_variable greeted_;
  std::vector<Rank> ranks_;
  int hellos_ = 0;
  std::vector<Share*> shares_;
  std::map<std::int64_t, Errand> errands_;
  std::int64_t last_ticket_ = 0;
  std::exception_ptr failure_;  ///< A worker's, which ends every share.

  Lanes lanes_;
  std::thread postman_;
};

Coordinator::Coordinator(Link& link, Context& context)
    : office_(std::make_unique<Office>(link, context)) {}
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
