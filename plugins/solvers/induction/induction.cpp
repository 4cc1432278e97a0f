// Work goes in rounds, within which the memo does not move. A round's effort is handed out in small
// slices to whichever workers have a thread, so on one thread the first worker does it all.
#include "induction.hpp"

#include <algorithm>

namespace agon::solvers {
namespace {

constexpr std::int64_t effort_per_slice = 256;
constexpr std::int64_t most_slices_per_round = 512;
/// Below this, a game is done sooner than other threads are of use.
constexpr std::int64_t steps_worth_sharing = 100'000;

}  // namespace

/// The first worker takes from the front and the others from the back. Neighbours lead to much the
/// same positions, so workers that took neighbours would mostly repeat one another.
class Induction::Queue {
 public:
  explicit Queue(std::span<const Position> positions) : left_(positions) {}

  bool empty() const { return left_.empty(); }
  const Position* take(std::size_t worker) {
    const std::lock_guard lock(mutex_);
    if (left_.empty()) return nullptr;
    const Position* taken = worker == 0 ? &left_.front() : &left_.back();
    left_ = left_.subspan(worker == 0 ? 1 : 0, left_.size() - 1);
    return taken;
  }

 private:
  std::mutex mutex_;
  std::span<const Position> left_;
};

Induction::Induction(const AnyGame& game, const Lab& lab, SolverTask task)
    : memo_(game), game_(game), lab_(lab), task_(std::move(task)) {
  task_.strategies.resize(game.seats());
  workers_.emplace_back(game_, task_, memo_, 0);
}

std::unique_ptr<Solver> Induction::blank() const {
  return std::make_unique<Induction>(game_, lab_, task_);
}

Worth Induction::work_out(const Position& position) {
  if (const Worth known = find(position); known != none) return known;
  work_through({&position, 1});
  return workers_.front().result();
}

Worth Induction::work_out_all_choices(const Position& position) {
  try {
    work_through(workers_.front().successors(position));
  } catch (const Interrupted&) {
    throw;
  } catch (const Error&) {
    if (workers_.size() == 1 || passes_limits(0)) throw;
    // How deep a path gets, and which flaw is met first, depend on how threads share the work.
    workers_.clear();
    memo_ = Memo(game_);
    workers_.emplace_back(game_, task_, memo_, 0);
    for (const Position& next : workers_.front().successors(position)) work_out(next);
  }
  return work_out(position);
}

void Induction::work_through(std::span<const Position> positions) {
  Queue queue(positions);
  while (!queue.empty() || std::ranges::any_of(workers_, &Worker::is_busy)) {
    const std::int64_t steps = totals().steps;
    const bool shares = positions.size() > 1 && steps > steps_worth_sharing;
    while (shares && workers_.size() < Memo::most_workers) {
      workers_.emplace_back(game_, task_, memo_, workers_.size());
    }
    // Rounds grow with the work, so that a small game takes little room.
    const auto slices = std::min(1 + steps / 8 / effort_per_slice, most_slices_per_round);
    run_round(queue, shares ? workers_.size() : 1, slices);
    check_limits();
  }
}

void Induction::run_round(Queue& queue, std::size_t workers, std::int64_t slices) {
  memo_.make_room(slices * effort_per_slice, workers);
  for (Worker& worker : workers_) worker.adapt_to_memo();
  std::atomic<std::int64_t> slices_left = slices;
  in_parallel(lab_, workers, [&](std::size_t number) {
    Worker& worker = workers_[number];
    while (slices_left-- > 0) {
      if (worker.is_busy()) {
        worker.go_on(effort_per_slice);
      } else if (const Position* next = queue.take(number)) {
        worker.begin(*next);
      } else {
        ++slices_left;
        return;
      }
    }
  });
}

Worker::Counts Induction::totals() const {
  Worker::Counts all;
  for (const Worker& worker : workers_) {
    all.steps += worker.counts().steps;
    all.positions += worker.counts().positions;
    all.worths += worker.counts().worths;
  }
  return all;
}

bool Induction::passes_limits(std::size_t path_bytes) const {
  const Worker::Counts all = totals();
  const std::size_t memo_bytes =
      memo_.positions().bytes_for(workers_.front().merges() ? all.positions : 0) +
      all.worths * memo_.width() * sizeof(Exact);
  return all.steps > most_steps || path_bytes + memo_bytes > most_megabytes << 20;
}

void Induction::check_limits() const {
  std::size_t path_bytes = 0;
  for (const Worker& worker : workers_) path_bytes = std::max(path_bytes, worker.path_bytes());
  if (!passes_limits(path_bytes)) return;
  const Worker::Counts all = totals();
  const bool merges = workers_.front().merges();
  throw TooLarge(
      task_.why_not(game_, concat("is too large to work out exactly: it passes the limit of ",
                                  all.steps > most_steps ? grouped(most_steps) + " steps"
                                                         : concat(most_megabytes, " MB"),
                                  merges ? "" : unshared)));
}

std::string Induction::caveat() const {
  if (std::ranges::none_of(workers_, &Worker::ties_matter)) return "";
  return "Somewhere a seat has moves that are equally good for itself but not for the others. It "
         "was taken to make the first of them, so this is one subgame-perfect equilibrium among "
         "several, which may pay differently.";
}

Exact Induction::payoff(Worth worth, Seat seat) const {
  const std::span<const Exact> kept = memo_.payoffs(worth);
  return kept.size() == 1 && seat == 1 ? *game_.info().constant_sum - kept[0] : kept[seat];
}

}  // namespace agon::solvers
