#include "regret.hpp"

#include <chrono>
#include <cmath>

#include "solution.hpp"

namespace agon::solvers::cfr {
namespace {

class Minimiser {
 public:
  Minimiser(Learner& learner, const StoppingRule& stop, const std::optional<CheckpointFile>& file,
            const Lab& lab)
      : learner_(learner), stop_(stop), file_(file), lab_(lab), courses_(learner.stages()) {}

  Course run() {
    if (file_) Archive::read(file_->path, file_->subject, [&](Archive& archive) { keep(archive); });
    for (int stage = 0; stage < learner_.stages(); ++stage) run_stage(stage);
    if (file_ && has_news_) save();
    learner_.finish();
    return courses_.back();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void run_stage(int stage) {
    Course& course = courses_[stage];
    const double target = stop_.target.to_double() * learner_.share_of_target(stage);
    const auto check = [&] {
      course.last = learner_.measure(stage);
      if (!course.last) return;
      const double gain = course.last->exploitability();
      course.checks.push_back({course.iterations, course.last->payoffs[0], gain});
      course.reached_target = gain <= target;
    };
    // Work that is taken up is checked where it would have been without the break.
    const bool was_checked =
        !course.checks.empty() && course.checks.back().iterations == course.iterations;
    if (was_checked) course.checks.pop_back();
    if (was_checked || share_spent(stage) >= 1) check();
    while (!course.reached_target && share_spent(stage) < 1) {
      const Check last = course.checks.empty() ? Check() : course.checks.back();
      const double times_the_target = last.exploitability / target;
      // Exploitability falls about as one over the iterations.
      const double share = std::max(share_spent(stage), last.iterations ? 1 / times_the_target : 0);
      tell_progress(stage, share);
      learner_.iterate(stage, ++course.iterations);
      has_news_ = true;
      if (last.iterations == 0 || share_spent(stage) >= 1 ||
          course.iterations >= learner_.next_check(last.iterations, times_the_target)) {
        check();
      }
      if (file_ && Clock::now() >= next_save_) save();
    }
  }

  double share_spent(int stage) const {
    const std::int64_t done = courses_[stage].iterations;
    return stop_.max_iterations ? static_cast<double>(done) / *stop_.max_iterations
                                : learner_.share_spent(stage, done);
  }

  /// The last stage is the largest, and counts for four fifths.
  void tell_progress(int stage, double share) {
    const int earlier = learner_.stages() - 1;
    if (earlier > 0) share = stage < earlier ? (stage + share) / earlier / 5 : (1 + 4 * share) / 5;
    share_done_ = std::max(share_done_, share);
    lab_.progress(share_done_);
  }

  void keep(Archive& archive) {
    for (Course& course : courses_) {
      archive.item(course.iterations);
      archive.list(course.checks);
    }
    learner_.keep(archive);
  }

  /// Every five seconds, but for no more than a tenth of the time.
  void save() {
    const Clock::time_point start = Clock::now();
    Archive::write(file_->path, file_->subject, [&](Archive& archive) { keep(archive); });
    next_save_ = Clock::now() + std::max<Clock::duration>(pause, 10 * (Clock::now() - start));
    has_news_ = false;
  }

  static constexpr std::chrono::seconds pause{5};

  Learner& learner_;
  const StoppingRule& stop_;
  const std::optional<CheckpointFile>& file_;
  const Lab& lab_;
  std::vector<Course> courses_;
  double share_done_ = 0;
  bool has_news_ = false;
  Clock::time_point next_save_ = Clock::now() + pause;
};

}  // namespace

/// For checks that cost many iterations: it aims a little short of where the target is likely met.
std::int64_t Learner::next_check(std::int64_t done, double times_the_target) const {
  const double growth = std::clamp(std::sqrt(times_the_target), 1.1, 2.0);
  return static_cast<std::int64_t>(std::ceil(static_cast<double>(done) * growth));
}

StoppingRule::StoppingRule(Params& params)
    : target(params.number("target", default_target(), {Ratio(1, certainty), 1'000'000'000},
                           "The exploitability to reach, in units of payoff")),
      max_iterations(params.optional_integer(
          "max_iterations", {1, 1'000'000'000},
          "When to give up; by default after up to 1,000,000, by the size of the game")) {}

Course minimise_regret(Learner& learner, const StoppingRule& stop,
                       const std::optional<CheckpointFile>& file, const Lab& lab) {
  return Minimiser(learner, stop, file, lab).run();
}

}  // namespace agon::solvers::cfr
